//! The data lines of a text, as a puzzle's reader sees them.

use super::error::{Fault, fault};
use super::sheet::{Extent, Sheet};
use super::tokens::{Number, Token, Tokens, is_break};
use std::ops::Range;

/// The words beside the data on a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dress {
    /// `5 3`, `// 5 3`, `[5, 3],`
    #[default]
    Bare,
    /// `N = 5, M = 3`, `5 3 is the size`, `2.`
    Noted,
    /// `I tried 5 3`
    InSentence,
}

/// What is around a line's data. The counts are from the data before it.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    pub dress: Dress,
    pub breaks: u8,
    pub lines_of_prose: u8,
}

impl Setting {
    pub(super) fn pass_break(&mut self, after_prose: bool) {
        let is_own_line = self.breaks > 0;
        self.lines_of_prose =
            self.lines_of_prose.saturating_add(u8::from(after_prose && is_own_line));
        self.breaks = self.breaks.saturating_add(1);
    }
}

/// A run of numbers, or a row of cells.
#[derive(Clone, Copy)]
pub struct DataLine<'a> {
    /// Empty for a row of cells.
    pub numbers: &'a [Number],
    text: &'a str,
    extent: &'a Extent,
}

impl<'a> DataLine<'a> {
    pub fn start(self) -> usize {
        self.numbers.first().map_or(self.extent.start as usize, |first| first.at())
    }

    pub fn end(self) -> usize {
        self.extent.end as usize
    }

    /// Its text, if it is a row of cells.
    pub fn row(self) -> Option<&'a str> {
        self.numbers.is_empty().then(|| &self.text[self.start()..self.end()])
    }

    pub fn dress(self) -> Dress {
        self.extent.setting.dress
    }

    /// How many lines of prose lie between it and the data before it.
    pub fn prose_above(self) -> u8 {
        self.extent.setting.lines_of_prose
    }

    /// Whether it comes as soon after `above` as that came after the line before: a blank line
    /// ends a board, unless there is one after every row.
    pub fn keeps_pace_with(self, above: Self) -> bool {
        self.prose_above() == 0 && self.extent.setting.breaks <= above.extent.setting.breaks.max(1)
    }

    /// Whether no data comes before it.
    pub fn is_first(self) -> bool {
        self.extent.numbers_end as usize == self.numbers.len()
    }

    pub fn is_after(self, mark: &[u8]) -> bool {
        self.text.as_bytes()[..self.start()].ends_with(mark)
    }

    /// The last few bytes before it on its line: the `// ` of `// 5 3`.
    pub fn margin(self) -> &'a [u8] {
        let before = &self.text.as_bytes()[self.start().saturating_sub(16)..self.start()];
        before.rsplit(|&byte| is_break(byte)).next().unwrap_or_default()
    }
}

/// Two numbers that may be a size: `5 3`, `N = 5, M = 3`, or one on each of two lines.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub numbers: [Number; 2],
    /// The line of the second.
    pub line: DataLine<'a>,
    pub dress: Dress,
}

impl Pair<'_> {
    /// Whether it must be the size of what `below` begins, right or wrong. Coordinates such as
    /// `0, 1` need not, nor two numbers in a sentence, on two lines, or further up.
    pub fn heads(self, below: DataLine) -> bool {
        let is_alone = self.line.numbers.len() == 2 && self.dress < Dress::InSentence;
        is_alone && self.numbers[0].value >= 3 && below.prose_above() == 0
    }
}

/// The lines from some place on. A copy looks ahead.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    sheet: &'a Sheet<'a>,
    line: usize,
    number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = DataLine<'a>;

    fn next(&mut self) -> Option<DataLine<'a>> {
        let line = self.peek()?;
        (self.line, self.number) = (self.line + 1, line.extent.numbers_end as usize);
        Some(line)
    }
}

impl<'a> Lines<'a> {
    pub(super) fn new(sheet: &'a Sheet) -> Self {
        Self { sheet, line: 0, number: 0 }
    }

    pub fn peek(self) -> Option<DataLine<'a>> {
        let extent = self.sheet.extents.get(self.line)?;
        let numbers = &self.sheet.numbers[self.number..extent.numbers_end as usize];
        Some(DataLine { numbers, text: self.sheet.text(), extent })
    }

    /// The last line that was taken whole.
    pub fn previous(self) -> Option<DataLine<'a>> {
        let line = self.line.checked_sub(1)?;
        let number = line.checked_sub(1).map_or(0, |it| self.sheet.extents[it].numbers_end);
        Self { line, number: number as usize, ..self }.peek()
    }

    /// Takes up to `count` numbers of the next line. Where line breaks were lost, the rest stays.
    pub fn take_numbers(&mut self, count: usize) -> &'a [Number] {
        let numbers = self.peek().map_or(&[][..], |line| line.numbers);
        if numbers.len() <= count {
            self.next();
            return numbers;
        }
        self.number += count;
        &numbers[..count]
    }

    pub fn is_within_line(self) -> bool {
        self.number > self.previous().map_or(0, |line| line.extent.numbers_end as usize)
    }

    /// Where the last that was taken ends.
    pub fn offset(self) -> usize {
        let end = self.previous().map_or(0, DataLine::end);
        let rest = self.peek().filter(|_| self.is_within_line());
        rest.map_or(end, |rest| self.sheet.text()[..rest.start()].trim_end().len())
    }

    pub fn pair(&mut self) -> Option<Pair<'a>> {
        let first = self.next()?;
        let is_next = |line: &DataLine| line.numbers.len() == 1 && line.prose_above() == 0;
        let (line, numbers) = match *first.numbers {
            [one, other] => (first, [one, other]),
            [one] => self.next().filter(is_next).map(|line| (line, [one, line.numbers[0]]))?,
            _ => return None,
        };
        Some(Pair { numbers, line, dress: first.dress().max(line.dress()) })
    }

    /// Where the first line after the last one taken starts, of those with a letter or a digit.
    pub fn next_written(self) -> Option<usize> {
        let rest = &self.sheet.text().as_bytes()[self.offset()..];
        let below = rest.iter().position(|&byte| is_break(byte))?;
        let is_written = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
        let written = below + rest[below..].iter().position(is_written)?;
        Some(self.offset() + rest[..written].iter().rposition(|&byte| is_break(byte))? + 1)
    }

    /// Refuses the next line if it would be `count` numbers or more, but for slips of the
    /// hand: `2 2 ? 2`, `x 1`, `3 1.5`, `2 oops 2`.
    pub fn check_for_slips(self, count: usize) -> Result<(), Fault> {
        let text = self.sheet.text();
        let start = if self.is_within_line() { Some(self.offset()) } else { self.next_written() };
        let Some(start) = start else { return Ok(()) };
        let mut tokens = Tokens { text, at: start, find_row: |_, _| None };
        let (mut length, mut numbers, mut slip) = (0, 0, None::<Range<usize>>);
        loop {
            while tokens.number().is_some() {
                (length, numbers) = (length + 1, numbers + 1);
            }
            if let Some(slip) = slip.clone().filter(|_| length >= count && 2 * numbers >= length) {
                return Err(not_a_number(&text[slip.clone()], slip.start));
            }
            let (token, span) = tokens.other();
            let is_enclosed = numbers > 0 && { tokens }.number().is_some();
            match token {
                Token::Break | Token::End => return Ok(()),
                Token::Word | Token::Mark if is_enclosed || is_slip(&text[span.clone()]) => {
                    length += 1;
                    slip.get_or_insert(span);
                }
                _ => (length, numbers, slip) = (0, 0, None),
            }
        }
    }
}

/// `x`, `?`, `ㅇ`, `1.5` or `2a`, but no comment marker, bracket, or word for "answer".
fn is_slip(word: &str) -> bool {
    let is_misspelt = word.is_ascii() && word.starts_with(|sign: char| sign.is_ascii_digit());
    is_misspelt || word.chars().nth(1).is_none() && !"#%-.)]}답".contains(word)
}

fn not_a_number(word: &str, at: usize) -> Fault {
    let word: String = word.chars().take(20).collect();
    fault!(
        BadNumber,
        at,
        "Expected a whole number, but found “{word}”.",
        "정수가 와야 할 자리에 “{word}” 값이 있습니다."
    )
}
