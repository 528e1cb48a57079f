//! Reads a snail: its side, then the number to find.

use super::{LARGEST_SIDE, PUZZLE, Snail};
use crate::base::spiral::Spiral;
use crate::puzzle::{Case, Choice, Likeness};
use crate::text::{DataLine, Dress, Fault, Lines, fault};

/// Any text has two numbers somewhere, so they are a snail only where nothing else is a case.
pub fn likeness(lines: Lines, choice: Choice) -> Option<Likeness> {
    let mut below = lines;
    let pair = below.pair()?;
    let [side, target] = pair.numbers.map(|number| i64::from(number.value));
    // Its own table begins with N². Other rows make it the size of another puzzle.
    let is_other_row = |row: DataLine| {
        row.prose_above() == 0
            && row.numbers.len() > 2
            && i64::from(row.numbers[0].value) != side * side
    };
    let is_ruled_out = matches!(choice, Choice::Given(variant) if !PUZZLE.has(variant));
    if is_ruled_out || below.peek().is_some_and(is_other_row) || is_count(lines) {
        return None;
    }
    if is_alone(pair.line) {
        return Some(Likeness::Bare);
    }
    let ends_table =
        pair.line.prose_above() == 0 && lines.previous().is_some_and(|row| row.numbers.len() > 2);
    let is_likely = pair.dress < Dress::InSentence && side > 1 && target > 0 && !ends_table;
    choice.of(&PUZZLE).filter(|_| is_likely).map(|_| Likeness::Chosen)
}

fn is_alone(line: DataLine) -> bool {
    line.numbers.len() == 1 && line.dress() == Dress::Bare
}

/// The first of an odd number of lone numbers, as the `2` of `2 / 3 / 4 / 5 / 7`, counts the others.
fn is_count(mut lines: Lines) -> bool {
    let goes_on = |line: &DataLine| is_alone(*line) && line.prose_above() == 0;
    let is_under_one = lines.previous().is_some_and(is_alone);
    let is_first = lines.next().is_some_and(|line| !(is_under_one && goes_on(&line)));
    is_first && lines.peek().is_some_and(is_alone) && lines.take_while(goes_on).count() % 2 == 0
}

pub fn read(lines: &mut Lines, _: Choice) -> Result<Box<dyn Case>, Fault> {
    let [side, target] = lines.pair().map(|pair| pair.numbers).unwrap_or_default();
    let (side, at) = (side.value, side.at());
    if side > LARGEST_SIDE {
        return Err(fault!(
            TooLarge,
            at,
            "A snail’s N is past our limit of {LARGEST_SIDE}.",
            "달팽이의 N이 한도인 {LARGEST_SIDE}보다 큽니다."
        ));
    }
    if side < 3 || side % 2 == 0 {
        return Err(fault!(
            BadSize,
            at,
            "A snail’s N must be odd and at least 3, but it is {side}.",
            "달팽이의 N은 3 이상의 홀수여야 하는데 {side}입니다."
        ));
    }
    let last = side * side;
    if !(1..=last).contains(&target.value) {
        return Err(fault!(
            BadTarget,
            target.at(),
            "A {side} × {side} snail ends at {last}: expected a number from 1 to {last}.",
            "{side} × {side} 달팽이에는 1부터 {last}까지만 있습니다."
        ));
    }
    Ok(Box::new(Snail { spiral: Spiral { side }, target: target.value as usize }))
}
