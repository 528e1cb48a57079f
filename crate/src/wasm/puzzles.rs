//! The puzzles on offer, and making and changing cases of them.

use super::solving::Solution;
use super::{from_js, to_js};
use crate::base::grid::{Cell, Size};
use crate::base::random::Rng;
use crate::puzzle::Puzzle;
use crate::puzzle::drawing::NewCase;
use crate::puzzles::PUZZLES;
use crate::puzzles::variant_named;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn puzzles() -> Result<Vec<Ts<Puzzle>>, JsValue> {
    PUZZLES.iter().map(|&puzzle| to_js(puzzle)).collect()
}

/// The text of a random case, or nothing if none was found that is as wanted.
#[wasm_bindgen]
pub fn invent(variant: &str, wanted: Ts<NewCase>, seed: u32) -> Result<Option<String>, JsValue> {
    let (variant, wanted) = (variant_named(variant)?, from_js(wanted)?);
    let (drawing, rng) = (variant.puzzle().drawing.as_ref(), &mut Rng::with_seed(seed.into()));
    Ok(drawing.and_then(|drawing| (drawing.invent)(rng, variant, wanted)).map(|case| case.text()))
}

#[wasm_bindgen]
impl Solution {
    /// The whole text after using a tool on a cell of the chosen case; nothing if that changes nothing.
    pub fn painted(&self, tool: &str, cell: Ts<Cell>) -> Result<Option<String>, JsValue> {
        let cell = Some(from_js(cell)?).filter(|&cell| self.0.case().size().contains(cell));
        Ok(cell
            .and_then(|cell| self.0.case().drawable()?.painted(tool, cell))
            .map(|case| self.0.text_with(&*case)))
    }

    /// The whole text with the case's first `kept` moves, and then the one that ends on a cell.
    /// Nothing, if no move does.
    pub fn played(&self, kept: usize, cell: Ts<Cell>) -> Result<Option<String>, JsValue> {
        let cell = Some(from_js(cell)?).filter(|&cell| self.0.case().size().contains(cell));
        Ok(cell
            .and_then(|cell| self.0.case().drawable()?.played(kept, cell))
            .map(|case| self.0.text_with(&*case)))
    }

    /// The whole text with the chosen case at the nearest size that it can have.
    pub fn resized(&self, size: Ts<Size>) -> Result<String, JsValue> {
        let size = from_js(size)?;
        let resized = self.0.case().drawable().map(|case| case.resized(size));
        Ok(self.0.text_with(resized.as_deref().unwrap_or(self.0.case())))
    }

    /// The tool for a stroke that starts on `cell` with `chosen` in hand.
    #[wasm_bindgen(js_name = toolAt)]
    pub fn tool_at(&self, cell: Ts<Cell>, chosen: &str) -> Result<String, JsValue> {
        let cell = from_js(cell)?;
        Ok(self.0.case().drawable().map_or(chosen, |case| case.tool_at(cell, chosen)).to_owned())
    }
}
