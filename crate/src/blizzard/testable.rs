//! Blizzard for the hunt.

use super::mistakes::{self, LONGEST_UNCUT};
use super::{Blizzard, prints, shrink};
use crate::hunt::{PrintsReport, Testable, boxed};
use crate::puzzle::Case;

impl Testable for Blizzard {
    fn smaller(&self) -> Vec<Box<dyn Case>> {
        boxed(shrink::smaller(self))
    }

    /// The board's size first, then casts, marbles, and how far the ice flies.
    fn weight(&self) -> usize {
        let reach: usize = self.casts.iter().map(|cast| usize::from(cast.distance)).sum();
        1000 * self.spiral.last() + 100 * self.casts.len() + 4 * self.line.marbles().len() + reach
    }

    fn mistaken_output(&self, mistake: &str, _form: usize) -> Option<String> {
        let (rules, mut game) = (mistakes::rules(mistake)?, self.game());
        while game.step(&self.casts, &rules) {
            if game.line.marbles().len() > LONGEST_UNCUT * (game.capacity + 1) {
                return None;
            }
        }
        Some(game.score().to_string())
    }

    fn check_prints(&self, prints: &str) -> Option<PrintsReport> {
        Some(prints::check(self, prints))
    }
}
