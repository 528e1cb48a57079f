//! Finds a case that exposes a known mistake, by playing the mistake on aimed cases.

use super::quarry::{Mistake, is_fair};
use crate::puzzle::{Case, Variant};
use fastrand::Rng;

/// In round 0 the case is shrunk, and all but sure to be found.
pub fn witness(
    rng: &mut Rng,
    variant: Variant,
    mistake: &Mistake,
    round: usize,
) -> Option<Box<dyn Case>> {
    let exposes = |case: &dyn Case| is_fair(case) && mistake.is_exposed_by(case);
    let lures = variant.puzzle().quarry.aims.iter().filter(|aim| mistake.lures.contains(&aim.id));
    let mut shots = lures.cycle().take(if round == 0 { 50_000 } else { 40 });
    let mut found = shots
        .find_map(|lure| (lure.make)(rng, variant, round).into_iter().find(|it| exposes(&**it)))?;
    while round == 0
        && let Some(smaller) =
            found.smaller().into_iter().find(|it| it.weight() < found.weight() && exposes(&**it))
    {
        found = smaller;
    }
    Some(found)
}

/// Shrinking gets stuck at one size or another, so this is the best of several.
pub fn smallest_witness(
    rng: &mut Rng,
    variant: Variant,
    mistake: &Mistake,
) -> Option<Box<dyn Case>> {
    const CONTENDERS: usize = 10;
    (0..CONTENDERS).filter_map(|_| witness(rng, variant, mistake, 0)).min_by_key(|it| it.weight())
}
