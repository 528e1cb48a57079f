//! Drawing on a board.

use super::Escape;
use super::rules::board::{Board, LARGEST_SIDE};
use crate::base::grid::{Cell, Size};
use crate::puzzle::Case;
use crate::puzzle::drawing::Drawable;

impl Board {
    pub fn pieces(&self) -> [Cell; 3] {
        [self.start.red, self.start.blue, self.hole]
    }

    /// Puts red, blue and the hole on three different cells inside the border, clearing any wall.
    pub fn place(&mut self, [red, blue, hole]: [Cell; 3]) {
        self.set_hole(hole);
        self.set_wall(red, false);
        self.set_wall(blue, false);
        (self.start.red, self.start.blue) = (red, blue);
    }

    /// A board of another size, with a wall wherever `source` names a wall of this one.
    pub fn rebuilt(&self, size: Size, source: &dyn Fn(Cell) -> Cell) -> Self {
        let mut board = Self::bordered(size);
        for cell in size.cells() {
            if board.is_inside(cell) && self.is_inside(source(cell)) && self.is_wall(source(cell)) {
                board.set_wall(cell, true);
            }
        }
        board
    }
}

/// The nearest size with room for both marbles and the hole.
pub fn roomy(size: Size) -> Size {
    let (rows, columns) = (size.rows.clamp(3, LARGEST_SIDE), size.columns.clamp(3, LARGEST_SIDE));
    match (rows, columns) {
        (3, ..5) => Size::new(3, 5),
        (4, 3) => Size::new(5, 3),
        _ => Size::new(rows, columns),
    }
}

impl Drawable for Escape {
    fn painted(&self, tool: &str, cell: Cell) -> Option<Box<dyn Case>> {
        let mut board = Some(self.board.clone()).filter(|board| board.is_vacant(cell))?;
        let [red, blue, hole] = board.pieces();
        match tool {
            "wall" | "floor" => board.set_wall(cell, tool == "wall"),
            // A piece dragged across a wall does not wipe it out.
            _ if board.is_wall(cell) => return None,
            "red" => board.place([cell, blue, hole]),
            "blue" => board.place([red, cell, hole]),
            "hole" => board.place([red, blue, cell]),
            _ => return None,
        }
        (board != self.board).then(|| Box::new(Self { board, ..*self }) as Box<dyn Case>)
    }

    fn resized(&self, size: Size) -> Box<dyn Case> {
        let size = roomy(size);
        let mut board = self.board.rebuilt(size, &|cell| cell);
        let mut pieces = self.board.pieces();
        for index in 0..pieces.len() {
            let was = pieces[index];
            let free = size
                .cells()
                .filter(|cell| board.is_inside(*cell) && (*cell == was || !pieces.contains(cell)));
            pieces[index] = free.min_by_key(|cell| cell.distance(was)).unwrap_or(was);
        }
        // A marble pushed in from the edge can land beyond the other one.
        let (was, [red, blue, _]) = (self.board.start, pieces);
        let rows = (red.row - blue.row) * (was.red.row - was.blue.row);
        let columns = (red.column - blue.column) * (was.red.column - was.blue.column);
        if rows + columns < 0 {
            pieces.swap(0, 1);
        }
        board.place(pieces);
        Box::new(Self { board, ..*self })
    }

    fn tool_at<'a>(&self, cell: Cell, chosen: &'a str) -> &'a str {
        match self.board.sign(cell, self.board.start) {
            'R' => "red",
            'B' => "blue",
            'O' => "hole",
            '#' if chosen == "wall" && self.board.is_inside(cell) => "floor",
            _ => chosen,
        }
    }
}
