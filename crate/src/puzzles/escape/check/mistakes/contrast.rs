//! A mistake's run, to watch beside the right one.

use super::solver::Solver;
use crate::base::words::fixed;
use crate::puzzles::escape::Escape;
use crate::puzzles::escape::rules::reason::Reason;
use crate::puzzles::escape::rules::{Outcome, RIGHT};
use crate::puzzles::escape::show::Replay;
use crate::words;

/// One side of a comparison. Both sides play the tilts that best show where the mistake bites.
pub fn side(case: &Escape, wrong: &Solver, mistaken: bool) -> Replay {
    let search = wrong.search();
    let reason = Reason::of(&case.board);
    let is_too_slow = matches!((&reason, search.fewest()), (Reason::Won(right), Some(found)) if right.len() < found);
    // A false win, or giving up, shows on the program's own line; a missed win shows on the right one.
    let tilts = search
        .last
        .filter(|_| !is_too_slow)
        .map_or_else(|| reason.tilts().to_vec(), |last| search.tilts_to(last));
    let right = Replay::new(&case.board, case.limit(), &RIGHT, &tilts);
    if !mistaken {
        return right;
    }
    let mut replay = wrong.replay(&tilts);
    let is_missed = is_too_slow || search.last.is_none();
    if is_missed && replay.positions == right.positions && replay.outcome == Outcome::Won {
        let limit = wrong.limit;
        let dropped = (1..tilts.len())
            .find(|&step| search.depth_of(replay.positions[step]).is_none_or(|depth| depth > step));
        let (step, words) = match dropped.filter(|&step| step <= limit) {
            Some(step) => (
                step,
                fixed(
                    "The program takes this position for one already seen, and drops the line.",
                    "프로그램은 이 상태를 이미 방문한 것으로 보고 이 경로를 버립니다.",
                ),
            ),
            None => (
                limit,
                words!(
                    "The program tries no more than {limit} tilts, and stops here.",
                    "프로그램은 {limit}번까지만 기울여 보고 여기서 멈춥니다."
                ),
            ),
        };
        replay = wrong.replay(&tilts[..step.min(tilts.len())]);
        replay.postscript = Some(words);
    }
    replay
}
