//! Makes a game: a draft, shaped for its first cast, and further casts, picked to score, which
//! turn a wrong line into a wrong answer.

use super::draft::Draft;
use crate::base::random::Rng;
use crate::base::spiral::Spiral;
use crate::puzzle::{Case, Variant};
use crate::puzzles::blizzard::generate::{add_lively_casts, cast};
use crate::puzzles::blizzard::rules::phases::EXPLOSIVE_RUN;
use crate::puzzles::blizzard::rules::{Phase, RIGHT};
use crate::puzzles::blizzard::variants::TOWER;
use crate::puzzles::blizzard::{Blizzard, JUDGES_CASTS, JUDGES_SIDE};

/// The limit of tower-defense is not published; solutions in the wild size their arrays for this.
const TOWER_SIDE: i32 = 25;
/// A game takes microseconds to make, and a user's program milliseconds to play.
const TRIES: usize = 1000;
/// A plain solution walks the whole board in every wave.
const MOST_QUICK_WAVES: usize = 16;

pub fn largest_side(variant: Variant) -> i32 {
    if variant == TOWER { TOWER_SIDE } else { JUDGES_SIDE }
}

pub struct Plan<'a> {
    pub variant: Variant,
    /// An even one is rounded up.
    pub side: i32,
    pub pattern: &'a dyn Fn(&mut Rng, &mut Draft),
    pub further_casts: usize,
}

impl Plan<'_> {
    /// A legal game that is wanted, if one turns up.
    pub fn game(&self, rng: &mut Rng, is_wanted: &dyn Fn(&Blizzard) -> bool) -> Option<Blizzard> {
        (0..TRIES).find_map(|_| self.attempt(rng).filter(is_wanted))
    }

    fn attempt(&self, rng: &mut Rng) -> Option<Blizzard> {
        const HANDFUL: usize = 8;
        let spiral = Spiral { side: self.side | 1 };
        let mut draft =
            Draft { spiral, cast: cast(rng, spiral), line: Vec::new(), later: Vec::new() };
        (self.pattern)(rng, &mut draft);
        let mut case =
            Some(draft.into_case(rng, self.variant)).filter(|it| it.notes().is_empty())?;
        // A handful of marbles takes many regroups to grow into something that can explode.
        let is_handful = case.finished().line.marbles().len() < HANDFUL;
        let further_casts = (self.further_casts * if is_handful { 4 } else { 1 })
            .min(JUDGES_CASTS - case.casts.len());
        let tries = rng.usize(1..=6);
        add_lively_casts(rng, &mut case, further_casts.saturating_sub(1), tries);
        // A last cast that scores nothing could as well be left out.
        add_lively_casts(rng, &mut case, further_casts.min(1), 12);
        Some(case)
    }
}

/// The runs that explode in each wave, each as its length and its number.
pub fn waves(case: &Blizzard) -> Vec<Vec<(usize, u8)>> {
    let (mut game, mut waves) = (case.game(), Vec::new());
    while game.step(&case.casts, &RIGHT) {
        if game.phase == Phase::Slide {
            let runs = game.line.runs().map(|(run, marble)| (run.len(), marble));
            waves.push(runs.filter(|&(length, _)| length >= EXPLOSIVE_RUN).collect());
        }
    }
    waves.retain(|wave: &Vec<_>| !wave.is_empty());
    waves
}

pub fn wave_count(case: &Blizzard) -> usize {
    let mut game = case.game();
    let phases = std::iter::from_fn(|| game.step(&case.casts, &RIGHT).then_some(game.phase));
    phases.filter(|&phase| phase == Phase::Explode).count()
}

pub fn is_quick(case: &Blizzard) -> bool {
    wave_count(case) <= MOST_QUICK_WAVES
}
