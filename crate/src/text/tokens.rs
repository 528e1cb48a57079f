//! Splits plain text into numbers and other tokens. Quotes, commas and the like only separate.

use std::ops::Range;

/// How the puzzles tell a row of cells: where the one that starts at an offset ends, if one does.
pub type RowFinder = fn(text: &str, start: usize) -> Option<usize>;

const LARGEST: i32 = 1_000_000_000;

/// A number and where it starts. One past `LARGEST` is cut down to about that.
#[derive(Clone, Copy, Debug, Default)]
pub struct Number {
    pub value: i32,
    pub at: usize,
}

/// Whatever is no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Row,
    /// `input`, `x`, `1.5`.
    Word,
    /// `N =`, `input:`, or the colon of `cast 2:`.
    Label,
    /// A comment marker, a bullet, an arrow, a full stop, a closing bracket.
    Mark,
    /// The bracket between the two lines of `[1, 2], [3, 4]`.
    ListEnd,
    Break,
    End,
}

const SEPARATOR: u8 = 1;
const WORD_END: u8 = 2;

static CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0);
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'\n' | b':' | b'=' | b')' | b']' | b'}' => WORD_END,
            0..=b' ' | b',' | b';' | b'"' | b'\'' | b'`' | b'|' | b'/' => SEPARATOR | WORD_END,
            b'*' | b'_' | b'<' | b'>' | b'(' | b'[' | b'{' => SEPARATOR | WORD_END,
            // Not within `2E+00`.
            b'+' => SEPARATOR,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

pub fn is_separator(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & SEPARATOR != 0
}

pub fn ends_word(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & WORD_END != 0
}

#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub text: &'a str,
    pub at: usize,
    pub find_row: RowFinder,
}

impl Tokens<'_> {
    pub fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(b'\n')
    }

    fn pass(&self, mut at: usize, passes: impl Fn(u8) -> bool) -> usize {
        while self.text.as_bytes().get(at).is_some_and(|&byte| passes(byte)) {
            at += 1;
        }
        at
    }

    /// Takes the numbers that come next: `3`, `-1`, or the `3` of `3.`, but not of `3.5` or `3rd`.
    /// Returns where the last of them ends.
    pub fn numbers(&mut self, numbers: &mut Vec<Number>) -> usize {
        let (mut start, mut digits, mut value, mut end) = (self.at, self.at, 0, self.at);
        for at in self.at.. {
            let byte = self.byte(at);
            if byte.is_ascii_digit() {
                value = i32::min(value, LARGEST / 10) * 10 + i32::from(byte - b'0');
                continue;
            }
            if at > digits {
                if !(ends_word(byte) || byte == b'.' && ends_word(self.byte(at + 1))) {
                    break;
                }
                let sign = if digits > start { -1 } else { 1 };
                numbers.push(Number { value: sign * value, at: start });
                (start, value, end) = (at, 0, at);
            }
            if is_separator(byte) {
                start = at + 1;
            } else if !(byte == b'-' && self.byte(at + 1).is_ascii_digit()) {
                break;
            }
            digits = at + 1;
        }
        self.at = start;
        end
    }

    /// Takes the token at which `numbers` stopped.
    #[inline(always)]
    pub fn other(&mut self) -> (Token, Range<usize>) {
        let start = self.at;
        let (token, end) = match self.text.as_bytes()[start..] {
            [] => (Token::End, start),
            [b'\n', ..] => (Token::Break, start + 1),
            _ => self.within_line(start),
        };
        self.at = end;
        (token, start..end)
    }

    fn within_line(&self, start: usize) -> (Token, usize) {
        match (self.byte(start), self.byte(self.pass(start + 1, |byte| byte == b' '))) {
            (b':' | b'=', _) => (Token::Label, start + 1),
            (b']' | b'}' | b')', b',' | b'[' | b'{' | b'(') => (Token::ListEnd, start + 1),
            (b']' | b'}' | b')', _) => (Token::Mark, start + 1),
            (first, _) => match (self.find_row)(self.text, start) {
                Some(end) => (Token::Row, end),
                None if first.is_ascii_punctuation() => {
                    (Token::Mark, self.pass(start, |byte| byte == first))
                }
                None => self.word(start),
            },
        }
    }

    fn word(&self, start: usize) -> (Token, usize) {
        let end = self.pass(start, |byte| !ends_word(byte));
        let colon = self.pass(end, |byte| matches!(byte, b' ' | b'"' | b'\''));
        let is_label = matches!(self.byte(colon), b':' | b'=');
        if is_label { (Token::Label, colon + 1) } else { (Token::Word, end) }
    }
}
