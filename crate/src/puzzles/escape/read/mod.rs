//! Reads a board: an optional size, then rows of cells.

mod refusals;
pub mod rows;
pub mod shape;

use super::rules::board::{Board, LARGEST_SIDE};
use super::{Escape, PUZZLE};
use crate::base::grid::{Cell, Size};
use crate::puzzle::refusals::{row_count, row_length};
use crate::puzzle::{Case, Choice};
use crate::text::{DataLine, Fault, Lines, Pair};
use shape::width;

pub fn read(lines: &mut Lines, choice: Choice) -> Result<Box<dyn Case>, Fault> {
    let mut below = *lines;
    let arrangement = match below.pair() {
        Some(size) => {
            *lines = below;
            Arrangement::with_size(size, below)?
        }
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
    fn with_size(pair: Pair, lines: Lines) -> Result<Self, Fault> {
        let [rows, columns] = pair.numbers;
        let size = Size::new(side(rows.value, rows.at)?, side(columns.value, columns.at)?);
        let (height, wanted) = (size.rows as usize, size.columns as usize);
        let found: Vec<_> =
            lines.take(LARGEST_SIDE as usize + 1).take_while(|line| line.row().is_some()).collect();
        let marked = pair.line.margin().iter().filter(|&&byte| byte == b'#').count();
        let markers = if width(found[0]) == wanted + marked { marked } else { 0 };
        if width(found[0]) == size.area() + marked || width(found[0]) == size.area() {
            return Ok(Self { size, lines: 1, markers: width(found[0]) - size.area() });
        }
        // A row too many stands right under the others; a banner or another board stands apart.
        let is_surplus = |pair: &&[DataLine]| {
            pair[1].keeps_pace_with(pair[0]) && width(pair[1]) == wanted + markers
        };
        let surplus = found.windows(2).skip(height - 1).take_while(is_surplus).count();
        let count = found.len().min(height) + surplus;
        let is_turned = found.iter().take_while(|&&row| width(row) == height).count() >= wanted;
        if is_turned && height != wanted + markers {
            return Err(refusals::sizes_swapped(rows.at, size));
        }
        let arrangement = Self { size, lines: count, markers };
        arrangement.check_rows(lines, count < height)?;
        let at = found.get(height).map_or(rows.at, |extra| extra.start());
        if count == height { Ok(arrangement) } else { Err(row_count(at, count, height)) }
    }

    fn without_size(lines: Lines) -> Result<Self, Fault> {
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
    fn check_rows(&self, mut lines: Lines, minds_prose: bool) -> Result<(), Fault> {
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

    fn fill(&self, lines: &mut Lines) -> Result<Board, Fault> {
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

fn side(side: i32, at: usize) -> Result<i32, Fault> {
    if (3..=LARGEST_SIDE).contains(&side) { Ok(side) } else { Err(refusals::side(at, side)) }
}

fn put(board: &mut Board, at: usize, sign: char, cell: Cell) -> Result<(), Fault> {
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
