//! The contract: what a puzzle must give, and what it may. All else is written once, against this.

mod case;
pub mod checking;
pub mod drawing;
pub mod following;
pub mod lesson;
pub mod mistake;
pub mod options;
pub mod playback;
mod reading;
pub mod refusals;
pub mod run;
mod variant;

pub use case::{Case, VariantOutput};
pub use reading::{Choice, Likeness, Reader};
pub use variant::Variant;

use crate::base::words::Words;
use checking::Checking;
use drawing::Drawing;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    pub id: &'static str,
    pub name: Words,
    /// In one short sentence.
    pub goal: Words,
    /// Those that all its variants share.
    pub rules: &'static [Words],
    /// The first is the default.
    pub variants: &'static [Variant],
    pub examples: &'static [Example],
    #[serde(skip)]
    pub reader: Reader,
    pub play: Option<Play>,
    pub drawing: Option<Drawing>,
    pub checking: Option<Checking>,
}

impl Puzzle {
    pub fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Example {
    pub name: Words,
    pub text: &'static str,
}

/// How one plays by hand.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Play {
    /// A direction at a time, with the `moves` option.
    Moves,
    /// A cell at a time, with `Drawable::played`, which adds the move to the text.
    Cells,
}
