//! Why a text was refused, and where.

use super::plain::Plain;
use crate::base::words::{Words, fixed};
use serde::Serialize;
use std::fmt;

/// The stable word for each kind of refusal. docs/input.md lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    NoPuzzle,
    WrongPuzzle,
    MissingBoard,
    CaseCount,
    TooLarge,
    BadSize,
    RowLength,
    RowCount,
    SizesSwapped,
    BadCell,
    BadNumber,
    OpenBorder,
    DuplicatePiece,
    MissingPiece,
    BadMarble,
    CastCount,
    BadCast,
    BadDirection,
    BadDistance,
    MixedDirections,
    BadTarget,
    BadOption,
}

/// A 1-based line and column, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    /// Where one stands after reading `text` from here.
    pub fn after(mut self, text: &str) -> Self {
        let mut previous = 0;
        for &byte in text.as_bytes() {
            match byte {
                b'\n' if previous == b'\r' => {}
                b'\n' | b'\r' => self = Self { line: self.line + 1, column: 1 },
                // The later bytes of a character.
                0x80..0xc0 => {}
                _ => self.column += 1,
            }
            previous = byte;
        }
        self
    }
}

/// What callers get for bad input.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Refusal {
    pub code: Code,
    pub line: usize,
    pub column: usize,
    pub words: Words,
    /// The id of the puzzle that the broken text looks like, if any.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub puzzle: Option<&'static str>,
    /// All that a reader knows of the place: an offset in the plain text.
    #[serde(skip)]
    pub at: usize,
}

impl Refusal {
    /// It stands at the start of the text until it is `located`.
    pub fn new(code: Code, at: usize, words: Words) -> Self {
        Self { code, line: 1, column: 1, words, puzzle: None, at }
    }

    pub fn located(self, plain: &Plain) -> Self {
        let before = &plain.pasted[..plain.as_pasted(self.at)];
        let Place { line, column } = Place::START.after(before.trim_start_matches('\u{feff}'));
        Self { line, column, ..self }
    }

    pub fn bad_option(words: Words) -> Self {
        Self::new(Code::BadOption, 0, words)
    }

    pub fn too_much_text() -> Self {
        let words = fixed("The text is over our limit of 8 MB.", "입력이 한도인 8MB를 넘습니다.");
        Self::new(Code::TooLarge, 0, words)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}: {}", self.line, self.column, self.words.en)
    }
}

impl std::error::Error for Refusal {}
