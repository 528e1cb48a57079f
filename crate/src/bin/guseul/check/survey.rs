//! What a program does on a few small cases of one puzzle, in one frame.

use crate::run::{Pool, Runner};
use guseul::hunt::{Ending, Execution, TEST_CASES, TestCase, Verdict, framed, judge, test_cases};
use guseul::puzzle::Variant;
use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

const CASES_FOR_EACH_VARIANT: usize = 14;
const LONGEST_CASE: usize = 400;
/// Another puzzle's input can send a program into an endless loop, and these are all small.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Survey<'a> {
    exam_style: bool,
    runs: Vec<(&'a TestCase, Execution)>,
}

impl<'a> Survey<'a> {
    /// Each variant's all have different answers, so that no one slip outweighs the rest.
    pub fn cases(variants: &[Variant]) -> Vec<TestCase> {
        let mut cases: Vec<TestCase> = Vec::new();
        for &variant in variants {
            let mut answers = BTreeSet::new();
            let all = test_cases(variant, 0, false).take(TEST_CASES);
            let small = all.filter(|case| case.input.len() <= LONGEST_CASE);
            let varied =
                small.filter(|it| answers.insert(it.output.lines().next().map(String::from)));
            cases.extend(varied.take(CASES_FOR_EACH_VARIANT));
        }
        let mut inputs = BTreeSet::new();
        cases.retain(|case| inputs.insert(case.input.clone()));
        // A slow program gets to answer some before it is stopped.
        cases.sort_by_key(|case| case.input.len());
        cases
    }

    pub fn run(
        cases: &'a [TestCase],
        exam_style: bool,
        pool: &mut Pool<impl Runner>,
        limit: Duration,
    ) -> io::Result<Self> {
        let inputs = Vec::from_iter(
            cases.iter().map(|case| framed(std::slice::from_ref(&case.input), exam_style)),
        );
        let (mut executions, mut stopped) = (Vec::new(), 0);
        pool.run_in_order(&inputs, limit.min(PATIENCE), |execution| {
            stopped += usize::from(execution.end.was_stopped());
            executions.push(execution);
            stopped < 2
        })?;
        Ok(Self { exam_style, runs: cases.iter().zip(executions).collect() })
    }

    /// The runs whose case this variant can read, each with whether its answer is right. That shows
    /// the problem even if the program then crashed.
    fn judged(&self, variant: Variant) -> impl Iterator<Item = (&Execution, bool)> {
        self.runs.iter().filter_map(move |(case, execution)| {
            let ended = Execution { end: Ending::Exited, ..execution.clone() };
            let judged = judge(&case.input, variant, self.exam_style, &ended).ok()?;
            Some((execution, judged.verdict == Verdict::Passed))
        })
    }

    pub fn passed(&self, variant: Variant) -> impl Iterator<Item = &Execution> {
        self.judged(variant).filter_map(|(execution, passes)| passes.then_some(execution))
    }

    /// How many it got right; none if they are all the same answer, which anything might print.
    pub fn right_answers(&self, variant: Variant) -> usize {
        let answers =
            Vec::from_iter(self.passed(variant).map(|it| it.stdout.trim().lines().last()));
        if answers.iter().all(|answer| *answer == answers[0]) { 0 } else { answers.len() }
    }

    pub fn is_mostly_right(&self, variant: Variant) -> bool {
        2 * self.passed(variant).count() > self.judged(variant).count()
    }

    /// How often it printed something of an answer's length and frame, right or not.
    pub fn percent_answered(&self) -> usize {
        let answered = self.runs.iter().filter(|(case, execution)| {
            execution.end == Ending::Exited
                && execution.stdout.lines().count() >= case.output.lines().count()
                && execution.stdout.contains("#1") == self.exam_style
        });
        100 * answered.count() / self.runs.len().max(1)
    }
}
