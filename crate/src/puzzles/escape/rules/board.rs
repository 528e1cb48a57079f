//! The board, as a bit mask for each row and each column, so that a roll is one count of zeros.
//!
//! ```text
//! row    # . R . . O . #
//! stops  1 0 0 0 0 1 0 1     walls and the hole
//! ```

use crate::base::grid::{Cell, Direction, Size};

pub const LARGEST_SIDE: i32 = 64;
const SIDE: usize = LARGEST_SIDE as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marbles {
    pub red: Cell,
    pub blue: Cell,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub size: Size,
    pub hole: Cell,
    pub start: Marbles,
    row_stops: [u64; SIDE],
    column_stops: [u64; SIDE],
}

impl Board {
    /// Floor within a border. The caller places the hole and the marbles.
    pub fn bordered(size: Size) -> Self {
        let nowhere = Cell::default();
        let (last_row, last_column) = (size.rows as usize - 1, size.columns as usize - 1);
        let mut board = Self {
            size,
            hole: nowhere,
            start: Marbles { red: nowhere, blue: nowhere },
            row_stops: [0; SIDE],
            column_stops: [0; SIDE],
        };
        board.row_stops[..last_row].fill(1 | 1 << last_column);
        board.column_stops[..last_column].fill(1 | 1 << last_row);
        for row in [0, last_row] {
            board.row_stops[row] = u64::MAX;
        }
        for column in [0, last_column] {
            board.column_stops[column] = u64::MAX;
        }
        board
    }

    pub fn is_inside(&self, cell: Cell) -> bool {
        (1..self.size.rows - 1).contains(&cell.row)
            && (1..self.size.columns - 1).contains(&cell.column)
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.is_inside(cell)
            || cell != self.hole && self.row_stops[cell.row as usize] >> cell.column & 1 == 1
    }

    /// Whether a cell inside the border holds neither the hole nor a marble at the start.
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.is_inside(cell) && ![self.hole, self.start.red, self.start.blue].contains(&cell)
    }

    /// Builds or removes a wall inside the border.
    pub fn set_wall(&mut self, cell: Cell, is_wall: bool) {
        let (row, column) = (cell.row as usize % SIDE, cell.column as usize % SIDE);
        self.row_stops[row] = self.row_stops[row] & !(1 << column) | u64::from(is_wall) << column;
        self.column_stops[column] =
            self.column_stops[column] & !(1 << row) | u64::from(is_wall) << row;
    }

    /// Moves the hole, and leaves floor where it was.
    pub fn set_hole(&mut self, cell: Cell) {
        if self.is_inside(self.hole) {
            self.set_wall(self.hole, false);
        }
        self.hole = cell;
        if self.is_inside(cell) {
            self.set_wall(cell, true);
        }
    }

    /// Where a marble alone on the board ends: before the next wall, or in the hole.
    pub fn roll(&self, from: Cell, direction: Direction) -> Cell {
        let (stops, at) = if direction.is_horizontal() {
            (self.row_stops[from.row as usize % SIDE], from.column as u32)
        } else {
            (self.column_stops[from.column as usize % SIDE], from.row as u32)
        };
        let free = match direction {
            Direction::Right | Direction::Down => stops.wrapping_shr(at + 1).trailing_zeros(),
            Direction::Left | Direction::Up => stops.wrapping_shl(u64::BITS - at).leading_zeros(),
        } as i32;
        let drops = from.towards(direction, free + 1) == self.hole;
        from.towards(direction, free + i32::from(drops))
    }

    /// The input's sign for a cell. A marble in the hole is not shown.
    pub fn sign(&self, cell: Cell, marbles: Marbles) -> char {
        match cell {
            _ if cell == self.hole => 'O',
            _ if cell == marbles.red => 'R',
            _ if cell == marbles.blue => 'B',
            _ if self.is_wall(cell) => '#',
            _ => '.',
        }
    }

    pub fn rows(&self, marbles: Marbles) -> String {
        self.size.sign_table(|cell| self.sign(cell, marbles))
    }
}
