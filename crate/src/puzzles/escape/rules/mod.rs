//! What a tilt does, and what comes of it.

pub mod board;
pub mod reason;
pub mod search;

use crate::base::grid::{Cell, Direction, Size};
use board::{Board, Marbles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Open,
    Won,
    /// This line of play is over.
    Lost,
    /// The whole search is over. The right rules never say so.
    GivenUp,
}

/// The parts of a solution. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub struct Rules {
    pub tilt: fn(&Board, Marbles, Direction) -> Marbles,
    /// Judges a tilt from the positions before and after it.
    pub judge: fn(&Board, Marbles, Marbles) -> Outcome,
    /// Remembers a position, and tells whether to search on from it.
    pub is_new: fn(&mut Seen, Marbles) -> bool,
    pub order: [Direction; 4],
    /// After a tilt, another along the same axis reaches nothing new, if tilts are done right.
    pub skips_same_axis: bool,
}

pub const RIGHT: Rules =
    Rules { tilt, judge, is_new: Seen::insert, order: Direction::ALL, skips_same_axis: true };

/// Each marble rolls as if alone. If they end on one cell, the one that came second steps back.
pub fn tilt(board: &Board, from: Marbles, direction: Direction) -> Marbles {
    let (mut red, mut blue) = (board.roll(from.red, direction), board.roll(from.blue, direction));
    if red == blue && red != board.hole {
        let second = if leads(from.red, from.blue, direction) { &mut blue } else { &mut red };
        *second = second.towards(direction, -1);
    }
    Marbles { red, blue }
}

/// Whether `one` is further along `direction` than `other`.
pub fn leads(one: Cell, other: Cell, direction: Direction) -> bool {
    let (down, right) = direction.offset();
    (one.row - other.row) * down + (one.column - other.column) * right > 0
}

pub fn judge(board: &Board, _before: Marbles, after: Marbles) -> Outcome {
    if after.blue == board.hole {
        Outcome::Lost
    } else if after.red == board.hole {
        Outcome::Won
    } else {
        Outcome::Open
    }
}

/// A set of positions, one bit each.
pub struct Seen {
    size: Size,
    bits: Vec<u64>,
}

impl Seen {
    pub fn new(size: Size) -> Self {
        Self { size, bits: vec![0; size.area().pow(2).div_ceil(64)] }
    }

    /// Whether the position was not in the set before.
    pub fn insert(&mut self, marbles: Marbles) -> bool {
        let index = self.size.index(marbles.red) * self.size.area() + self.size.index(marbles.blue);
        let (word, bit) = (&mut self.bits[index / 64], 1 << (index % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
