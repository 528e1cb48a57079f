//! Judges one run on an input of someone's own, as the hunt judges its own.

use super::fault::{Fault, LineNote};
use super::finding::Finding;
use super::limits::{Unsupported, limit_met};
use super::trial::Trial;
use super::{Execution, Verdict};
use crate::base::words::{Words, fixed};
use crate::puzzle::Variant;
use crate::puzzle::checking::Checkable;
use crate::puzzle::options::Options;
use crate::solution::Solution;
use crate::text::Refusal;
use serde::Serialize;
use std::rc::Rc;

static OWN_INPUTS: Words = fixed("of your own", "직접 넣은 입력");

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Judged {
    pub verdict: Verdict,
    /// The first case that went wrong, or else the last; its index; and how many there are.
    #[serde(skip)]
    pub case: Rc<dyn Checkable>,
    pub index: usize,
    pub cases: usize,
    /// That case's right answer, and the program's without any debug prints.
    pub expected: String,
    pub got: String,
    pub faults: Vec<LineNote>,
    /// As in a report.
    pub unsupported: Option<Unsupported>,
}

pub fn judge(
    input: &str,
    variant: Variant,
    exam_style: bool,
    execution: &Execution,
) -> Result<Judged, Refusal> {
    let options = Options { variant: Some(variant.id.into()), ..Options::default() };
    let mut cases = Vec::new();
    Solution::new(input.into(), options)?
        .each_case(&mut |case| cases.extend(case.checkable().map(Rc::from)));
    if cases.is_empty() {
        return Err(Refusal::bad_option(fixed(
            "This input cannot be checked.",
            "검사할 수 없는 입력입니다.",
        )));
    }
    let trial = Trial { cases, kind: &OWN_INPUTS, exam_style };
    let finding = Finding::new(trial, execution.clone());
    let unsupported = limit_met(&finding).filter(|_| finding.verdict != Verdict::Passed);
    let faults = execution.faults.iter().map(Fault::note).collect();
    let Finding { trial, verdict, mut answers, culprit, .. } = finding;
    let culprit = culprit.unwrap_or(trial.cases.len() - 1);
    let case = trial.cases[culprit].clone();
    let (expected, got) = (case.output(), answers.swap_remove(culprit));
    Ok(Judged {
        verdict,
        case,
        index: culprit,
        cases: trial.cases.len(),
        expected,
        got,
        faults,
        unsupported,
    })
}
