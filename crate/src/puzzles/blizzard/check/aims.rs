//! Games aimed at the edges of the rules.
//!
//! Each is a draft, shaped for its first cast. Further casts, picked to score, then turn a wrong
//! line into a wrong answer.

use super::draft::Draft;
use super::patterns;
use super::patterns::Pattern;
use crate::base::random::Rng;
use crate::base::spiral::Spiral;
use crate::base::words::fixed;
use crate::puzzle::checking::{Aim, Checkable, boxed};
use crate::puzzle::{Case, Variant};
use crate::puzzles::blizzard::about::TOWER;
use crate::puzzles::blizzard::generate::{add_lively_casts, cast};
use crate::puzzles::blizzard::{JUDGES_CASTS, JUDGES_SIDE};

/// The limit of tower-defense is not published; solutions in the wild size their arrays for this.
const TOWER_SIDE: i32 = 25;

/// An aim from the least side of its board, and its shape.
macro_rules! aim {
    ($id:literal, $shots:literal, $least:literal, $pattern:ident, $en:literal, $ko:literal) => {
        Aim {
            id: $id,
            name: fixed($en, $ko),
            shots: $shots,
            make: |rng, variant, round| shaped(rng, variant, round, $least, patterns::$pattern),
        }
    };
}

#[rustfmt::skip]
pub const AIMS: &[Aim] = &[
    aim!("nearly-empty", 3, 3, nearly_empty,
        "empty and nearly empty lines", "비었거나 거의 빈 줄"),
    aim!("one-run", 2, 3, one_run,
        "that are one run", "그룹 하나뿐인 줄"),
    aim!("small", 4, 3, ordinary,
        "ordinary games", "평범한 판"),
    aim!("full", 4, 3, full,
        "full and nearly full lines", "가득 찼거나 거의 찬 줄"),
    aim!("end-run", 3, 3, end_run,
        "with an explosion at the end of the line", "줄 끝에서 폭발하는 판"),
    aim!("last-cell", 3, 3, last_cell,
        "with an explosion in the last cell", "마지막 칸이 폭발하는 판"),
    aim!("first-cell", 3, 3, first_cell,
        "with an explosion in the first cell", "첫 칸이 폭발하는 판"),
    aim!("regrouped-end", 12, 5, regrouped_end,
        "whose regrouped end explodes next", "변화한 줄의 끝이 다음 마법에 터지는 판"),
    aim!("neighbours", 2, 5, neighbours,
        "with neighbouring runs in one wave", "이웃한 그룹이 함께 터지는 판"),
    aim!("long-merge", 6, 7, long_merge,
        "with long merges", "그룹 여럿이 길게 합쳐지는 판"),
    aim!("many-runs", 1, 5, every_seam,
        "with many runs in one wave", "그룹 여럿이 한꺼번에 터지는 판"),
    aim!("chain", 2, 5, chain,
        "with deep chains", "연쇄 폭발이 깊은 판"),
    aim!("overflow", 3, 3, overflow,
        "that overflow, or only just fit", "넘치거나 딱 맞는 판"),
    aim!("shrinking", 2, 3, shrinking,
        "that shrink in the regroup", "변화에서 줄이 짧아지는 판"),
    aim!("ice-past-end", 3, 3, ice_past_end,
        "with ice at or past the end of the line", "얼음이 줄 끝이나 그 너머에 닿는 판"),
    Aim { id: "many-casts", shots: 2, make: many_casts,
        name: fixed("with up to 100 casts", "마법이 100번에 이르는 판") },
    Aim { id: "largest", shots: 1, make: largest,
        name: fixed("of the largest size, with 100 casts", "가장 크고 마법이 100번인 판") },
];

pub fn largest_side(variant: Variant) -> i32 {
    if variant == TOWER { TOWER_SIDE } else { JUDGES_SIDE }
}

/// Small boards show the most, for there the ice reaches every part of the line. But arrays end
/// at the largest, so every fourth round is played there and the next at any size, with few casts
/// to keep them quick.
fn shaped(
    rng: &mut Rng,
    variant: Variant,
    round: usize,
    least: i32,
    pattern: Pattern,
) -> Vec<Box<dyn Checkable>> {
    let (side, casts) = match round % 4 {
        _ if round == 0 => (least.max(if rng.u8(..3) == 0 { 5 } else { 3 }), rng.usize(..4)),
        2 => (largest_side(variant), rng.usize(..3)),
        3 => (rng.i32(least..=largest_side(variant)), rng.usize(..5)),
        _ => (rng.i32(least..=least + 5), rng.usize(..10)),
    };
    game(rng, variant, side, pattern, casts)
}

fn many_casts(rng: &mut Rng, variant: Variant, _round: usize) -> Vec<Box<dyn Checkable>> {
    let (side, casts) = (rng.i32(3..=13), rng.usize(20..2 * JUDGES_CASTS));
    game(rng, variant, side, patterns::full, casts)
}

/// Slow solutions take a second over one of these, so most rounds have none.
fn largest(rng: &mut Rng, variant: Variant, round: usize) -> Vec<Box<dyn Checkable>> {
    if !round.is_multiple_of(4) {
        return Vec::new();
    }
    game(rng, variant, largest_side(variant), patterns::full, JUDGES_CASTS)
}

/// A legal game of this pattern, if a few tries give one.
fn game(
    rng: &mut Rng,
    variant: Variant,
    side: i32,
    pattern: Pattern,
    further_casts: usize,
) -> Vec<Box<dyn Checkable>> {
    const HANDFUL: usize = 8;
    let spiral = Spiral { side: side | 1 };
    boxed((0..40).find_map(|_| {
        let mut draft =
            Draft { spiral, cast: cast(rng, spiral), line: Vec::new(), later: Vec::new() };
        pattern(rng, &mut draft);
        let mut case =
            Some(draft.into_case(rng, variant)).filter(|case| case.notes().is_empty())?;
        // A handful of marbles takes many regroups to grow into something that can explode.
        let is_handful = case.finished().line.marbles().len() < HANDFUL;
        let further_casts =
            (further_casts * if is_handful { 4 } else { 1 }).min(JUDGES_CASTS - case.casts.len());
        let tries = rng.usize(1..=6);
        add_lively_casts(rng, &mut case, further_casts.saturating_sub(1), tries);
        // A last cast that scores nothing could as well be left out.
        add_lively_casts(rng, &mut case, further_casts.min(1), 12);
        Some(case)
    }))
}
