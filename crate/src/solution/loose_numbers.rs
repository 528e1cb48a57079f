//! Numbers that stand beside the cases: a count of them, their answers, or line numbers.

use super::claims::announces_answer;
use crate::base::words::Count;
use crate::text::{Code, Fault, Kind, Line, Lines};
use crate::words;

/// A larger number before the first case is a problem's number or a year, not a count of cases.
const LARGEST_COUNT: usize = 999;

/// What has been read before the next line.
#[derive(Clone, Copy)]
pub struct Past {
    pub cases: usize,
    /// The last line of the last case.
    pub case_end: Option<Line>,
    /// Where the last line of data ends, in a case or not.
    pub data_end: usize,
}

/// How many of the next lines are numbers beside the cases: a count, answers, or line numbers.
#[inline(always)]
pub fn numbers_aside(lines: Lines, first: Line, past: Past) -> usize {
    if first.holds(1) {
        return lone_numbers_aside(lines, first, past);
    }
    usize::from(past.cases > 0 && first.holds(2) && is_exam_answer(lines, first, past.cases))
}

/// Lone numbers can be a puzzle only in pairs, and only where they are nothing else.
#[inline(never)]
fn lone_numbers_aside(lines: Lines, first: Line, past: Past) -> usize {
    let lead = lines.text.get(past.data_end..first.start()).unwrap_or_default();
    let heading = lead.trim_ascii_end().lines().next_back().unwrap_or_default();
    if (past.cases > 0 || first.worded) && announces_answer(heading) {
        // One for each case, or an expected and an actual one. Of more, the rest may be a puzzle.
        let most = past.cases.max(2);
        let run = lone_run(lines).take(most + 1).count();
        return if run <= most { run } else { 1 };
    }
    let follows_case =
        past.case_end.is_some_and(|end| end.end() == past.data_end && follows(lines, end, first));
    let is_after_pair = past.case_end.is_some_and(|end| end.holds(1));
    if is_after_pair && follows_case {
        return 0;
    }
    let is_ordinal =
        |(line, ordinal): &(Line, i32)| line.first_number(lines.text).value == *ordinal;
    let gutter = lone_run(lines).zip(1..).take_while(is_ordinal).count();
    if gutter >= 3 {
        return gutter;
    }
    let run = lone_run(lines).count();
    let are_answers =
        past.cases > 0 && !is_after_pair && (follows_case && run == past.cases || first.worded);
    if are_answers { run } else { run % 2 }
}

/// The next line, and the lone numbers after it that no prose sets apart, nor names as an answer.
pub fn lone_run(lines: Lines<'_>) -> impl Iterator<Item = Line> {
    let goes_on = move |pair: &[Line]| {
        let is_answer = || announces_answer(&lines.text[pair[0].end()..pair[1].start()]);
        pair[1].holds(1) && follows(lines, pair[0], pair[1]) && !(pair[1].worded && is_answer())
    };
    let rest = lines.ahead.windows(2).take_while(move |pair| goes_on(pair)).map(|pair| pair[1]);
    lines.peek(0).into_iter().chain(rest)
}

fn follows(lines: Lines, first: Line, second: Line) -> bool {
    first.end() <= second.start() && lines.prose_between(first, second).is_none()
}

/// `#2 28`, as the exam wants answers printed, and not a size behind a comment marker.
fn is_exam_answer(lines: Lines, line: Line, cases: usize) -> bool {
    let mut numbers = line.numbers(lines.text).map(|number| number.value as usize);
    let (Some(case), Some(answer)) = (numbers.next(), numbers.next()) else { return false };
    let heads_board = lines.peek(1).is_some_and(|next| match next.kind {
        Kind::Cells => next.count() == answer.saturating_add(1),
        _ => next.count() == case && case >= 3,
    });
    line.margin(lines.text).ends_with(b"#") && case <= cases && !heads_board
}

/// A count is dressed like the case below it; `2.`, `(2)` and `#2` number a case.
pub fn is_count(lines: Lines, line: Line) -> bool {
    let is_alike =
        |next: Line| next.margin(lines.text) == line.margin(lines.text) && !next.holds(1);
    let is_bare = !line.worded && !line.bytes(lines.text).ends_with(b".");
    is_bare && lines.peek(1).is_some_and(|next| is_alike(next) && follows(lines, line, next))
}

pub fn check_count(text: &str, line: Line, cases: usize) -> Result<(), Fault> {
    let promised = line.first_number(text).value.max(0) as usize;
    if promised <= cases || promised > LARGEST_COUNT {
        return Ok(());
    }
    let (wanted, found) = (Count(promised, "case"), Count(cases, "case"));
    let words = words!(
        "This line promises {wanted}, but the text has only {found}.",
        "이 줄에는 케이스가 {promised}개라고 되어 있는데 {cases}개만 있습니다.",
    );
    Err(Fault::new(Code::CaseCount, line.start(), words))
}
