//! Reads a board: an optional size, then rows of cells.

mod refusals;
pub mod rows;
pub mod shape;

use super::rules::board::{Board, LARGEST_SIDE};
use super::{Escape, PUZZLE};
use crate::base::grid::{Cell, Size};
use crate::puzzle::refusals::{row_count, row_length};
use crate::puzzle::{Case, Choice};
use crate::text::{DataLine, Lines, Number, Refusal};
use shape::width;

pub fn read(lines: &mut Lines, choice: Choice) -> Result<Box<dyn Case>, Refusal> {
    let size = lines.take_pair().map(|pair| pair.numbers).or_else(|| shape::size_in_prose(*lines));
    let arrangement = match size {
        Some(size) => Arrangement::with_size(size, *lines)?,
        None => Arrangement::without_size(*lines)?,
    };
    Ok(Box::new(Escape { board: arrangement.fill(lines)?, variant: choice.among(&PUZZLE) }))
}

/// How the next lines hold a board.
struct Arrangement {
    size: Size,
    /// How many they are. One line may hold all of it.
    lines: usize,
    /// How many `#` at the start of each are a comment marker.
    markers: usize,
}

impl Arrangement {
    fn with_size([rows, columns]: [Number; 2], below: Lines) -> Result<Self, Refusal> {
        let size = Size::new(side(rows.value, rows.at)?, side(columns.value, columns.at)?);
        let (height, wanted) = (size.rows as usize, size.columns as usize);
        let found = || below.take(LARGEST_SIDE as usize + 1).take_while(|it| it.row().is_some());
        let first = below.peek().map_or(0, width);
        let marked = below.margin(rows.at).iter().filter(|&&byte| byte == b'#').count();
        let markers =
            if first == wanted + marked || first == size.area() + marked { marked } else { 0 };
        if first == size.area() + markers {
            return Ok(Self { size, lines: 1, markers });
        }
        let is_turned = || found().take_while(|&row| width(row) == height).count() >= wanted;
        if height != wanted + markers && is_turned() {
            return Err(refusals::sizes_swapped(rows.at, size));
        }
        // A row too many stands right under the others; a banner or another board stands apart.
        let (mut count, mut rest) = (0, below);
        for row in found() {
            if count >= height && !(rest.keeps_pace() && width(row) == wanted + markers) {
                break;
            }
            (count, rest) = (count + 1, rest.below());
        }
        let arrangement = Self { size, lines: count, markers };
        arrangement.check_rows(below, count < height)?;
        let at = || found().nth(height).map_or(rows.at, DataLine::start);
        if count == height { Ok(arrangement) } else { Err(row_count(at(), count, height)) }
    }

    fn without_size(lines: Lines) -> Result<Self, Refusal> {
        let height = shape::board(lines).map_or(1, |(_, height)| height);
        let at = lines.peek().map_or(0, DataLine::start);
        // The width is that of most rows, so that a short first row gets the blame.
        let mut widths: Vec<_> = lines.take(height.min(3)).map(width).collect();
        widths.sort_unstable();
        let size = Size::new(side(height as i32, at)?, side(widths[widths.len() / 2] as i32, at)?);
        let arrangement = Self { size, lines: height, markers: 0 };
        arrangement.check_rows(lines, true).map(|()| arrangement)
    }

    /// Refuses a row of the wrong length, and where a row may be missing, prose in its place.
    fn check_rows(&self, mut lines: Lines, minds_prose: bool) -> Result<(), Refusal> {
        let columns = self.size.columns as usize;
        for index in 0..self.lines {
            let above = lines;
            let Some(row) = lines.next() else { break };
            if minds_prose && index > 0 && row.prose_above() > 0 {
                return Err(refusals::not_a_row(above.next_written()));
            }
            let found = width(row).saturating_sub(self.markers);
            if found != columns {
                return Err(row_length(row.start(), found, columns));
            }
        }
        Ok(())
    }

    fn fill(&self, lines: &mut Lines) -> Result<Board, Refusal> {
        let (mut board, mut places) = (Board::bordered(self.size), self.size.cells());
        let start = lines.peek().map_or(0, DataLine::start);
        for line in lines.take(self.lines) {
            let cells = rows::cells(line.row().unwrap_or_default()).skip(self.markers);
            for ((at, sign), cell) in cells.zip(&mut places) {
                put(&mut board, line.start() + at, sign, cell)?;
            }
        }
        let pieces = [('R', board.start.red), ('B', board.start.blue), ('O', board.hole)];
        match pieces.into_iter().find(|&(_, cell)| cell == Cell::default()) {
            Some((missing, _)) => Err(refusals::missing_piece(start, missing)),
            None => Ok(board),
        }
    }
}

fn side(side: i32, at: usize) -> Result<i32, Refusal> {
    if (3..=LARGEST_SIDE).contains(&side) { Ok(side) } else { Err(refusals::side(at, side)) }
}

fn put(board: &mut Board, at: usize, sign: char, cell: Cell) -> Result<(), Refusal> {
    let piece = if sign == '0' { 'O' } else { sign.to_ascii_uppercase() };
    let earlier = match piece {
        '#' => {
            board.set_wall(cell, true);
            return Ok(());
        }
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
