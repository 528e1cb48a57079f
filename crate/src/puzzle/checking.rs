//! What the hunt needs from a puzzle.

use super::{Case, Variant};
use crate::base::grid::Cell;
use crate::base::words::Words;
use crate::text::Refusal;
use crate::{PUZZLES, words};
use fastrand::Rng;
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

/// One kind of input, aimed at one edge of the rules.
pub struct Aim {
    pub id: &'static str,
    pub name: Words,
    /// How many times a round it is taken.
    pub shots: usize,
    /// The cases of one shot, in a round counted from 0. Early rounds should give small ones.
    pub make: fn(&mut Rng, Variant, usize) -> Vec<Box<dyn Case>>,
}

pub fn boxed<C: Case + 'static>(cases: impl IntoIterator<Item = C>) -> Vec<Box<dyn Case>> {
    cases.into_iter().map(|case| Box::new(case) as Box<dyn Case>).collect()
}

/// A mistake that real solutions make.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mistake {
    pub id: &'static str,
    pub title: Words,
    pub what: Words,
    pub fix: Words,
    /// In how many ways a program can have it.
    #[serde(skip)]
    pub forms: usize,
    /// The ids of the aims that most often expose it.
    #[serde(skip)]
    pub exposed_by: &'static [&'static str],
    /// The variants in which it is no mistake.
    #[serde(skip)]
    pub right_in: &'static [&'static str],
}

impl Mistake {
    pub fn of(variant: Variant) -> impl Iterator<Item = &'static Self> {
        variant
            .puzzle()
            .checking
            .mistakes
            .iter()
            .filter(move |mistake| !mistake.right_in.contains(&variant.id))
    }

    pub fn named(id: &str) -> Result<&'static Self, Refusal> {
        let found = PUZZLES
            .iter()
            .flat_map(|puzzle| puzzle.checking.mistakes)
            .find(|mistake| mistake.id == id);
        found.ok_or_else(|| {
            Refusal::bad_option(words!(
                "There is no mistake “{id}”.",
                "“{id}” 실수는 목록에 없습니다."
            ))
        })
    }
}

/// Whether the judge could give this case. Any other would be a false accusation.
pub fn is_fair(case: &dyn Case) -> bool {
    case.notes().is_empty() && !case.is_doubtful()
}

/// The part of an answer that a mistake predicts. Which shortest path follows it is anyone's guess.
pub fn gist(answer: &str) -> &str {
    answer.lines().next().unwrap_or_default()
}

pub trait Checkable {
    /// Lighter cases that resemble this one, the boldest cuts first. Illegal ones are passed over.
    fn smaller(&self) -> Vec<Box<dyn Case>>;
    fn weight(&self) -> usize;

    /// Whether the judge's limits, where they are not published, may well rule this case out.
    fn is_doubtful(&self) -> bool {
        false
    }

    /// Whether an answer other than ours is right too.
    fn also_accepts(&self, _answer: &str) -> bool {
        false
    }

    /// What a program with this form of a mistake prints, where that can be told.
    fn mistaken_output(&self, _mistake: &str, _form: usize) -> Option<String> {
        None
    }

    /// Whether such a program could print `answer`, where that can be told.
    fn predicts(&self, mistake: &str, form: usize, answer: &str) -> Option<bool> {
        Some(self.mistaken_output(mistake, form)? == answer)
    }

    /// Sets debug prints against the right run. `None` where the puzzle's prints have no convention.
    fn check_prints(&self, _prints: &str) -> Option<PrintsReport> {
        None
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PrintsReport {
    /// How many boards or lines were found in the prints.
    pub found: usize,
    pub words: Words,
    /// The step nearest to the first print that matches none, and the cells in which they differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    pub cells: Vec<Cell>,
}
