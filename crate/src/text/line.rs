//! One line of data: where it is in the text, and what it holds.

use super::error::{Code, Fault};
use super::numbers::{Number, Numbers};
use super::tokens::{Sort, fold, is_break, split_line};
use crate::base::lanes::LANES;
use crate::words;
use std::iter::repeat_n;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Numbers,
    Cells,
    /// Numbers with something else among them.
    Damaged,
}

#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub kind: Kind,
    /// Words stand beside the data, so it may be prose after all, and need not be part of a case.
    pub worded: bool,
    /// It had no decoration, so each of its bytes is a digit, a space or a cell.
    pub is_bare: bool,
    pub(super) count: u32,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Line {
    #[inline(always)]
    pub(super) fn new(kind: Kind, span: Range<usize>, count: usize, worded: bool) -> Self {
        let (start, end) = (span.start as u32, span.end as u32);
        Self { kind, worded, is_bare: false, count: count as u32, start, end }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    /// How many numbers or cells it holds.
    pub fn count(self) -> usize {
        self.count as usize
    }

    /// Whether it is `count` numbers.
    pub fn holds(self, count: usize) -> bool {
        self.kind == Kind::Numbers && self.count() == count
    }

    #[inline(always)]
    pub fn bytes(self, text: &str) -> &[u8] {
        text.as_bytes().get(self.start()..self.end()).unwrap_or_default()
    }

    /// The decoration before the data on its line, if that is short.
    pub fn margin(self, text: &str) -> &[u8] {
        let before = &text.as_bytes()[self.start().saturating_sub(LANES)..self.start()];
        before.rsplit(|&byte| is_break(byte)).next().unwrap_or_default()
    }

    pub fn numbers(self, text: &str) -> Numbers<'_> {
        Numbers { text: text.get(..self.end()).unwrap_or_default(), at: self.start() }
    }

    pub fn first_number(self, text: &str) -> Number {
        self.numbers(text).next().unwrap_or_default()
    }

    /// A bare digit and a number of one or two digits, as a cast is, need no parsing.
    #[inline(always)]
    pub fn short_pair(self, text: &str) -> Option<(Number, Number)> {
        let (first, tens, ones) = match *self.bytes(text) {
            [first, b' ', ones] => (first, 0, ones),
            [first, b' ', tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => (first, tens, ones),
            _ => return None,
        };
        let number = |value: u8, at| Number { value: value.into(), at };
        let second = number(10 * (tens & 0xf) + (ones & 0xf), self.start() + 2);
        self.holds(2).then(|| (number(first & 0xf, self.start()), second))
    }

    /// Each cell's offset and character. An ellipsis is the three dots that an editor turned into it.
    pub fn cells(self, text: &str) -> impl Iterator<Item = (usize, char)> {
        let is_spaced = self.bytes(text).iter().any(|byte| b" ,\t|".contains(byte));
        text[self.start()..self.end()].char_indices().flat_map(move |(at, sign)| {
            let (sign, times) = match fold(sign) {
                Some('…') => ('.', 3),
                Some(',' | '"' | '\'' | '|' | ';' | '`') if is_spaced => (sign, 0),
                Some(sign) if sign > ' ' => (sign, 1),
                _ => (sign, 0),
            };
            repeat_n((self.start() + at, sign), times)
        })
    }

    /// Whether it is a row of nothing but `#`.
    pub fn is_wall(self, text: &str) -> bool {
        self.kind == Kind::Cells
            && (self.bytes(text).iter().all(|&byte| byte == b'#')
                || !self.is_bare && self.cells(text).all(|(_, sign)| sign == '#'))
    }

    /// Refuses a damaged line, pointing at what is not a number.
    #[inline(always)]
    pub fn intact(self, text: &str) -> Result<Self, Fault> {
        if self.kind == Kind::Damaged { Err(self.damage(text)) } else { Ok(self) }
    }

    #[cold]
    fn damage(self, text: &str) -> Fault {
        let mut tokens = Vec::new();
        split_line(&text[..self.end()], self.start(), &mut tokens);
        let blot = tokens.iter().find(|token| token.sort != Sort::Number);
        let span = blot.map_or(self.start()..self.end(), |token| token.span());
        let word: String = text[span.clone()].chars().take(20).collect();
        let words = words!(
            "Expected a whole number, but found “{word}”.",
            "정수가 와야 할 자리에 “{word}” 값이 있습니다."
        );
        Fault::new(Code::BadNumber, span.start, words)
    }
}
