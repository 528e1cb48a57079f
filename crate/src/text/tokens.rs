//! Splits plain text into numbers and other tokens. Quotes, commas and the like only separate.

use std::ops::Range;

/// How the puzzles tell a row of cells: where the one that starts at an offset ends, if one does.
pub type RowFinder = fn(text: &str, start: usize) -> Option<usize>;

/// A number and where it starts. One too long for `i32` saturates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Number {
    pub value: i32,
    at: u32,
}

impl Number {
    pub fn at(self) -> usize {
        self.at as usize
    }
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
            b'\n' | b'\r' | b':' | b'=' | b')' | b']' | b'}' => WORD_END,
            0..=b' ' | b',' | b';' | b'"' | b'\'' | b'`' | b'|' | b'/' => SEPARATOR | WORD_END,
            b'*' | b'+' | b'_' | b'<' | b'>' | b'(' | b'[' | b'{' => SEPARATOR | WORD_END,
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

pub fn is_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub text: &'a str,
    pub at: usize,
    pub find_row: RowFinder,
}

impl Tokens<'_> {
    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(b'\n')
    }

    fn pass(&self, mut at: usize, passes: impl Fn(u8) -> bool) -> usize {
        while self.text.as_bytes().get(at).is_some_and(|&byte| passes(byte)) {
            at += 1;
        }
        at
    }

    /// Takes the next token if it is a number: `3`, `-1`, or the `3` of `3.`, but not of `3.5`.
    pub fn number(&mut self) -> Option<Number> {
        self.at = self.pass(self.at, is_separator);
        let is_negative = self.byte(self.at) == b'-';
        let start = self.at + usize::from(is_negative);
        let (mut end, mut value) = (start, 0);
        while let digit @ b'0'..=b'9' = self.byte(end) {
            value = (value * 10 + i64::from(digit - b'0')).min(i32::MAX.into());
            end += 1;
        }
        let next = self.byte(end);
        if end == start || !(ends_word(next) || next == b'.' && ends_word(self.byte(end + 1))) {
            return None;
        }
        let at = std::mem::replace(&mut self.at, end) as u32;
        Some(Number { value: if is_negative { -value } else { value } as i32, at })
    }

    /// Takes the token at which `number` stopped.
    pub fn other(&mut self) -> (Token, Range<usize>) {
        let start = self.at;
        let (token, end) = match self.text.as_bytes()[start..] {
            [] => (Token::End, start),
            [b'\r', b'\n', ..] => (Token::Break, start + 2),
            [b'\n' | b'\r', ..] => (Token::Break, start + 1),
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

    /// Takes a label with one number, such as the `s=1` of `d=3 s=1`.
    pub fn labelled_number(&mut self) -> Option<Number> {
        let mut ahead = *self;
        let number = (ahead.other().0 == Token::Label).then(|| ahead.number())??;
        ahead.number().is_none().then(|| *self = ahead).map(|()| number)
    }
}
