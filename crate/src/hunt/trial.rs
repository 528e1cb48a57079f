//! One run of a program: what goes in, and what comes out.

use super::fault::Fault;
use super::limits::Unsupported;
use crate::base::words::{Words, fixed};
use crate::puzzle::checking::Checkable;
use crate::puzzle::{Choice, Variant};
use crate::solution::cases;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

static EARLIER_FAILURES: Words = fixed("that failed before", "전에 찾은 반례");

#[derive(Clone)]
pub struct Trial {
    /// One, unless in the exam's style.
    pub cases: Vec<Rc<dyn Checkable>>,
    pub kind: &'static Words,
    pub exam_style: bool,
}

impl Trial {
    /// The trials that a saved input makes. What the judge could not give is left out.
    pub fn read(text: &str, variant: Variant, exam_style: bool) -> Vec<Self> {
        let mut found: Vec<Rc<dyn Checkable>> = Vec::new();
        let reading = cases::read(text, Choice::Given(variant), &mut |case, _| {
            found.extend(case.checkable().filter(|case| case.is_fair()).map(Rc::from));
            Ok(())
        });
        let together = if exam_style { found.len().max(1) } else { 1 };
        let trials = found.chunks(together).filter(|_| reading.is_ok());
        trials
            .map(|cases| Self { cases: cases.to_vec(), kind: &EARLIER_FAILURES, exam_style })
            .collect()
    }

    pub fn input(&self) -> String {
        framed(&self.cases.iter().map(|case| case.text()).collect::<Vec<_>>(), self.exam_style)
    }

    pub fn expected(&self) -> String {
        let tag = |number| if self.exam_style { format!("#{number} ") } else { String::new() };
        (1..)
            .zip(&self.cases)
            .map(|(number, case)| tag(number) + &case.output())
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn weight(&self) -> usize {
        self.cases.iter().map(|case| case.weight()).sum()
    }
}

/// Cases as one input.
pub fn framed(cases: &[String], exam_style: bool) -> String {
    let count = if exam_style { format!("{}\n", cases.len()) } else { String::new() };
    count + &cases.concat()
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Execution {
    pub end: Ending,
    pub stdout: String,
    pub stderr: String,
    pub millis: f64,
    /// It took its input from a file, not from standard input.
    pub read_file: bool,
    /// The runner's limit that made it crash, if one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unsupported: Option<Unsupported>,
    /// The first of each kind, in order. C and C++ go on after one that a judge may forgive.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<Fault>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    #[default]
    Exited,
    Crashed,
    Timeout,
    /// It was stopped for printing too much.
    Flooded,
}

impl Ending {
    /// Such a run costs the user the whole time limit, or much of it.
    pub fn was_stopped(self) -> bool {
        matches!(self, Self::Timeout | Self::Flooded)
    }
}
