//! What a program printed, as answers and whatever else is there.

use crate::puzzle::checking::Checkable;
use crate::puzzle::mistake::first_line;

/// What a program prints when it gives up. No counter or score looks like it.
const GAVE_UP: &str = "-1";

/// Bare numbers besides the answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strays {
    None,
    /// Each could be the answer, so they may well be meant as one.
    Answers,
    /// Some are other numbers, such as a counter gives.
    Numbers,
}

pub struct Printout<'a> {
    lines: Vec<&'a str>,
    exam_style: bool,
}

impl<'a> Printout<'a> {
    pub fn new(stdout: &'a str, exam_style: bool) -> Self {
        let lines = stdout.trim_start_matches('\u{feff}').trim().lines().map(str::trim_end);
        Self { lines: lines.collect(), exam_style }
    }

    /// The answer to the case with this `number`, from 1, in as many lines as the `right` one has.
    pub fn answer(&self, case: &dyn Checkable, number: usize, right: &str) -> String {
        let height = right.lines().filter(|line| !case.continues_answer(line)).count();
        let lines = if self.exam_style {
            self.tagged(case, number, height)
        } else {
            let goes_on = self.lines.last().is_some_and(|line| case.continues_answer(line));
            self.lines[self.lines.len().saturating_sub(height + usize::from(goes_on))..].to_vec()
        };
        lines.join("\n").trim_start_matches('\n').to_owned()
    }

    /// What follows the last `#number`, on its line or from the next.
    fn tagged(&self, case: &dyn Checkable, number: usize, height: usize) -> Vec<&'a str> {
        let mut lines = self.lines.iter().enumerate().rev();
        let tagged = lines.find_map(|(at, line)| Some((at, after_tag(line, number)?)));
        let Some((at, first)) = tagged else { return Vec::new() };
        let mut rest = self.lines[at + 1..].iter().copied();
        let mut answer = vec![first];
        answer.extend(rest.by_ref().take(height - usize::from(!first.is_empty())));
        answer.extend(rest.next().filter(|line| case.continues_answer(line)));
        answer
    }

    pub fn has_tag(&self) -> bool {
        self.lines.iter().any(|line| after_tag(line, 1).is_some())
    }

    /// Whether there is more than these answers and their tags.
    pub fn has_more_than(&self, answers: &[String]) -> bool {
        let answer_lines: usize = answers.iter().map(|answer| answer.lines().count()).sum();
        self.untagged(answers.len()).count() > answer_lines
    }

    pub fn strays(&self, answers: &[String], right: &[String]) -> Strays {
        let numbers: Vec<_> = self.untagged(answers.len()).filter(|it| is_number(it)).collect();
        let could_answer = |number: &&str| {
            *number == GAVE_UP || answers.iter().chain(right).any(|it| first_line(it) == *number)
        };
        let (first_half, second_half) = self.lines.split_at(self.lines.len() / 2);
        let is_doubled = first_half == second_half && self.has_more_than(answers);
        if numbers.len() > right.iter().filter(|it| is_number(first_line(it))).count() {
            if numbers.iter().all(could_answer) { Strays::Answers } else { Strays::Numbers }
        } else if is_doubled || answers.iter().zip(right).any(|(it, right)| runs_on(it, right)) {
            Strays::Answers
        } else {
            Strays::None
        }
    }

    /// The lines without the tags of so many cases, and with none left empty.
    fn untagged(&self, cases: usize) -> impl Iterator<Item = &'a str> {
        let tags = if self.exam_style { cases } else { 0 };
        let untag = move |&line| (1..=tags).find_map(|tag| after_tag(line, tag)).unwrap_or(line);
        self.lines.iter().map(untag).filter(|line| !line.is_empty())
    }
}

/// Whether an answer begins as the right one does: with one number, or with a row of them.
pub fn has_form_of(answer: &str, right: &str) -> bool {
    let [answer, right] = [answer, right].map(first_line);
    is_number(answer) || !is_number(right) && answer.split_whitespace().all(is_number)
}

/// Whether a second answer follows the right one on its line, as in `-1-1`.
fn runs_on(answer: &str, right: &str) -> bool {
    answer.strip_prefix(right).is_some_and(|rest| {
        rest.trim_start().starts_with(GAVE_UP) || rest.strip_prefix(' ') == Some(right)
    })
}

fn is_number(text: &str) -> bool {
    text.parse::<i64>().is_ok()
}

fn after_tag(line: &str, number: usize) -> Option<&str> {
    let rest = line.strip_prefix('#')?.strip_prefix(itoa::Buffer::new().format(number))?;
    (rest.is_empty() || rest.starts_with(' ')).then(|| rest.trim_start())
}
