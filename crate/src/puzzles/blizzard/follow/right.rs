//! The right run, as the lines of marbles that a program must pass through.
//!
//! Programs close their gaps at different times, or never. So steps whose lines differ only in
//! gaps are one level, and a program agrees with a level if it has those marbles in that order.

use crate::base::timeline::Advance;
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::rules::{Phase, RIGHT};
use crate::puzzles::blizzard::show::Playing;
use std::ops::Range;

/// No recording gets further than this many cells' worth of steps.
const MOST_CELLS: usize = 4_000_000;

pub struct RightStep {
    pub phase: Phase,
    /// From 1; the start is 0.
    pub cast: usize,
    pub cells: Vec<i32>,
    pub score: u32,
}

pub struct Level {
    pub marbles: Vec<i32>,
    pub steps: Range<usize>,
}

pub struct RightRun {
    pub steps: Vec<RightStep>,
    pub levels: Vec<Level>,
}

/// Without gaps, nor the -1, 4 or 5 with which people mark the shark and destroyed marbles.
pub fn marbles_of(cells: &[i32]) -> Vec<i32> {
    cells.iter().copied().filter(|cell| (1..=3).contains(cell)).collect()
}

/// The first empty cell that has a marble beyond it.
pub fn first_gap(cells: &[i32]) -> Option<usize> {
    let is_marble = |cell: &i32| (1..=3).contains(cell);
    let gap = cells.iter().position(|cell| !is_marble(cell))?;
    cells[gap..].iter().any(is_marble).then_some(gap)
}

impl RightRun {
    pub fn new(case: &Blizzard) -> Self {
        let (mut steps, mut levels) = (Vec::new(), Vec::<Level>::new());
        let mut playing = Playing::new(case, RIGHT);
        loop {
            let (game, index) = (&playing.game, steps.len());
            let cells: Vec<_> = game.line.marbles().iter().map(|&marble| marble.into()).collect();
            let marbles = marbles_of(&cells);
            match levels.last_mut().filter(|level| level.marbles == marbles) {
                Some(level) => level.steps.end += 1,
                None => levels.push(Level { marbles, steps: index..index + 1 }),
            }
            steps.push(RightStep {
                phase: game.phase,
                cast: game.casts_begun,
                cells,
                score: game.score(),
            });
            if index * case.spiral.last() > MOST_CELLS || !playing.advance() {
                return Self { steps, levels };
            }
        }
    }

    /// The step that brings a level about.
    pub fn opener(&self, level: usize) -> &RightStep {
        &self.steps[self.levels[level].steps.start]
    }

    /// The step of a level that is most like `cells`, gaps and all.
    pub fn nearest_step(&self, level: usize, cells: &[i32]) -> usize {
        let steps = self.levels[level].steps.clone();
        let differences = |&step: &usize| differences(cells, &self.steps[step].cells).count();
        steps.clone().min_by_key(differences).unwrap_or(steps.start)
    }

    /// The last level that a right answer needs: the final regroup scores nothing.
    pub fn last_needed(&self) -> usize {
        let last = self.levels.len() - 1;
        last - usize::from(self.opener(last).phase == Phase::Regroup)
    }
}

/// The indices at which a program's cells are not the right ones. A mark counts as empty.
pub fn differences<'a>(own: &'a [i32], right: &'a [i32]) -> impl Iterator<Item = usize> + 'a {
    let at = |cells: &[i32], index| cells.get(index).copied().unwrap_or(0).max(0);
    (0..own.len().max(right.len())).filter(move |&index| at(own, index) != at(right, index))
}

/// How many marbles lie between the start and the end that two lines share.
pub fn distance(one: &[i32], other: &[i32]) -> usize {
    let start = one.iter().zip(other).take_while(|(one, other)| one == other).count();
    let ends = one[start..].iter().rev().zip(other[start..].iter().rev());
    one.len().max(other.len()) - start - ends.take_while(|(one, other)| one == other).count()
}
