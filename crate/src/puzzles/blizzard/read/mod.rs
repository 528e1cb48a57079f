//! Reads a game: an optional size line, the rows of marbles, then the casts.

pub mod records;
pub mod refusals;

use super::about::{PUZZLE, SHARK, TOWER};
use super::rules::Cast;
use super::rules::line::Line as MarbleLine;
use super::{Blizzard, LARGEST_SIDE, MOST_CASTS, code_of, direction_of};
use crate::base::spiral::Spiral;
use crate::puzzle::{Case, Choice, Variant};
use crate::text::{Fault, Kind, Line, Lines, Number};
use records::Records;

pub fn opens(lines: Lines, _: Choice) -> bool {
    match lines.ahead {
        [size, next, ..] if size.holds(2) && next.kind != Kind::Cells => {
            let fits = || {
                let side = size.first_number(lines.text).value as usize;
                side >= 3 && (next.count() == side || next.count() / side >= side)
            };
            if size.worded { fits() } else { next.count() >= 2 || next.kind == Kind::Damaged }
        }
        [first, ..] if first.kind == Kind::Numbers && first.count() >= 3 => {
            is_grid(lines, *first) || flat_start(lines, *first).is_some()
        }
        _ => false,
    }
}

/// Whether rows with no size line start here: marbles, with as many on one of the next two lines.
fn is_grid(lines: Lines, first: Line) -> bool {
    let is_row = |line: &Line| line.kind != Kind::Cells && line.count() == first.count();
    let following = || lines.ahead[1..].iter().take(first.count() - 1);
    let is_square = following().filter(|line| is_row(line)).count() == first.count() - 1;
    is_square && (!first.worded || first.count() % 2 == 1)
        || !first.worded && flat_start(lines, first).is_none() && following().take(2).any(is_row)
}

/// Where line breaks were lost: how many numbers (a count, or none) come before the size.
fn flat_start(lines: Lines, first: Line) -> Option<usize> {
    let mut numbers = first.numbers(lines.text).map(|number| i64::from(number.value));
    let (count, side, casts) = (numbers.next()?, numbers.next()?, numbers.next()?);
    let fits = |side: i64, casts: i64, left: usize| {
        side >= 3
            && side % 2 == 1
            && side <= LARGEST_SIDE.into()
            && side * side + 2 * casts + 2 <= left as i64
    };
    match () {
        _ if first.worded => None,
        _ if count == 3 && fits(count, side, first.count()) => Some(0),
        _ if (count % 2 == 0 || count == 1) && fits(side, casts, first.count() - 1) => Some(1),
        _ => (count > 3 || count == 3 && first.count() > 9).then_some(0),
    }
}

pub fn read(lines: &mut Lines, choice: Choice) -> Result<Box<dyn Case>, Fault> {
    let first = lines.ahead[0];
    let has_size = first.holds(2) || !is_grid(*lines, first);
    let has_count = !first.holds(2) && flat_start(*lines, first) == Some(1);
    let mut records = Records::new(lines, first);
    let (side, promised) = if has_size {
        records.take(first)?;
        records.is_flat = first.count() > 2;
        if has_count {
            records.number();
        }
        (records.number().unwrap_or_default(), records.number())
    } else {
        (Number { value: first.count() as i32, at: first.start() }, None)
    };
    if side.value > LARGEST_SIDE || side.value < 3 || side.value % 2 == 0 {
        return Err(refusals::side(side));
    }
    if let Some(count) = promised.filter(|count| !(0..=MOST_CASTS).contains(&count.value)) {
        return Err(refusals::cast_limit(count));
    }
    let spiral = Spiral { side: side.value };
    let grid = grid(&mut records, spiral, side)?;
    let (casts, variant) = casts(&mut records, spiral, promised, choice)?;
    let marks_shark = grid[spiral.size().index(spiral.centre())] != 0;
    Ok(Box::new(Blizzard {
        spiral,
        line: MarbleLine::unrolled(&grid, spiral),
        casts,
        variant,
        marks_shark,
    }))
}

/// The marbles row by row, with 1 in the centre if the text marks the shark.
#[inline(always)]
fn grid(records: &mut Records, spiral: Spiral, side: Number) -> Result<Vec<u8>, Fault> {
    let (width, area) = (spiral.side as usize, spiral.size().area());
    let mut grid = vec![0; area];
    for (row, cells) in grid.chunks_exact_mut(width).enumerate() {
        if !records.is_flat {
            let line = records
                .peek()
                .ok_or_else(|| refusals::row_count(side, row))?
                .intact(records.text())?;
            if line.count() != width && (row > 0 || line.count() < area) {
                return Err(refusals::row_length(line, width));
            }
            if line.count() == width && copy_plain_row(line.bytes(records.text()), cells) {
                records.pass(line);
                continue;
            }
            records.take(line)?;
            records.is_flat = line.count() > width;
        }
        for (column, cell) in cells.iter_mut().enumerate() {
            let number = records.number().ok_or_else(|| refusals::row_count(side, row))?;
            *cell = match number.value {
                value if row == width / 2 && column == width / 2 => u8::from(value != 0),
                marble @ 0..=3 => marble as u8,
                _ => return Err(refusals::marble(number)),
            };
        }
    }
    Ok(grid)
}

/// A row as short as can be has a digit in every other byte. Whether they all were marbles.
#[inline(always)]
fn copy_plain_row(bytes: &[u8], cells: &mut [u8]) -> bool {
    let (pairs, [last]) = bytes.as_chunks::<2>() else { return false };
    let Some((last_cell, cells)) =
        cells.split_last_mut().filter(|(_, cells)| cells.len() == pairs.len())
    else {
        return false;
    };
    *last_cell = last ^ b'0';
    let mut bits = *last_cell;
    for (cell, [digit, _]) in cells.iter_mut().zip(pairs) {
        *cell = digit ^ b'0';
        bits |= *cell;
    }
    bits <= 3
}

/// The casts, and the variant that their directions call for.
#[inline(always)]
fn casts(
    records: &mut Records,
    spiral: Spiral,
    promised: Option<Number>,
    choice: Choice,
) -> Result<(Vec<Cast>, Variant), Fault> {
    let wanted = promised.map_or(usize::MAX, |count| count.value as usize);
    let mut casts = Vec::with_capacity(promised.map_or(0, |_| wanted));
    let mut needed = if let Choice::Given(variant) = choice { Some(variant) } else { None };
    while casts.len() < wanted
        && let Some((code, distance)) = records.pair()?
    {
        let only_in = match (code.value, distance.value) {
            (1..=3, _) | (0, 0) => None,
            (0, _) => Some(TOWER),
            (4, _) => Some(SHARK),
            _ => return Err(refusals::direction(code, needed.unwrap_or(choice.among(&PUZZLE)))),
        };
        if let Some(variant) = only_in
            && *needed.get_or_insert(variant) != variant
        {
            return Err(if let Choice::Given(given) = choice {
                refusals::direction(code, given)
            } else {
                refusals::mixed_directions(code)
            });
        }
        if !(0..=spiral.rings()).contains(&distance.value) {
            return Err(refusals::distance(distance, spiral));
        }
        if casts.len() == MOST_CASTS as usize {
            return Err(refusals::cast_limit(Number { value: MOST_CASTS + 1, ..code }));
        }
        casts.push(Cast {
            direction: direction_of(code.value, SHARK),
            distance: distance.value as u8,
        });
    }
    if let Some(count) = promised {
        if casts.len() < wanted {
            return Err(refusals::missing_casts(count, casts.len()));
        }
        if let Some(at) = records.surplus() {
            return Err(refusals::extra_cast(at, wanted));
        }
    }
    let variant = needed.unwrap_or_else(|| choice.among(&PUZZLE));
    if variant != SHARK {
        casts.iter_mut().for_each(|cast| {
            cast.direction = direction_of(code_of(cast.direction, SHARK), variant)
        });
    }
    Ok((casts, variant))
}
