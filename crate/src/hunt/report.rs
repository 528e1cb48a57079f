//! What a hunt tells its user.

use super::fault::LineNote;
use super::limits::Unsupported;
use super::problem::Problem;
use super::verdict::{Verdict, Warning};
use crate::base::words::Words;
use crate::puzzle::mistake::Mistake;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// What the program was checked as, and whether none of its answers bears that out.
    pub problem: Problem,
    pub is_guess: bool,
    /// The runner's limit that may be all that made it fail. Then the verdict does not stand.
    pub unsupported: Option<Unsupported>,
    pub verdict: Verdict,
    pub headline: Words,
    /// Every run on that problem's inputs, those for shrinking and diagnosing included.
    pub runs: usize,
    /// How many inputs of each kind were tried before any failed.
    pub kinds: Vec<(&'static Words, usize)>,
    pub warnings: Vec<(Warning, Words)>,
    /// The faults of the failing run, or the one most worth a warning in a program that passed.
    pub faults: Vec<LineNote>,
    pub slowest: Slowest,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Slowest {
    pub millis: u32,
    pub input: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    pub input: String,
    /// Which case of the input went wrong, from 0.
    pub case: usize,
    pub expected: String,
    /// The program's answer, without any debug prints before it.
    pub got: String,
    pub stdout: String,
    pub stderr: String,
    pub mistake: Option<&'static Mistake>,
    pub form: usize,
    /// The cause was looked for to the end, and no known mistake gives the program's answers.
    pub is_one_off: bool,
}
