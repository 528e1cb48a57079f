//! One run of a program, judged.

use super::printout::{Printout, Strays, has_form_of};
use super::trial::{Ending, Execution, Trial};
use super::verdict::{Verdict, Warning};

/// How Python, Java, Node and the C library say that a file, or the program's own, is not there.
const MISSING_FILE: [&str; 7] = [
    "No such file or directory",
    "FileNotFoundError",
    "FileNotFoundException",
    "NoSuchFileException",
    "ClassNotFoundException",
    "ENOENT",
    "Cannot find module",
];

#[derive(Clone)]
pub struct Finding {
    pub trial: Trial,
    pub execution: Execution,
    pub verdict: Verdict,
    /// The program's answer to each case, without any debug prints.
    pub answers: Vec<String>,
    /// The first case that it got wrong.
    pub culprit: Option<usize>,
    pub strays: Strays,
    /// Those that hold of the program, once any run has shown them.
    pub warnings: Vec<Warning>,
}

impl Finding {
    pub fn new(trial: Trial, execution: Execution) -> Self {
        let printout = Printout::new(&execution.stdout, trial.exam_style);
        let right: Vec<_> = trial.cases.iter().map(|case| case.output()).collect();
        let answer = |at: usize| printout.answer(&*trial.cases[at], at + 1, &right[at]);
        let answers: Vec<_> = (0..right.len()).map(answer).collect();
        let culprit = (0..right.len())
            .find(|&at| answers[at] != right[at] && !trial.cases[at].also_accepts(&answers[at]));
        let verdict = match execution.end {
            Ending::Exited if culprit.is_none() => Verdict::Passed,
            Ending::Exited | Ending::Flooded => Verdict::Wrong,
            Ending::Crashed => Verdict::Crashed,
            Ending::Timeout => Verdict::Timeout,
        };
        let has_passed = verdict == Verdict::Passed;
        let signs = [
            (Warning::DebugPrints, has_passed && printout.has_more_than(&answers)),
            (Warning::ReadsFile, execution.read_file),
            (Warning::ExamStyle, !trial.exam_style && !has_passed && printout.has_tag()),
            (Warning::Flooded, execution.end == Ending::Flooded),
        ];
        let warnings =
            signs.into_iter().filter_map(|(warning, applies)| applies.then_some(warning)).collect();
        let strays = printout.strays(&answers, &right);
        Self { trial, execution, verdict, answers, culprit, strays, warnings }
    }

    /// Whether the program printed something like an answer to its first case, right or wrong.
    pub fn has_answer(&self) -> bool {
        let answer = &self.answers[0];
        !answer.is_empty() && has_form_of(answer, &self.trial.cases[0].output())
    }

    /// How this run failed, where there is more to say than the verdict.
    pub fn mishap(&self) -> Option<Warning> {
        let wrong = self.culprit.map(|at| (&self.answers[at], self.trial.cases[at].output()));
        let misses_file = MISSING_FILE.iter().any(|sign| self.execution.stderr.contains(sign));
        match (self.execution.end, wrong) {
            (Ending::Crashed, None) => Some(Warning::CrashAfterAnswer),
            (Ending::Timeout, None) => Some(Warning::HangAfterAnswer),
            (Ending::Crashed | Ending::Exited, _) if misses_file => Some(Warning::MissingFile),
            (Ending::Exited, Some((answer, _))) if answer.is_empty() => Some(Warning::NoAnswer),
            (Ending::Exited, Some((answer, right))) if !has_form_of(answer, &right) => {
                Some(Warning::NotAnAnswer)
            }
            _ => None,
        }
    }
}
