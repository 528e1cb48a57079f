//! Hands out a case's numbers. A row or a cast is a line, unless the line breaks were lost.

use super::refusals;
use crate::text::{Fault, Kind, Line, Lines, Number, Numbers};

pub struct Records<'a, 'b> {
    lines: &'b mut Lines<'a>,
    /// The line last taken, its numbers not yet handed out, and how many those are.
    line: Line,
    numbers: Numbers<'a>,
    left: usize,
    /// Line breaks mean nothing in this case.
    pub is_flat: bool,
}

impl<'a, 'b> Records<'a, 'b> {
    #[inline(always)]
    pub fn new(lines: &'b mut Lines<'a>, first: Line) -> Self {
        Self { numbers: first.numbers(lines.text), lines, line: first, left: 0, is_flat: false }
    }

    #[inline(always)]
    pub fn text(&self) -> &'a str {
        self.lines.text
    }

    /// The next line of numbers. A lone one with a label, such as `M = 3`, is passed over.
    #[inline(always)]
    pub fn peek(&mut self) -> Option<Line> {
        let mut ahead = self.lines.ahead;
        while let [line, rest @ ..] = ahead
            && line.worded
            && line.holds(1)
        {
            ahead = rest;
        }
        let line = *ahead.first().filter(|line| line.kind != Kind::Cells)?;
        self.lines.ahead = ahead;
        Some(line)
    }

    /// Moves past the line that `peek` gave.
    #[inline(always)]
    pub fn pass(&mut self, line: Line) {
        self.lines.skip(1);
        self.line = line;
    }

    /// Starts to hand out the numbers of the line that `peek` gave.
    pub fn take(&mut self, line: Line) -> Result<(), Fault> {
        self.pass(line.intact(self.text())?);
        (self.numbers, self.left) = (line.numbers(self.text()), line.count());
        Ok(())
    }

    /// In a flat case this goes on to the next line, but not to a lone number: that is an answer.
    pub fn number(&mut self) -> Option<Number> {
        if self.left == 0 {
            self.wrap()?;
        }
        self.left -= 1;
        self.numbers.next()
    }

    #[cold]
    fn wrap(&mut self) -> Option<()> {
        let line = self.peek().filter(|line| self.is_flat && line.count() > 1)?;
        self.take(line).ok()
    }

    /// The next cast, or `None` where the casts end.
    #[inline(always)]
    pub fn pair(&mut self) -> Result<Option<(Number, Number)>, Fault> {
        if self.left == 0 {
            let before = self.lines.ahead;
            let Some(line) = self.peek() else { return Ok(None) };
            if self.ends_casts(line) {
                self.lines.ahead = before;
                return Ok(None);
            }
            if let Some(pair) = line.short_pair(self.text()) {
                self.pass(line);
                return Ok(Some(pair));
            }
            self.take(line)?;
            if line.count() % 2 == 1 && !self.is_flat {
                return Err(refusals::cast_length(line));
            }
        }
        Ok(self.number().zip(self.number()))
    }

    /// Whether `line`, the next one, is an answer, prose, or the start of another case.
    #[inline(always)]
    fn ends_casts(&self, line: Line) -> bool {
        match self.lines.ahead {
            _ if !line.holds(2) => {
                self.lines.spacing(self.line, line) > 1 && (line.count() % 2 == 1 || line.worded)
            }
            [_, next, ..] => next.count() > 2 && self.is_size_above(line, *next),
            _ => false,
        }
    }

    #[cold]
    fn is_size_above(&self, pair: Line, row: Line) -> bool {
        if row.kind == Kind::Cells {
            let width = pair.numbers(self.text()).last();
            return width.is_some_and(|width| width.value as usize == row.count());
        }
        self.is_row_of(pair, row) && self.lines.peek(2).is_some_and(|row| self.is_row_of(pair, row))
    }

    /// Whether `row` is as long as `size` would promise, were that a size line.
    fn is_row_of(&self, size: Line, row: Line) -> bool {
        row.count() > 2
            && row.count() % 2 == 1
            && size.first_number(self.text()).value as usize == row.count()
    }

    /// Where numbers go on after the last cast, in a way that nothing but one more cast explains.
    #[inline(always)]
    pub fn surplus(&mut self) -> Option<usize> {
        if self.left > 0 {
            return self.rest_of_line();
        }
        let next = self.lines.peek(0).filter(|next| {
            next.holds(2) && !next.worded && !next.margin(self.text()).ends_with(b"#")
        })?;
        let is_row = |row: Line| row.count() > 2 || row.kind != Kind::Numbers;
        // Its first row may be the broken one.
        let heads_board = self.lines.peek(1).is_some_and(is_row)
            || self.lines.peek(2).is_some_and(|row| self.is_row_of(next, row));
        (!heads_board && self.lines.spacing(self.line, next) == 1).then_some(next.start())
    }

    /// Enough numbers for another case are handed back as a line of their own.
    #[cold]
    fn rest_of_line(&mut self) -> Option<usize> {
        const SMALLEST_CASE: usize = 11;
        let at = self.numbers.clone().next()?.at;
        if self.left < SMALLEST_CASE {
            return Some(at);
        }
        self.lines.give_back(self.line, at, self.left);
        None
    }
}
