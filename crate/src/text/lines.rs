//! The data lines of a text, as a puzzle's reader sees them.

use super::error::{Code, Refusal};
use super::sheet::{Extent, Sheet};
use super::tokens::{Number, Token, Tokens};
use crate::words;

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

/// A run of numbers, or a row of cells.
#[derive(Clone, Copy)]
pub struct DataLine<'a> {
    /// Empty for a row of cells.
    pub numbers: &'a [Number],
    sheet: &'a Sheet<'a>,
    extent: &'a Extent,
}

impl<'a> DataLine<'a> {
    pub fn start(self) -> usize {
        self.numbers.first().map_or(self.extent.start, |first| first.at)
    }

    pub fn end(self) -> usize {
        self.extent.end
    }

    /// Its text, if it is a row of cells.
    pub fn row(self) -> Option<&'a str> {
        self.numbers.is_empty().then(|| &self.sheet.text()[self.start()..self.end()])
    }

    pub fn dress(self) -> Dress {
        self.extent.dress
    }

    /// How many lines of prose lie between it and the data before it.
    pub fn prose_above(self) -> u8 {
        self.extent.lines_of_prose
    }

    /// All the text before it.
    pub fn before(self) -> &'a str {
        &self.sheet.text()[..self.start()]
    }
}

/// Two numbers that may be a size: `5 3`, `N = 5, M = 3`, or one on each of two lines.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub numbers: [Number; 2],
    pub dress: Dress,
    /// The line of the second, and the lines after that.
    pub line: DataLine<'a>,
    pub below: Lines<'a>,
}

impl Pair<'_> {
    /// Whether it must be the size of what is below it, right or wrong. Coordinates such as
    /// `0, 1` need not, nor two numbers in a sentence, or further up.
    pub fn is_heading(self) -> bool {
        let Some(first) = self.below.peek_adjacent() else { return false };
        let is_next = self.is_one_line() || first.extent.breaks == 1;
        is_next && self.dress < Dress::InSentence && self.numbers[0].value >= 3
    }

    pub fn is_one_line(self) -> bool {
        self.line.numbers.len() == 2
    }
}

/// The lines from some place on. A copy looks ahead.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub(super) sheet: &'a Sheet<'a>,
    pub(super) line: usize,
    pub(super) number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = DataLine<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<DataLine<'a>> {
        let line = self.peek()?;
        (self.line, self.number) = (self.line + 1, line.extent.numbers_end);
        Some(line)
    }
}

impl<'a> Lines<'a> {
    #[inline(always)]
    pub fn peek(self) -> Option<DataLine<'a>> {
        let extent = self.sheet.extents.get(self.line)?;
        let numbers = &self.sheet.numbers[self.number..extent.numbers_end];
        Some(DataLine { numbers, sheet: self.sheet, extent })
    }

    /// The next line, unless prose comes first.
    pub fn peek_adjacent(self) -> Option<DataLine<'a>> {
        self.peek().filter(|line| line.prose_above() == 0)
    }

    /// Whether the next line comes as soon as the last one did: a blank line ends a board, unless
    /// there is one after every row.
    pub fn keeps_pace(self) -> bool {
        let lines = self.previous().zip(self.peek_adjacent());
        lines.is_some_and(|(last, next)| next.extent.breaks <= last.extent.breaks.max(1))
    }

    /// The lines after the next one.
    pub fn below(mut self) -> Self {
        self.next();
        self
    }

    /// The last line that was taken whole.
    pub fn previous(self) -> Option<DataLine<'a>> {
        let line = self.line.checked_sub(1)?;
        Self { line, number: self.line_start(line), ..self }.peek()
    }

    /// The index of a line's first number.
    fn line_start(self, line: usize) -> usize {
        line.checked_sub(1).map_or(0, |above| self.sheet.extents[above].numbers_end)
    }

    /// Takes up to `count` numbers of the next line. Where line breaks were lost, the rest stays.
    #[inline(always)]
    pub fn take_numbers(&mut self, count: usize) -> &'a [Number] {
        let numbers = self.peek().map_or(&[][..], |line| line.numbers);
        if numbers.len() <= count {
            self.next();
            return numbers;
        }
        self.number += count;
        &numbers[..count]
    }

    #[inline(always)]
    pub fn is_within_line(self) -> bool {
        self.number > self.line_start(self.line)
    }

    /// The last few bytes before an offset on its line: the `// ` of `// 5 3`.
    pub fn margin(self, at: usize) -> &'a [u8] {
        let before = &self.sheet.text().as_bytes()[at.saturating_sub(16)..at];
        before.rsplit(|&byte| byte == b'\n').next().unwrap_or_default()
    }

    /// Where the last that was taken ends.
    pub fn offset(self) -> usize {
        let end = self.previous().map_or(0, DataLine::end);
        let rest = self.peek().filter(|_| self.is_within_line());
        rest.map_or(end, |rest| rest.before().trim_end().len())
    }

    #[inline(always)]
    pub fn pair(mut self) -> Option<Pair<'a>> {
        let first = self.next()?;
        let is_next = |line: &DataLine| line.numbers.len() == 1 && line.prose_above() == 0;
        let (line, numbers) = match *first.numbers {
            [one, other] => (first, [one, other]),
            [one] => self.next().filter(is_next).map(|line| (line, [one, line.numbers[0]]))?,
            _ => return None,
        };
        Some(Pair { numbers, dress: first.dress().max(line.dress()), line, below: self })
    }

    pub fn take_pair(&mut self) -> Option<Pair<'a>> {
        self.pair().inspect(|pair| *self = pair.below)
    }

    /// Where the next line is written, be it data or prose.
    pub fn next_written(self) -> usize {
        let (text, at) = (self.sheet.text(), self.offset());
        let end = self.peek().map_or(text.len(), DataLine::start);
        text[at..end].split_once('\n').map_or(at, |(_, below)| end - below.trim_ascii_start().len())
    }

    pub fn is_blank_next(self) -> bool {
        self.sheet.text()[self.offset()..self.next_written()].matches('\n').count() > 1
    }

    /// Or what may be meant as data: any digit further down, as in `down 2`.
    pub fn has_more_data(self) -> bool {
        let below = || &self.sheet.text()[self.next_written()..];
        self.peek().is_some() || below().contains(|sign: char| sign.is_ascii_digit())
    }

    /// Refuses the next line if it would be `count` numbers or more, but for slips of the
    /// hand: `2 2 ? 2`, `x 1`, `3 1.5`, `2 oops 2`.
    pub fn check_for_slips(self, count: usize) -> Result<(), Refusal> {
        let text = self.sheet.text();
        let mut tokens = Tokens { text, at: self.next_written(), find_row: |_, _| None };
        let (mut numbers, mut slips) = (Vec::new(), Vec::new());
        tokens.numbers(&mut numbers);
        while let (token @ (Token::Word | Token::Mark | Token::Label), span) = tokens.other() {
            let before = numbers.len();
            tokens.numbers(&mut numbers);
            let is_enclosed = 0 < before && before < numbers.len();
            if token != Token::Label && (is_enclosed || is_slip(&text[span.clone()])) {
                slips.push(span);
            } else {
                numbers.drain(..before);
                slips.clear();
            }
            if let [slip, ..] = &slips[..]
                && numbers.len() >= slips.len()
                && numbers.len() + slips.len() >= count
            {
                let word: String = text[slip.clone()].chars().take(20).collect();
                let words = words!(
                    "Expected a whole number, but found “{word}”.",
                    "정수가 와야 할 자리에 “{word}” 값이 있습니다."
                );
                return Err(Refusal::new(Code::BadNumber, slip.start, words));
            }
        }
        Ok(())
    }
}

/// `x`, `?`, `ㅇ`, `1.5` or `2a`, but no comment marker, bracket, or word for "answer".
fn is_slip(word: &str) -> bool {
    let is_misspelt = word.is_ascii() && word.starts_with(|sign: char| sign.is_ascii_digit());
    is_misspelt || word.chars().nth(1).is_none() && !"#%-.)]}답".contains(word)
}
