//! Offers the data lines to each puzzle's reader, and accounts for those that none takes.

use super::claims::announces_answer;
use super::{Code, Fault, Kind, Line, Lines};
use crate::PUZZLES;
use crate::puzzle::{Case, Choice, Puzzle, Variant};
use crate::words;
use crate::words::{Count, fixed};
use std::ops::Range;

/// A larger number before the first case is a problem's number or a year, not a count of cases.
const LARGEST_COUNT: usize = 999;

/// Calls `found` with each case of `text` and the bytes that it spans.
pub fn read(
    text: &str,
    choice: Choice,
    found: &mut dyn FnMut(Box<dyn Case>, Range<usize>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut all = Lines::find(text, 0..text.len());
    let mut lines = Lines::new(text, &all);
    let mut count_line = None;
    let mut cases = 0;
    let mut case_end = None;
    while let Some(first) = lines.peek(0) {
        let data_end = all[..all.len() - lines.ahead.len()].last().map_or(0, |line| line.end());
        let aside = numbers_aside(lines, first, Past { cases, case_end, data_end });
        if aside > 0 {
            if cases == 0 {
                count_line = Some(first).filter(|&line| is_count(lines, line));
            }
            lines.skip(aside);
            continue;
        }
        let Some(puzzle) = PUZZLES.iter().find(|puzzle| (puzzle.opens)(lines, choice)) else {
            skip_stray(&mut lines, first).map_err(|fault| name_case(fault, cases, lines))?;
            continue;
        };
        let before = lines;
        let case = match choice {
            Choice::Given(variant) if !puzzle.has(variant) => {
                Err(wrong_puzzle(first, puzzle, variant))
            }
            _ => (puzzle.read)(&mut lines, choice),
        };
        let case = case.map_err(|fault| name_case(fault, cases, before))?;
        let taken = &before.ahead[..before.ahead.len() - lines.ahead.len()];
        let last = *taken.last().unwrap_or(&first);
        let mut end = last.end();
        case_end = Some(last);
        if let Some(rest) = lines.given_back {
            let index = all.len() - lines.ahead.len() - 1;
            all[index] = rest;
            lines = Lines::new(text, &all[index..]);
            end = text[..rest.start()].trim_end().len();
        }
        lines.skip(case.echoed_lines(lines));
        found(case, first.start()..end)?;
        cases += 1;
    }
    match count_line {
        _ if cases == 0 => Err(no_puzzle(&all)),
        Some(line) => check_count(text, line, cases),
        None => Ok(()),
    }
}

/// What has been read before the next line.
#[derive(Clone, Copy)]
struct Past {
    cases: usize,
    /// The last line of the last case.
    case_end: Option<Line>,
    /// Where the last line of data ends, in a case or not.
    data_end: usize,
}

/// How many of the next lines are numbers beside the cases: a count, answers, or line numbers.
#[inline(always)]
fn numbers_aside(lines: Lines, first: Line, past: Past) -> usize {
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

/// The next line, and the lone numbers after it that no prose sets apart.
fn lone_run(lines: Lines<'_>) -> impl Iterator<Item = Line> {
    let goes_on = move |pair: &[Line]| pair[1].holds(1) && follows(lines, pair[0], pair[1]);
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
fn is_count(lines: Lines, line: Line) -> bool {
    let is_alike =
        |next: Line| next.margin(lines.text) == line.margin(lines.text) && !next.holds(1);
    let is_bare = !line.worded && !line.bytes(lines.text).ends_with(b".");
    is_bare && lines.peek(1).is_some_and(|next| is_alike(next) && follows(lines, line, next))
}

fn check_count(text: &str, line: Line, cases: usize) -> Result<(), Fault> {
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

/// Passes over a line that opens no case, unless it looks like a part of one.
#[inline(never)]
fn skip_stray(lines: &mut Lines, line: Line) -> Result<(), Fault> {
    let holds_piece = || line.cells(lines.text).any(|(_, sign)| "RBO".contains(sign));
    let is_walled =
        || line.bytes(lines.text).starts_with(b"#") && line.bytes(lines.text).ends_with(b"#");
    let (code, words) = match line.kind {
        Kind::Numbers if !line.worded && line.count() == 2 => (
            Code::MissingBoard,
            fixed(
                "This looks like a size line, but its board is missing: expected rows of cells or numbers below it. For a snail, put the two numbers on two lines.",
                "크기를 적은 줄 같은데 그 아래에 보드가 없습니다. 보드의 각 행을 이어서 적어 주세요. 달팽이라면 두 수를 두 줄에 나눠 적습니다.",
            ),
        ),
        Kind::Numbers if !line.worded && line.count() > 2 => (Code::StrayLine, STRAY),
        Kind::Cells if is_walled() && holds_piece() => (Code::StrayLine, STRAY),
        _ => {
            let run = if line.holds(1) { lone_run(*lines).count() } else { banner_height(*lines) };
            lines.skip(run.max(1));
            return Ok(());
        }
    };
    Err(Fault::new(code, line.start(), words))
}

/// How many of the next lines are walls too far from any other row to be the top of its board.
fn banner_height(lines: Lines) -> usize {
    const TALLEST_BOARD: usize = 64;
    let walls = lines.ahead.iter().take_while(|line| line.is_wall(lines.text)).count();
    walls.saturating_sub(TALLEST_BOARD)
}

const STRAY: words::Words = fixed(
    "This line looks like part of a board, but belongs to no case. Expected a size line, such as “5 5”, and then every row.",
    "보드의 일부로 보이지만 어느 케이스에도 속하지 않는 줄입니다. “5 5”처럼 크기를 적은 줄 다음에 모든 행이 와야 합니다.",
);

/// Names the broken case where the text has others, before it or after.
#[cold]
fn name_case(fault: Fault, index: usize, mut lines: Lines) -> Fault {
    let is_size_line =
        |lines: Lines| matches!(lines.ahead, [size, row, ..] if size.holds(2) && row.count() > 2);
    lines.skip(1);
    while index == 0 && !is_size_line(lines) {
        if lines.ahead.is_empty() {
            return fault;
        }
        lines.skip(1);
    }
    fault.in_case(index)
}

#[cold]
fn wrong_puzzle(line: Line, found: &Puzzle, variant: Variant) -> Fault {
    let (id, en, ko) = (variant.id, &found.name.en, &found.name.ko);
    let words = words!(
        "This is a {en} input, which variant {id} does not take.",
        "이 입력은 {ko} 입력이라서 {id} 규칙으로 풀 수 없습니다."
    );
    Fault::new(Code::WrongPuzzle, line.start(), words)
}

#[cold]
fn no_puzzle(lines: &[Line]) -> Fault {
    let words = PUZZLES.iter().fold(
        fixed("No puzzle was found.", "퍼즐을 찾지 못했습니다."),
        |words, puzzle| words.then(puzzle.looks_like.clone()),
    );
    Fault::new(Code::NoPuzzle, lines.first().map_or(0, |line| line.start()), words)
}
