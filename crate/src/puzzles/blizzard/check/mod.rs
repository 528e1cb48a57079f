//! Blizzard for the hunt.

pub mod aims;
pub mod catalogue;
pub mod draft;
pub mod mistakes;
pub mod patterns;
pub mod prints;
pub mod shrink;

use super::Blizzard;
use super::rules::{Game, Rules};
use super::show::Steps;
use crate::hunt::{Checkable, PrintsReport, boxed};
use crate::puzzle::Case;
use crate::puzzle::run::Contrast;
use mistakes::longest_uncut;

impl Checkable for Blizzard {
    fn smaller(&self) -> Vec<Box<dyn Case>> {
        boxed(shrink::smaller(self))
    }

    /// The board's size first, then casts, marbles, and how far the ice flies.
    fn weight(&self) -> usize {
        let reach: usize = self.casts.iter().map(|cast| usize::from(cast.distance)).sum();
        1000 * self.spiral.last() + 100 * self.casts.len() + 4 * self.line.marbles().len() + reach
    }

    fn is_doubtful(&self) -> bool {
        self.spiral.side > aims::largest_side(self.variant)
    }

    fn mistaken_output(&self, mistake: &str, _form: usize) -> Option<String> {
        let game = play(self, &mistakes::rules(mistake)?).ok()?;
        Some(game.score().to_string())
    }

    fn check_prints(&self, prints: &str) -> Option<PrintsReport> {
        Some(prints::check(self, prints))
    }
}

/// The finished game, or else the cast, from 1, in which it got out of hand.
fn play(case: &Blizzard, rules: &Rules) -> Result<Game, usize> {
    /// A mistaken phase looks at every marble. This is more than a judge's input takes.
    const MOST_MARBLES_SEEN: usize = 10_000_000;
    let (mut game, mut seen) = (case.game(), 0);
    while game.step(&case.casts, rules) {
        let length = game.line.marbles().len();
        seen += length;
        if length > longest_uncut(&game) || seen > MOST_MARBLES_SEEN {
            return Err(game.casts_begun);
        }
    }
    Ok(game)
}

/// The mistaken side of a comparison, for as many casts as we can predict.
pub fn contrast(case: &Blizzard, contrast: &Contrast) -> Option<Steps> {
    let rules = mistakes::rules(&contrast.mistake).filter(|_| contrast.mistaken)?;
    let mut case = case.clone();
    if let Err(casts) = play(&case, &rules) {
        case.casts.truncate(casts);
    }
    Some(Steps::new(&case, rules))
}
