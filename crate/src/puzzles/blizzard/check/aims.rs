//! Games aimed at the edges of the rules.
//!
//! Small boards show the most for the time they take, for there the ice reaches every part of the
//! line. So nearly all games are small, and each large one is chosen for what it will show.

use super::games::{Plan, is_quick, largest_side, waves};
use super::merge::Merge;
use super::patterns::{self, Pattern};
use super::{damage, far_end, largest, merge};
use crate::base::random::Rng;
use crate::base::words::fixed;
use crate::puzzle::Variant;
use crate::puzzle::checking::{Aim, Checkable, boxed};
use crate::puzzles::blizzard::JUDGES_CASTS;

/// An aim from the least side of its board, and its shape.
macro_rules! aim {
    ($id:literal, $shots:literal, $least:literal, $pattern:expr, $en:literal, $ko:literal) => {
        Aim {
            id: $id,
            name: fixed($en, $ko),
            shots: $shots,
            make: |rng, variant, round| small(rng, variant, round, $least, $pattern),
        }
    };
}

#[rustfmt::skip]
pub const AIMS: &[Aim] = &[
    aim!("nearly-empty", 3, 3, patterns::nearly_empty,
        "empty and nearly empty lines", "구슬이 없거나 거의 없는 판"),
    aim!("one-run", 2, 3, patterns::one_run,
        "that are one run", "그룹이 하나뿐인 판"),
    aim!("small", 4, 3, patterns::ordinary,
        "ordinary games", "평범한 판"),
    aim!("full", 4, 3, patterns::full,
        "full and nearly full lines", "구슬이 가득 찼거나 거의 찬 판"),
    aim!("end-run", 3, 3, patterns::end_run,
        "with an explosion at the end of the line", "맨 끝 그룹이 폭발하는 판"),
    aim!("last-cell", 3, 3, patterns::last_cell,
        "with an explosion in the last cell", "마지막 칸이 폭발하는 판"),
    aim!("first-cell", 3, 3, patterns::first_cell,
        "with an explosion in the first cell", "첫 칸이 폭발하는 판"),
    aim!("regrouped-end", 4, 5, far_end::any,
        "whose regrouped end explodes next", "변화 뒤 맨 끝 그룹이 다음 마법에 터지는 판"),
    aim!("neighbours", 2, 5, patterns::neighbours,
        "with neighbouring runs in one wave", "이웃한 그룹이 함께 터지는 판"),
    aim!("long-merge", 4, 7, merge::any,
        "with long merges", "그룹 여럿이 길게 합쳐지는 판"),
    aim!("many-runs", 1, 5, patterns::every_seam,
        "with many runs in one wave", "그룹 여럿이 한꺼번에 터지는 판"),
    aim!("chain", 2, 5, patterns::chain,
        "with deep chains", "연쇄 폭발이 깊은 판"),
    aim!("overflow", 3, 3, patterns::overflow,
        "that overflow, or only just fit", "넘치거나 딱 맞는 판"),
    aim!("shrinking", 2, 3, patterns::shrinking,
        "that shrink in the regroup", "변화에서 구슬이 줄어드는 판"),
    aim!("ice-past-end", 3, 3, patterns::ice_past_end,
        "with ice at or past the end of the line", "얼음이 마지막 구슬이나 그 너머에 닿는 판"),
    Aim { id: "far-end", shots: 10, make: telling_end,
        name: fixed("in which the end of a full line counts", "가득 찬 배열의 끝이 점수를 가르는 판") },
    Aim { id: "long-run", shots: 1, make: long_runs,
        name: fixed("in which a run of 7 to 18 explodes", "7~18개짜리 그룹이 터지는 판") },
    Aim { id: "crowded-wave", shots: 2, make: crowded_wave,
        name: fixed("in which many chains must keep in step", "여러 연쇄 폭발이 동시에 진행되는 판") },
    Aim { id: "many-casts", shots: 2, make: many_casts,
        name: fixed("with up to 100 casts", "마법이 100번에 이르는 판") },
    Aim { id: "every-size", shots: 1, make: every_size,
        name: fixed("of every size in turn", "N이 가능한 모든 값인 판") },
    Aim { id: "largest", shots: 1, make: largest::games,
        name: fixed("of the largest size", "N이 가장 큰 판") },
];

fn small(
    rng: &mut Rng,
    variant: Variant,
    round: usize,
    least: i32,
    pattern: Pattern,
) -> Vec<Box<dyn Checkable>> {
    let (side, further_casts) = match round {
        0 => (least.max(if rng.u8(..3) == 0 { 5 } else { 3 }), rng.usize(..4)),
        _ => (rng.i32(least..=least + 5), rng.usize(..8)),
    };
    boxed(Plan { variant, side, pattern: &pattern, further_casts }.game(rng, &|_| true))
}

fn telling_end(rng: &mut Rng, variant: Variant, round: usize) -> Vec<Box<dyn Checkable>> {
    let side = if round == 0 { 5 } else { rng.i32(5..=9) };
    let damage = &damage::AT_THE_END[rng.usize(..damage::AT_THE_END.len())];
    let plan = Plan { variant, side, pattern: &damage.pattern, further_casts: rng.usize(..2) };
    boxed(plan.game(rng, &|case| damage.shows_in(case)))
}

/// One length a round, in each number.
fn long_runs(rng: &mut Rng, variant: Variant, round: usize) -> Vec<Box<dyn Checkable>> {
    let length = 7 + round % 12;
    let threes = (length - 4) / 3;
    let ends = [(length - 3 * threes) / 2, (length - 3 * threes).div_ceil(2)];
    boxed((1..=3).filter_map(|marble| {
        // The seams draw apart, so the more chains there are, the further out they must begin.
        let merge = Merge { lone: 0, from: 2 * threes - 1, threes, ends, marble };
        let explodes = |wave: &Vec<_>| wave.contains(&(length, marble));
        merge.game(rng, variant, &|case| waves(case).iter().any(explodes))
    }))
}

/// Two chains that meet, behind one more lone explosion each round.
fn crowded_wave(rng: &mut Rng, variant: Variant, round: usize) -> Vec<Box<dyn Checkable>> {
    let (lone, marble) = (round % 11, rng.u8(1..=3));
    let merge = Merge { lone, from: lone + 1, threes: 1, ends: [3, 3], marble };
    boxed(merge.game(rng, variant, &|case| {
        let waves = waves(case);
        waves.first().is_some_and(|wave| wave.len() == lone + 2)
            && waves.iter().any(|wave| wave.contains(&(9, marble)))
    }))
}

fn many_casts(rng: &mut Rng, variant: Variant, _round: usize) -> Vec<Box<dyn Checkable>> {
    let (side, further_casts) = (rng.i32(3..=9), rng.usize(20..2 * JUDGES_CASTS));
    boxed(Plan { variant, side, pattern: &patterns::full, further_casts }.game(rng, &|_| true))
}

/// Two sides a round, since a snail can be numbered wrongly at just one.
fn every_size(rng: &mut Rng, variant: Variant, round: usize) -> Vec<Box<dyn Checkable>> {
    let sides = (5..=largest_side(variant)).step_by(2).cycle().skip(2 * round).take(2);
    let damage = &damage::AT_THE_START;
    boxed(sides.filter_map(|side| {
        let plan = Plan { variant, side, pattern: &damage.pattern, further_casts: 2 };
        plan.game(rng, &|case| is_quick(case) && damage.shows_in(case))
    }))
}
