//! One run of a program: what goes in, and how what comes out is judged.

use super::verdict::{Verdict, Warning};
use crate::base::words::{Words, fixed};
use crate::puzzle::checking::Checkable;
use crate::puzzle::{Choice, Variant};
use crate::solution::cases;
use serde::Deserialize;
use std::rc::Rc;

static EARLIER_FAILURES: Words = fixed("that failed before", "전에 틀렸던 입력");

#[derive(Clone)]
pub struct Trial {
    /// One, unless in the exam's style.
    pub cases: Vec<Rc<dyn Checkable>>,
    pub kind: &'static Words,
    pub exam_style: bool,
}

impl Trial {
    /// The trials that a saved input makes. What the judge could not give is left out.
    pub fn read(text: &str, variant: Variant, exam_style: bool) -> Vec<Self> {
        let mut found: Vec<Rc<dyn Checkable>> = Vec::new();
        let reading = cases::read(text, Choice::Given(variant), &mut |case, _| {
            found.extend(case.checkable().filter(|case| case.is_fair()).map(Rc::from));
            Ok(())
        });
        let together = if exam_style { found.len().max(1) } else { 1 };
        let trials = found.chunks(together).filter(|_| reading.is_ok());
        trials
            .map(|cases| Self { cases: cases.to_vec(), kind: &EARLIER_FAILURES, exam_style })
            .collect()
    }

    pub fn input(&self) -> String {
        let count = if self.exam_style { format!("{}\n", self.cases.len()) } else { String::new() };
        self.cases.iter().fold(count, |input, case| input + &case.text())
    }

    pub fn expected(&self) -> String {
        let tag = |number| if self.exam_style { format!("#{number} ") } else { String::new() };
        (1..)
            .zip(&self.cases)
            .map(|(number, case)| tag(number) + &case.output())
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn weight(&self) -> usize {
        self.cases.iter().map(|case| case.weight()).sum()
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Execution {
    pub end: Ending,
    pub stdout: String,
    pub stderr: String,
    pub millis: f64,
    /// It took its input from a file, not from standard input.
    pub read_file: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    #[default]
    Exited,
    Crashed,
    Timeout,
    /// It was stopped for printing too much.
    Flooded,
}

impl Ending {
    /// Such a run costs the user the whole time limit, or much of it.
    pub fn was_stopped(self) -> bool {
        matches!(self, Self::Timeout | Self::Flooded)
    }
}

/// A trial, judged.
#[derive(Clone)]
pub struct Finding {
    pub trial: Trial,
    pub execution: Execution,
    pub verdict: Verdict,
    /// The program's answer to each case, without any debug prints.
    pub answers: Vec<String>,
    /// The first case that it got wrong, or else the last.
    pub culprit: usize,
    pub warnings: Vec<Warning>,
}

impl Finding {
    pub fn new(trial: Trial, execution: Execution) -> Self {
        let lines: Vec<&str> = execution
            .stdout
            .trim_start_matches('\u{feff}')
            .trim()
            .lines()
            .map(str::trim_end)
            .collect();
        let (mut answers, mut wrong, mut answer_lines) = (Vec::new(), None, 0);
        for (index, case) in trial.cases.iter().enumerate() {
            let right = case.output();
            let answer = if trial.exam_style {
                tagged_answer(&**case, &lines, index + 1, &right)
            } else {
                last_answer(&**case, &lines, &right).to_vec()
            };
            answer_lines += answer.len();
            let answer = answer.join("\n").trim_start_matches('\n').to_owned();
            if answer != right && !case.also_accepts(&answer) {
                wrong.get_or_insert(index);
            }
            answers.push(answer);
        }
        let verdict = match execution.end {
            Ending::Exited if wrong.is_none() => Verdict::Passed,
            Ending::Exited | Ending::Flooded => Verdict::Wrong,
            Ending::Crashed => Verdict::Crashed,
            Ending::Timeout => Verdict::Timeout,
        };
        let signs = [
            (
                Warning::DebugPrints,
                verdict == Verdict::Passed
                    && lines.iter().filter(|line| !line.is_empty()).count() > answer_lines,
            ),
            (Warning::ReadsFile, execution.read_file),
            (
                Warning::ExamStyle,
                !trial.exam_style
                    && verdict != Verdict::Passed
                    && lines.iter().any(|line| after_tag(line, 1).is_some()),
            ),
            (Warning::Flooded, execution.end == Ending::Flooded),
        ];
        let warnings =
            signs.into_iter().filter_map(|(warning, applies)| applies.then_some(warning)).collect();
        Self {
            culprit: wrong.unwrap_or(trial.cases.len() - 1),
            trial,
            execution,
            verdict,
            answers,
            warnings,
        }
    }

    /// Whether the program printed an answer to its first case, right or wrong.
    pub fn has_answer(&self) -> bool {
        self.answers.first().is_some_and(|answer| !answer.is_empty())
    }

    /// The first case in the other frame, if the frame may be why it failed and that is cheap to try.
    pub fn reframed(&self) -> Option<Trial> {
        let Trial { cases, kind, exam_style } = &self.trial;
        let is_tagged = if *exam_style {
            self.has_answer()
        } else {
            self.warnings.contains(&Warning::ExamStyle)
        };
        if self.verdict == Verdict::Passed || self.execution.end.was_stopped() || is_tagged {
            return None;
        }
        Some(Trial { cases: cases.get(..1)?.to_vec(), kind, exam_style: !exam_style })
    }
}

/// How many lines every right answer has.
fn height(case: &dyn Checkable, answer: &str) -> usize {
    answer.lines().filter(|line| !case.continues_answer(line)).count()
}

/// The end of the output. What comes before it is debug prints.
fn last_answer<'a>(case: &dyn Checkable, lines: &'a [&'a str], right: &str) -> &'a [&'a str] {
    let more = usize::from(lines.last().is_some_and(|line| case.continues_answer(line)));
    &lines[lines.len().saturating_sub(height(case, right) + more)..]
}

fn after_tag(line: &str, number: usize) -> Option<&str> {
    let rest = line.strip_prefix('#')?.strip_prefix(itoa::Buffer::new().format(number))?;
    (rest.is_empty() || rest.starts_with(' ')).then(|| rest.trim_start())
}

/// What follows the last `#number`, on its line or from the next.
fn tagged_answer<'a>(
    case: &dyn Checkable,
    lines: &[&'a str],
    number: usize,
    right: &str,
) -> Vec<&'a str> {
    let tagged =
        lines.iter().enumerate().rev().find_map(|(at, line)| Some((at, after_tag(line, number)?)));
    let Some((at, first)) = tagged else { return Vec::new() };
    let mut rest = lines[at + 1..].iter().copied();
    let mut answer = vec![first];
    answer.extend(rest.by_ref().take(height(case, right) - usize::from(!first.is_empty())));
    answer.extend(rest.next().filter(|line| case.continues_answer(line)));
    answer
}
