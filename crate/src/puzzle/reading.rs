//! How a puzzle takes its cases from a text.

use super::{Case, Variant};
use crate::base::words::Words;
use crate::text::{Lines, Refusal, RowFinder};

type Read = fn(&mut Lines, Choice) -> Result<Box<dyn Case>, Refusal>;

pub struct Reader {
    /// One sentence on the form of an input, for when no puzzle is found.
    pub looks_like: Words,
    /// For a puzzle whose rows are signs, and not numbers.
    pub find_row: Option<RowFinder>,
    /// How much the next lines are shaped like a case, sound or broken.
    pub likeness: fn(Lines, Choice) -> Option<Likeness>,
    /// Takes the case that `likeness` saw.
    pub read: Read,
}

/// A text's cases are those of the best likeness that it has, the first here. All the rest is prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// A size with its rows.
    Sized,
    /// A whole board with no size.
    Whole,
    /// A sketch, or what is left of a case.
    Faint,
    /// Numbers that stand alone.
    Bare,
    /// Numbers that are a case only because the puzzle was chosen.
    Chosen,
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
    /// The chosen variant, if it is one of these.
    pub fn of(self, variants: &[Variant]) -> Option<Variant> {
        match self {
            Self::Preferred(variant) | Self::Given(variant) if variants.contains(&variant) => {
                Some(variant)
            }
            _ => None,
        }
    }

    /// The chosen variant, or else the first of these.
    pub fn among(self, variants: &[Variant]) -> Variant {
        self.of(variants).unwrap_or(variants[0])
    }
}
