//! Finds a case that exposes a known mistake, by playing the mistake on aimed cases.

use crate::base::random::Rng;
use crate::puzzle::Variant;
use crate::puzzle::checking::Checkable;
use crate::puzzle::mistake::{Mistake, first_line};
use std::ops::Range;

/// A case that a program with any of these forms of a mistake gets wrong. In round 0 it is shrunk,
/// and all but sure to be found.
pub fn counterexample(
    rng: &mut Rng,
    variant: Variant,
    mistake: &Mistake,
    forms: Range<usize>,
    round: usize,
) -> Option<Box<dyn Checkable>> {
    let exposes = |case: &dyn Checkable| {
        let right = case.output();
        let is_wrong = |output: String| first_line(&output) != first_line(&right);
        case.is_fair()
            && forms.clone().all(|form| mistake.behaviour.output(case, form).is_some_and(is_wrong))
    };
    let exposed_by =
        variant.puzzle().aims().iter().filter(|aim| mistake.exposed_by.contains(&aim.id));
    let mut shots = exposed_by.cycle().take(if round == 0 { 50_000 } else { 40 });
    let mut found = shots
        .find_map(|aim| (aim.make)(rng, variant, round).into_iter().find(|it| exposes(&**it)))?;
    while round == 0
        && let Some(smaller) =
            found.smaller().into_iter().find(|it| it.weight() < found.weight() && exposes(&**it))
    {
        found = smaller;
    }
    Some(found)
}

/// Shrinking gets stuck at one size or another, so this is the best of several.
pub fn smallest_counterexample(
    rng: &mut Rng,
    variant: Variant,
    mistake: &Mistake,
    form: usize,
) -> Option<Box<dyn Checkable>> {
    const CONTENDERS: usize = 12;
    let contenders =
        (0..CONTENDERS).filter_map(|_| counterexample(rng, variant, mistake, form..form + 1, 0));
    contenders.min_by_key(|case| case.weight())
}
