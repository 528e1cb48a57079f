//! What only the lessons need.

use super::solving::Solution;
use super::to_js;
use crate::puzzle::lesson::Script;
use crate::puzzles::TEACHERS;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Solution {
    /// Up to `most` beats of a chapter, from beat `first`. Their steps are those of the run that
    /// the `chapter` option gives.
    pub fn script(&self, chapter: &str, first: usize, most: usize) -> Result<Ts<Script>, JsValue> {
        let mut script = Script::new(first, most);
        TEACHERS.iter().for_each(|teach| teach(self.0.case(), chapter, &mut script));
        to_js(&script)
    }
}
