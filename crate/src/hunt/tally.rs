//! Counts the runs, and makes the report of them.

use super::diagnosis::Diagnosis;
use super::fault::Fault;
use super::finding::Finding;
use super::limits::limit_met;
use super::problem::Problem;
use super::progress::Stage;
use super::report::{Failure, Report, Slowest};
use super::survey::Fit;
use super::symptoms::Symptoms;
use super::verdict::{Verdict, Warning};
use crate::base::words::Words;
use crate::puzzle::Variant;
use crate::words;

#[derive(Default)]
pub struct Tally {
    pub runs: usize,
    kinds: Vec<(&'static Words, usize)>,
    warnings: Vec<Warning>,
    slowest: Slowest,
    /// The first stray write, or else the first fault of any kind.
    worst_fault: Option<Fault>,
    pub blamed: Vec<Fault>,
    /// What the survey found, if there was one.
    pub fit: Option<Fit>,
}

impl Tally {
    pub fn count(&mut self, finding: &Finding, stage: Stage) {
        self.runs += 1;
        match self.kinds.iter_mut().find(|(kind, _)| *kind == finding.trial.kind) {
            _ if stage != Stage::Probing => {}
            Some((_, count)) => *count += 1,
            None => self.kinds.push((finding.trial.kind, 1)),
        }
        for warning in &finding.warnings {
            if !self.warnings.contains(warning) {
                self.warnings.push(*warning);
            }
        }
        let faults = self.worst_fault.iter().chain(&finding.execution.faults);
        self.worst_fault = faults.min_by_key(|fault| !fault.is_stray_write()).cloned();
        let millis = finding.execution.millis as u32;
        if millis > self.slowest.millis || self.runs == 1 {
            self.slowest = Slowest { millis, input: finding.trial.input() };
        }
    }

    /// `diagnosis` is there only once it is finished.
    pub fn report(
        &self,
        problem: Problem,
        failure: Option<&Finding>,
        symptoms: &Symptoms,
        diagnosis: Option<&Diagnosis>,
    ) -> Report {
        let conclusion = diagnosis.and_then(|it| it.conclusion(symptoms));
        let answers_twice = failure.is_some_and(|it| symptoms.blames_second_answer(it));
        let mut warnings: Vec<_> = self.warnings.iter().map(|&it| (it, it.words())).collect();
        // The wrong style or variant explains whatever else went wrong, unless a mistake does.
        let misfit = self.fit.and_then(|fit| misfit(problem, fit)).filter(|_| conclusion.is_none());
        if answers_twice {
            warnings.retain(|&(warning, _)| warning != Warning::DebugPrints);
            warnings.push((Warning::TwoAnswers, Warning::TwoAnswers.words()));
        } else if !self.warnings.contains(&Warning::ExamStyle) {
            warnings.extend(misfit.or_else(|| what_happened(failure?, symptoms, diagnosis)));
        }
        let faults = failure.map_or(self.worst_fault.as_slice(), |it| &it.execution.faults);
        let verdict = failure.map_or(Verdict::Passed, |finding| finding.verdict);
        Report {
            problem,
            is_guess: self.fit.is_some_and(|fit| !fit.is_shown),
            unsupported: failure.and_then(limit_met),
            verdict,
            headline: verdict.headline(self.runs),
            runs: self.runs,
            kinds: self.kinds.clone(),
            warnings,
            faults: self.blamed.iter().chain(faults).map(Fault::note).collect(),
            slowest: self.slowest.clone(),
            failure: failure.map(|Finding { trial, execution, answers, culprit, .. }| Failure {
                input: trial.input(),
                case: culprit.unwrap_or(trial.cases.len() - 1),
                expected: trial.expected(),
                got: excerpt(if trial.exam_style || answers_twice {
                    &execution.stdout
                } else {
                    &answers[0]
                }),
                stdout: excerpt(&execution.stdout),
                stderr: excerpt(&execution.stderr),
                mistake: conclusion.map(|(suspect, _)| suspect.mistake),
                form: conclusion.map_or(0, |(suspect, _)| suspect.form),
                is_one_off: diagnosis.is_some_and(Diagnosis::has_ruled_out_all),
            }),
        }
    }
}

/// For a program whose answers fit another problem than it was checked as.
fn misfit(checked: Problem, Fit { problem, is_shown, .. }: Fit) -> Option<(Warning, Words)> {
    let Variant { source: Words { en, ko }, .. } = problem.variant;
    let other_variant = words!(
        "Its answers fit {en} better. Is the right problem selected?",
        "출력한 답이 {ko} 문제에 더 잘 맞습니다. 문제를 맞게 선택했나요?",
    );
    match (checked.exam_style, problem.exam_style) {
        (false, true) => Some((Warning::ExamStyle, Warning::ExamStyle.words())),
        (true, false) if is_shown => Some((Warning::PlainStyle, Warning::PlainStyle.words())),
        _ => (problem.variant != checked.variant).then_some((Warning::OtherProblem, other_variant)),
    }
}

/// The most telling thing that can be said of a failure, besides its verdict and its mistake.
fn what_happened(
    failure: &Finding,
    symptoms: &Symptoms,
    diagnosis: Option<&Diagnosis>,
) -> Option<(Warning, Words)> {
    let said = |warning: Warning| (warning, warning.words());
    let Some(diagnosis) = diagnosis else { return failure.mishap().map(said) };
    if diagnosis.conclusion(symptoms).is_some() {
        return (symptoms.crashes > 0).then(|| said(Warning::AlsoCrashes));
    }
    if let Some(warning) = failure.mishap() {
        return Some(said(warning));
    }
    if symptoms.always_answers_alike() {
        let mut words = Warning::SameAnswer.words();
        if let Some(suspect) = diagnosis.match_found(symptoms) {
            let Words { en, ko } = &suspect.mistake.title;
            words = words.then(words!("One possible cause: “{en}”.", "가능한 원인 하나: “{ko}”"));
        }
        return Some((Warning::SameAnswer, words));
    }
    let warning =
        if symptoms.always_crashes() { Warning::AlwaysCrashes } else { Warning::OtherProblem };
    symptoms.fails_everything().then(|| said(warning))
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
