//! Games aimed at the edges of the rules.
//!
//! Most are drafted as the line should be after the first strike. Further casts, picked to score,
//! then turn a wrong line into a wrong answer.

use super::about::TOWER;
use super::generate::{add_lively_casts, cast, marbles, unstruck};
use super::phases::EXPLOSIVE_RUN;
use super::rules::Cast;
use super::{Blizzard, JUDGES_CASTS, JUDGES_SIDE};
use crate::grid::Direction;
use crate::grid::spiral::Spiral;
use crate::hunt::{Aim, boxed};
use crate::puzzle::{Case, Variant};
use crate::words::fixed;
use fastrand::Rng;

/// The limit of tower-defense is not published; solutions in the wild size their arrays for this.
const TOWER_SIDE: i32 = 25;

/// An aim from the least side of its board, and a function that shapes a draft.
macro_rules! aim {
    ($id:literal, $shots:literal, $en:literal, $ko:literal, $least:literal, $shape:expr) => {
        Aim {
            id: $id,
            name: fixed($en, $ko),
            shots: $shots,
            make: |rng, variant, round| drafted(rng, variant, round, $least, $shape),
        }
    };
}

pub const AIMS: &[Aim] = &[
    aim!("nearly-empty", 3, "empty and nearly empty lines", "비었거나 거의 빈 줄", 3, nearly_empty),
    aim!("small", 5, "ordinary games", "평범한 판", 3, ordinary),
    aim!("full", 4, "full and nearly full lines", "가득 찼거나 거의 찬 줄", 3, full),
    aim!(
        "end-run",
        3,
        "with an explosion at the end of the line",
        "줄 끝에서 폭발하는 판",
        3,
        end_run
    ),
    aim!(
        "last-cell",
        3,
        "with an explosion in the last cell",
        "마지막 칸이 폭발하는 판",
        3,
        last_cell
    ),
    aim!(
        "first-cell",
        2,
        "with an explosion in the first cell",
        "첫 칸이 폭발하는 판",
        3,
        first_cell
    ),
    aim!(
        "neighbours",
        4,
        "with neighbouring runs in one wave, and long merges",
        "이웃한 묶음이 함께 터지거나 길게 합쳐지는 판",
        5,
        neighbours
    ),
    aim!("chain", 3, "with deep chains", "연쇄 폭발이 깊은 판", 5, chain),
    aim!("overflow", 4, "that overflow, or only just fit", "넘치거나 딱 맞는 판", 3, overflow),
    aim!("shrinking", 3, "that shrink in the regroup", "변화에서 줄이 짧아지는 판", 3, shrinking),
    aim!(
        "ice-past-end",
        3,
        "with ice at or past the end of the line",
        "얼음이 줄 끝이나 그 너머에 닿는 판",
        3,
        ice_past_end
    ),
    Aim {
        id: "many-casts",
        name: fixed("with up to 100 casts", "마법이 100번에 이르는 판"),
        shots: 2,
        make: many_casts,
    },
    Aim {
        id: "largest",
        name: fixed("of the largest size", "가장 큰 판"),
        shots: 1,
        make: largest,
    },
];

/// A line as it will be after its first cast's strike.
struct Draft {
    spiral: Spiral,
    cast: Cast,
    line: Vec<u8>,
}

impl Draft {
    /// How many marbles are left of a full line.
    fn room(&self) -> usize {
        self.spiral.last() - usize::from(self.cast.distance)
    }

    /// The places where the strike brings two marbles together, each the index of the outer one.
    fn seams(&self) -> Vec<usize> {
        self.cast.targets().enumerate().map(|(nearer, index)| index - nearer).collect()
    }

    fn any_seam(&self, rng: &mut Rng) -> usize {
        rng.choice(self.seams()).unwrap_or(0)
    }

    fn fill(&mut self, rng: &mut Rng, length: usize, repeat_percent: u32) {
        self.line = marbles(rng, length.min(self.room()), repeat_percent);
    }

    /// Makes up to `waves` runs on the inner side of a seam explode in turn, by writing their other
    /// halves on its outer side. Returns where those end.
    fn chain_outwards(&mut self, rng: &mut Rng, seam: usize, waves: usize) -> usize {
        let (inner, outer) = self.line.split_at_mut_checked(seam).unwrap_or_default();
        seam + write_halves(rng, inner.chunk_by(u8::eq).rev().take(waves), outer.iter_mut())
    }

    fn chain_inwards(&mut self, rng: &mut Rng, seam: usize, waves: usize) {
        let (inner, outer) = self.line.split_at_mut_checked(seam).unwrap_or_default();
        write_halves(rng, outer.chunk_by(u8::eq).take(waves), inner.iter_mut().rev());
    }

    fn into_case(self, variant: Variant) -> Blizzard {
        Blizzard::new(self.spiral, unstruck(&self.line, self.cast), vec![self.cast], variant)
    }
}

/// Returns how many marbles it wrote.
fn write_halves<'a>(
    rng: &mut Rng,
    runs: impl Iterator<Item = &'a [u8]>,
    cells: impl Iterator<Item = &'a mut u8>,
) -> usize {
    let halves = runs.flat_map(|run| {
        std::iter::repeat_n(
            run[0],
            rng.usize(EXPLOSIVE_RUN.saturating_sub(run.len()).max(1)..EXPLOSIVE_RUN),
        )
    });
    cells.zip(halves).map(|(cell, marble)| *cell = marble).count()
}

fn largest_side(variant: Variant) -> i32 {
    if variant == TOWER { TOWER_SIDE } else { JUDGES_SIDE }
}

/// Small boards show the most, for there the ice reaches every part of the line.
fn spiral(rng: &mut Rng, variant: Variant, round: usize, least: i32) -> Spiral {
    let most = match rng.u8(..20) {
        _ if round == 0 => least + 2,
        0 => largest_side(variant),
        1..=4 => 15,
        _ => least + 4,
    };
    Spiral { side: rng.i32(least..=most) | 1 }
}

fn legal_draft(
    rng: &mut Rng,
    spiral: Spiral,
    variant: Variant,
    shape: fn(&mut Rng, &mut Draft),
) -> Option<Blizzard> {
    (0..20).find_map(|_| {
        let mut draft = Draft { spiral, cast: cast(rng, spiral), line: Vec::new() };
        shape(rng, &mut draft);
        Some(draft.into_case(variant)).filter(|case| case.notes().is_empty())
    })
}

fn drafted(
    rng: &mut Rng,
    variant: Variant,
    round: usize,
    least: i32,
    shape: fn(&mut Rng, &mut Draft),
) -> Vec<Box<dyn Case>> {
    let spiral = spiral(rng, variant, round, least);
    boxed(legal_draft(rng, spiral, variant, shape).map(|mut case| {
        let (count, tries) = (rng.usize(..if round == 0 { 4 } else { 10 }), rng.usize(1..=6));
        add_lively_casts(rng, &mut case, count, tries);
        case
    }))
}

fn nearly_empty(rng: &mut Rng, draft: &mut Draft) {
    let length = rng.usize(..5).saturating_sub(1);
    draft.fill(rng, length, 50);
}

fn ordinary(rng: &mut Rng, draft: &mut Draft) {
    let (length, repeats) = (rng.usize(1..=draft.room()), rng.u32(20..70));
    draft.fill(rng, length, repeats);
}

fn full(rng: &mut Rng, draft: &mut Draft) {
    let (spare, repeats) = (rng.usize(..4).saturating_sub(1), rng.u32(10..80));
    draft.fill(rng, draft.room() - spare, repeats);
}

fn end_run(rng: &mut Rng, draft: &mut Draft) {
    full(rng, draft);
    let (seam, waves) = (draft.any_seam(rng), rng.usize(1..=4));
    let end = draft.chain_outwards(rng, seam, waves);
    draft.line.truncate(end + usize::from(rng.u8(..4) == 0));
}

fn last_cell(rng: &mut Rng, draft: &mut Draft) {
    let direction = if rng.bool() { Direction::Up } else { draft.cast.direction };
    draft.cast = Cast { direction, distance: draft.spiral.rings() as u8 };
    full(rng, draft);
    draft.chain_inwards(rng, draft.seams()[draft.spiral.rings() as usize - 1], usize::MAX);
}

/// Often the whole line goes.
fn first_cell(rng: &mut Rng, draft: &mut Draft) {
    full(rng, draft);
    let seam = draft.any_seam(rng);
    let end = draft.chain_outwards(rng, seam, usize::MAX);
    if rng.bool() {
        draft.line.truncate(end + rng.usize(..2));
    }
}

/// Chains from two seams eat the stretch between them, and meet.
fn neighbours(rng: &mut Rng, draft: &mut Draft) {
    draft.cast.distance = rng.u8(2..=draft.spiral.rings() as u8);
    draft.fill(rng, usize::MAX, 65);
    let seams = draft.seams();
    let inner = rng.usize(..seams.len() - 1);
    let half = draft.line[seams[inner]..seams[inner + 1]].chunk_by(u8::eq).count() / 2;
    let (inwards, outwards) = (half + rng.usize(..3), half + rng.usize(..3));
    draft.chain_inwards(rng, seams[inner], inwards);
    draft.chain_outwards(rng, seams[inner + 1], outwards);
}

fn chain(rng: &mut Rng, draft: &mut Draft) {
    full(rng, draft);
    let (seam, waves) = (draft.any_seam(rng), rng.usize(2..=draft.room() / 3));
    draft.chain_outwards(rng, seam, waves);
}

/// So many runs that their pairs fill the board, give or take a few.
fn overflow(rng: &mut Rng, draft: &mut Draft) {
    let (repeats, runs) = (rng.u32(..45), draft.spiral.last() / 2 + rng.usize(..6) - 1);
    draft.fill(rng, usize::MAX, repeats);
    let length = draft.line.chunk_by(u8::eq).take(runs).map(<[u8]>::len).sum();
    draft.line.truncate(length);
}

fn shrinking(rng: &mut Rng, draft: &mut Draft) {
    let length = rng.usize(3..=draft.room() + 2);
    draft.fill(rng, length, 90);
}

fn ice_past_end(rng: &mut Rng, draft: &mut Draft) {
    let length = (draft.any_seam(rng) + rng.usize(..4)).saturating_sub(2);
    draft.fill(rng, length, 50);
}

fn with_casts(
    rng: &mut Rng,
    spiral: Spiral,
    variant: Variant,
    shape: fn(&mut Rng, &mut Draft),
    casts: usize,
) -> Vec<Box<dyn Case>> {
    boxed(legal_draft(rng, spiral, variant, shape).map(|mut case| {
        add_lively_casts(rng, &mut case, casts - 1, 2);
        case
    }))
}

fn many_casts(rng: &mut Rng, variant: Variant, _round: usize) -> Vec<Box<dyn Case>> {
    let (spiral, casts) =
        (Spiral { side: rng.i32(3..=11) | 1 }, rng.usize(20..=2 * JUDGES_CASTS).min(JUDGES_CASTS));
    with_casts(rng, spiral, variant, full, casts)
}

/// Slow solutions take seconds over 100 casts here, so most rounds have a few.
fn largest(rng: &mut Rng, variant: Variant, round: usize) -> Vec<Box<dyn Case>> {
    let shapes = [full, last_cell, first_cell, chain, overflow, neighbours, end_run];
    let casts = if round.is_multiple_of(5) { JUDGES_CASTS } else { rng.usize(1..8) };
    with_casts(
        rng,
        Spiral { side: largest_side(variant) },
        variant,
        shapes[round % shapes.len()],
        casts,
    )
}
