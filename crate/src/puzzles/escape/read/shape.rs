//! What a board looks like from afar, sound or broken.

use super::rows::{cells, is_wall};
use crate::puzzle::{Choice, Likeness};
use crate::puzzles::escape::rules::board::LARGEST_SIDE;
use crate::text::prose::size_above;
use crate::text::{DataLine, Dress, Lines, Number, Pair};

pub fn likeness(lines: Lines, _: Choice) -> Option<Likeness> {
    let first = lines.peek()?;
    let Some(row) = first.row() else { return with_size(lines.pair()?) };
    // A row under another has been looked at with that one, unless two boards meet here.
    let above = lines.previous().filter(|_| lines.keeps_pace()).and_then(DataLine::row);
    let is_inner = above.is_some_and(|above| !is_wall(above) || !is_wall(row));
    let (likeness, _) = (!is_inner).then(|| board(lines))??;
    Some(if size_in_prose(lines).is_some() { Likeness::Sized } else { likeness })
}

/// The rows and columns of `5x6` or `가로 6, 세로 5`. People write either first, so the width tells.
pub fn size_in_prose(lines: Lines) -> Option<[Number; 2]> {
    const LABELS: &str =
        "x × by m c h w rows cols columns height width 가로 세로 높이 너비 길이 크기 행 열 줄 칸";
    let [one, other] = size_above(lines, LABELS)?;
    let is_width = |number: Number| lines.peek().map(width) == Some(number.value as usize);
    Some(if is_width(one) && !is_width(other) { [other, one] } else { [one, other] })
}

/// `3 5` above rows of five cells, the first of which may be damaged, or right above any board.
fn with_size(size: Pair) -> Option<Likeness> {
    let [rows, columns] = size.numbers.map(|number| i64::from(number.value));
    let is_bare = size.is_heading() && size.dress == Dress::Bare;
    let is_damaged = is_bare && size.is_one_line() && size.below.peek()?.numbers.len() == 1;
    let below = if is_damaged { size.below.below() } else { size.below };
    let top = below.peek()?.row()?;
    let in_one_row = if is_wall(top) { columns } else { rows * columns };
    let is_wide = |row: &DataLine| [columns, in_one_row].contains(&(width(*row) as i64));
    let mut wide = below.take(3).take_while(|it| it.row().is_some()).filter(is_wide);
    let is_clear = size.is_heading() && !is_damaged;
    let fewest = if is_clear && (is_wall(top) || top.len() as i64 > columns) { 1 } else { 2 };
    if rows.min(columns) >= 2 && wide.nth(fewest - 1).is_some() {
        return Some(Likeness::Sized);
    }
    // Numbers that do not fit a whole board are a wrong size, unless they may name a cell.
    let is_caption =
        |height| !size.is_one_line() || rows < height && columns < cells(top).count() as i64;
    (is_clear && (is_bare || columns >= 3)).then(|| match board(below) {
        Some((Likeness::Whole, height)) if !is_caption(height as i64) => Likeness::Sized,
        other => other.map_or(Likeness::Faint, |(likeness, _)| likeness),
    })
}

pub fn width(line: DataLine) -> usize {
    line.row().map_or(0, |row| cells(row).count())
}

fn pieces(row: &str) -> usize {
    cells(row).filter(|(_, sign)| !matches!(sign, '#' | '.')).count()
}

/// The likeness and the height of a board with no size. Without three pieces, it is only a sketch.
pub fn board(lines: Lines) -> Option<(Likeness, usize)> {
    let top = lines.peek().filter(|_| !is_banner(lines))?;
    let (mut last, mut below, mut height, mut found) = (top, lines.below(), 1, pieces(top.row()?));
    while let Some(next) = below.peek().filter(|_| height <= LARGEST_SIDE as usize)
        && let Some(row) = next.row()
    {
        let is_closed = last.row().is_some_and(is_wall);
        let is_apart = if height == 1 { next.prose_above() > 0 } else { !below.keeps_pace() };
        let is_other =
            || found >= 3 && (width(next) != width(last) || is_wall(row) && has_pieces(below));
        // A board that is still open goes on past a line that is no row, for that is its damage.
        let goes_on = !is_closed || height == 1 && !is_wall(row);
        let is_open = goes_on && next.prose_above() <= 1 && top.row().is_some_and(is_wall);
        if is_apart && !is_open || is_closed && is_other() {
            break;
        }
        (last, height, found) = (below.next()?, height + 1, found + pieces(row));
    }
    let likeness = if height >= 3 && found >= 3 { Likeness::Whole } else { Likeness::Faint };
    let is_empty_room = || {
        top.row().is_some_and(is_wall) && !lines.take(height).filter_map(DataLine::row).all(is_wall)
    };
    (height > 1 && (found > 0 || is_empty_room())).then_some((likeness, height))
}

/// `##########` in a comment: a wall above one of another width, or above several more.
fn is_banner(lines: Lines) -> bool {
    let walls = || lines.take(5).take_while(|line| line.row().is_some_and(is_wall));
    let widths = || walls().map(width);
    walls().count() == 5 || widths().min() != widths().max()
}

fn has_pieces(lines: Lines) -> bool {
    let rows = lines.take(LARGEST_SIDE as usize).take_while(|line| line.prose_above() == 0);
    rows.map_while(DataLine::row).any(|row| pieces(row) > 0)
}
