//! Finds the input on which a program fails, shrinks it, and names the mistake.
//!
//! The hunt does no I/O. A driver asks for the upcoming inputs, runs the program on them, and
//! records what happened, in order, until there are no more.
//!
//! ```text
//! probing ──a failure──▶ shrinking ──▶ diagnosing ──▶ done
//!    └───────────────── none ──────────────────────────▲
//! ```

mod counterexample;
mod diagnosis;
mod finding;
mod judged;
mod lookup;
mod printout;
mod probes;
mod progress;
mod report;
mod shrinker;
mod symptoms;
mod tally;
mod trial;
mod verdict;

pub use judged::{Judged, judge};
pub use lookup::{
    Demonstration, Possibility, PrintedAnswer, catalogue, explain_answer, parting_step,
    possibilities,
};
pub use probes::{TEST_CASES, TestCase, test_cases};
pub use progress::{Progress, Stage};
pub use report::{Failure, Report};
pub use trial::{Ending, Execution, framed};
pub use verdict::{Verdict, Warning};

use crate::puzzles::variant_named;
use crate::text::Refusal;
use diagnosis::Diagnosis;
use finding::Finding;
use probes::Probes;
use serde::Deserialize;
use shrinker::Shrinker;
use std::collections::VecDeque;
use symptoms::Symptoms;
use tally::Tally;
use trial::Trial;

/// Inputs are planned this many at a time, however many a driver runs at once, so that the same
/// seed gives the same hunt on any number of cores.
const BATCH: usize = 32;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub variant: String,
    pub seed: u64,
    /// How many inputs a program must get right to pass.
    pub runs: Option<usize>,
    /// Inputs begin with a count of cases, and answers with `#1`, `#2`, …
    pub exam_style: bool,
    /// Inputs to try before any other, such as those that failed last time.
    pub first: Vec<String>,
    /// The program's code. Without it, a mistake that answers alone cannot prove is not named.
    pub source: Option<String>,
}

pub struct Hunt {
    stage: Stage,
    planned: usize,
    exam_style: bool,
    probes: Probes,
    queue: VecDeque<Trial>,
    shrinker: Option<Shrinker>,
    symptoms: Symptoms,
    diagnosis: Diagnosis,
    tally: Tally,
}

impl Hunt {
    pub fn new(settings: &Settings) -> Result<Self, Refusal> {
        let variant = variant_named(&settings.variant)?;
        let id = variant.id;
        let checking = variant.puzzle.checking.as_ref().ok_or_else(|| {
            Refusal::bad_option(crate::words!(
                "Programs for {id} cannot be checked.",
                "{id} 풀이는 검사할 수 없습니다."
            ))
        })?;
        let planned = settings.runs.unwrap_or(checking.runs).max(1);
        let queue = settings
            .first
            .iter()
            .flat_map(|text| Trial::read(text, variant, settings.exam_style))
            .take(planned)
            .collect();
        let probes = Probes::new(variant, settings.seed, settings.exam_style);
        let mut hunt = Self {
            stage: Stage::Probing,
            planned,
            exam_style: settings.exam_style,
            probes,
            queue,
            shrinker: None,
            symptoms: Symptoms::default(),
            diagnosis: Diagnosis::new(variant, settings.source.as_deref()),
            tally: Tally::default(),
        };
        hunt.plan();
        Ok(hunt)
    }

    /// Up to `most` inputs to run next. None means that the hunt is over.
    pub fn upcoming(&self, most: usize) -> Vec<String> {
        self.queue.iter().take(most).map(Trial::input).collect()
    }

    /// Takes the result of the first upcoming input. Returns whether the others still stand.
    pub fn record(&mut self, execution: Execution) -> bool {
        let Some(trial) = self.queue.pop_front() else { return false };
        let mut finding = Finding::new(trial, execution);
        if finding.trial.exam_style != self.exam_style {
            self.tally.count_reframed(&finding);
            self.plan();
            return false;
        }
        self.symptoms.observe(&mut finding);
        self.tally.count(&finding, self.stage);
        let reframed = (self.tally.runs == 1).then(|| finding.reframed()).flatten();
        self.diagnosis.observe(&finding);
        let turns = match (self.stage, &mut self.shrinker) {
            (Stage::Probing, _) if finding.verdict != Verdict::Passed => {
                self.diagnosis.untried = self.queue.drain(..).collect();
                self.shrink(finding);
                true
            }
            (Stage::Shrinking, Some(shrinker)) => shrinker.consider(finding),
            (Stage::Diagnosing, Some(shrinker)) => {
                shrinker.offer(finding);
                self.diagnosis.is_spent(&self.symptoms)
            }
            _ => false,
        };
        if turns {
            self.queue.clear();
        }
        let stands = !self.queue.is_empty();
        self.queue.extend(reframed);
        self.plan();
        stands
    }

    fn shrink(&mut self, failure: Finding) {
        (self.stage, self.shrinker) = (Stage::Shrinking, Some(Shrinker::new(failure)));
    }

    /// Fills an empty queue, moving on through the stages until one has something to run.
    fn plan(&mut self) {
        while self.queue.is_empty() && self.stage != Stage::Done {
            if self.stage == Stage::Probing
                && let Some(failure) = self.symptoms.convict(self.tally.runs >= self.planned)
            {
                self.shrink(failure);
            }
            let (trials, next_stage) = match (self.stage, &mut self.shrinker) {
                (Stage::Probing, _) => (
                    self.probes.batch(BATCH.min(self.planned - self.tally.runs), usize::MAX),
                    Stage::Done,
                ),
                (Stage::Shrinking, Some(shrinker)) => {
                    (shrinker.batch(&mut self.probes), Stage::Diagnosing)
                }
                // A program that had to be stopped would cost the time limit again and again.
                (_, Some(shrinker)) if shrinker.smallest().execution.end.was_stopped() => {
                    (Vec::new(), Stage::Done)
                }
                _ => (self.diagnosis.batch(&mut self.probes, &self.symptoms), Stage::Done),
            };
            if trials.is_empty() {
                self.stage = next_stage;
            }
            self.queue = trials.into();
        }
    }

    /// How the program ran on the input of the report's failure.
    pub fn failing_execution(&self) -> Option<&Execution> {
        Some(&self.failure()?.execution)
    }

    /// One that shows the named mistake, or else the smallest, which may be a crash.
    fn failure(&self) -> Option<&Finding> {
        let conclusion = self.finished_diagnosis().and_then(|it| it.conclusion(&self.symptoms));
        conclusion.map(|(_, finding)| finding).or(self.shrinker.as_ref().map(Shrinker::smallest))
    }

    fn finished_diagnosis(&self) -> Option<&Diagnosis> {
        (self.stage == Stage::Done).then_some(&self.diagnosis)
    }

    pub fn has_failed(&self) -> bool {
        self.shrinker.is_some()
    }

    pub fn progress(&self) -> Progress {
        Progress {
            stage: self.stage,
            words: self.stage.words(),
            runs: self.tally.runs,
            planned: self.planned,
        }
    }

    /// What is known so far. A cause is named only once the hunt is over.
    pub fn report(&self) -> Report {
        self.tally.report(self.failure(), &self.symptoms, self.finished_diagnosis())
    }
}
