//! The known mistakes, each as the right rules with one phase replaced.

pub mod explode;
pub mod regroup;
mod strike;

use crate::puzzle::Case;
use crate::puzzle::mistake::{Behaviour, Mistake};
use crate::puzzle::run::Run;
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::rules::{Game, RIGHT, Rules};
use crate::puzzles::blizzard::show::Steps;

pub const MISTAKES: &[Mistake] = &[
    strike::STRIKE_SCORES,
    explode::THREE_EXPLODE,
    strike::SCORE_RESET,
    strike::STRIKE_SHIFTS,
    explode::LAST_RUN_SURVIVES,
    strike::LAST_CELL_UNREAD,
    regroup::STALE_TAIL,
    regroup::LAST_GROUP_LOST,
    regroup::CUT_SHORT,
    regroup::NO_CUT,
    explode::NO_WAVES,
    explode::SKIP_AFTER_EXPLOSION,
];

/// A mistaken line can hold a run of four anywhere, so every wave looks everywhere.
const BASE: Rules = Rules { explode: explode_anywhere, ..RIGHT };

fn explode_anywhere(game: &mut Game) -> bool {
    game.line.unsettle();
    game.explode()
}

/// An uncut line grows without end. Past about four boards' worth, we predict nothing.
fn longest_uncut(game: &Game) -> usize {
    game.capacity + (3 * game.capacity + 4).min(10_000)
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

impl Behaviour for Rules {
    fn output(&self, case: &dyn Case, _form: usize) -> Option<String> {
        Some(play(case.own()?, self).ok()?.score().to_string())
    }

    /// The mistaken side has as many casts as we can predict.
    fn run(&self, case: &dyn Case, _form: usize, mistaken: bool) -> Option<Box<dyn Run>> {
        let mut case = case.own::<Blizzard>()?.clone();
        if mistaken && let Err(casts) = play(&case, self) {
            case.casts.truncate(casts);
        }
        Some(Box::new(Steps::new(&case, if mistaken { *self } else { RIGHT })))
    }
}
