//! Reads a snail: its side, then the number to find.

use super::{LARGEST_SIDE, Snail};
use crate::puzzle::{Case, Choice, Likeness, refusals};
use crate::puzzles::snail::variants::VARIANTS;
use crate::text::{Code, DataLine, Dress, Lines, Refusal};
use crate::words;

/// Any text has two numbers somewhere, so they are a snail only where nothing else is a case.
pub fn likeness(lines: Lines, choice: Choice) -> Option<Likeness> {
    let pair = lines.pair()?;
    let [side, target] = pair.numbers.map(|number| i64::from(number.value));
    // Its own table begins with N². Other rows make it the size of another puzzle.
    let row = pair.below.peek_adjacent().filter(|row| row.numbers.len() > 2);
    let is_size = row.is_some_and(|row| i64::from(row.numbers[0].value) != side * side);
    let is_ruled_out = matches!(choice, Choice::Given(variant) if !VARIANTS.contains(&variant));
    if is_ruled_out || is_size || is_count(lines) {
        return None;
    }
    if is_alone(pair.line) && (pair.dress == Dress::Bare || side > 1 && side % 2 == 1) {
        return Some(Likeness::Bare);
    }
    let ends_table =
        pair.line.prose_above() == 0 && lines.previous().is_some_and(|row| row.numbers.len() > 2);
    let is_likely = pair.dress < Dress::InSentence && side > 1 && target > 0 && !ends_table;
    choice.of(VARIANTS).filter(|_| is_likely).map(|_| Likeness::Chosen)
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

pub fn read(lines: &mut Lines, _: Choice) -> Result<Box<dyn Case>, Refusal> {
    let [side, target] = lines.take_pair().map(|pair| pair.numbers).unwrap_or_default();
    let spiral = refusals::spiral(side, LARGEST_SIDE)?;
    let (side, last) = (spiral.side, spiral.side * spiral.side);
    if !(1..=last).contains(&target.value) {
        let words = words!(
            "A {side} × {side} snail ends at {last}: expected a number from 1 to {last}.",
            "{side} × {side} 달팽이에는 1부터 {last}까지만 있습니다."
        );
        return Err(Refusal::new(Code::BadTarget, target.at, words));
    }
    Ok(Box::new(Snail { spiral, target: target.value as usize }))
}
