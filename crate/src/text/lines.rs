//! The lines of a text that hold data. Blank lines and prose are not among them.

use super::decoration::Decoration;
use super::line::{Kind, Line};
use super::tokens::is_break;
use crate::base::lanes::{LANES, load, matching};
use std::ops::Range;
use wide::u8x16;

/// A cursor over a text's data lines.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub text: &'a str,
    pub ahead: &'a [Line],
    /// The end of a line that a reader took but did not need: several cases may share a line.
    pub given_back: Option<Line>,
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
