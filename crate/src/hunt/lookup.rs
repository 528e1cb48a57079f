//! The catalogue of mistakes, for people who run no code.

use super::counterexample::smallest_counterexample;
use crate::base::random::Rng;
use crate::puzzle::mistake::{Mistake, first_line};
use crate::puzzle::run::Run;
use crate::puzzle::{Case, Variant};
use serde::Serialize;

/// A mistake, and what it makes a program print for some input.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Possibility {
    pub mistake: &'static Mistake,
    pub form: usize,
}

/// The mistakes that turn the right answer into `printed`.
pub fn possibilities(case: &dyn Case, printed: &str) -> Vec<Possibility> {
    let printed = first_line(printed.trim()).trim();
    let printed = printed
        .strip_prefix('#')
        .and_then(|tagged| tagged.split_once(' '))
        .map_or(printed, |(_, answer)| answer.trim());
    let explains = |mistake: &'static Mistake| {
        let form = (0..mistake.behaviour.forms()).find(|&form| {
            mistake
                .behaviour
                .output(case, form)
                .is_some_and(|output| first_line(&output) == printed)
        })?;
        Some(Possibility { mistake, form })
    };
    let is_wrong = printed != first_line(&case.output());
    case.variant().mistakes().filter(|_| is_wrong).filter_map(explains).collect()
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Demonstration {
    pub mistake: &'static Mistake,
    /// The smallest input that we find to expose it.
    pub input: String,
    pub right: String,
    pub wrong: String,
}

pub fn catalogue(variant: Variant) -> Vec<Demonstration> {
    let mut rng = Rng::with_seed(1);
    let entry = |mistake: &'static Mistake| {
        let case = smallest_counterexample(&mut rng, variant, mistake, 0)?;
        Some(Demonstration {
            mistake,
            input: case.text(),
            right: case.output(),
            wrong: mistake.behaviour.output(&*case, 0)?,
        })
    };
    variant.mistakes().filter_map(entry).collect()
}

/// The first step at which two runs differ.
pub fn parting_step(one: &dyn Run, other: &dyn Run) -> usize {
    let shared = one.steps().min(other.steps());
    (0..shared).find(|&index| one.frame(index) != other.frame(index)).unwrap_or(shared)
}
