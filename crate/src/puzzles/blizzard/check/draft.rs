//! A game in the making: its line as it will be after the first strike.
//!
//! ```text
//! 2 2 1 1 | 1 1 2 2     the ice leaves a seam, and runs mirrored about it explode in turn
//! ```

use crate::base::random::Rng;
use crate::base::spiral::Spiral;
use crate::puzzle::Variant;
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::generate::{marbles, unlike, unstruck};
use crate::puzzles::blizzard::rules::Cast;
use crate::puzzles::blizzard::rules::phases::EXPLOSIVE_RUN;

/// Twice as many fit on the largest board, but would take a plain, right solution past the time limit.
const MOST_WAVES: usize = 300;

pub struct Draft {
    pub spiral: Spiral,
    pub cast: Cast,
    pub line: Vec<u8>,
    /// The casts after the first.
    pub later: Vec<Cast>,
}

impl Draft {
    /// How many marbles are left of a full line.
    pub fn room(&self) -> usize {
        self.spiral.last() - usize::from(self.cast.distance)
    }

    pub fn reach_the_edge(&mut self) {
        self.cast.distance = self.spiral.rings() as u8;
    }

    /// The places where the strike brings two marbles together, each the index of the outer one.
    pub fn seams(&self) -> Vec<usize> {
        self.cast.targets().enumerate().map(|(nearer, index)| index - nearer).collect()
    }

    /// Often the outermost.
    pub fn any_seam(&self, rng: &mut Rng) -> usize {
        let seams = self.seams();
        seams[rng.usize(..=seams.len() * 5 / 4).min(seams.len() - 1)]
    }

    pub fn fill(&mut self, rng: &mut Rng, length: usize, repeat_percent: u32) {
        self.line = marbles(rng, length.min(self.room()), repeat_percent);
    }

    /// Overwrites the line from `at`, as far as it goes, and keeps the last run from running on.
    pub fn write(&mut self, at: usize, marbles: &[u8]) {
        self.line.iter_mut().skip(at).zip(marbles).for_each(|(cell, &marble)| *cell = marble);
        if let Some([last, next, after, ..]) = self.line.get_mut((at + marbles.len()).max(1) - 1..)
            && last == next
        {
            *next = unlike(&[*last, *after]);
        }
    }

    /// Makes up to `waves` runs on the inner side of a seam explode in turn, by writing their other
    /// halves on its outer side. Returns where those end.
    pub fn chain_outwards(&mut self, rng: &mut Rng, seam: usize, waves: usize) -> usize {
        let inner = self.line.get(..seam).unwrap_or_default();
        let halves = halves(rng, &mut inner.chunk_by(u8::eq).rev(), waves);
        self.write(seam, &halves);
        seam + halves.len()
    }

    pub fn chain_inwards(&mut self, rng: &mut Rng, seam: usize, waves: usize) {
        let outer = self.line.get(seam..).unwrap_or_default();
        let halves = halves(rng, &mut outer.chunk_by(u8::eq), waves);
        self.write_inwards(seam, &halves);
    }

    /// Overwrites the line backwards from just before `at`.
    pub fn write_inwards(&mut self, at: usize, marbles: &[u8]) {
        self.line.iter_mut().take(at).rev().zip(marbles).for_each(|(cell, &marble)| *cell = marble);
    }

    /// Ice that lands just past the line's end either misses, or takes one more marble.
    pub fn into_case(mut self, rng: &mut Rng, variant: Variant) -> Blizzard {
        let takes_last = rng.bool();
        self.line.extend(takes_last.then_some(0));
        let casts = [&[self.cast], &self.later[..]].concat();
        Blizzard::new(self.spiral, unstruck(&self.line, self.cast), casts, variant)
    }
}

/// What each of the first runs lacks to explode, or a little more.
fn halves(rng: &mut Rng, runs: &mut dyn Iterator<Item = &[u8]>, waves: usize) -> Vec<u8> {
    let mut halves = Vec::new();
    for run in runs.take(waves.min(MOST_WAVES)) {
        let lack = EXPLOSIVE_RUN.saturating_sub(run.len()).max(1);
        halves.resize(halves.len() + rng.usize(lack..EXPLOSIVE_RUN), run[0]);
    }
    halves
}
