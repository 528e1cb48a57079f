//! Reads a snail: its side, then the number to find.

use super::{LARGEST_SIDE, PUZZLE, Snail};
use crate::base::spiral::Spiral;
use crate::puzzle::{Case, Choice};
use crate::text::{Code, Fault, Kind, Line, Lines, Number};
use crate::words;

/// On one line, two numbers are another puzzle's size, unless a snail was asked for.
pub fn opens(lines: Lines, choice: Choice) -> bool {
    let given = if let Choice::Given(variant) = choice { Some(PUZZLE.has(variant)) } else { None };
    match lines.ahead {
        [side, target, ..] if side.holds(1) && target.holds(1) => {
            given != Some(false) && !is_size_on_two_lines(lines, *side, *target)
        }
        [both, ..] => both.holds(2) && given == Some(true),
        [] => false,
    }
}

fn is_size_on_two_lines(lines: Lines, first: Line, second: Line) -> bool {
    let value = |line: Line| line.first_number(lines.text).value as usize;
    lines.peek(2).is_some_and(|row| match row.kind {
        Kind::Cells => row.count() == value(second),
        _ => row.count() > 2 && row.count() == value(first) && value(row) <= 3,
    })
}

pub fn read(lines: &mut Lines, _: Choice) -> Result<Box<dyn Case>, Fault> {
    let taken = if lines.ahead[0].holds(2) { 1 } else { 2 };
    let mut numbers = lines.ahead[..taken].iter().flat_map(|line| line.numbers(lines.text));
    let (Number { value: side, at }, target) =
        (numbers.next().unwrap_or_default(), numbers.next().unwrap_or_default());
    if side > LARGEST_SIDE {
        return Err(Fault::new(
            Code::TooLarge,
            at,
            words!(
                "A snail’s N is past our limit of {LARGEST_SIDE}.",
                "달팽이의 N이 한도인 {LARGEST_SIDE}보다 큽니다."
            ),
        ));
    }
    if side < 3 || side % 2 == 0 {
        let words = words!(
            "A snail’s N must be odd and at least 3, but it is {side}.",
            "달팽이의 N은 3 이상의 홀수여야 하는데 {side}입니다."
        );
        return Err(Fault::new(Code::BadSize, at, words));
    }
    let last = side * side;
    if !(1..=last).contains(&target.value) {
        let words = words!(
            "A {side} × {side} snail ends at {last}: expected a number from 1 to {last}.",
            "{side} × {side} 달팽이에는 1부터 {last}까지만 있습니다."
        );
        return Err(Fault::new(Code::BadTarget, target.at, words));
    }
    lines.skip(taken);
    Ok(Box::new(Snail { spiral: Spiral { side }, target: target.value as usize }))
}

/// How many lines the expected output takes, where it was pasted along.
pub fn echoed_table(lines: Lines, side: usize) -> usize {
    let is_table = lines.ahead.get(..side).is_some_and(|rows| {
        rows.iter().all(|row| row.holds(side)) && rows[0].first_number(lines.text).value > 3
    });
    if is_table {
        side + usize::from(lines.peek(side).is_some_and(|place| place.holds(2)))
    } else {
        0
    }
}
