//! Random games.

use super::rules::phases::EXPLOSIVE_RUN;
use super::rules::{Cast, Game};
use super::{Blizzard, LARGEST_SIDE, MOST_CASTS};
use crate::base::grid::Direction;
use crate::base::random::Rng;
use crate::base::spiral::Spiral;
use crate::puzzle::drawing::NewCase;
use crate::puzzle::{Case, Variant};

/// A game worth watching: most cells are filled, and the casts tend to set something off.
pub fn invent(rng: &mut Rng, variant: Variant, wanted: NewCase) -> Option<Box<dyn Case>> {
    let spiral = Spiral::near(wanted.size.rows, LARGEST_SIDE);
    let length = rng.usize(spiral.last() * 3 / 4..=spiral.last());
    let mut case = Blizzard::new(spiral, marbles(rng, length, 45), Vec::new(), variant);
    add_lively_casts(rng, &mut case, wanted.moves.min(MOST_CASTS as usize), 4);
    Some(Box::new(case))
}

/// Marbles with no run of four. Each repeats the one before with about `repeat_percent` chance.
pub fn marbles(rng: &mut Rng, length: usize, repeat_percent: u32) -> Vec<u8> {
    let mut line = Vec::with_capacity(length);
    let (mut marble, mut run) = (rng.u8(1..=3), 0);
    while line.len() < length {
        if run == EXPLOSIVE_RUN - 1 || rng.u32(..100) >= repeat_percent {
            (marble, run) = ((marble + rng.u8(..2)) % 3 + 1, 0);
        }
        line.push(marble);
        run += 1;
    }
    line
}

/// A marble with a number that none of these has.
pub fn unlike(others: &[u8]) -> u8 {
    (1..=3).find(|marble| !others.contains(marble)).unwrap_or(1)
}

/// Often as far as the ice can go, and now and then as near.
pub fn cast(rng: &mut Rng, spiral: Spiral) -> Cast {
    let rings = spiral.rings() as u8;
    let distance = match rng.u8(..12) {
        0 => 1,
        1..=3 => rings,
        _ => rng.u8(1..=rings),
    };
    Cast { direction: Direction::ALL[rng.usize(..4)], distance }
}

/// Appends casts, each the highest scoring of `tries` random ones, or else the one that spares most.
pub fn add_lively_casts(rng: &mut Rng, case: &mut Blizzard, count: usize, tries: usize) {
    let merit = |game: &Game| (game.score(), game.line.marbles().len());
    let mut game = case.finished();
    for _ in 0..count {
        let mut best = (cast(rng, case.spiral), game.clone());
        for attempt in 0..tries {
            let (cast, mut after) = (cast(rng, case.spiral), game.clone());
            after.casts_begun = 0;
            after.finish(&[cast]);
            if attempt == 0 || merit(&after) > merit(&best.1) {
                best = (cast, after);
            }
        }
        case.casts.push(best.0);
        game = best.1;
    }
}

/// The marbles that `cast` turns into `struck`: where the ice hits, one unlike both its neighbours.
pub fn unstruck(struck: &[u8], cast: Cast) -> Vec<u8> {
    let mut marbles = struck.to_vec();
    for index in cast.targets() {
        if index < marbles.len() {
            marbles.insert(index, unlike(&marbles[index.saturating_sub(1)..=index]));
        }
    }
    marbles
}
