//! Offers the data lines to each puzzle's reader, and accounts for those that none takes.

use super::loose_numbers::{Past, check_count, is_count, lone_run, numbers_aside};
use crate::base::words::fixed;
use crate::puzzle::{Case, Choice, Puzzle, Variant};
use crate::puzzles::PUZZLES;
use crate::text::{Code, Fault, Kind, Line, Lines};
use crate::words;
use std::ops::Range;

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
        let Some(puzzle) = PUZZLES.iter().find(|puzzle| (puzzle.reader.opens)(lines, choice))
        else {
            skip_stray(&mut lines, first).map_err(|fault| name_case(fault, cases, lines))?;
            continue;
        };
        let before = lines;
        let case = match choice {
            Choice::Given(variant) if !puzzle.has(variant) => {
                Err(wrong_puzzle(first, puzzle, variant))
            }
            _ => (puzzle.reader.read)(&mut lines, choice),
        };
        let case = case.map_err(|fault| name_case(fault, cases, before).of_puzzle(puzzle.id))?;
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

const STRAY: crate::base::words::Words = fixed(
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
        |words, puzzle| words.then(puzzle.reader.looks_like.clone()),
    );
    Fault::new(Code::NoPuzzle, lines.first().map_or(0, |line| line.start()), words)
}
