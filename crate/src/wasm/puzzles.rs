//! The puzzles on offer, and making and changing cases of them.

use super::solving::Solution;
use super::{from_js, to_js};
use crate::PUZZLES;
use crate::base::grid::{Cell, Size};
use crate::puzzle::{NewCase, Puzzle, Variant};
use fastrand::Rng;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn puzzles() -> Result<Vec<Ts<Puzzle>>, JsValue> {
    PUZZLES.iter().map(|&puzzle| to_js(puzzle)).collect()
}

/// The text of a random case, or nothing if none was found to fit the wanted.
#[wasm_bindgen]
pub fn invent(variant: &str, wanted: Ts<NewCase>, seed: u32) -> Result<Option<String>, JsValue> {
    let variant = Variant::named(variant)?;
    Ok((variant.puzzle().invent)(&mut Rng::with_seed(seed.into()), variant, from_js(wanted)?)
        .map(|case| case.text()))
}

#[wasm_bindgen]
impl Solution {
    /// The whole text after using a tool on a cell of the chosen case; nothing if that changes nothing.
    pub fn painted(&self, tool: &str, cell: Ts<Cell>) -> Result<Option<String>, JsValue> {
        let cell = Some(from_js(cell)?).filter(|&cell| self.0.case().size().contains(cell));
        Ok(cell
            .and_then(|cell| self.0.case().painted(tool, cell))
            .map(|case| self.0.text_with(&*case)))
    }

    /// The whole text with the chosen case at the nearest size that it can have.
    pub fn resized(&self, size: Ts<Size>) -> Result<String, JsValue> {
        Ok(self.0.text_with(&*self.0.case().resized(from_js(size)?)))
    }

    /// The tool for a stroke that starts on `cell` with `chosen` in hand.
    #[wasm_bindgen(js_name = toolAt)]
    pub fn tool_at(&self, cell: Ts<Cell>, chosen: &str) -> Result<String, JsValue> {
        Ok(self.0.case().tool_at(from_js(cell)?, chosen).to_owned())
    }
}
