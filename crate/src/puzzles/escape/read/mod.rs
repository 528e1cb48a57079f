//! Reads a board: an optional size line, then rows of cells.

pub mod fill;
pub mod refusals;

use super::rules::board::{Board, LARGEST_SIDE};
use super::{Escape, PUZZLE};
use crate::base::grid::{Cell, Size};
use crate::puzzle::{Case, Choice};
use crate::text::{Fault, Kind, Line, Lines, Number};
use fill::{put_bare_row, put_cells};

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
    let [first, second, ..] = *lines.ahead else { return false };
    let is_banner =
        first.count() != second.count() && first.is_wall(lines.text) && second.is_wall(lines.text);
    let goes_on = |pair: &&[Line]| {
        pair[1].kind == Kind::Cells && lines.prose_between(pair[0], pair[1]).is_none()
    };
    let mut pairs = lines.ahead.windows(2).take(LARGEST_SIDE as usize).take_while(goes_on);
    !is_banner && pairs.any(|pair| pair.iter().any(|row| !row.is_wall(lines.text)))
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
        check_side(rows.value, rows.at)?;
        check_side(columns.value, columns.at)?;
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
    #[inline(never)]
    fn without_size(lines: Lines<'a>) -> Result<Self, Fault> {
        let found = leading_rows(lines);
        let spacing = lines.spacing(found[0], found[1]);
        let mut pieces = 0;
        let mut height = 1;
        while let Some(&next) = found.get(height) {
            let last = found[height - 1];
            pieces += last.cells(lines.text).filter(|(_, sign)| !matches!(sign, '#' | '.')).count();
            let is_closed = pieces > 0 && last.is_wall(lines.text);
            let prose = lines.prose_between(last, next);
            let is_apart = prose.is_some() || lines.spacing(last, next) > spacing;
            if is_closed
                && (is_apart
                    || pieces >= 3
                        && (next.is_wall(lines.text) || next.count() != last.count())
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
        for (index, &row) in self.rows.iter().enumerate() {
            if self.rows.len() > 1 && row.count() != width + self.margin {
                return Err(refusals::row_length(
                    row,
                    row.count().saturating_sub(self.margin),
                    width,
                ));
            }
            if row.is_bare && row.count() == width {
                put_bare_row(board, text, row, index as i32)?;
            } else {
                put_cells(board, text, row, index * width, self.margin)?;
            }
        }
        let missing = match Cell::default() {
            nowhere if board.start.red == nowhere => 'R',
            nowhere if board.start.blue == nowhere => 'B',
            nowhere if board.hole == nowhere => 'O',
            _ => return Ok(()),
        };
        Err(refusals::missing_piece(self.rows[0].start(), missing))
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
