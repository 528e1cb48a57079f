//! Makes a failing input small: tries lighter ones like it, and moves to any that fails the same way.

use super::BATCH;
use super::finding::Finding;
use super::probes::Probes;
use super::trial::Trial;
use std::collections::HashSet;

const MOST_RUNS: usize = 600;
/// Runs that had to be stopped, the first failure included.
const MOST_STOPPED: usize = 2;
/// A slow program should not be run for minutes just to save a few cells.
const MOST_MILLIS: f64 = 40_000.0;
/// An input with more characters than this is worth a few batches of fresh, lighter ones.
const SMALL_ENOUGH: usize = 64;
const FRESH_BATCHES: usize = 4;

pub struct Shrinker {
    smallest: Finding,
    /// The last is the boldest.
    candidates: Vec<Trial>,
    tried: HashSet<String>,
    runs: usize,
    stopped: usize,
    millis: f64,
    fresh_batches: usize,
}

impl Shrinker {
    pub fn new(failure: Finding) -> Self {
        Self {
            candidates: lighter(&failure),
            stopped: usize::from(failure.execution.end.was_stopped()),
            smallest: failure,
            tried: HashSet::new(),
            runs: 0,
            millis: 0.0,
            fresh_batches: 0,
        }
    }

    pub fn smallest(&self) -> &Finding {
        &self.smallest
    }

    fn is_spent(&self) -> bool {
        self.runs >= MOST_RUNS
            || self.stopped >= MOST_STOPPED
            || self.millis >= MOST_MILLIS
            || self.smallest.execution.end.was_stopped() && !self.is_large()
    }

    fn is_large(&self) -> bool {
        let trial = &self.smallest.trial;
        trial.input().len() > SMALL_ENOUGH * trial.cases.len()
    }

    /// Whether the trials still queued are now pointless.
    pub fn consider(&mut self, finding: Finding) -> bool {
        self.runs += 1;
        self.stopped += usize::from(finding.execution.end.was_stopped());
        self.millis += finding.execution.millis;
        self.tried.insert(finding.trial.input());
        let is_better = finding.verdict == self.smallest.verdict;
        if is_better {
            self.candidates = lighter(&finding);
            self.smallest = finding;
        }
        is_better || self.is_spent()
    }

    /// Keeps a failure that turned up later, if it is a lighter one.
    pub fn offer(&mut self, finding: Finding) {
        let is_lighter = finding.trial.weight() < self.smallest.trial.weight();
        if is_lighter && finding.verdict == self.smallest.verdict {
            self.smallest = finding;
        }
    }

    /// Inputs like the smallest failure; when none are left, unrelated ones that are lighter.
    pub fn batch(&mut self, probes: &mut Probes) -> Vec<Trial> {
        if self.is_spent() {
            return Vec::new();
        }
        let mut trials = Vec::new();
        while trials.len() < BATCH
            && let Some(trial) = self.candidates.pop()
        {
            trials.extend(Some(trial).filter(|trial| !self.tried.contains(&trial.input())));
        }
        if trials.is_empty() && self.is_large() && self.fresh_batches < FRESH_BATCHES {
            self.fresh_batches += 1;
            return probes.batch(BATCH, self.smallest.trial.weight());
        }
        trials
    }
}

/// The trial without one of its cases, or with one of them smaller.
fn lighter(finding: &Finding) -> Vec<Trial> {
    let trial = &finding.trial;
    let mut trials = Vec::new();
    for index in (0..trial.cases.len()).filter(|_| trial.cases.len() > 1) {
        let mut fewer = trial.clone();
        fewer.cases.remove(index);
        trials.push(fewer);
    }
    let mut listed = HashSet::new();
    for (index, case) in trial.cases.iter().enumerate() {
        for smaller in case
            .smaller()
            .into_iter()
            .filter(|smaller| smaller.weight() < case.weight() && smaller.is_fair())
        {
            let mut changed = trial.clone();
            changed.cases[index] = smaller.into();
            trials.extend(Some(changed).filter(|changed| listed.insert(changed.input())));
        }
    }
    trials.reverse();
    trials
}
