//! What a puzzle must provide. Everything else is written once, against these.

pub mod checking;
pub mod run;

use crate::base::grid::{Cell, Size};
use crate::base::words::Words;
use crate::hunt::{Checkable, Checking};
use crate::scene::Ink;
use crate::text::{Fault, Lines, Refusal};
use crate::{PUZZLES, words};
use fastrand::Rng;
use run::{Options, Run};
use serde::{Deserialize, Serialize};

/// Takes one case from the next lines.
pub type Reader = fn(&mut Lines, Choice) -> Result<Box<dyn Case>, Fault>;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    pub id: &'static str,
    pub name: Words,
    pub rules: &'static [Words],
    /// The first is the default.
    pub variants: &'static [Variant],
    pub examples: &'static [Example],
    pub play: Option<Play>,
    pub has_search: bool,
    /// What one can draw with.
    pub tools: &'static [Tool],
    /// Whether the board has an odd side, and as many rows as columns.
    pub is_square: bool,
    pub largest_side: i32,
    /// One sentence on the form of an input, for when no puzzle is found.
    #[serde(skip)]
    pub looks_like: Words,
    /// Whether a case of this puzzle, sound or broken, starts at the next line.
    #[serde(skip)]
    pub opens: fn(Lines, Choice) -> bool,
    #[serde(skip)]
    pub read: Reader,
    /// A fresh random case; `None` where none was found to fit the wanted.
    #[serde(skip)]
    pub invent: fn(&mut Rng, Variant, NewCase) -> Option<Box<dyn Case>>,
    pub checking: Checking,
}

impl Puzzle {
    pub fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }
}

/// One judge's version of a puzzle.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Variant {
    pub id: &'static str,
    /// What sets it apart.
    pub gist: &'static Words,
}

impl PartialEq for Variant {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.gist, other.gist)
    }
}

impl Variant {
    pub fn all() -> impl Iterator<Item = Self> {
        PUZZLES.iter().flat_map(|puzzle| puzzle.variants).copied()
    }

    pub fn named(id: &str) -> Result<Self, Refusal> {
        Self::all().find(|variant| variant.id == id).ok_or_else(|| {
            let known = Self::all().map(|variant| variant.id).collect::<Vec<_>>().join(", ");
            Refusal::bad_option(words!(
                "There is no variant “{id}”. Choose from {known}.",
                "“{id}” 규칙은 없습니다. {known} 중에서 고르세요."
            ))
        })
    }

    pub fn puzzle(self) -> &'static Puzzle {
        PUZZLES.iter().find(|puzzle| puzzle.has(self)).unwrap_or(&PUZZLES[0])
    }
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

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Example {
    pub name: Words,
    pub text: &'static str,
}

/// How one plays by hand: with the `moves` option, or with the `cast` tool.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Play {
    Tilt,
    Cast,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tool {
    pub id: &'static str,
    pub name: Words,
    /// Its swatch: a sign on a colour.
    pub sign: char,
    pub ink: Ink,
}

/// What a new puzzle should be like.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NewCase {
    pub size: Size,
    /// How many tilts it takes, or casts it has.
    pub moves: usize,
}

/// One input of one puzzle, under one variant.
pub trait Case: Drawable + Checkable {
    fn variant(&self) -> Variant;
    fn size(&self) -> Size;
    /// The input as a judge would give it.
    fn text(&self) -> String;
    /// Appends what the judge expects.
    fn answer(&self, output: &mut String);
    /// Each way in which a judge would never give this input.
    fn notes(&self) -> Vec<Words>;
    /// Why the answer is what it is.
    fn explanation(&self) -> Words;
    /// Each variant that the text fits, with its output.
    fn readings(&self) -> Vec<VariantOutput>;
    fn run(&self, options: &Options) -> Box<dyn Run>;

    /// Says which variant was used, where the text fits another with other rules.
    fn ambiguity(&self) -> Option<Words> {
        None
    }

    /// How many of the lines after the case repeat its output, and would read as a case themselves.
    fn echoed_lines(&self, _after: Lines) -> usize {
        0
    }

    fn output(&self) -> String {
        let mut output = String::new();
        self.answer(&mut output);
        output
    }
}

/// Drawing on a board. No edit gives a case that would be refused.
pub trait Drawable {
    /// `None` where the tool changes nothing.
    fn painted(&self, tool: &str, cell: Cell) -> Option<Box<dyn Case>>;
    fn resized(&self, size: Size) -> Box<dyn Case>;

    /// The tool for a stroke that starts on `cell` with `chosen` in hand: a piece there is picked up.
    fn tool_at<'a>(&self, _cell: Cell, chosen: &'a str) -> &'a str {
        chosen
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct VariantOutput {
    pub variant: Variant,
    pub output: String,
}
