//! Names a mistake only when it predicts the program's answer to every input that was run.

use super::BATCH;
use super::probes::Probes;
use super::quarry::Mistake;
use super::report::Verdict;
use super::trial::{Ending, Finding, Trial};
use crate::puzzle::Variant;

/// One equal wrong answer is a coincidence.
const FAILURES_TO_EXPLAIN: usize = 3;
/// Further batches that a suspect must survive, and the most that may go to telling several apart.
const BATCHES: (usize, usize) = (5, 12);
/// Large inputs are slow to run, and tell mistakes apart no better.
const HEAVIEST: usize = 400_000;

#[derive(Clone, Copy)]
pub struct Suspect {
    pub mistake: &'static Mistake,
    pub form: usize,
    failures_explained: usize,
}

pub struct Diagnosis {
    suspects: Vec<Suspect>,
    /// Right answers, not weighed until a wrong one makes that worth the time.
    pending: Vec<(Trial, Vec<String>)>,
    batches: usize,
}

impl Diagnosis {
    pub fn new(variant: Variant) -> Self {
        let forms = |mistake: &'static Mistake| {
            (0..mistake.forms).map(move |form| Suspect { mistake, form, failures_explained: 0 })
        };
        Self {
            suspects: Mistake::of(variant).flat_map(forms).collect(),
            pending: Vec::new(),
            batches: 0,
        }
    }

    pub fn observe(&mut self, finding: &Finding) {
        if finding.execution.end != Ending::Exited {
            self.suspects.clear();
        }
        if self.suspects.is_empty() {
            return;
        }
        if finding.verdict == Verdict::Passed {
            return self.pending.push((finding.trial.clone(), finding.answers.clone()));
        }
        self.weigh(&finding.trial, &finding.answers, Some(finding.culprit));
    }

    fn weigh(&mut self, trial: &Trial, answers: &[String], culprit: Option<usize>) {
        for (index, (case, answer)) in trial.cases.iter().zip(answers).enumerate() {
            self.suspects.retain_mut(|suspect| {
                let predicts = case.predicts(suspect.mistake.id, suspect.form, answer);
                suspect.failures_explained +=
                    usize::from(predicts.is_some() && culprit == Some(index));
                predicts != Some(false)
            });
        }
    }

    pub fn first_suspect(&self) -> Option<Suspect> {
        self.suspects.first().copied()
    }

    pub fn is_hopeless(&self) -> bool {
        self.suspects.is_empty()
    }

    /// More inputs, for as long as they could change the conclusion.
    pub fn batch(&mut self, probes: &mut Probes) -> Vec<Trial> {
        for (trial, answers) in std::mem::take(&mut self.pending) {
            self.weigh(&trial, &answers, None);
        }
        let is_settled = self.is_hopeless()
            || self.batches >= if self.conclusion().is_some() { BATCHES.0 } else { BATCHES.1 };
        self.batches += 1;
        if is_settled { Vec::new() } else { probes.batch(BATCH, HEAVIEST) }
    }

    pub fn conclusion(&self) -> Option<Suspect> {
        let first = self.first_suspect()?;
        let is_alone = self.suspects.iter().all(|suspect| suspect.mistake.id == first.mistake.id);
        (is_alone && first.failures_explained >= FAILURES_TO_EXPLAIN).then_some(first)
    }
}
