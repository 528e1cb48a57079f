//! Reads a game's casts, and the variant that their directions call for.

use super::refusals;
use super::shape::{flat, opens_case};
use crate::base::spiral::Spiral;
use crate::puzzle::{Choice, Variant};
use crate::puzzles::blizzard::rules::Cast;
use crate::puzzles::blizzard::variants::{SHARK, TOWER, VARIANTS};
use crate::puzzles::blizzard::{MOST_CASTS, direction_of};
use crate::text::{DataLine, Dress, Lines, Number, Refusal};

pub fn read(
    lines: &mut Lines,
    spiral: Spiral,
    promised: Option<Number>,
    choice: Choice,
) -> Result<(Vec<Cast>, Variant), Refusal> {
    let (top, wanted) = (*lines, promised.map(|count| count.value as usize));
    let mut casts = Vec::with_capacity(wanted.unwrap_or(0));
    let mut needed = if let Choice::Given(variant) = choice { Some(variant) } else { None };
    while Some(casts.len()) != wanted
        && let Some([code, distance]) = next_cast(lines, wanted.is_some() || casts.is_empty())?
    {
        let only_in = match (code.value, distance.value) {
            (1..=3, _) | (0, 0) => None,
            (0, _) => Some(TOWER),
            (4, _) => Some(SHARK),
            _ => return Err(refusals::direction(code, needed.unwrap_or(choice.among(VARIANTS)))),
        };
        if only_in.is_some_and(|variant| *needed.get_or_insert(variant) != variant) {
            return Err(match choice {
                Choice::Given(given) => refusals::direction(code, given),
                _ => refusals::mixed_directions(code),
            });
        }
        if !(0..=spiral.rings()).contains(&distance.value) {
            return Err(refusals::distance(distance, spiral));
        }
        if casts.len() == MOST_CASTS as usize {
            return Err(refusals::cast_limit(code));
        }
        casts.push((code.value as u8, distance.value as u8));
    }
    if let Some(wanted) = wanted {
        if casts.len() != wanted {
            let at = top.worst_stray(*lines).unwrap_or(lines.line_below());
            return Err(refusals::missing_casts(at, wanted, casts.len()));
        }
        if let Some(line) = surplus(*lines, spiral) {
            return Err(refusals::extra_cast(line.start(), casts.len()));
        }
    }
    let variant = needed.unwrap_or_else(|| choice.among(VARIANTS));
    let cast =
        |(code, distance)| Cast { direction: direction_of(i32::from(code), variant), distance };
    Ok((casts.into_iter().map(cast).collect(), variant))
}

/// Whether the board of this `side`, which has no size, has casts below it.
pub fn come_next(lines: Lines, side: usize) -> bool {
    let is_sure = |line| lines.keeps_pace() || is_possible(line, side as i32 / 2);
    lines.peek().is_some_and(|line| is_cast(lines, line, true) && is_sure(line))
}

/// `3 1`, but not `12 35`.
fn is_possible(line: DataLine, rings: i32) -> bool {
    let [code, distance, ..] = line.numbers else { return false };
    (0..=4).contains(&code.value) && (0..=rings).contains(&distance.value)
}

/// Takes the next cast; `None` where the casts end.
fn next_cast(lines: &mut Lines, is_awaited: bool) -> Result<Option<[Number; 2]>, Refusal> {
    let line =
        lines.peek().filter(|&line| lines.is_within_line() || is_cast(*lines, line, is_awaited));
    let is_sound = line.is_some_and(|line| line.numbers.len() % 2 == 0 && line.prose_above() == 0);
    if !is_sound && (is_awaited || !lines.is_blank_next()) {
        lines.check_for_typos(2)?;
    }
    match line {
        None => Ok(None),
        Some(line) if line.numbers.len() % 2 == 1 && !lines.is_within_line() => {
            Err(refusals::cast_length(line))
        }
        Some(line) if line.dress() == Dress::Noted && names_distance_first(*lines, line) => {
            Err(refusals::cast_order(line))
        }
        Some(_) => Ok(lines.take_numbers(2).first_chunk().copied()),
    }
}

/// Whether `line`, the next one, is meant as a cast, sound or broken. The more prose lies above it,
/// the more it must look like one. So must one that no size promised.
fn is_cast(lines: Lines, line: DataLine, is_awaited: bool) -> bool {
    let (count, below) = (line.numbers.len(), lines.below());
    let is_near = match line.prose_above() {
        0 => is_awaited && count % 2 == 0 || lines.keeps_pace(),
        1 => line.dress() < Dress::InSentence && count == 2,
        _ => line.dress() == Dress::Bare && count == 2 && is_awaited,
    };
    let is_pair_next = below.peek().is_some_and(|next| next.numbers.len() == 2);
    let is_other = match count {
        0 => true,
        // The answer, unless the casts go on.
        1 => !(is_pair_next && below.keeps_pace()) || opens_case(below),
        _ => !is_pair_next && opens_case(lines),
    };
    is_near && !is_other && !is_exam_answer(lines, line)
}

/// `#2 28`, unless every line is behind such a comment marker.
fn is_exam_answer(lines: Lines, line: DataLine) -> bool {
    let is_marked = |line: DataLine| line.before().ends_with('#');
    is_marked(line) && !lines.previous().is_some_and(is_marked)
}

/// `s=1 d=3`
fn names_distance_first(lines: Lines, line: DataLine) -> bool {
    let margin = String::from_utf8_lossy(lines.margin(line.start())).to_ascii_lowercase();
    let label = margin.trim_end_matches([' ', '=', ':', '"', '\'']);
    let name = label.rsplit([' ', '(', '{', '"', '\'']).next();
    matches!(name, Some("s" | "dist" | "distance" | "거리"))
}

/// The line after the last cast, if nothing explains it but one cast too many.
fn surplus(lines: Lines<'_>, spiral: Spiral) -> Option<DataLine<'_>> {
    let line = lines.peek()?;
    if lines.is_within_line() {
        return Some(line).filter(|rest| !matches!(flat(rest.numbers), Some((_, 0))));
    }
    let is_alike = line.dress() == Dress::Bare || line.dress() == lines.previous()?.dress();
    let is_next = line.numbers.len() == 2 && line.prose_above() == 0 && is_cast(lines, line, false);
    (is_next && is_alike && is_possible(line, spiral.rings()) && !opens_case(lines)).then_some(line)
}
