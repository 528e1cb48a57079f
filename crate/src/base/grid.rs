//! Cells, directions and the snail order: the vocabulary of every puzzle.

use super::words::{Words, fixed};
use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    pub const fn towards(self, direction: Direction, distance: i32) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row + down * distance, self.column + right * distance)
    }

    pub const fn transposed(self) -> Self {
        Self::new(self.column, self.row)
    }

    pub const fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.column - other.column).abs()
    }

    /// As people count: from 1.
    pub fn words(self) -> Words {
        let (row, column) = (self.row + 1, self.column + 1);
        crate::words!("row {row}, column {column}", "{row}행 {column}열")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Size {
    pub rows: i32,
    pub columns: i32,
}

impl Size {
    pub const fn new(rows: i32, columns: i32) -> Self {
        Self { rows, columns }
    }

    pub const fn square(side: i32) -> Self {
        Self::new(side, side)
    }

    pub const fn area(self) -> usize {
        (self.rows * self.columns) as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        0 <= cell.row && cell.row < self.rows && 0 <= cell.column && cell.column < self.columns
    }

    /// Where a cell is in a row-by-row array.
    pub const fn index(self, cell: Cell) -> usize {
        (cell.row * self.columns + cell.column) as usize
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows * self.columns).map(move |at| Cell::new(at / self.columns, at % self.columns))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Rows down and columns right.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    pub const fn arrow(self) -> char {
        ['↑', '↓', '←', '→'][self as usize]
    }

    pub fn from_char(sign: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|way| way.letter() == sign.to_ascii_uppercase() || way.arrow() == sign)
    }

    pub const fn words(self) -> Words {
        match self {
            Self::Up => fixed("up", "위쪽"),
            Self::Down => fixed("down", "아래쪽"),
            Self::Left => fixed("left", "왼쪽"),
            Self::Right => fixed("right", "오른쪽"),
        }
    }
}
