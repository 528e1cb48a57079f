//! Works out which problem a failing program is for, and in which style, from its answers.
//!
//! The program may well be wrong. So each puzzle gets a few small inputs with different answers, in
//! each style, the likeliest first. Two different right answers settle the puzzle and the style.

use super::finding::Finding;
use super::hints::Hints;
use super::probes::{Probes, TEST_CASES};
use super::problem::Problem;
use super::settings::Settings;
use super::trial::{Ending, Execution, Trial};
use super::verdict::Verdict;
use crate::puzzle::Variant;
use crate::puzzle::mistake::first_line;
use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

/// Another puzzle's input can send a program into an endless loop, and these are all small.
pub const PATIENCE: Duration = Duration::from_secs(1);
const MOST_STOPPED: usize = 2;
/// A program that has answered none of so many inputs cannot read their kind.
const MOST_UNANSWERED: usize = 4;
const CASES_FOR_EACH_VARIANT: usize = 14;
const LONGEST_CASE: usize = 400;

pub struct Survey {
    /// The problems still to try. Each stands for all the variants of its puzzle.
    untried: VecDeque<Problem>,
    /// The runs so far on the first of those problems.
    findings: Vec<Finding>,
    stopped: usize,
    best: Fit,
}

#[derive(Clone, Copy)]
pub struct Fit {
    pub problem: Problem,
    /// Whether right answers show it. If not, it is a guess.
    pub is_shown: bool,
    answers: usize,
}

impl Survey {
    pub fn new(assumed: Problem, settings: &Settings, hints: &Hints) -> Self {
        let mut variants = vec![assumed.variant];
        if settings.finds_variant {
            variants.extend(hints.variants().filter(|&it| !assumed.variant.puzzle().has(it)));
        }
        let styles = [assumed.exam_style, !assumed.exam_style];
        let in_styles = |variant| styles.map(|exam_style| Problem { variant, exam_style });
        Self {
            untried: variants.into_iter().flat_map(in_styles).collect(),
            findings: Vec::new(),
            stopped: 0,
            best: Fit { problem: assumed, is_shown: false, answers: 0 },
        }
    }

    /// The next problem's inputs, once the last one's are weighed. None, when the survey is over.
    pub fn batch(&mut self, hints: &Hints) -> Vec<Trial> {
        if !self.findings.is_empty()
            && let Some(problem) = self.untried.pop_front()
        {
            self.weigh(problem, hints);
            self.findings.clear();
        }
        let goes_on = !self.best.is_shown && self.stopped < MOST_STOPPED;
        self.untried.front().filter(|_| goes_on).map_or(Vec::new(), |&problem| trials(problem))
    }

    /// Returns whether the rest of the batch is not worth running.
    pub fn observe(&mut self, finding: Finding) -> bool {
        let was_costly = finding.execution.was_costly();
        self.stopped += usize::from(was_costly);
        self.findings.push(finding);
        was_costly || self.findings.len() >= MOST_UNANSWERED && self.answers() == 0
    }

    pub fn best(&self) -> Fit {
        self.best
    }

    fn weigh(&mut self, tried: Problem, hints: &Hints) {
        let variant = self.best_variant(tried.variant, hints);
        let (is_shown, answers) = (self.shows(variant), self.answers());
        // With nothing right, only the style shows: in the other, it prints nothing like an answer.
        let is_better_style = variant == self.best.problem.variant && answers > self.best.answers;
        if is_shown || is_better_style {
            self.best = Fit { problem: Problem { variant, ..tried }, is_shown, answers };
        }
    }

    /// `first`, unless another variant of its puzzle fits better. A slip can make a program right
    /// for another, so one that was named yields only if the program is mostly wrong for it.
    fn best_variant(&self, first: Variant, hints: &Hints) -> Variant {
        first.puzzle().variants.iter().fold(first, |best, &rival| {
            let lead = if hints.named == Some(best) { 2 } else { 1 };
            let needed = lead * self.right_answers(best).len();
            if self.shows(rival) && self.right_answers(rival).len() > needed { rival } else { best }
        })
    }

    /// Anything might print one right answer, over and over.
    fn shows(&self, variant: Variant) -> bool {
        BTreeSet::from_iter(self.right_answers(variant)).len() > 1
    }

    /// A right answer shows the problem even if the program then crashed.
    fn right_answers(&self, variant: Variant) -> Vec<String> {
        let reread = |Finding { trial, execution, .. }: &Finding| {
            let trial = Trial::read(&trial.cases[0].text(), variant, trial.exam_style).pop()?;
            Some(Finding::new(trial, Execution { end: Ending::Exited, ..execution.clone() }))
        };
        let passes =
            self.findings.iter().filter_map(reread).filter(|it| it.verdict == Verdict::Passed);
        passes.flat_map(|finding| finding.answers).collect()
    }

    fn answers(&self) -> usize {
        self.findings.iter().filter(|finding| finding.has_answer()).count()
    }
}

/// Each variant's cases all have different answers, so that no one slip outweighs the rest.
fn trials(Problem { variant, exam_style }: Problem) -> Vec<Trial> {
    let mut trials = Vec::new();
    for &variant in variant.puzzle().variants {
        let mut answers = BTreeSet::new();
        let all = Probes::new(variant, 0, false).batch(TEST_CASES, usize::MAX).into_iter();
        let small = all.filter(|trial| trial.input().len() <= LONGEST_CASE);
        let varied = small.filter(|trial| answers.insert(first_line(&trial.expected()).to_owned()));
        trials.extend(varied.take(CASES_FOR_EACH_VARIANT).map(|it| Trial { exam_style, ..it }));
    }
    // A slow program gets to answer some before it is stopped.
    trials.sort_by_cached_key(|trial| (trial.input().len(), trial.input()));
    trials.dedup_by_key(|trial| trial.input());
    trials
}
