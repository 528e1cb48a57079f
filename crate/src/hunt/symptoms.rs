//! What no one run can show: that all of them fail alike, or that stray numbers are second answers.

use super::finding::Finding;
use super::printout::Strays;
use super::trial::Ending;
use super::verdict::Verdict;

/// Within so many runs, a debug print of a number shows one that could not be the answer.
const RUNS_TO_SHOW_DEBUGGING: usize = 64;
/// Fewer answers than this can be alike by chance.
const ANSWERS_TO_BE_ALIKE: usize = 16;

#[derive(Default)]
pub struct Symptoms {
    runs: usize,
    passes: usize,
    pub crashes: usize,
    answers: usize,
    first_answer: Option<String>,
    answers_differ: bool,
    prints_numbers: bool,
    has_answered_twice: bool,
    /// The first run that passed only if its stray answers are debug prints.
    doubtful_pass: Option<Finding>,
    /// They are not.
    is_convicted: bool,
}

impl Symptoms {
    /// Fails a run with two answers, once those are known to be meant.
    pub fn observe(&mut self, finding: &mut Finding) {
        if finding.strays == Strays::Answers && finding.verdict == Verdict::Passed {
            if self.is_convicted {
                finding.verdict = Verdict::Wrong;
            } else if self.doubtful_pass.is_none() {
                self.doubtful_pass = Some(finding.clone());
            }
        }
        self.runs += 1;
        self.passes += usize::from(finding.verdict == Verdict::Passed);
        self.crashes += usize::from(finding.verdict == Verdict::Crashed);
        self.prints_numbers |= finding.strays == Strays::Numbers;
        self.has_answered_twice |= finding.strays == Strays::Answers;
        for answer in finding.answers.iter().filter(|_| finding.execution.end == Ending::Exited) {
            self.answers += 1;
            self.answers_differ |=
                self.first_answer.get_or_insert_with(|| answer.clone()) != answer;
        }
    }

    /// A run that seemed to pass, but gave two answers, as soon as that can be told.
    pub fn convict(&mut self, is_last_chance: bool) -> Option<Finding> {
        let is_ripe = is_last_chance || self.runs >= RUNS_TO_SHOW_DEBUGGING;
        let finding = self.doubtful_pass.take_if(|_| is_ripe && !self.prints_numbers)?;
        self.is_convicted = true;
        Some(Finding { verdict: Verdict::Wrong, ..finding })
    }

    pub fn answers_twice(&self) -> bool {
        self.is_convicted || self.has_answered_twice && !self.prints_numbers
    }

    pub fn blames_second_answer(&self, failure: &Finding) -> bool {
        let has_ended = failure.execution.end == Ending::Exited;
        has_ended && failure.strays == Strays::Answers && self.answers_twice()
    }

    /// Whether the runs so far are so alike that other inputs should be seen before that is said.
    pub fn is_monotonous(&self) -> bool {
        self.passes == 0 || !self.answers_differ
    }

    pub fn fails_everything(&self) -> bool {
        self.passes == 0 && self.runs >= ANSWERS_TO_BE_ALIKE
    }

    pub fn always_crashes(&self) -> bool {
        self.crashes == self.runs
    }

    pub fn always_answers_alike(&self) -> bool {
        !self.answers_differ && self.answers >= ANSWERS_TO_BE_ALIKE
    }
}
