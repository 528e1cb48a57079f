//! Reads a game: an optional size, the rows of marbles, then the casts.

mod casts;
mod refusals;
pub mod shape;

use super::rules::line::Line;
use super::{Blizzard, LARGEST_SIDE, MOST_CASTS};
use crate::base::spiral::Spiral;
use crate::puzzle::refusals::{row_count, row_length, spiral};
use crate::puzzle::{Case, Choice};
use crate::text::{Lines, Number, Refusal};

pub fn read(lines: &mut Lines, choice: Choice) -> Result<Box<dyn Case>, Refusal> {
    let start = *lines;
    let first = lines.peek().map_or(&[][..], |line| line.numbers);
    let size = size(lines, first);
    let side = size.map_or(Number { value: first.len() as i32, ..first[0] }, |[side, _]| side);
    let (spiral, at) = (spiral(side, LARGEST_SIDE)?, side.at);
    let promised = size.map(|[_, casts]| casts);
    if let Some(count) = promised.filter(|count| !(0..=MOST_CASTS).contains(&count.value)) {
        return Err(refusals::cast_limit(count));
    }
    let grid = grid(lines, spiral)?;
    let (casts, variant) = casts::read(lines, spiral, promised, choice)?;
    // Its casts may be anywhere, in any form, and without them the answer would be 0.
    if size.is_none() && casts.is_empty() && (start.previous().is_some() || lines.has_more_data()) {
        return Err(refusals::casts_unclear(at));
    }
    let marks_shark = grid[spiral.size().index(spiral.centre())] != 0;
    let line = Line::unrolled(&grid, spiral);
    Ok(Box::new(Blizzard { spiral, line, casts, variant, marks_shark }))
}

/// Takes `N M`. Where the game begins with its board, the prose above may give them.
fn size(lines: &mut Lines, first: &[Number]) -> Option<[Number; 2]> {
    if first.len() <= 2 {
        return lines.take_pair().map(|pair| pair.numbers);
    }
    if let Some(size) = shape::size_in_prose(*lines) {
        return Some(size);
    }
    let (_, skipped) = shape::flat_next(*lines)?;
    lines.take_numbers(skipped + 2).last_chunk().copied()
}

/// The marbles row by row, with 1 in the centre if the text marks the shark.
fn grid(lines: &mut Lines, spiral: Spiral) -> Result<Vec<u8>, Refusal> {
    let (side, area) = (spiral.side as usize, spiral.size().area());
    let is_flat =
        lines.is_within_line() || lines.peek().is_some_and(|line| line.numbers.len() >= area);
    let (mut grid, top) = (vec![0; area], *lines);
    for (row, cells) in grid.chunks_exact_mut(side).enumerate() {
        let fits = |count| count == side || is_flat && count > side;
        if !lines.peek().is_some_and(|line| fits(line.numbers.len())) {
            return Err(missing_row(top, *lines, side, row));
        }
        for (column, (cell, number)) in cells.iter_mut().zip(lines.take_numbers(side)).enumerate() {
            *cell = match number.value {
                marble @ 0..=3 => marble as u8,
                _ if (row, column) == (side / 2, side / 2) => 1,
                _ => return Err(refusals::marble(*number)),
            };
        }
    }
    Ok(grid)
}

/// Why the next line is not the board's row, after so many were `found` from the `top` on.
fn missing_row(top: Lines, lines: Lines, side: usize, found: usize) -> Refusal {
    if let Err(typo) = lines.check_for_typos(side) {
        return typo;
    }
    // On the smallest board, a row that is too short looks like a cast: the line after it tells.
    let is_row_next = lines.below().keeps_pace()
        && lines.below().peek().is_some_and(|line| line.numbers.len() == side);
    let stray = top.worst_stray(lines);
    let is_no_cast = is_row_next || stray.is_none() && (side == 3 || found == 0);
    match lines.peek().filter(|line| line.row().is_none() && lines.stray().is_none()) {
        Some(line) if line.numbers.len() != 2 || is_no_cast => {
            // Two marbles that have lost the space between them.
            let joined = line.numbers.iter().find(|number| number.value >= 10);
            let at = joined.filter(|_| line.numbers.len() < side).map_or(line.start(), |it| it.at);
            row_length(at, line.numbers.len(), side)
        }
        _ => row_count(stray.unwrap_or(lines.line_below()), found, side),
    }
}
