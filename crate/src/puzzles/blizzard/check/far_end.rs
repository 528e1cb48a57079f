//! Games in which the far end of the line decides the score.
//!
//! What a phase does wrong there is usually cut off by the next regroup, or out of the ice's reach.
//! So these are built backwards: first a cast that explodes the very end of a regrouped line, and
//! then a line that regroups into that one.

use super::draft::Draft;
use crate::base::grid::Direction;
use crate::base::random::Rng;
use crate::puzzles::blizzard::generate::{cast, marbles, unlike, unstruck};
use crate::puzzles::blizzard::rules::phases::EXPLOSIVE_RUN;

/// The first line has any length.
pub fn any(rng: &mut Rng, draft: &mut Draft) {
    let regrouped = second_cast(rng, draft);
    let runs = regrouped.len() / 2;
    let length = rng.usize(runs..=3 * runs).min(draft.room());
    first_line(rng, draft, &regrouped, length);
}

/// The first line ends where the ice lands.
pub fn ice_at_end(rng: &mut Rng, draft: &mut Draft) {
    let regrouped = second_cast(rng, draft);
    draft.reach_the_edge();
    let seam = draft.seams().into_iter().rfind(|&seam| 2 * seam <= 3 * regrouped.len());
    first_line(rng, draft, &regrouped, seam.unwrap_or(0));
}

/// The first line is full or nearly so, and the ice takes little of it.
pub fn full(rng: &mut Rng, draft: &mut Draft) {
    let regrouped = second_cast(rng, draft);
    let length = nearly_full(rng, draft);
    first_line(rng, draft, &regrouped, length);
}

/// Such a line goes through a wave too: a run explodes beside the shark.
pub fn full_with_a_wave(rng: &mut Rng, draft: &mut Draft) {
    let regrouped = second_cast(rng, draft);
    let length = nearly_full(rng, draft);
    first_line(rng, draft, &regrouped, length - EXPLOSIVE_RUN);
    let at = draft.seams()[0].saturating_sub(2).min(draft.line.len() - 1);
    let marble = unlike(&draft.line[at.saturating_sub(1)..=at]);
    draft.line.splice(at..at, [marble; EXPLOSIVE_RUN]);
}

/// Shortens the cast, and returns a length for the line that it leaves.
fn nearly_full(rng: &mut Rng, draft: &mut Draft) -> usize {
    draft.cast.distance = 1 + u8::from(rng.u8(..6) == 0);
    draft.room() - rng.usize(..8).saturating_sub(5)
}

/// Plans the second cast, and returns the line that it needs.
fn second_cast(rng: &mut Rng, draft: &mut Draft) -> Vec<u8> {
    let regrouped = ending_in_a_chain(rng, draft);
    draft.later.push(draft.cast);
    draft.cast = cast(rng, draft.spiral);
    regrouped
}

/// Where the pairs fill the board, a few more may follow, for the regroup to cut off.
fn first_line(rng: &mut Rng, draft: &mut Draft, regrouped: &[u8], length: usize) {
    let cut_off = if regrouped.len() == draft.spiral.last() { rng.usize(..3).pow(3) } else { 0 };
    draft.line = ungrouped(regrouped, length.saturating_sub(cut_off));
    let mut surplus = marbles(rng, cut_off, 50);
    renumber(&mut surplus, unlike(&draft.line[draft.line.len() - 1..]));
    draft.line.extend(surplus);
}

/// Rotates the three numbers, so that the marbles begin with `first`.
fn renumber(marbles: &mut [u8], first: u8) {
    let was = marbles.first().copied().unwrap_or(0);
    marbles.iter_mut().for_each(|marble| *marble = (*marble + first + 2 - was) % 3 + 1);
}

/// Marbles that a regroup could nearly leave, whose end the draft's cast sets off.
fn ending_in_a_chain(rng: &mut Rng, draft: &mut Draft) -> Vec<u8> {
    // Neighbouring pairs have different numbers, so only ice that takes a number, and not a
    // length, can join two runs. That is ice at an even distance.
    let (is_full, rings) = (rng.bool(), draft.spiral.rings() as u8);
    draft.cast.distance = if is_full { rings } else { rng.u8(2..=rings) } & !1;
    if is_full && rings > 6 {
        // The ice lands nearest the end, so the chain is short.
        draft.cast.direction = Direction::Up;
    }
    let seam = draft.seams()[usize::from(draft.cast.distance) - 1];
    let length = if is_full { draft.room() } else { seam + 2 * rng.usize(1..4) };
    draft.fill(rng, length, 40);
    // Twos on both sides suit any pairing. A three within waits for a marble too many, which is
    // most often the length of a run of one.
    let waves = (draft.line.len() - seam) / 2;
    let mut numbers = marbles(rng, waves + 1, 0);
    renumber(&mut numbers, rng.u8(..4).max(1));
    let twos: Vec<_> = numbers.iter().rev().flat_map(|&marble| [marble; 2]).collect();
    draft.write(seam, &twos);
    draft.write_inwards(seam, &[&twos[..], &twos[2 * waves..][..1]].concat());
    unstruck(&draft.line, draft.cast)
}

/// A line that regroups into about these pairs. The innermost lengths give way to make it `length` long.
fn ungrouped(pairs: &[u8], length: usize) -> Vec<u8> {
    let mut lack = length as i32 - pairs.iter().step_by(2).map(|&run| i32::from(run)).sum::<i32>();
    let mut line = Vec::new();
    for (index, pair) in pairs.chunks_exact(2).enumerate() {
        let run = (i32::from(pair[0]) + lack).clamp(1, 3);
        lack -= run - i32::from(pair[0]);
        let (before, after) = (line.last().copied(), pairs.get(2 * index + 3).copied());
        let marble = match before {
            Some(before) if before == pair[1] => unlike(&[before, after.unwrap_or(0)]),
            _ => pair[1],
        };
        line.resize(line.len() + run as usize, marble);
    }
    line
}
