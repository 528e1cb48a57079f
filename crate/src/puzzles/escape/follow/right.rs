//! Every position that the rules allow, with how far it is from the start and from a win.

use crate::base::grid::Direction;
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::puzzles::escape::rules::search::{NO_LIMIT, Search};
use crate::puzzles::escape::rules::{Outcome, RIGHT, Rules, judge, tilt};
use std::collections::{BTreeMap, BTreeSet};

/// More than a judge's board has. Past it, nothing is concluded from an answer.
const MOST_POSITIONS: usize = 20_000;

/// A search that makes every tilt, and for which a win ends only its own line of play.
const EXHAUSTIVE: Rules = Rules {
    judge: |board, _, after| if is_open(board, after) { Outcome::Open } else { Outcome::Lost },
    skips_same_axis: false,
    ..RIGHT
};

/// Red's row and column, then blue's.
pub type Key = [i32; 4];

pub fn key(Marbles { red, blue }: Marbles) -> Key {
    [red.row, red.column, blue.row, blue.column]
}

pub fn outcome(board: &Board, marbles: Marbles) -> Outcome {
    judge(board, marbles, marbles)
}

/// Whether both marbles are still on the board.
pub fn is_open(board: &Board, marbles: Marbles) -> bool {
    let is_inside = board.is_inside(marbles.red) && board.is_inside(marbles.blue);
    is_inside && outcome(board, marbles) == Outcome::Open
}

/// Where each tilt leads.
pub fn tilts(board: &Board, from: Marbles) -> [(Direction, Marbles); 4] {
    Direction::ALL.map(|direction| (direction, tilt(board, from, direction)))
}

pub struct Distances {
    pub marbles: Marbles,
    pub depth: usize,
    pub to_win: Option<usize>,
}

pub struct Positions {
    /// Those in which a marble has dropped are among them.
    pub all: BTreeMap<Key, Distances>,
    pub fewest: Option<usize>,
    pub is_whole: bool,
}

impl Positions {
    pub fn new(board: &Board) -> Self {
        let mut found = vec![Distances { marbles: board.start, depth: 0, to_win: None }];
        let mut indices = BTreeMap::from([(key(board.start), 0)]);
        let mut parents = vec![Vec::new()];
        // The search numbers only the positions that it goes on from.
        let mut queued = vec![0];
        Search::watched(board, NO_LIMIT, &EXHAUSTIVE, &mut |attempt| {
            let Some(&from) = queued.get(attempt.from).filter(|_| found.len() < MOST_POSITIONS)
            else {
                return;
            };
            let (marbles, depth) = (attempt.marbles, found[from].depth + 1);
            let index = *indices.entry(key(marbles)).or_insert_with(|| {
                found.push(Distances { marbles, depth, to_win: None });
                parents.push(Vec::new());
                found.len() - 1
            });
            parents[index].push(from);
            queued.extend(attempt.is_new.then_some(index));
        });
        count_back_from_wins(board, &mut found, &parents);
        let (fewest, is_whole) = (found[0].to_win, found.len() < MOST_POSITIONS);
        Self { all: found.into_iter().map(|it| (key(it.marbles), it)).collect(), fewest, is_whole }
    }

    pub fn depth(&self, marbles: Marbles) -> Option<usize> {
        self.all.get(&key(marbles)).map(|it| it.depth)
    }

    pub fn is_on_shortest_way(&self, marbles: Marbles) -> bool {
        let length = self.all.get(&key(marbles)).and_then(|it| Some(it.depth + it.to_win?));
        length.is_some() && length == self.fewest
    }
}

/// Sets `to_win`, a layer of parents at a time.
fn count_back_from_wins(board: &Board, found: &mut [Distances], parents: &[Vec<usize>]) {
    let is_won = |&index: &usize| outcome(board, found[index].marbles) == Outcome::Won;
    let mut layer: BTreeSet<_> = (0..found.len()).filter(is_won).collect();
    let mut to_win = 0;
    while !layer.is_empty() {
        layer.iter().for_each(|&index| found[index].to_win = Some(to_win));
        let earlier = layer.iter().flat_map(|&index| &parents[index]).copied();
        layer = earlier.filter(|&index| found[index].to_win.is_none()).collect();
        to_win += 1;
    }
}
