//! Reads a board: an optional size line, then rows of cells.

use super::board::{Board, LARGEST_SIDE};
use super::{Escape, PUZZLE, refusals};
use crate::grid::{Cell, Size};
use crate::input::{Fault, Kind, Line, Lines, Number};
use crate::puzzle::{Case, Choice};

pub fn opens(lines: Lines, _: Choice) -> bool {
    match lines.ahead {
        [size, row, ..] if row.kind == Kind::Cells && size.holds(2) => {
            let is_width = |width: Number| width.value as usize == row.count();
            !size.worded
                || size.numbers(lines.text).last().is_some_and(is_width)
                || lines.peek(2).is_none_or(|next| next.kind != Kind::Cells)
        }
        [first, ..] if first.kind == Kind::Cells => opens_without_size(lines),
        _ => false,
    }
}

/// Rows of walls alone are a banner in a comment, and so is one above a board of another width.
fn opens_without_size(lines: Lines) -> bool {
    let rows = leading_rows(lines);
    let is_banner = matches!(rows, [first, second, ..] if first.count() != second.count() && is_wall(lines, *first) && is_wall(lines, *second));
    let touches = |pair: &[Line]| lines.prose_between(pair[0], pair[1]).is_none();
    let after_first = rows.windows(2).take_while(|pair| touches(pair)).count();
    !is_banner && after_first > 0 && rows[..=after_first].iter().any(|&row| !is_wall(lines, row))
}

/// The next lines that are rows, up to one more than the largest board has.
fn leading_rows(lines: Lines<'_>) -> &[Line] {
    let count = lines
        .ahead
        .iter()
        .take(LARGEST_SIDE as usize + 1)
        .take_while(|line| line.kind == Kind::Cells)
        .count();
    &lines.ahead[..count]
}

fn is_wall(lines: Lines, row: Line) -> bool {
    row.cells(lines.text).all(|(_, sign)| sign == '#')
}

pub fn read(lines: &mut Lines, choice: Choice) -> Result<Box<dyn Case>, Fault> {
    let first = lines.ahead[0];
    let layout = if first.kind == Kind::Cells {
        Layout::without_size(*lines)?
    } else {
        Layout::with_size(*lines, first)?
    };
    let mut case =
        Box::new(Escape { board: Board::bordered(layout.size), variant: choice.among(&PUZZLE) });
    layout.fill(lines.text, &mut case.board)?;
    lines.skip(layout.rows.len() + usize::from(first.kind != Kind::Cells));
    Ok(case)
}

/// Which lines hold the board. One line may hold all of it.
struct Layout<'a> {
    size: Size,
    rows: &'a [Line],
    /// How many `#` of each row are a comment marker.
    margin: usize,
}

impl<'a> Layout<'a> {
    fn with_size(mut lines: Lines<'a>, size_line: Line) -> Result<Self, Fault> {
        let mut numbers = size_line.numbers(lines.text);
        let (rows, columns) =
            (numbers.next().unwrap_or_default(), numbers.next().unwrap_or_default());
        for side in [rows, columns] {
            check_side(side.value, side.at)?;
        }
        let size = Size::new(rows.value, columns.value);
        let (height, width) = (size.rows as usize, size.columns as usize);
        lines.skip(1);
        let found = leading_rows(lines);
        if found[0].count() == size.area() {
            return Ok(Self { size, rows: &found[..1], margin: 0 });
        }
        let markers = || size_line.margin(lines.text).iter().filter(|&&byte| byte == b'#').count();
        let margin = found[0]
            .count()
            .checked_sub(width)
            .filter(|&extra| extra > 0 && extra == markers())
            .unwrap_or(0);
        let goes_on = |next: &Line| {
            next.count() == width + margin
                && lines.spacing(found[height - 1], *next) <= lines.spacing(found[0], found[1])
        };
        if found.len() < height
            || found.get(height).is_some_and(goes_on)
            || found[0].count() != width + margin
        {
            return Err(mismatch(lines, size, size_line, found, margin));
        }
        Ok(Self { size, rows: &found[..height], margin })
    }

    /// The board ends at the first wall of its width that is not followed at once by more of it.
    fn without_size(lines: Lines<'a>) -> Result<Self, Fault> {
        let found = leading_rows(lines);
        let spacing = lines.spacing(found[0], found[1]);
        let mut pieces = 0;
        let mut height = 1;
        while let Some(&next) = found.get(height) {
            let last = found[height - 1];
            pieces += last.cells(lines.text).filter(|(_, sign)| !"#.".contains(*sign)).count();
            let is_closed = pieces > 0 && is_wall(lines, last);
            let prose = lines.prose_between(last, next);
            let is_apart = prose.is_some() || lines.spacing(last, next) > spacing;
            if is_closed
                && (is_apart
                    || pieces >= 3
                        && (is_wall(lines, next) || next.count() != last.count())
                        && opens_without_size(lines.after(height)))
            {
                break;
            }
            if let Some(at) = prose {
                return Err(refusals::not_a_row(at));
            }
            height += 1;
        }
        let size = Size::new(height as i32, found[0].count() as i32);
        for side in [size.rows, size.columns] {
            check_side(side, found[0].start())?;
        }
        Ok(Self { size, rows: &found[..height], margin: 0 })
    }

    fn fill(&self, text: &str, board: &mut Board) -> Result<(), Fault> {
        let width = self.size.columns as usize;
        let mut filler = Filler { board, next: Cell::default() };
        for &row in self.rows {
            if self.rows.len() > 1 && row.count() != width + self.margin {
                return Err(refusals::row_length(
                    row,
                    row.count().saturating_sub(self.margin),
                    width,
                ));
            }
            match row.bytes(text) {
                bytes if bytes.len() == width && row.count() == width && bytes.is_ascii() => {
                    (row.start()..)
                        .zip(bytes)
                        .try_for_each(|(at, &byte)| filler.put(at, byte.into()))?;
                }
                _ => row
                    .cells(text)
                    .skip(self.margin)
                    .try_for_each(|(at, sign)| filler.put(at, sign))?,
            }
        }
        let pieces = [('R', board.start.red), ('B', board.start.blue), ('O', board.hole)];
        match pieces.into_iter().find(|&(_, cell)| cell == Cell::default()) {
            Some((piece, _)) => Err(refusals::missing_piece(self.rows[0].start(), piece)),
            None => Ok(()),
        }
    }
}

fn check_side(side: i32, at: usize) -> Result<(), Fault> {
    if (3..=LARGEST_SIDE).contains(&side) { Ok(()) } else { Err(refusals::side(at, side)) }
}

/// The likeliest reason why the rows are not those that the size line promises.
#[cold]
fn mismatch(lines: Lines, size: Size, size_line: Line, found: &[Line], margin: usize) -> Fault {
    let (height, width) = (size.rows as usize, size.columns as usize);
    if found.len() == width && found.iter().all(|row| row.count() == height) {
        return refusals::sizes_swapped(size_line.start(), size);
    }
    if let Some(&row) = found.iter().take(height).find(|row| row.count() != width + margin) {
        return refusals::row_length(row, row.count().saturating_sub(margin), width);
    }
    let prose = found.windows(2).find_map(|pair| lines.prose_between(pair[0], pair[1]));
    match prose.filter(|_| found.len() < height) {
        Some(at) => refusals::not_a_row(at),
        None => refusals::row_count(
            found.get(height).unwrap_or(&size_line).start(),
            height,
            found.len(),
        ),
    }
}

/// Puts cells on a board in reading order.
struct Filler<'a> {
    board: &'a mut Board,
    next: Cell,
}

impl Filler<'_> {
    #[inline(always)]
    fn put(&mut self, at: usize, sign: char) -> Result<(), Fault> {
        let cell = self.next;
        self.next = if cell.column + 1 == self.board.size.columns {
            Cell::new(cell.row + 1, 0)
        } else {
            Cell::new(cell.row, cell.column + 1)
        };
        let is_wall = sign == '#';
        if !(is_wall | (sign == '.') & self.board.is_inside(cell)) {
            return self.put_piece(at, sign, cell);
        }
        self.board.set_wall(cell, is_wall);
        Ok(())
    }

    #[inline(never)]
    fn put_piece(&mut self, at: usize, sign: char, cell: Cell) -> Result<(), Fault> {
        let piece = if sign == '0' { 'O' } else { sign.to_ascii_uppercase() };
        let earlier = match piece {
            '.' | 'R' | 'B' | 'O' if !self.board.is_inside(cell) => {
                return Err(refusals::open_border(at, sign));
            }
            'R' => std::mem::replace(&mut self.board.start.red, cell),
            'B' => std::mem::replace(&mut self.board.start.blue, cell),
            'O' => {
                let earlier = self.board.hole;
                self.board.set_hole(cell);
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
}
