//! Whether a board can be won, and if not, why.

use super::board::Board;
use super::search::{Attempt, NO_LIMIT, Search};
use super::{Outcome, RIGHT};
use crate::base::grid::{Cell, Direction};

pub enum Reason {
    /// The fewest tilts that win, which may be more than a variant allows.
    Won(Vec<Direction>),
    /// Red can drop, but never alone: here are the fewest tilts that show it.
    BothDrop(Vec<Direction>),
    /// Red never gets to the hole. `reach` is every cell that it can roll over.
    OutOfReach { reach: Vec<Cell>, blue_can_drop: bool },
}

impl Reason {
    pub fn of(board: &Board) -> Self {
        let search = Search::shortest(board, board.start, NO_LIMIT);
        if let Some(tilts) = search.winning_tilts() {
            return Self::Won(tilts);
        }
        let faces_hole =
            |cell: Cell| cell.row == board.hole.row || cell.column == board.hole.column;
        let mut blue_can_drop = false;
        for (from, before) in search.positions().enumerate() {
            if !faces_hole(before.blue) {
                continue;
            }
            for direction in RIGHT.order {
                let marbles = (RIGHT.tilt)(board, before, direction);
                if marbles.red == board.hole {
                    let outcome = Outcome::Lost;
                    let both_drop = Attempt { from, direction, marbles, outcome, is_new: false };
                    return Self::BothDrop(search.tilts_to(both_drop));
                }
                blue_can_drop |= marbles.blue == board.hole;
            }
        }
        Self::OutOfReach { reach: reach_of_red(board, &search), blue_can_drop }
    }

    /// The tilts worth showing.
    pub fn tilts(&self) -> &[Direction] {
        match self {
            Self::Won(tilts) | Self::BothDrop(tilts) => tilts,
            Self::OutOfReach { .. } => &[],
        }
    }
}

fn reach_of_red(board: &Board, search: &Search) -> Vec<Cell> {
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
