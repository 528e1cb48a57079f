//! Games on the largest board, where arrays end. One costs a user's program as much as a hundred
//! small ones, so there is a list of what they must show, and just one game for each of those.

use super::damage::AT_THE_END;
use super::far_end;
use super::games::{Plan, is_quick, largest_side, wave_count, waves};
use super::mistakes::{explode, regroup};
use super::patterns::{self, Pattern};
use crate::base::grid::Direction;
use crate::base::random::Rng;
use crate::puzzle::checking::{Checkable, boxed};
use crate::puzzle::mistake::Mistake;
use crate::puzzle::{Case, Variant};
use crate::puzzles::blizzard::rules::phases::EXPLOSIVE_RUN;
use crate::puzzles::blizzard::{Blizzard, JUDGES_CASTS};

/// So many games a round get through the list within the usual number of runs.
const EACH_ROUND: usize = 3;

/// A pattern, how many casts follow it, and what the game must do.
type Recipe = (Pattern, usize, fn(&Blizzard) -> bool);

const RECIPES: &[Recipe] = &[
    (patterns::full, JUDGES_CASTS, is_busy_to_the_end),
    (patterns::nearly_empty, 0, |it| it.line.marbles().is_empty()),
    (patterns::nearly_empty, 0, |it| it.finished().spare.marbles().len() == 1),
    (patterns::one_run, 0, |it| it.finished().line.marbles().is_empty()),
    (patterns::one_run, 4, |it| {
        it.finished().score() > 0 && !it.finished().line.marbles().is_empty()
    }),
    (patterns::doubling, 1, is_quick),
    (patterns::every_seam, 1, |it| breaks_every_ring(it, Direction::Up)),
    (patterns::every_seam, 1, |it| breaks_every_ring(it, Direction::Down)),
    (patterns::every_seam, 1, |it| breaks_every_ring(it, Direction::Left)),
    (patterns::every_seam, 1, |it| breaks_every_ring(it, Direction::Right)),
    (patterns::whole_line, 0, is_emptied_by_a_chain),
    (patterns::ice_past_end, 0, lands_just_past_the_end),
    (patterns::last_cell, 0, |it| is_quick(it) && it.line.marbles().len() == it.spiral.last()),
    (patterns::end_run, 0, |it| exposes(it, &explode::LAST_RUN_SURVIVES)),
    (patterns::neighbours, 0, |it| exposes(it, &explode::NO_WAVES)),
    (patterns::neighbours, 0, |it| exposes(it, &explode::SKIP_AFTER_EXPLOSION)),
    (far_end::any, 0, |it| exposes(it, &regroup::STALE_TAIL)),
    (far_end::any, 0, |it| exposes(it, &regroup::LAST_GROUP_LOST)),
    (far_end::any, 0, |it| exposes(it, &regroup::NO_CUT)),
    (patterns::every_seam, 1, is_quick),
    (patterns::every_seam, 2, is_quick),
    (patterns::first_cell, 1, is_quick),
    (patterns::end_run, 1, is_quick),
    (patterns::ice_past_end, 2, is_quick),
    (patterns::full, 3, is_quick),
    (patterns::ordinary, 2, is_quick),
    (patterns::overflow, 2, is_quick),
    (patterns::shrinking, 2, is_quick),
    (patterns::chain, 0, |it| wave_count(it) > (it.spiral.last() / 5).min(u8::MAX.into())),
];

pub fn games(rng: &mut Rng, variant: Variant, round: usize) -> Vec<Box<dyn Checkable>> {
    let side = largest_side(variant);
    let places = (0..RECIPES.len() + AT_THE_END.len()).cycle().skip(EACH_ROUND * round);
    boxed(places.take(EACH_ROUND).filter_map(|place| match RECIPES.get(place) {
        Some(&(pattern, further_casts, is_wanted)) => {
            Plan { variant, side, pattern: &pattern, further_casts }.game(rng, &is_wanted)
        }
        None => {
            let damage = &AT_THE_END[place - RECIPES.len()];
            let plan = Plan { variant, side, pattern: &damage.pattern, further_casts: 0 };
            plan.game(rng, &|case| is_quick(case) && damage.shows_in(case))
        }
    }))
}

fn exposes(case: &Blizzard, mistake: &Mistake) -> bool {
    is_quick(case) && mistake.behaviour.output(case, 0).is_some_and(|it| it != case.output())
}

/// All but the first, where the ice may take the first marble, and join nothing.
fn breaks_every_ring(case: &Blizzard, direction: Direction) -> bool {
    let seams = case.spiral.rings() as usize - 1;
    case.casts.first().is_some_and(|cast| cast.direction == direction)
        && is_quick(case)
        && waves(case).first().is_some_and(|wave| wave.len() >= seams)
}

fn lands_just_past_the_end(case: &Blizzard) -> bool {
    let length = case.line.marbles().len();
    length > 0 && case.casts.iter().any(|cast| cast.targets().any(|target| target == length))
}

/// The last run is more than just long enough, and goes late.
fn is_emptied_by_a_chain(case: &Blizzard) -> bool {
    let ends_long = |wave: &[(usize, u8)]| wave.iter().all(|&(length, _)| length > EXPLOSIVE_RUN);
    case.finished().line.marbles().is_empty()
        && matches!(&waves(case)[..], [_, _, .., last] if ends_long(last))
}

/// Some cast comes twice in a row, the very last one scores, and the counts grow large.
fn is_busy_to_the_end(case: &Blizzard) -> bool {
    let (finished, mut cut_short) = (case.finished(), case.clone());
    cut_short.casts.pop();
    case.casts.windows(2).any(|pair| pair[0] == pair[1])
        && cut_short.finished().score() < finished.score()
        && finished.points[0] as usize > (case.spiral.last() / 2).min(1 << 10)
}
