//! How a puzzle takes its cases from a text.

use super::{Case, Puzzle, Variant};
use crate::base::words::Words;
use crate::text::{Fault, Lines};

type Read = fn(&mut Lines, Choice) -> Result<Box<dyn Case>, Fault>;

pub struct Reader {
    /// One sentence on the form of an input, for when no puzzle is found.
    pub looks_like: Words,
    /// Whether a case of this puzzle, sound or broken, starts at the next line.
    pub opens: fn(Lines, Choice) -> bool,
    /// Takes one case from the next lines.
    pub read: Read,
}

/// How a reader is to settle on a variant.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Detected,
    /// This one where the text fits it.
    Preferred(Variant),
    Given(Variant),
}

impl Choice {
    /// The chosen variant, if it is one of `puzzle`'s, or else the default.
    #[inline]
    pub fn among(self, puzzle: &Puzzle) -> Variant {
        match self {
            Self::Preferred(variant) | Self::Given(variant) if puzzle.has(variant) => variant,
            _ => puzzle.variants[0],
        }
    }
}
