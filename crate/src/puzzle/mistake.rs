//! A mistake that real solutions make: its words, and its behaviour.

use super::run::Run;
use super::{Case, Variant};
use crate::base::words::Words;
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mistake {
    pub id: &'static str,
    pub title: Words,
    pub what: Words,
    pub fix: Words,
    /// The ids of the aims that most often expose it.
    #[serde(skip)]
    pub exposed_by: &'static [&'static str],
    /// For a mistake whose answers any broken program could give: its code has one of these.
    #[serde(skip)]
    pub telltales: &'static [&'static str],
    /// Whether it is no mistake in a variant.
    #[serde(skip)]
    pub is_right_in: fn(Variant) -> bool,
    #[serde(skip)]
    pub behaviour: &'static dyn Behaviour,
}

impl fmt::Debug for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id)
    }
}

/// What a program with a mistake does. Each answer is `None` where that cannot be told.
pub trait Behaviour: Sync {
    /// In how many ways a program can have the mistake. A `form` is below this.
    fn forms(&self) -> usize {
        1
    }

    fn output(&self, case: &dyn Case, form: usize) -> Option<String>;

    /// Whether such a program could print `answer`.
    fn predicts(&self, case: &dyn Case, form: usize, answer: &str) -> Option<bool> {
        Some(self.output(case, form)? == answer)
    }

    /// Its run, or the right run to set beside that.
    fn run(&self, case: &dyn Case, form: usize, mistaken: bool) -> Option<Box<dyn Run>>;
}

/// The part of an answer that a mistake predicts. Later lines may be one of several right ones.
pub fn first_line(answer: &str) -> &str {
    answer.lines().next().unwrap_or_default()
}
