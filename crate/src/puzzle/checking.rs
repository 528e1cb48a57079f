//! What a puzzle offers so that the hunt can check programs.

use super::mistake::Mistake;
use super::{Case, Puzzle, Variant};
use crate::base::random::Rng;
use crate::base::words::Words;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Checking {
    /// The most telling first.
    #[serde(skip)]
    pub aims: &'static [Aim],
    pub mistakes: &'static [Mistake],
    /// How many inputs a program must get right to pass, unless the user says otherwise.
    pub runs: usize,
}

impl Puzzle {
    /// None, for a puzzle that offers no checking.
    pub fn aims(&self) -> &'static [Aim] {
        self.checking.as_ref().map_or(&[], |checking| checking.aims)
    }

    /// Those that are mistakes in this variant.
    pub fn mistakes(&self, variant: Variant) -> impl Iterator<Item = &'static Mistake> {
        let all = self.checking.iter().flat_map(|checking| checking.mistakes);
        all.filter(move |mistake| !(mistake.is_right_in)(variant))
    }
}

/// One kind of input, aimed at one edge of the rules.
pub struct Aim {
    pub id: &'static str,
    pub name: Words,
    /// How many times a round it is taken.
    pub shots: usize,
    /// The cases of one shot, in a round counted from 0. Early rounds should give small ones.
    pub make: fn(&mut Rng, Variant, usize) -> Vec<Box<dyn Checkable>>,
}

pub fn boxed<C: Checkable>(cases: impl IntoIterator<Item = C>) -> Vec<Box<dyn Checkable>> {
    cases.into_iter().map(|case| Box::new(case) as Box<dyn Checkable>).collect()
}

pub trait Checkable: Case {
    /// Lighter cases that resemble this one, the boldest cuts first. Illegal ones are passed over.
    fn smaller(&self) -> Vec<Box<dyn Checkable>>;
    fn weight(&self) -> usize;

    /// Whether the judge could give this case. Any other would be a false accusation.
    fn is_fair(&self) -> bool {
        self.notes().is_empty()
    }

    /// Whether an answer other than ours is right too.
    fn also_accepts(&self, _answer: &str) -> bool {
        false
    }

    /// Whether a printed line goes on with the answer above it, and is not one itself.
    fn continues_answer(&self, _line: &str) -> bool {
        false
    }
}
