//! Smaller boards that resemble a given one.

use crate::base::grid::{Cell, Direction, Size};
use crate::puzzles::escape::rules::board::Board;

/// Area first, then walls.
pub fn weight(board: &Board) -> usize {
    1000 * board.size.area()
        + board.size.cells().filter(|&cell| board.is_inside(cell) && board.is_wall(cell)).count()
}

pub fn smaller(board: &Board) -> Vec<Board> {
    let mut boards = without_a_line(board);
    // A piece may be all that keeps a line in use, or the wall beside it all that the line adds.
    for (index, piece) in board.pieces().into_iter().enumerate() {
        for cell in Direction::ALL
            .map(|direction| piece.towards(direction, 1))
            .into_iter()
            .filter(|&cell| board.is_vacant(cell))
        {
            let (mut nudged, mut pieces) = (board.clone(), board.pieces());
            pieces[index] = cell;
            nudged.place(pieces);
            let frees_its_line =
                |smaller: &Board| (smaller.size.rows < board.size.rows) == (cell.row != piece.row);
            boards.extend(without(&nudged, piece).into_iter().flatten().filter(frees_its_line));
        }
    }
    for wall in board.size.cells().filter(|&cell| board.is_inside(cell) && board.is_wall(cell)) {
        let mut opened = board.clone();
        opened.set_wall(wall, false);
        boards.push(opened);
    }
    boards
}

fn without_a_line(board: &Board) -> Vec<Board> {
    (1..board.size.rows.max(board.size.columns) - 1)
        .flat_map(|line| without(board, Cell::new(line, line)))
        .flatten()
        .collect()
}

/// The board without the row of `cell`, and without its column, where no piece is on that.
fn without(board: &Board, cell: Cell) -> [Option<Board>; 2] {
    [Direction::Down, Direction::Right].map(|across| {
        let line_of = |cell: Cell| if across.is_horizontal() { cell.column } else { cell.row };
        let (line, corner) =
            (line_of(cell), Cell::new(board.size.rows, board.size.columns).towards(across, -1));
        if line >= line_of(corner) || board.pieces().into_iter().any(|piece| line_of(piece) == line)
        {
            return None;
        }
        let mut smaller = board.rebuilt(Size::new(corner.row, corner.column), &|cell| {
            cell.towards(across, i32::from(line_of(cell) >= line))
        });
        smaller.place(
            board.pieces().map(|piece| piece.towards(across, -i32::from(line_of(piece) > line))),
        );
        Some(smaller)
    })
}
