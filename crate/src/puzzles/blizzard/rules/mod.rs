//! A game: the casts, one phase at a time.
//!
//! ```text
//! strike ─▶ slide ─▶ explode ─▶ regroup ─▶ the next cast
//!             ▲─────────┘ while something explodes
//! ```

pub mod line;
pub mod phases;

use crate::base::grid::Direction;
use crate::base::spiral::spoke;
use line::Line;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    pub direction: Direction,
    pub distance: u8,
}

impl Cast {
    /// The indices in the line that the ice hits, nearest first.
    pub fn targets(self) -> impl Iterator<Item = usize> {
        (0..self.distance).map(move |nearer| spoke(self.direction, i32::from(nearer) + 1) - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Start,
    Strike,
    Slide,
    Explode,
    Regroup,
}

/// The phases of a cast. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub struct Rules {
    pub strike: fn(&mut Game, Cast),
    /// One wave. Whether anything exploded.
    pub explode: fn(&mut Game) -> bool,
    pub regroup: fn(&mut Game),
}

pub const RIGHT: Rules =
    Rules { strike: Game::strike, explode: Game::explode, regroup: Game::regroup };

#[derive(Clone, Debug)]
pub struct Game {
    pub line: Line,
    /// The line before the last regroup; its bytes are reused for the next.
    pub spare: Line,
    /// N² − 1.
    pub capacity: usize,
    pub struck_marbles_score: bool,
    /// The points from marbles 1, 2 and 3.
    pub points: [u32; 3],
    /// The phase last played.
    pub phase: Phase,
    pub casts_begun: usize,
}

impl Game {
    pub fn new(line: Line, capacity: usize, struck_marbles_score: bool) -> Self {
        let spare = Line { cells: Vec::new(), length: 0, unsettled: 0..0 };
        Self {
            line,
            spare,
            capacity,
            struck_marbles_score,
            points: [0; 3],
            phase: Phase::Start,
            casts_begun: 0,
        }
    }

    pub fn score(&self) -> u32 {
        self.points.iter().sum()
    }

    /// Plays the next phase, or returns `false` after the last cast.
    // Inlined, so that in `finish` the phases are direct calls in a plain loop.
    #[inline(always)]
    pub fn step(&mut self, casts: &[Cast], rules: &Rules) -> bool {
        let last = self.phase;
        self.phase = match last {
            Phase::Start | Phase::Regroup => {
                let Some(&cast) = casts.get(self.casts_begun) else { return false };
                self.casts_begun += 1;
                (rules.strike)(self, cast);
                Phase::Strike
            }
            Phase::Strike | Phase::Explode => {
                phases::slide(&mut self.line);
                Phase::Slide
            }
            Phase::Slide if (rules.explode)(self) => Phase::Explode,
            Phase::Slide => {
                (rules.regroup)(self);
                Phase::Regroup
            }
        };
        true
    }

    /// Plays the remaining casts by the right rules.
    pub fn finish(&mut self, casts: &[Cast]) {
        while self.step(casts, &RIGHT) {}
    }

    pub fn strike(&mut self, cast: Cast) {
        for index in cast.targets() {
            self.hit(index);
        }
    }

    pub fn hit(&mut self, index: usize) {
        let marble = self.line.take(index);
        if self.struck_marbles_score {
            award(&mut self.points, index..index + 1, marble);
        }
    }

    pub fn explode(&mut self) -> bool {
        phases::explode(&mut self.line, |run, marble| award(&mut self.points, run, marble))
    }

    pub fn regroup(&mut self) {
        phases::regroup(&self.line, &mut self.spare, self.capacity);
        std::mem::swap(&mut self.line, &mut self.spare);
    }
}

/// Each marble of the run scores its number.
pub fn award(points: &mut [u32; 3], run: Range<usize>, marble: u8) {
    points[usize::from(marble.clamp(1, 3)) - 1] += run.len() as u32 * u32::from(marble);
}
