//! Ways to shape a draft, each for one edge of the rules.

use super::draft::Draft;
use crate::base::grid::Direction;
use crate::base::random::Rng;
use crate::puzzles::blizzard::generate::{cast, marbles, unlike, unstruck};
use crate::puzzles::blizzard::rules::phases::EXPLOSIVE_RUN;

pub type Pattern = fn(&mut Rng, &mut Draft);

pub fn nearly_empty(rng: &mut Rng, draft: &mut Draft) {
    let length = rng.usize(..5).saturating_sub(1);
    draft.fill(rng, length, 50);
}

/// One run, across the first seam: what explodes, if anything does, is the whole line.
pub fn one_run(rng: &mut Rng, draft: &mut Draft) {
    let seam = draft.seams()[0];
    draft.line = vec![rng.u8(1..=3); seam + rng.usize(1..EXPLOSIVE_RUN)];
}

pub fn ordinary(rng: &mut Rng, draft: &mut Draft) {
    let (length, repeats) = (rng.usize(1..=draft.room()), rng.u32(20..70));
    draft.fill(rng, length, repeats);
}

/// From no two neighbours alike, which doubles in the regroup, to all in threes.
pub fn full(rng: &mut Rng, draft: &mut Draft) {
    let (spare, repeats) = (rng.usize(..5).saturating_sub(2), rng.u32(..135).saturating_sub(35));
    draft.fill(rng, draft.room() - spare, repeats);
}

pub fn end_run(rng: &mut Rng, draft: &mut Draft) {
    full(rng, draft);
    let (seam, waves) = (draft.any_seam(rng), rng.usize(1..=4));
    let end = draft.chain_outwards(rng, seam, waves);
    draft.line.truncate(end + usize::from(rng.u8(..4) == 0));
}

pub fn last_cell(rng: &mut Rng, draft: &mut Draft) {
    if rng.bool() {
        draft.cast.direction = Direction::Up;
    }
    draft.reach_the_edge();
    full(rng, draft);
    draft.chain_inwards(rng, draft.seams()[usize::from(draft.cast.distance) - 1], usize::MAX);
}

/// Often the whole line goes, or all but a marble.
pub fn first_cell(rng: &mut Rng, draft: &mut Draft) {
    draft.cast.distance = rng.u8(1..=draft.cast.distance.min(6));
    full(rng, draft);
    let seam = draft.any_seam(rng);
    let end = draft.chain_outwards(rng, seam, usize::MAX);
    if rng.u8(..3) > 0 {
        draft.line.truncate(end + rng.usize(..5).saturating_sub(2));
    }
}

/// Chains from two seams eat the stretch between them, and meet.
pub fn neighbours(rng: &mut Rng, draft: &mut Draft) {
    draft.cast.distance = draft.cast.distance.max(2);
    draft.fill(rng, usize::MAX, 65);
    let seams = draft.seams();
    let inner = rng.usize(..seams.len() - 1);
    let half = draft.line[seams[inner]..seams[inner + 1]].chunk_by(u8::eq).count() / 2;
    let (inwards, outwards) = (half + rng.usize(..3), half + rng.usize(..3));
    draft.chain_inwards(rng, seams[inner], inwards);
    draft.chain_outwards(rng, seams[inner + 1], outwards);
}

/// Chains of one length, from several seams, leave only marbles of one number: a run of 7, 8, …
pub fn long_merge(rng: &mut Rng, draft: &mut Draft) {
    draft.reach_the_edge();
    draft.fill(rng, usize::MAX, 50);
    let seams = draft.seams();
    let (inner, seams) = seams.split_at(rng.usize(seams.len() / 4..seams.len() - 1));
    for &seam in &inner[..rng.usize(..=2 * inner.len()).min(inner.len())] {
        draft.chain_outwards(rng, seam, 1);
    }
    let outermost = |rng: &mut Rng| rng.usize(1..=5).min(3);
    let (waves, kept) = ((seams[1] - seams[0] - 3) / 4, rng.u8(1..=3));
    draft.write_inwards(seams[0], &stretch(waves, kept, outermost(rng), 0));
    let mut end = seams[0];
    for &next in seams[1..].iter().take([1, 1, 2, 2, 3, 9, 9, 9][rng.usize(..8)]) {
        let spare = next - end - 3 - 4 * waves;
        if spare <= 2 * waves {
            draft.write(end, &stretch(waves, kept, 3, spare));
            end = next;
        }
    }
    draft.write(end, &stretch(waves, kept, outermost(rng), 0));
}

/// What lies between two such seams: a two for each wave, `count` of `kept`, and the twos
/// backwards. The first `spare` twos are threes.
fn stretch(waves: usize, kept: u8, count: usize, spare: usize) -> Vec<u8> {
    let mut marbles = Vec::new();
    for (index, wave) in (0..waves).chain((0..waves).rev()).enumerate() {
        if index == waves {
            marbles.resize(marbles.len() + count, kept);
        }
        marbles.resize(
            marbles.len() + 2 + usize::from(index < spare),
            (kept + wave as u8 % 2) % 3 + 1,
        );
    }
    marbles
}

pub fn every_seam(rng: &mut Rng, draft: &mut Draft) {
    draft.reach_the_edge();
    full(rng, draft);
    let waves = rng.usize(1..=3);
    for seam in draft.seams() {
        draft.chain_outwards(rng, seam, waves);
    }
}

pub fn chain(rng: &mut Rng, draft: &mut Draft) {
    if rng.bool() {
        full(rng, draft);
        let (seam, waves) = (draft.any_seam(rng), rng.usize(2..=draft.room() / 3));
        draft.chain_outwards(rng, seam, waves);
        return;
    }
    // The deepest: single marbles in the first quarter of the line, and threes in the rest.
    draft.reach_the_edge();
    draft.fill(rng, usize::MAX, 0);
    let seam = draft.seams().into_iter().find(|&seam| 5 * seam > draft.room());
    draft.chain_outwards(rng, seam.unwrap_or(0), usize::MAX);
}

/// So many runs that their pairs fill the board, give or take a few.
pub fn overflow(rng: &mut Rng, draft: &mut Draft) {
    let (repeats, runs) = (rng.u32(..45), draft.spiral.last() / 2 + rng.usize(..6) - 1);
    draft.fill(rng, usize::MAX, repeats);
    let length = draft.line.chunk_by(u8::eq).take(runs).map(<[u8]>::len).sum();
    draft.line.truncate(length);
}

pub fn shrinking(rng: &mut Rng, draft: &mut Draft) {
    let length = rng.usize(3..=draft.room() + 2);
    draft.fill(rng, length, 90);
}

pub fn ice_past_end(rng: &mut Rng, draft: &mut Draft) {
    let length = (draft.any_seam(rng) + rng.usize(..4)).saturating_sub(2);
    draft.fill(rng, length, 50);
}

/// The second cast explodes the very end of the regrouped line, so that whatever the first cast
/// did wrong there shows in the score. On a large board chance never does that.
pub fn regrouped_end(rng: &mut Rng, draft: &mut Draft) {
    let capacity = draft.spiral.last();
    let regrouped = ending_in_a_chain(rng, draft);
    draft.later.push(draft.cast);
    draft.cast = cast(rng, draft.spiral);
    let runs = regrouped.len() / 2;
    let length = match rng.u8(..3) {
        // The less the ice takes, the fuller the line that is regrouped.
        0 => {
            draft.cast.distance = 1 + u8::from(rng.u8(..4) == 0);
            draft.room()
        }
        1 => {
            draft.reach_the_edge();
            draft.seams().into_iter().rfind(|&seam| seam <= 3 * runs).unwrap_or(0)
        }
        _ => rng.usize(runs..=3 * runs),
    };
    let cut_off = if regrouped.len() == capacity { rng.usize(..3).pow(3) } else { 0 };
    draft.line = ungrouped(&regrouped, length.min(draft.room()).saturating_sub(cut_off));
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
