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
    has_tried_smallest: bool,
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
            has_tried_smallest: false,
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

    pub fn is_hopeless(&self) -> bool {
        self.suspects.is_empty()
    }

    /// More inputs, for as long as they could change the conclusion.
    pub fn batch(&mut self, probes: &mut Probes) -> Vec<Trial> {
        for (trial, answers) in std::mem::take(&mut self.pending) {
            self.weigh(&trial, &answers, None);
        }
        self.batches += 1;
        match self.conclusion() {
            // Knowing the mistake, we can often find a smaller failure than shrinking did.
            Some(Suspect { mistake, form, .. }) if self.batches > BATCHES.0 => {
                let is_done = std::mem::replace(&mut self.has_tried_smallest, true);
                Vec::from_iter(
                    (!is_done).then(|| probes.smallest_exposing(mistake, form)).flatten(),
                )
            }
            _ if self.is_hopeless() || self.batches > BATCHES.1 => Vec::new(),
            _ => probes.batch(BATCH, HEAVIEST),
        }
    }

    pub fn conclusion(&self) -> Option<Suspect> {
        let first = *self.suspects.first()?;
        let is_alone = self.suspects.iter().all(|suspect| suspect.mistake.id == first.mistake.id);
        (is_alone && first.failures_explained >= FAILURES_TO_EXPLAIN).then_some(first)
    }
}
