//! The two searches that people write, with every tilt that they try.

use super::tree::{Mark, Node, Tree};
use crate::puzzles::escape::rules::board::Board;
use crate::puzzles::escape::rules::search::Search;
use crate::puzzles::escape::rules::{Outcome, RIGHT, Rules};
use crate::puzzles::escape::{Escape, TILT_LIMIT};

/// Tilts past this many are counted but not kept.
pub const MOST_STEPS: usize = 200_000;

/// Why a breadth-first search goes no further than its tree.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Won,
    /// The position at the head of the queue may not be tilted.
    AtLimit,
    QueueEmpty,
    /// It does go further, past `MOST_STEPS`.
    NotKept,
}

impl Ending {
    pub fn of(tree: &Tree, tried: usize) -> Self {
        let last = tree.nodes.len() - 1;
        match tree.queue_at(last) {
            _ if tried > last => Self::NotKept,
            _ if tree.nodes[last].mark == Mark::Won => Self::Won,
            [] => Self::QueueEmpty,
            _ => Self::AtLimit,
        }
    }
}

/// The search as people write it, with all four tilts from every position, and how many it tried.
pub fn breadth_first(case: &Escape) -> (Tree, usize) {
    let mut tree = Tree::new(case.board.start);
    let (mut queued, mut tried) = (vec![0], 0);
    Search::watched(
        &case.board,
        case.limit(),
        &Rules { skips_same_axis: false, ..RIGHT },
        &mut |attempt| {
            tried += 1;
            if tried <= MOST_STEPS {
                let index = tree.grow(
                    queued[attempt.from],
                    Some(attempt.direction),
                    attempt.marbles,
                    Mark::of(attempt.outcome, attempt.is_new),
                );
                queued.extend(attempt.is_new.then_some(index));
            }
        },
    );
    (tree, tried)
}

/// All 4 × 2⁹ sequences, but for those that cannot beat the best so far.
pub fn depth_first(board: &Board) -> Tree {
    let mut search = DepthFirst { board, tree: Tree::new(board.start), best: TILT_LIMIT + 1 };
    search.explore(0);
    search.tree
}

struct DepthFirst<'a> {
    board: &'a Board,
    tree: Tree,
    best: usize,
}

impl DepthFirst<'_> {
    fn explore(&mut self, from: usize) {
        let Node { marbles, direction: last, depth, .. } = self.tree.nodes[from];
        for direction in RIGHT.order {
            if depth as usize + 1 >= self.best
                || last.is_some_and(|last| last.is_horizontal() == direction.is_horizontal())
            {
                continue;
            }
            let after = (RIGHT.tilt)(self.board, marbles, direction);
            let outcome = (RIGHT.judge)(self.board, marbles, after);
            let index = self.tree.grow(from, Some(direction), after, Mark::of(outcome, true));
            match outcome {
                Outcome::Open => self.explore(index),
                Outcome::Won => self.best = depth as usize + 1,
                Outcome::Lost | Outcome::GivenUp => {}
            }
        }
    }
}
