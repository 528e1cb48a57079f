//! Counts the runs, and makes the report of them.

use super::diagnosis::Diagnosis;
use super::progress::Stage;
use super::report::{Failure, Report, Slowest};
use super::trial::Finding;
use super::verdict::{Verdict, Warning};
use crate::base::words::Words;
use crate::puzzle::Variant;

#[derive(Default)]
pub struct Tally {
    pub runs: usize,
    kinds: Vec<(&'static Words, usize)>,
    warnings: Vec<Warning>,
    slowest: Slowest,
}

impl Tally {
    pub fn count(&mut self, finding: &Finding, stage: Stage) {
        self.runs += 1;
        match self.kinds.iter_mut().find(|(kind, _)| *kind == finding.trial.kind) {
            _ if stage != Stage::Probing => {}
            Some((_, count)) => *count += 1,
            None => self.kinds.push((finding.trial.kind, 1)),
        }
        for &warning in &finding.warnings {
            self.warn(warning);
        }
        let millis = finding.execution.millis as u32;
        if millis > self.slowest.millis || self.runs == 1 {
            self.slowest = Slowest { millis, input: finding.trial.input() };
        }
    }

    /// Counts a run in the frame that the user did not choose.
    pub fn count_reframed(&mut self, finding: &Finding) {
        self.runs += 1;
        if finding.trial.exam_style && finding.has_answer() {
            self.warn(Warning::ExamStyle);
        } else if finding.verdict == Verdict::Passed {
            self.warn(Warning::PlainStyle);
        }
    }

    fn warn(&mut self, warning: Warning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Why the program may be one for another problem.
    fn doubt(&self, diagnosis: &Diagnosis) -> Option<Words> {
        if let Some(Variant { id, .. }) = diagnosis.sibling() {
            return Some(crate::words!(
                "Every answer would be right for {id}. Is the right problem selected?",
                "{id} 기준으로는 답이 모두 맞습니다. 문제를 맞게 선택했나요?",
            ));
        }
        let is_explained = diagnosis.conclusion().is_some()
            || self
                .warnings
                .iter()
                .any(|it| matches!(it, Warning::ExamStyle | Warning::PlainStyle));
        (diagnosis.fails_everything() && !is_explained).then(|| Warning::OtherProblem.words())
    }

    pub fn report(&self, failure: Option<&Finding>, diagnosis: Option<&Diagnosis>) -> Report {
        let suspect = diagnosis.and_then(Diagnosis::conclusion);
        let mut warnings: Vec<_> = self.warnings.iter().map(|&it| (it, it.words())).collect();
        if failure.is_some()
            && let Some(words) = diagnosis.and_then(|it| self.doubt(it))
        {
            warnings.push((Warning::OtherProblem, words));
        }
        let verdict = failure.map_or(Verdict::Passed, |finding| finding.verdict);
        Report {
            verdict,
            headline: verdict.headline(self.runs),
            runs: self.runs,
            kinds: self.kinds.clone(),
            warnings,
            slowest: self.slowest.clone(),
            failure: failure.map(|finding| Failure {
                input: finding.trial.input(),
                case: finding.culprit,
                expected: finding.trial.expected(),
                got: excerpt(if finding.trial.exam_style {
                    &finding.execution.stdout
                } else {
                    &finding.answers[0]
                }),
                stdout: excerpt(&finding.execution.stdout),
                stderr: excerpt(&finding.execution.stderr),
                mistake: suspect.map(|suspect| suspect.mistake),
                form: suspect.map_or(0, |suspect| suspect.form),
            }),
        }
    }
}

/// Of a very long output, the start and the end.
fn excerpt(text: &str) -> String {
    const KEPT: usize = 32 << 10;
    let text = text.trim_end();
    let head = (0..=KEPT).rev().find_map(|end| text.get(..end));
    let tail = (0..=KEPT).rev().find_map(|length| text.get(text.len().checked_sub(length)?..));
    match (head, tail) {
        (Some(head), Some(tail)) if text.len() > 2 * KEPT => format!("{head}\n…\n{tail}"),
        _ => text.to_owned(),
    }
}
