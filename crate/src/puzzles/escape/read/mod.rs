//! Reads a board: an optional size, then rows of cells.

mod refusals;
pub mod rows;
pub mod shape;

use super::Escape;
use super::rules::board::{Board, LARGEST_SIDE};
use crate::base::grid::{Cell, Size};
use crate::puzzle::refusals::{row_count, row_length};
use crate::puzzle::{Case, Choice};
use crate::puzzles::escape::variants::VARIANTS;
use crate::text::{DataLine, Lines, Number, Refusal};
use shape::width;

pub fn read(lines: &mut Lines, choice: Choice) -> Result<Box<dyn Case>, Refusal> {
    let size = lines.take_pair().map(|pair| pair.numbers).or_else(|| shape::size_in_prose(*lines));
    let arrangement = match size {
        Some(size) => Arrangement::with_size(size, *lines)?,
        None => Arrangement::without_size(*lines)?,
    };
    Ok(Box::new(Escape { board: arrangement.fill(lines)?, variant: choice.among(VARIANTS) }))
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
        let first = below.peek().map_or(0, width);
        let marked = below.margin(rows.at).iter().filter(|&&byte| byte == b'#').count();
        let markers =
            if first == wanted + marked || first == size.area() + marked { marked } else { 0 };
        if first == size.area() + markers {
            return Ok(Self { size, lines: 1, markers });
        }
        let is_turned =
            || below.take(wanted).take_while(|&row| width(row) == height).count() == wanted;
        if height != wanted + markers && is_turned() {
            return Err(refusals::sizes_swapped(rows.at, size));
        }
        let is_row = |&(index, rest): &(usize, Lines)| {
            let Some(row) = rest.peek().filter(|line| line.row().is_some()) else { return false };
            if index >= height {
                // A row too many stands right under the others.
                return rest.keeps_pace() && width(row) == wanted + markers && !opens_picture(rest);
            }
            let is_banner = || index > 1 && is_wall(rest.previous()) && is_wall(Some(row));
            index == 0 || rest.keeps_pace() || !(is_banner() || opens_picture(rest))
        };
        let count =
            below.places().take(LARGEST_SIDE as usize + 1).enumerate().take_while(is_row).count();
        let arrangement = Self { size, lines: count, markers };
        arrangement.check_rows(below, count < height)?;
        if count != height {
            return Err(row_count(odd_row(below, count, height), count, height));
        }
        Ok(arrangement)
    }

    fn without_size(lines: Lines) -> Result<Self, Refusal> {
        let height = shape::board(lines).map_or(1, |(_, height)| height);
        let at = lines.start();
        // The width is that of most rows, so that a short first row gets the blame.
        let mut widths: Vec<_> = lines.take(height.min(3)).map(width).collect();
        widths.sort_unstable();
        let size = Size::new(side(height as i32, at)?, side(widths[widths.len() / 2] as i32, at)?);
        let arrangement = Self { size, lines: height, markers: 0 };
        arrangement.check_rows(lines, true).map(|()| arrangement)
    }

    /// Refuses a row of the wrong length, and where a row may be missing, what is in its place.
    fn check_rows(&self, lines: Lines, minds_strays: bool) -> Result<(), Refusal> {
        let columns = self.size.columns as usize;
        for (index, (above, row)) in lines.places().zip(lines).take(self.lines).enumerate() {
            if minds_strays
                && index > 0
                && let Some((at, _)) = above.stray()
            {
                return Err(refusals::not_a_row(at));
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
        let start = lines.start();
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

/// Where a board of `count` rows has its first one too many, or lacks one. If nothing shows which
/// row that is, it is taken to be the last.
fn odd_row(top: Lines, count: usize, height: usize) -> usize {
    let Some(last) = top.places().take(count.min(height + 1)).last() else {
        return top.line_below();
    };
    match (is_wall(top.peek()), is_wall(last.peek())) {
        _ if count > height => last.start(),
        (false, _) => top.line_below(),
        (true, true) if count > 1 => last.start(),
        (true, _) => last.below().line_below(),
    }
}

fn opens_picture(lines: Lines) -> bool {
    is_wall(lines.peek()) && shape::board(lines).is_some()
}

fn is_wall(line: Option<DataLine>) -> bool {
    line.and_then(DataLine::row).is_some_and(rows::is_wall)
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
