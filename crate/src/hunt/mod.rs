//! Finds the input on which a program fails, shrinks it, and names the mistake.
//!
//! The hunt does no I/O. A driver asks for the upcoming inputs, runs the program on them, and
//! records what happened, in order, until there are no more.
//!
//! ```text
//! probing ──a failure──▶ surveying ──▶ shrinking ──▶ diagnosing ──▶ done
//!   │ ▲──another problem───┘                                          ▲
//!   └──────────────────────────── none ───────────────────────────────┘
//! ```

mod counterexample;
mod diagnosis;
mod fault;
mod finding;
mod hints;
mod judged;
mod limits;
mod lookup;
mod printout;
mod probes;
mod problem;
mod progress;
mod report;
mod settings;
mod shrinker;
mod survey;
mod symptoms;
mod tally;
mod trial;
mod verdict;

pub use fault::{Access, Fault, FaultKind};
pub use judged::{Judged, judge};
pub use limits::{Limit, Unsupported};
pub use lookup::{
    Demonstration, Possibility, PrintedAnswer, catalogue, explain_answer, parting_step,
    possibilities,
};
pub use probes::{TEST_CASES, TestCase, test_cases};
pub use problem::Problem;
pub use progress::{Progress, Stage};
pub use report::{Failure, Report};
pub use settings::Settings;
pub use trial::{Ending, Execution, framed};
pub use verdict::{Verdict, Warning};

use crate::text::Refusal;
use diagnosis::Diagnosis;
use finding::Finding;
use hints::Hints;
use probes::Probes;
use shrinker::Shrinker;
use std::collections::VecDeque;
use std::time::Duration;
use survey::Survey;
use symptoms::Symptoms;
use tally::Tally;
use trial::Trial;

/// Inputs are planned this many at a time, however many a driver runs at once, so that the same
/// seed gives the same hunt on any number of cores.
const BATCH: usize = 32;

pub struct Hunt {
    settings: Settings,
    hints: Hints,
    problem: Problem,
    stage: Stage,
    planned: usize,
    probes: Probes,
    queue: VecDeque<Trial>,
    survey: Survey,
    shrinker: Option<Shrinker>,
    symptoms: Symptoms,
    diagnosis: Diagnosis,
    tally: Tally,
}

impl Hunt {
    pub fn new(settings: &Settings) -> Result<Self, Refusal> {
        let hints = Hints::new(settings)?;
        let problem = hints.problem(settings)?;
        Ok(Self::of(problem, settings.clone(), hints))
    }

    fn of(problem: Problem, settings: Settings, hints: Hints) -> Self {
        let Problem { variant, exam_style } = problem;
        let usual = variant.puzzle().checking.as_ref().map_or(0, |checking| checking.runs);
        let planned = settings.runs.unwrap_or(usual).max(1);
        let first = settings.first.iter().flat_map(|text| Trial::read(text, variant, exam_style));
        let mut hunt = Self {
            stage: Stage::Probing,
            planned,
            probes: Probes::new(variant, settings.seed, exam_style),
            queue: first.take(planned).collect(),
            survey: Survey::new(problem, &settings, &hints),
            shrinker: None,
            symptoms: Symptoms::default(),
            diagnosis: Diagnosis::new(variant, settings.source.as_deref()),
            tally: Tally::default(),
            settings,
            hints,
            problem,
        };
        hunt.plan();
        hunt
    }

    /// The time limit for the upcoming inputs, which is at most `allowed`.
    pub fn time_limit(&self, allowed: Duration) -> Duration {
        if self.stage == Stage::Surveying { allowed.min(survey::PATIENCE) } else { allowed }
    }

    /// Up to `most` inputs to run next. None means that the hunt is over.
    pub fn upcoming(&self, most: usize) -> Vec<String> {
        self.queue.iter().take(most).map(Trial::input).collect()
    }

    /// Takes the result of the first upcoming input. Returns whether the others are still wanted.
    pub fn record(&mut self, execution: Execution) -> bool {
        let Some(trial) = self.queue.pop_front() else { return false };
        let finding = Finding::new(trial, execution);
        let drops_queue = match self.stage {
            Stage::Surveying => self.survey.observe(finding),
            _ => self.observe(finding),
        };
        if drops_queue {
            self.queue.clear();
        }
        let are_wanted = !self.queue.is_empty();
        self.plan();
        are_wanted
    }

    /// Returns whether the inputs that were planned are no longer wanted.
    fn observe(&mut self, mut finding: Finding) -> bool {
        let met_runners_limit = finding.execution.met_runners_limit();
        // Filling the memory takes seconds, which no smaller input is worth.
        let is_last = met_runners_limit || finding.execution.filled_memory();
        self.symptoms.observe(&mut finding);
        self.tally.count(&finding, self.stage);
        self.diagnosis.observe(&finding);
        let drops_queue = match (self.stage, &mut self.shrinker) {
            (Stage::Probing, _) if finding.verdict != Verdict::Passed => {
                self.diagnosis.untried = self.queue.drain(..).collect();
                self.fail(finding);
                true
            }
            // The failure that we have is the program's own, and stands.
            _ if met_runners_limit => true,
            (Stage::Shrinking, Some(shrinker)) => shrinker.consider(finding),
            (Stage::Diagnosing, Some(shrinker)) => {
                shrinker.offer(finding);
                self.diagnosis.is_spent(&self.symptoms)
            }
            _ => false,
        };
        if is_last {
            self.stage = Stage::Done;
        }
        drops_queue || is_last
    }

    fn fail(&mut self, failure: Finding) {
        // The first batch tells all problems apart, so a program that gets through it is for this one.
        let is_in_doubt = self.tally.runs <= BATCH && self.tally.fit.is_none();
        // If the hunt may not move, a survey gives only a warning, so a slow program is spared it.
        let may_move = self.settings.finds_variant || self.settings.finds_style;
        let surveys = is_in_doubt && (may_move || !failure.execution.was_costly());
        self.stage = if surveys { Stage::Surveying } else { Stage::Shrinking };
        self.shrinker = Some(Shrinker::new(failure));
    }

    /// Fills an empty queue, moving on through the stages until one has something to run.
    fn plan(&mut self) {
        while self.queue.is_empty() && self.stage != Stage::Done {
            if self.stage == Stage::Probing
                && let Some(failure) = self.symptoms.convict(self.tally.runs >= self.planned)
            {
                self.fail(failure);
            }
            let (trials, next_stage) = match (self.stage, &mut self.shrinker) {
                (Stage::Probing, _) => (
                    self.probes.batch(BATCH.min(self.planned - self.tally.runs), usize::MAX),
                    Stage::Done,
                ),
                (Stage::Surveying, _) => (self.survey.batch(&self.hints), Stage::Shrinking),
                (Stage::Shrinking, Some(shrinker)) => {
                    (shrinker.batch(&mut self.probes), Stage::Diagnosing)
                }
                // A program that had to be stopped would cost the time limit again and again.
                (_, Some(shrinker)) if shrinker.smallest().execution.end.was_stopped() => {
                    (Vec::new(), Stage::Done)
                }
                _ => (self.diagnosis.batch(&mut self.probes, &self.symptoms), Stage::Done),
            };
            self.queue = trials.into();
            if self.queue.is_empty()
                && std::mem::replace(&mut self.stage, next_stage) == Stage::Surveying
            {
                self.settle_problem();
            }
        }
    }

    /// Starts again on the problem that the survey found, as far as the settings allow.
    fn settle_problem(&mut self) {
        let (fit, assumed) = (self.survey.best(), self.problem);
        let Settings { finds_variant, finds_style, .. } = self.settings;
        let problem = Problem {
            variant: if finds_variant { fit.problem } else { assumed }.variant,
            exam_style: if finds_style { fit.problem } else { assumed }.exam_style,
        };
        if problem != assumed {
            *self = Self::of(problem, self.settings.clone(), self.hints.clone());
        }
        self.tally.fit = Some(fit);
    }

    /// Adds a fault that further runs have shown on the failing input.
    pub fn blame(&mut self, fault: Fault) {
        self.tally.blamed.push(fault);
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
        self.tally.report(self.problem, self.failure(), &self.symptoms, self.finished_diagnosis())
    }
}
