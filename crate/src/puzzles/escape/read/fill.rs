//! Puts the cells of a text's rows on a board.

use super::refusals;
use crate::base::grid::Cell;
use crate::base::lanes::{LANES, load, matching};
use crate::puzzles::escape::rules::board::Board;
use crate::text::{Fault, Line};

/// Puts the cells of a line, but for its `margin`, in reading order from the `first` on.
#[inline(never)]
pub fn put_cells(
    board: &mut Board,
    text: &str,
    line: Line,
    first: usize,
    margin: usize,
) -> Result<(), Fault> {
    let columns = board.size.columns;
    for (index, (at, sign)) in (first as i32 - margin as i32..).zip(line.cells(text)) {
        if index >= first as i32 {
            put(board, at, sign, Cell::new(index / columns, index % columns))?;
        }
    }
    Ok(())
}

/// Puts all the walls at once, and passes over the floor, which leaves only the odd cell to `put`.
#[inline(always)]
pub fn put_bare_row(board: &mut Board, text: &str, line: Line, row: i32) -> Result<(), Fault> {
    let (bytes, width) = (text.as_bytes(), line.count());
    let (mut walls, mut floor, mut column) = (0, 0, 0);
    while column < width {
        let lanes = load(bytes, line.start() + column);
        walls |= u64::from(matching(lanes, b'#')) << column;
        floor |= u64::from(matching(lanes, b'.')) << column;
        column += LANES;
    }
    let whole = u64::MAX >> (u64::BITS as usize - width);
    let inside = if board.is_inside(Cell::new(row, 1)) { whole >> 2 << 1 } else { 0 };
    board.add_walls(row as usize, walls & inside);
    let mut others = whole & !(floor & inside | walls);
    while others != 0 {
        let column = others.trailing_zeros();
        let at = line.start() + column as usize;
        put(board, at, bytes[at].into(), Cell::new(row, column as i32))?;
        others &= others - 1;
    }
    Ok(())
}

#[inline(always)]
fn put(board: &mut Board, at: usize, sign: char, cell: Cell) -> Result<(), Fault> {
    if sign == '#' {
        board.set_wall(cell, true);
        return Ok(());
    }
    let piece = if sign == '0' { 'O' } else { sign.to_ascii_uppercase() };
    let earlier = match piece {
        '.' | 'R' | 'B' | 'O' if !board.is_inside(cell) => {
            return Err(refusals::open_border(at, sign));
        }
        '.' => return Ok(()),
        'R' => std::mem::replace(&mut board.start.red, cell),
        'B' => std::mem::replace(&mut board.start.blue, cell),
        'O' => {
            let earlier = board.hole;
            board.set_hole(cell);
            earlier
        }
        _ => return Err(refusals::bad_cell(at, sign)),
    };
    if earlier == Cell::default() {
        Ok(())
    } else {
        Err(refusals::second_piece(at, piece, earlier))
    }
}
