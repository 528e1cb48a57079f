//! Whether a board can be won, and if not, why.

use super::board::Board;
use super::search::{Attempt, NO_LIMIT, Search};
use super::{Outcome, RIGHT};
use crate::base::grid::{Cell, Direction};
use std::collections::VecDeque;

pub enum Reason {
    /// The fewest tilts that win, which may be more than a variant allows.
    Won(Vec<Direction>),
    /// Red can drop, but never alone: here are the fewest tilts that show it.
    BothDrop(Vec<Direction>),
    /// Red could get to the hole only if play went on after blue's fall. Its shortest such way is
    /// `tilts`, in the last of which blue falls, and then `rest`.
    BlueFirst { tilts: Vec<Direction>, rest: Vec<Direction> },
    /// Red could get there only on a board without blue, by `way`. Blue stops it on tilt `stop`.
    Blocked { way: Vec<Direction>, stop: usize },
    /// The walls keep red from the hole. Even after blue's fall it would not leave `reach`.
    OutOfReach { reach: Vec<Cell> },
}

impl Reason {
    pub fn of(board: &Board) -> Self {
        let search = Search::shortest(board, board.start, NO_LIMIT);
        if let Some(tilts) = search.winning_tilts() {
            return Self::Won(tilts);
        }
        let falls = falls_of_blue(board, &search);
        if let Some(&fall) = falls.iter().find(|fall| fall.marbles.red == board.hole) {
            return Self::BothDrop(search.tilts_to(fall));
        }
        let ways = Ways::of(board);
        let onward = falls.iter().filter_map(|&fall| {
            ways.from(fall.marbles.red).map(|rest| (search.tilts_to(fall), rest))
        });
        if let Some((tilts, rest)) = onward.min_by_key(|(tilts, rest)| tilts.len() + rest.len()) {
            return Self::BlueFirst { tilts, rest };
        }
        match ways.from(board.start.red) {
            Some(way) => Self::Blocked { stop: first_stop(board, &way), way },
            None => Self::OutOfReach { reach: reach_of_red(board, &search, &falls) },
        }
    }

    /// The tilts worth showing.
    pub fn tilts(&self) -> &[Direction] {
        match self {
            Self::Won(tilts) | Self::BothDrop(tilts) | Self::BlueFirst { tilts, .. } => tilts,
            Self::Blocked { way, stop } => &way[..*stop],
            Self::OutOfReach { .. } => &[],
        }
    }
}

/// For each cell that red can be left on as blue falls, the earliest tilt that does so.
fn falls_of_blue(board: &Board, search: &Search) -> Vec<Attempt> {
    let faces_hole = |cell: Cell| cell.row == board.hole.row || cell.column == board.hole.column;
    let (mut falls, mut is_known) = (Vec::new(), vec![false; board.size.area()]);
    for (from, before) in search.positions().enumerate().filter(|(_, it)| faces_hole(it.blue)) {
        for direction in RIGHT.order {
            let marbles = (RIGHT.tilt)(board, before, direction);
            let is_known = &mut is_known[board.size.index(marbles.red)];
            if marbles.blue == board.hole && !*is_known {
                *is_known = true;
                let outcome = Outcome::Lost;
                falls.push(Attempt { from, direction, marbles, outcome, is_new: false });
            }
        }
    }
    falls
}

/// The shortest ways to the hole for a marble that is alone on the board.
struct Ways<'a> {
    board: &'a Board,
    /// For each cell that has a way, its first tilt.
    first: Vec<Option<Direction>>,
}

impl<'a> Ways<'a> {
    /// Searches backwards from the hole.
    fn of(board: &'a Board) -> Self {
        let (mut first, mut queue) = (vec![None; board.size.area()], VecDeque::from([board.hole]));
        while let Some(to) = queue.pop_front() {
            for direction in RIGHT.order {
                let rolls_there = |&from: &Cell| {
                    !board.is_wall(from) && from != board.hole && board.roll(from, direction) == to
                };
                for from in (1..).map(|back| to.towards(direction, -back)).take_while(rolls_there) {
                    if first[board.size.index(from)].is_none() {
                        first[board.size.index(from)] = Some(direction);
                        queue.push_back(from);
                    }
                }
            }
        }
        Self { board, first }
    }

    fn from(&self, mut cell: Cell) -> Option<Vec<Direction>> {
        let mut way = Vec::new();
        while cell != self.board.hole {
            let direction = self.first[self.board.size.index(cell)]?;
            way.push(direction);
            cell = self.board.roll(cell, direction);
        }
        Some(way)
    }
}

/// The first of the tilts, from 1, in which red runs into blue.
fn first_stop(board: &Board, way: &[Direction]) -> usize {
    let mut marbles = board.start;
    let is_stopped = |&direction: &Direction| {
        let red = marbles.red;
        marbles = (RIGHT.tilt)(board, marbles, direction);
        marbles.red != board.roll(red, direction)
    };
    way.iter().position(is_stopped).map_or(way.len(), |index| index + 1)
}

fn reach_of_red(board: &Board, search: &Search, falls: &[Attempt]) -> Vec<Cell> {
    // Many positions share red's cell, so first find the longest roll from each cell each way.
    let mut rolls = vec![[-1; 4]; board.size.area()];
    let mut has_rolled_freely = vec![false; board.size.area()];
    for from in search.positions() {
        let is_done = &mut has_rolled_freely[board.size.index(from.red)];
        if *is_done {
            continue;
        }
        *is_done = from.red.row != from.blue.row && from.red.column != from.blue.column;
        for direction in Direction::ALL {
            let longest = &mut rolls[board.size.index(from.red)][direction as usize];
            *longest = from.red.distance((RIGHT.tilt)(board, from, direction).red).max(*longest);
        }
    }
    let mut alone: Vec<_> = falls.iter().map(|fall| fall.marbles.red).collect();
    let mut has_rolled_alone = vec![false; board.size.area()];
    while let Some(from) = alone.pop() {
        if !std::mem::replace(&mut has_rolled_alone[board.size.index(from)], true) {
            for direction in Direction::ALL {
                let to = board.roll(from, direction);
                rolls[board.size.index(from)][direction as usize] = from.distance(to);
                alone.push(to);
            }
        }
    }
    let mut reached = vec![false; board.size.area()];
    for (cell, lengths) in board.size.cells().zip(rolls) {
        for (direction, length) in Direction::ALL.into_iter().zip(lengths) {
            (0..=length).for_each(|distance| {
                reached[board.size.index(cell.towards(direction, distance))] = true
            });
        }
    }
    board.size.cells().filter(|&cell| reached[board.size.index(cell)]).collect()
}
