//! Names a mistake only when it predicts every answer that the program gave. A crash gives none,
//! so it speaks neither for a mistake nor against one.

use super::BATCH;
use super::finding::Finding;
use super::probes::Probes;
use super::symptoms::Symptoms;
use super::trial::{Ending, Trial};
use super::verdict::Verdict;
use crate::puzzle::Variant;
use crate::puzzle::mistake::Mistake;

/// One equal wrong answer is a coincidence.
const FAILURES_TO_EXPLAIN: usize = 3;
/// Further batches that a suspect must survive, and the most that may go to telling several apart.
const BATCHES: (usize, usize) = (5, 12);
/// Each run that has to be stopped costs the user the time limit.
const MOST_STOPPED: usize = 2;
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
    /// Whether the suspects have been held against the program's source.
    has_source: bool,
    /// Right answers, not weighed until a failure makes that worth the time.
    pending: Vec<(Trial, Vec<String>)>,
    /// Inputs that the first failure kept from running. Early on, each exposes a known mistake.
    pub untried: Vec<Trial>,
    lightest_wrong: Option<Finding>,
    stopped: usize,
    batches: usize,
    has_tried_smallest: bool,
}

impl Diagnosis {
    pub fn new(variant: Variant, source: Option<&str>) -> Self {
        let forms = |mistake: &'static Mistake| {
            let suspect = move |form| Suspect { mistake, form, failures_explained: 0 };
            (0..mistake.behaviour.forms()).map(suspect)
        };
        let may_be_in_source = |mistake: &&Mistake| {
            let is_in = |source: &str| mistake.telltales.iter().any(|&it| source.contains(it));
            mistake.telltales.is_empty() || source.is_none_or(is_in)
        };
        Self {
            suspects: variant.mistakes().filter(may_be_in_source).flat_map(forms).collect(),
            has_source: source.is_some(),
            pending: Vec::new(),
            untried: Vec::new(),
            lightest_wrong: None,
            stopped: 0,
            batches: 0,
            has_tried_smallest: false,
        }
    }

    pub fn observe(&mut self, finding: &Finding) {
        let Finding { trial, execution, answers, .. } = finding;
        if execution.end != Ending::Exited {
            self.stopped += usize::from(execution.end.was_stopped());
        } else if finding.verdict == Verdict::Passed {
            self.pending.push((trial.clone(), answers.clone()));
        } else {
            self.weigh(trial, answers, finding.culprit);
            if self.lightest_wrong.as_ref().is_none_or(|it| trial.weight() < it.trial.weight()) {
                self.lightest_wrong = Some(finding.clone());
            }
        }
    }

    fn weigh(&mut self, trial: &Trial, answers: &[String], culprit: Option<usize>) {
        for (index, (case, answer)) in trial.cases.iter().zip(answers).enumerate() {
            self.suspects.retain_mut(|suspect| {
                let predicts = suspect.mistake.behaviour.predicts(&**case, suspect.form, answer);
                suspect.failures_explained +=
                    usize::from(predicts.is_some() && culprit == Some(index));
                predicts != Some(false)
            });
        }
    }

    /// Whether more runs could tell nothing new, or would take too long.
    pub fn is_spent(&self, symptoms: &Symptoms) -> bool {
        let has_lead = !self.suspects.is_empty() && !symptoms.answers_twice()
            || self.batches <= 1 && symptoms.is_monotonous();
        let has_nothing_to_explain = self.batches > 1 && self.lightest_wrong.is_none();
        !has_lead || has_nothing_to_explain || self.stopped >= MOST_STOPPED
    }

    /// More inputs, for as long as they could change the conclusion.
    pub fn batch(&mut self, probes: &mut Probes, symptoms: &Symptoms) -> Vec<Trial> {
        for (trial, answers) in std::mem::take(&mut self.pending) {
            self.weigh(&trial, &answers, None);
        }
        self.batches += 1;
        match self.match_found(symptoms) {
            _ if self.is_spent(symptoms) => Vec::new(),
            // Knowing the mistake, we can often find a smaller failure than shrinking did.
            Some(Suspect { mistake, form, .. }) => {
                let is_done = std::mem::replace(&mut self.has_tried_smallest, true);
                Vec::from_iter(
                    (!is_done).then(|| probes.smallest_exposing(mistake, form)).flatten(),
                )
            }
            None if self.batches > BATCHES.1 => Vec::new(),
            None => {
                let mut trials = std::mem::take(&mut self.untried);
                trials.retain(|trial| trial.weight() < HEAVIEST);
                trials.extend(probes.batch(BATCH.saturating_sub(trials.len()), HEAVIEST));
                trials
            }
        }
    }

    /// The one mistake that would give the program's answers.
    pub fn match_found(&self, symptoms: &Symptoms) -> Option<Suspect> {
        let first = *self.suspects.first()?;
        let is_alone = self.suspects.iter().all(|suspect| suspect.mistake.id == first.mistake.id);
        let is_tested = self.batches > BATCHES.0 && first.failures_explained >= FAILURES_TO_EXPLAIN;
        (is_alone && is_tested && !symptoms.answers_twice()).then_some(first)
    }

    /// The mistake to name, and a small input on which it shows.
    pub fn conclusion(&self, symptoms: &Symptoms) -> Option<(Suspect, &Finding)> {
        let is_proven = |it: &Suspect| it.mistake.telltales.is_empty() || self.has_source;
        self.match_found(symptoms).filter(is_proven).zip(self.lightest_wrong.as_ref())
    }

    pub fn has_ruled_out_all(&self) -> bool {
        self.suspects.is_empty()
    }
}
