//! Every position that the rules allow, with how far it is from the start and from a win.

use crate::base::grid::Direction;
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::puzzles::escape::rules::{Outcome, judge, tilt};
use std::collections::BTreeMap;

/// More than a judge's board has. Past it, nothing is concluded from an answer.
const MOST_POSITIONS: usize = 20_000;

/// Red's row and column, then blue's.
pub type Key = [i32; 4];

pub fn key(Marbles { red, blue }: Marbles) -> Key {
    [red.row, red.column, blue.row, blue.column]
}

pub fn outcome(board: &Board, marbles: Marbles) -> Outcome {
    judge(board, marbles, marbles)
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
        let (mut indices, mut parents) =
            (BTreeMap::from([(key(board.start), 0)]), vec![Vec::new()]);
        let mut next = 0;
        while let Some(&Distances { marbles: from, depth, .. }) =
            found.get(next).filter(|_| next < MOST_POSITIONS)
        {
            for (_, marbles) in (outcome(board, from) == Outcome::Open)
                .then(|| tilts(board, from))
                .into_iter()
                .flatten()
            {
                let index = *indices.entry(key(marbles)).or_insert_with(|| {
                    found.push(Distances { marbles, depth: depth + 1, to_win: None });
                    parents.push(Vec::new());
                    found.len() - 1
                });
                parents[index].push(next);
            }
            next += 1;
        }
        let is_won = |&index: &usize| outcome(board, found[index].marbles) == Outcome::Won;
        let mut layer: Vec<_> = (0..found.len()).filter(is_won).collect();
        for to_win in 0.. {
            layer.retain(|&index| {
                found[index].to_win.is_none() && found[index].to_win.replace(to_win).is_none()
            });
            if layer.is_empty() {
                break;
            }
            layer = layer.iter().flat_map(|&index| &parents[index]).copied().collect();
        }
        let (fewest, is_whole) = (found[0].to_win, next == found.len());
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
