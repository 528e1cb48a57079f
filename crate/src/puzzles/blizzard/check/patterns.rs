//! Ways to shape a draft, each for one edge of the rules.

use super::draft::Draft;
use crate::base::grid::Direction;
use crate::base::random::Rng;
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

/// One chain of several waves takes the whole line, from its first run to a long last one.
pub fn whole_line(rng: &mut Rng, draft: &mut Draft) {
    (draft.cast.distance, draft.cast.direction) = (2, Direction::ALL[rng.usize(..4)]);
    draft.fill(rng, usize::MAX, 60);
    let end = draft.chain_outwards(rng, draft.seams()[1], usize::MAX);
    draft.line.truncate(end);
}

/// No two neighbours are alike, so the regroup makes twice as many marbles as there are cells.
pub fn doubling(rng: &mut Rng, draft: &mut Draft) {
    draft.cast.distance = 1;
    draft.fill(rng, usize::MAX, 0);
}
