//! Marble Escape for the hunt.

pub mod aims;
pub mod mistakes;
mod records;
pub mod shrink;

use super::Escape;
use super::rules::board::Board;
use super::rules::search::NO_LIMIT;
use super::rules::{Outcome, RIGHT, Rules};
use super::show::Replay;
use super::variants::WITH_PATH;
use crate::base::grid::Direction;
use crate::puzzle::Case;
use crate::puzzle::checking::{Checkable, boxed};
use crate::puzzle::run::Run;

impl Checkable for Escape {
    fn smaller(&self) -> Vec<Box<dyn Checkable>> {
        boxed(shrink::smaller(&self.board).into_iter().map(|board| Self { board, ..*self }))
    }

    fn weight(&self) -> usize {
        shrink::weight(&self.board)
    }

    fn also_accepts(&self, answer: &str) -> bool {
        self.variant == WITH_PATH && is_as_good(answer, &self.output(), &self.board, &RIGHT)
    }

    fn continues_answer(&self, line: &str) -> bool {
        !line.is_empty() && line.bytes().all(|byte| b"UDLR".contains(&byte))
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
