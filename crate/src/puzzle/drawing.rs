//! What a puzzle offers so that people can make cases: by hand, or at random.

use super::{Case, Variant};
use crate::base::grid::{Cell, Size};
use crate::base::random::Rng;
use crate::base::words::Words;
use crate::scene::Ink;
use serde::{Deserialize, Serialize};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    pub tools: &'static [Tool],
    /// Whether the board has as many rows as columns.
    pub is_square: bool,
    pub sides: Bounds,
    /// What `NewCase::moves` counts, for a puzzle that has moves.
    pub moves: Option<Moves>,
    /// A fresh random case; `None` where none was found that is as wanted.
    #[serde(skip)]
    pub invent: fn(&mut Rng, Variant, NewCase) -> Option<Box<dyn Case>>,
}

/// The numbers from `least` to `most`, `step` apart.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
    pub step: i32,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Moves {
    pub name: Words,
    pub bounds: Bounds,
    pub usual: i32,
    /// What to know before choosing.
    pub note: Option<Words>,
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

/// What a new case should be like.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NewCase {
    pub size: Size,
    /// How many moves it takes, or has.
    pub moves: usize,
}

/// Drawing on a board. No edit gives a case that would be refused.
pub trait Drawable {
    /// `None` where the tool changes nothing.
    fn painted(&self, tool: &str, cell: Cell) -> Option<Box<dyn Case>>;
    fn resized(&self, size: Size) -> Box<dyn Case>;

    /// The case with its first `kept` moves, and then the one that ends on `cell`, if one does.
    fn played(&self, _kept: usize, _cell: Cell) -> Option<Box<dyn Case>> {
        None
    }

    /// The tool for a stroke that starts on `cell` with `chosen` in hand: a piece there is picked up.
    fn tool_at<'a>(&self, _cell: Cell, chosen: &'a str) -> &'a str {
        chosen
    }
}
