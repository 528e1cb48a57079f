//! The data lines of a text, as a puzzle's reader sees them.

use super::sheet::{Extent, Sheet};
use super::tokens::Number;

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

    /// Where the next line starts, or else the text ends.
    pub fn start(self) -> usize {
        self.peek().map_or(self.sheet.text().len(), DataLine::start)
    }

    /// The lines from each one on.
    pub fn places(self) -> impl Iterator<Item = Self> {
        let all = std::iter::successors(Some(self), |lines| Some(lines.below()));
        all.take_while(|lines| lines.line < lines.sheet.extents.len())
    }

    /// The lines after the next one.
    pub fn below(mut self) -> Self {
        self.next();
        self
    }

    /// The lines from the last one that was taken whole.
    pub fn above(self) -> Option<Self> {
        let line = self.line.checked_sub(1)?;
        Some(Self { line, number: self.line_start(line), ..self })
    }

    pub fn previous(self) -> Option<DataLine<'a>> {
        self.above()?.peek()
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
}
