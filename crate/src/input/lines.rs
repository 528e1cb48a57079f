//! The lines of a text that hold data. Blank lines and prose are not among them.

use super::decoration::Decoration;
use super::error::{Code, Fault};
use super::tokens::{Sort, fold, is_break, split_line};
use crate::lanes::{LANES, load, matching};
use crate::words;
use std::iter::repeat_n;
use std::ops::Range;
use wide::u8x16;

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
    start: u32,
    end: u32,
}

/// A number and the offset of its first character. One too long for `i32` saturates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Number {
    pub value: i32,
    pub at: usize,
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

#[derive(Clone)]
pub struct Numbers<'a> {
    /// The text up to the end of the line.
    text: &'a str,
    at: usize,
}

impl Numbers<'_> {
    /// The next character, folded. Digits and spaces, which most are, need no decoding.
    #[inline(always)]
    fn next_sign(&mut self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte @ b' '..=b'9' => {
                self.at += 1;
                Some(byte.into())
            }
            _ => self.next_folded_sign(),
        }
    }

    #[cold]
    fn next_folded_sign(&mut self) -> Option<char> {
        self.text[self.at..].chars().find_map(|sign| {
            self.at += sign.len_utf8();
            fold(sign)
        })
    }
}

impl Iterator for Numbers<'_> {
    type Item = Number;

    #[inline(never)]
    fn next(&mut self) -> Option<Number> {
        let mut minus = None;
        let mut number = loop {
            let at = self.at;
            match self.next_sign()? {
                digit @ '0'..='9' => break Number { value: digit as i32 - '0' as i32, at },
                '-' => minus = Some(at),
                _ => {}
            }
        };
        while let Some(digit @ '0'..='9') = self.next_sign() {
            number.value =
                number.value.saturating_mul(10).saturating_add(digit as i32 - '0' as i32);
        }
        Some(minus.map_or(number, |at| Number { value: -number.value, at }))
    }
}

/// A cursor over a text's data lines.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub text: &'a str,
    pub ahead: &'a [Line],
    /// The end of a line that a reader took but did not need: several cases may share a line.
    pub(super) given_back: Option<Line>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, ahead: &'a [Line]) -> Self {
        Self { text, ahead, given_back: None }
    }

    pub fn give_back(&mut self, line: Line, from: usize, count: usize) {
        self.given_back = Some(Line::new(line.kind, from..line.end(), count, line.worded));
    }

    pub fn after(mut self, count: usize) -> Self {
        self.skip(count);
        self
    }

    /// The data lines of `text[span]`.
    pub fn find(text: &str, span: Range<usize>) -> Vec<Line> {
        let text = &text[..span.end];
        let mut lines = Vec::with_capacity((span.len() / 4).clamp(1, 4096));
        let mut decoration = Decoration::of(&text[span.start..]);
        let mut at = span.start;
        while at < text.len() {
            if lines.len() == lines.capacity() {
                make_room(&mut lines, at - span.start, span.end - at);
            }
            if !decoration.has_line_numbers
                && let Some(next) = take_bare_line(text.as_bytes(), at, &mut lines)
            {
                at = next;
            } else {
                at = decoration.peel(text, at, &mut lines);
            }
        }
        lines
    }

    #[inline(always)]
    pub fn peek(&self, offset: usize) -> Option<Line> {
        self.ahead.get(offset).copied()
    }

    #[inline(always)]
    pub fn skip(&mut self, count: usize) {
        self.ahead = self.ahead.get(count..).unwrap_or_default();
    }

    /// The first word on a line of its own between two data lines.
    pub fn prose_between(&self, first: Line, second: Line) -> Option<usize> {
        // Most gaps are a line break, too short to hold a line.
        let gap = self.text.get(first.end()..second.start()).filter(|gap| gap.len() > 2)?;
        let (from, to) = (gap.bytes().position(is_break)?, gap.bytes().rposition(is_break)?);
        gap[from..to].find(super::tokens::is_letter).map(|at| first.end() + from + at)
    }

    /// How far apart two data lines are: 1 for neighbours.
    pub fn spacing(&self, first: Line, second: Line) -> usize {
        super::Place::START
            .after(self.text.get(first.end()..second.start()).unwrap_or_default())
            .line
            - 1
    }
}

/// Reserves as if the rest of the text were like the part read. Doubling would leave as much again
/// in abandoned blocks, and a module's memory never shrinks.
#[cold]
fn make_room(lines: &mut Vec<Line>, bytes_read: usize, bytes_left: usize) {
    let expected = lines.len() as u64 * bytes_left as u64 / bytes_read.max(1) as u64;
    let generous = expected as usize / 8 * 9 + lines.len() / 2;
    // A line takes two bytes at least.
    lines.reserve_exact(generous.min(bytes_left / 2) + 1);
}

/// Most lines have nothing to peel: only digits and spaces, or only a row of cells. Takes such a
/// line and returns where the next starts.
#[inline(always)]
fn take_bare_line(bytes: &[u8], start: usize, lines: &mut Vec<Line>) -> Option<usize> {
    let kind = if bytes[start] == b'#' { Kind::Cells } else { Kind::Numbers };
    let (mut end, mut count, mut after_digit) = (start, 0, 0);
    loop {
        let lanes = load(bytes, end);
        let (allowed, firsts) = if kind == Kind::Cells {
            let is = |cell| lanes.simd_eq(u8x16::splat(cell));
            let cells = is(b'#') | is(b'.') | is(b'O') | is(b'R') | is(b'B');
            (cells.to_bitmask(), u32::MAX)
        } else {
            let digits = (lanes - u8x16::splat(b'0')).simd_le(u8x16::splat(9)).to_bitmask();
            let firsts = digits & !(digits << 1 | after_digit);
            after_digit = digits >> (LANES - 1);
            (digits | matching(lanes, b' '), firsts)
        };
        let length = allowed.trailing_ones() as usize;
        count += (firsts & ((1 << length) - 1)).count_ones() as usize;
        end += length;
        if length < LANES {
            break;
        }
    }
    let is_whole = matches!(bytes.get(end), None | Some(b'\n' | b'\r'))
        && (kind == Kind::Numbers || count >= 3);
    if is_whole && count > 0 {
        lines.push(Line { is_bare: true, ..Line::new(kind, start..end, count, false) });
    }
    is_whole.then_some(end + 1)
}
