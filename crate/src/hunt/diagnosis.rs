//! Names a mistake only when it predicts the program's answer to every input that was run.
//! Another variant of the puzzle is held to the same standard.

use super::BATCH;
use super::probes::Probes;
use super::trial::{Ending, Finding, Trial};
use super::verdict::Verdict;
use crate::puzzle::Variant;
use crate::puzzle::checking::Checkable;
use crate::puzzle::mistake::Mistake;

/// One equal wrong answer is a coincidence.
const FAILURES_TO_EXPLAIN: usize = 3;
/// Further batches that a suspect must survive, and the most that may go to telling several apart.
const BATCHES: (usize, usize) = (5, 12);
/// A program that is merely buggy gets one of this many inputs right.
const CHANCES: usize = 32;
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
    /// The other variants for which every answer so far is right.
    siblings: Vec<Variant>,
    /// Right answers, not weighed until a wrong one makes that worth the time.
    pending: Vec<(Trial, Vec<String>)>,
    /// What is left of `CHANCES`; `None` once a run has passed, or had to be stopped.
    chances: Option<usize>,
    batches: usize,
    has_tried_smallest: bool,
}

impl Diagnosis {
    pub fn new(variant: Variant) -> Self {
        let forms = |mistake: &'static Mistake| {
            (0..mistake.behaviour.forms()).map(move |form| Suspect {
                mistake,
                form,
                failures_explained: 0,
            })
        };
        Self {
            suspects: variant.mistakes().flat_map(forms).collect(),
            siblings: variant.puzzle.variants.iter().copied().filter(|&it| it != variant).collect(),
            pending: Vec::new(),
            chances: Some(CHANCES),
            batches: 0,
            has_tried_smallest: false,
        }
    }

    pub fn observe(&mut self, finding: &Finding) {
        let is_miss = finding.verdict != Verdict::Passed && !finding.execution.end.was_stopped();
        self.chances = self.chances.filter(|_| is_miss).map(|left| left.saturating_sub(1));
        if finding.execution.end != Ending::Exited {
            self.suspects.clear();
            self.siblings.clear();
        }
        if self.is_hopeless() {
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
                let predicts = suspect.mistake.behaviour.predicts(&**case, suspect.form, answer);
                suspect.failures_explained +=
                    usize::from(predicts.is_some() && culprit == Some(index));
                predicts != Some(false)
            });
            self.siblings.retain(|&sibling| may_answer(sibling, &**case, answer));
        }
    }

    pub fn is_hopeless(&self) -> bool {
        self.suspects.is_empty() && self.siblings.is_empty() && self.chances.unwrap_or(0) == 0
    }

    pub fn fails_everything(&self) -> bool {
        self.chances == Some(0)
    }

    pub fn sibling(&self) -> Option<Variant> {
        self.siblings.first().copied()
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

/// Whether a right program for `variant` could print `answer`. On an input that its own judge would
/// never give, it could print anything.
fn may_answer(variant: Variant, case: &dyn Checkable, answer: &str) -> bool {
    let trials = Trial::read(&case.text(), variant, false);
    let case = trials.first().and_then(|trial| trial.cases.first());
    case.is_none_or(|case| case.output() == answer || case.also_accepts(answer))
}
