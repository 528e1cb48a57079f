//! What a game looks like from afar, sound or broken.

use super::casts;
use crate::puzzle::{Choice, Likeness};
use crate::text::prose::size_above;
use crate::text::{DataLine, Dress, Lines, Number, Pair};
use std::iter::successors;

pub fn likeness(lines: Lines, _: Choice) -> Option<Likeness> {
    match lines.pair() {
        Some(size) => with_size(size),
        None if size_in_prose(lines).is_some() => Some(Likeness::Sized),
        None => flat_next(lines).map(|(likeness, _)| likeness).or_else(|| board(lines)),
    }
}

/// `크기 5, 마법 3` above a row of five marbles. `5x5` tells no more than the row does.
pub fn size_in_prose(lines: Lines) -> Option<[Number; 2]> {
    let row = lines.peek().filter(|row| row.numbers.len() > 2 && are_marbles(row.numbers))?;
    size_above(lines, "m cast casts 마법 횟수")
        .filter(|size| size[0].value as usize == row.numbers.len())
}

/// `5 3` above rows of five marbles. One row is enough where nothing else is on those lines.
fn with_size(size: Pair) -> Option<Likeness> {
    let first = size.below.peek()?;
    let is_bare = size.is_heading() && size.dress.max(first.dress()) == Dress::Bare;
    // Code has many a 4 above a table of directions.
    if is_bare && has_rows(size, 1) || is_odd(size) && has_rows(size, 3) {
        return Some(Likeness::Sized);
    }
    // One row, or one that lost its spaces: `23323`.
    let is_row = first.numbers.len() > 2 && are_marbles(first.numbers);
    let is_joined =
        first.numbers.len() == 1 && (first.end() - first.start()) as i32 == size.numbers[0].value;
    let is_faint = is_bare && size.is_one_line() && (is_row || is_joined);
    // Numbers that do not fit a whole game are a wrong size, unless they may be a cast.
    match board(size.below).filter(|_| size.is_heading()) {
        Some(Likeness::Whole) if size.numbers[0].value > 4 => Some(Likeness::Sized),
        other => other.or(is_faint.then_some(Likeness::Faint)),
    }
}

fn is_odd(size: Pair) -> bool {
    size.numbers[0].value % 2 == 1
}

/// Whether rows as long as `size` says come next, `fewest` of them at least, or all on one line.
fn has_rows(Pair { numbers, below, .. }: Pair, fewest: usize) -> bool {
    let (side @ 3.., Some(first)) = (numbers[0].value, below.peek()) else { return false };
    let side = side as usize;
    // In `3 1`, `3 2`, `0 1 2`, … the size is the second line, unless that is a row with a typo.
    let is_size_next = || opens_case(below) && below.check_for_typos(side).is_ok();
    let is_row = |line: DataLine| line.numbers.len() > 2;
    let is_near = first.numbers.len() == side || below.below().peek_adjacent().is_some_and(is_row);
    let is_repeated = || {
        let mut next = below.below().take(2).take_while(|line| line.numbers.len() != 2);
        next.any(|line| line.numbers.len() == first.numbers.len())
    };
    first.numbers.len() / side >= side && are_marbles(first.numbers) && !is_repeated()
        || is_near && rows(below, side) >= fewest.min(side - 1) && !is_size_next()
}

/// Whether the next line is no cast but a size, with rows of marbles or of cells right below it.
pub fn opens_case(lines: Lines) -> bool {
    let Some(size) = lines.pair() else { return false };
    let is_wide = |row: &str| row.len() as i32 == size.numbers[1].value;
    let is_below = size.is_one_line() && size.is_heading() && size.below.keeps_pace();
    let row = size.below.peek().and_then(DataLine::row);
    is_below && row.map_or_else(|| is_odd(size) && has_rows(size, 2), is_wide)
}

/// A square of marbles, give or take a row. With no cast below it, it may be only a picture.
pub fn board(mut lines: Lines) -> Option<Likeness> {
    let (side, dress) = lines.peek().map(|row| (row.numbers.len(), row.dress()))?;
    if side < 3 || side % 2 == 0 && dress > Dress::Bare || rows(lines, side) < 3 {
        return None;
    }
    let (mut ahead, mut height, mut others) = (lines, 0, 0);
    while height <= side
        && !opens_case(ahead)
        && let Some(line) = ahead.next()
    {
        // One row may be damaged, and may even have passed for prose.
        others += if height == 0 { 0 } else { usize::from(line.prose_above()) };
        if others >= 2 || height == side && line.prose_above() > 0 {
            break;
        }
        if line.numbers.len() == side {
            (lines, height) = (ahead, height + 1);
        } else {
            others += 1;
        }
    }
    let is_game = side % 2 == 1 && casts::come_next(lines, side);
    (height >= 3.max(side - 1)).then_some(if is_game { Likeness::Whole } else { Likeness::Faint })
}

/// How many of the next few lines are rows of `side` numbers, if most of those are marbles.
fn rows(lines: Lines, side: usize) -> usize {
    let (mut rows, mut surplus) = (0, 0);
    for row in lines.take(side.min(5)).filter(|line| line.numbers.len() == side) {
        (rows, surplus) = (rows + 1, surplus + marble_surplus(row.numbers));
    }
    if surplus >= 0 { rows } else { 0 }
}

/// `2 3 7 2`, but not `8 7 6 1`.
fn are_marbles(numbers: &[Number]) -> bool {
    marble_surplus(numbers) >= 0
}

/// Not negative if two thirds of the first few numbers are marbles.
fn marble_surplus(numbers: &[Number]) -> i32 {
    numbers.iter().take(24).map(|number| if (0..=3).contains(&number.value) { 1 } else { -2 }).sum()
}

/// Games that lost their line breaks, and how many numbers come before the first: a count, or none.
pub fn flat(numbers: &[Number]) -> Option<(Likeness, usize)> {
    let numbers = Some(numbers).filter(|numbers| numbers.len() > 10 && are_marbles(numbers))?;
    if let Some(skipped) = (0..2).find(|&skipped| add_up(&numbers[skipped..])) {
        return Some((Likeness::Sized, skipped));
    }
    // A 3 may be the first of a line of marbles, as in someone's prints.
    let skipped = numbers[..2].iter().position(|number| number.value >= 3)?;
    let is_side = numbers[skipped].value > 3 && numbers[skipped].value % 2 == 1;
    Some((if is_side { Likeness::Sized } else { Likeness::Faint }, skipped))
}

/// The next line as such games, unless it is a row of a board.
pub fn flat_next(lines: Lines) -> Option<(Likeness, usize)> {
    let games = flat(lines.peek()?.numbers)?;
    (!is_among_rows(lines)).then_some(games)
}

/// Whether the next line is in a block of long lines, some of which are no games. A wide row that
/// starts with `3 2` may add up to a game by chance.
fn is_among_rows(lines: Lines) -> bool {
    let is_long = |lines: &Lines| lines.peek().is_some_and(|line| line.numbers.len() > 8);
    let up = successors(Some(lines), |it| it.above().filter(|_| it.keeps_pace())).skip(1);
    let down = lines.below().places().take_while(|it| it.keeps_pace());
    let block = up.take(8).take_while(is_long).chain(down.take(8).take_while(is_long));
    let is_row = |line: &DataLine| !matches!(flat(line.numbers), Some((Likeness::Sized, _)));
    block.filter_map(Lines::peek).filter(is_row).nth(1).is_some()
}

/// Whether each of the first few games is as long as its size says, and the last ends the line.
fn add_up(mut games: &[Number]) -> bool {
    (0..8).all(|_| {
        let [side, casts, ..] = *games else { return games.is_empty() };
        let (side, casts) = (i64::from(side.value), i64::from(casts.value));
        let length = usize::try_from(2 + side * side + 2 * casts).ok();
        let rest = length.and_then(|length| games.get(length..));
        games = rest.unwrap_or_default();
        side >= 3 && side % 2 == 1 && casts >= 0 && rest.is_some()
    })
}
