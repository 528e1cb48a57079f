//! Marble Escape for the hunt: other right answers, and what a mistaken program does.

pub mod aims;
pub mod catalogue;
pub mod mistakes;
pub mod shrink;

use super::Escape;
use super::about::WITH_PATH;
use super::rules::board::Board;
use super::rules::reason::Reason;
use super::rules::search::NO_LIMIT;
use super::rules::{Outcome, RIGHT, Rules};
use super::show::Replay;
use crate::base::grid::Direction;
use crate::base::words::fixed;
use crate::hunt::{Checkable, boxed};
use crate::puzzle::Case;
use crate::puzzle::run::{Contrast, Run};
use crate::words;
use mistakes::approach;

impl Checkable for Escape {
    fn smaller(&self) -> Vec<Box<dyn Case>> {
        boxed(shrink::smaller(&self.board).into_iter().map(|board| Self { board, ..*self }))
    }

    fn weight(&self) -> usize {
        shrink::weight(&self.board)
    }

    fn also_accepts(&self, answer: &str) -> bool {
        self.variant == WITH_PATH && is_as_good(answer, &self.output(), &self.board, &RIGHT)
    }

    fn mistaken_output(&self, mistake: &str, form: usize) -> Option<String> {
        let mut output = String::new();
        self.report(&approach(self, mistake, form)?.search(), &mut output);
        Some(output)
    }

    fn predicts(&self, mistake: &str, form: usize, answer: &str) -> Option<bool> {
        let (output, it) = (self.mistaken_output(mistake, form)?, approach(self, mistake, form)?);
        Some(answer == output || is_as_good(answer, &output, &it.board, &it.rules))
    }
}

/// Whether `answer` has the count of `output`, and a path of that length which wins under `rules`.
fn is_as_good(answer: &str, output: &str, board: &Board, rules: &Rules) -> bool {
    let Some(((count, path), (fewest, way))) = answer.split_once('\n').zip(output.split_once('\n'))
    else {
        return false;
    };
    let tilts: Vec<_> = path.chars().filter_map(Direction::from_char).collect();
    let replay = Replay::new(board, NO_LIMIT, rules, &tilts);
    let wins_at_its_end = replay.outcome == Outcome::Won && replay.steps() == path.len() + 1;
    count == fewest && path.len() == way.len() && wins_at_its_end
}

/// One side of a comparison. Both sides play the tilts that best show where the mistake bites.
pub fn contrast(case: &Escape, contrast: &Contrast) -> Option<Replay> {
    let wrong = approach(case, &contrast.mistake, contrast.form)?;
    let search = wrong.search();
    let reason = Reason::of(&case.board);
    let is_too_slow = matches!((&reason, search.fewest()), (Reason::Won(right), Some(found)) if right.len() < found);
    // A false win, or giving up, shows on the program's own line; a missed win shows on the right one.
    let tilts = search
        .last
        .filter(|_| !is_too_slow)
        .map_or_else(|| reason.tilts().to_vec(), |last| search.tilts_to(last));
    let right = Replay::new(&case.board, case.limit(), &RIGHT, &tilts);
    if !contrast.mistaken {
        return Some(right);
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
                    "프로그램은 이 상태를 이미 본 것으로 여기고 이 경로를 버립니다.",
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
    Some(replay)
}
