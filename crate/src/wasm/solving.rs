//! `solve`, `step`, and what else one can ask of a solution.

use super::text::copy_in;
use super::{all_to_js, from_js, to_js};
use crate::base::grid::Cell;
use crate::base::words::Words;
use crate::puzzle::options::{self, Options};
use crate::puzzle::run::{self, Diagram, Frame, Label, Spot, Standing};
use crate::scene::{Point, View, point};
use crate::solution::overview::Overview;
use crate::text::Refusal;
use crate::words;
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A text with its answers. Call `free()` when done with it.
#[wasm_bindgen]
pub struct Solution(pub(super) crate::solution::Solution);

/// Reads every case of `text` and solves it. Throws an `Error` that is also a `Refusal`.
#[wasm_bindgen]
pub fn solve(text: &JsString, options: Option<Ts<Options>>) -> Result<Solution, JsValue> {
    let options = options.map(from_js).transpose()?.unwrap_or_default();
    Ok(Solution(crate::solution::Solution::new(copy_in(text)?, options)?))
}

/// The step at `index`, from 0 to `solution.steps - 1`, in any order.
#[wasm_bindgen]
pub fn step(solution: &Solution, index: f64) -> Result<Ts<Frame>, JsValue> {
    to_js(&solution.0.run().frame(solution.checked(index)?))
}

/// The most bytes that `solve` reads.
#[wasm_bindgen(js_name = textLimit)]
pub fn text_limit() -> usize {
    crate::text::TEXT_LIMIT
}

/// Moves as someone typed them, as the `moves` option takes them. Throws a `Refusal`.
#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(typed: &JsString) -> Result<String, JsValue> {
    Ok(options::read_moves(&copy_in(typed)?)?)
}

impl Solution {
    pub(super) fn checked(&self, index: f64) -> Result<usize, Refusal> {
        let last = self.0.run().steps() - 1;
        let is_step = index.fract() == 0.0 && (0.0..=last as f64).contains(&index);
        let refusal = || {
            Refusal::bad_option(words!(
                "A step’s index is a whole number from 0 to {last}.",
                "단계 번호는 0부터 {last}까지의 정수입니다."
            ))
        };
        is_step.then_some(index as usize).ok_or_else(refusal)
    }
}

#[wasm_bindgen]
impl Solution {
    // Getters give a `String`: Node 20 aborts when it deoptimises a call that returns a `JsString`.

    /// What the judge expects: every case's output, with a line break between.
    #[wasm_bindgen(getter)]
    pub fn output(&self) -> String {
        self.0.output().into()
    }

    /// The variant used for the chosen case.
    #[wasm_bindgen(getter)]
    pub fn variant(&self) -> String {
        self.0.case().variant().id.into()
    }

    /// How many steps the chosen case has, the start included.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> usize {
        self.0.run().steps()
    }

    /// How many cases the text has.
    #[wasm_bindgen(getter)]
    pub fn cases(&self) -> usize {
        self.0.case_count()
    }

    /// The chosen case as a judge would give it.
    #[wasm_bindgen(getter)]
    pub fn input(&self) -> String {
        self.0.case().text()
    }

    /// Every case as a judge would give it, and nothing else of the text.
    #[wasm_bindgen(getter, js_name = casesText)]
    pub fn cases_text(&self) -> String {
        self.0.cases_text()
    }

    /// The picture that goes with the board, if any.
    pub fn diagram(&self) -> Result<Option<Ts<Diagram>>, JsValue> {
        self.0.run().diagram().as_ref().map(to_js).transpose()
    }

    pub fn overview(&self) -> Result<Ts<Overview>, JsValue> {
        to_js(&self.0.overview())
    }

    /// The 1-based numbers of the lines that were read as puzzle. The others were skipped.
    #[wasm_bindgen(js_name = linesRead)]
    pub fn lines_read(&self) -> Vec<u32> {
        self.0.lines_read()
    }

    /// The labels of the steps from `from` up to, but not including, `to`.
    pub fn labels(&self, from: usize, to: usize) -> Result<Vec<Ts<Label>>, JsValue> {
        all_to_js((from..to.min(self.steps())).map(|index| self.0.run().label(index)))
    }

    /// The steps that open a group, such as a cast.
    #[wasm_bindgen(js_name = groupStarts)]
    pub fn group_starts(&self) -> Vec<usize> {
        (0..self.steps()).filter(|&index| self.0.run().label(index).heading.is_some()).collect()
    }

    pub fn standing(&self, index: f64) -> Result<Option<Ts<Standing>>, JsValue> {
        self.0.run().standing(self.checked(index)?).as_ref().map(to_js).transpose()
    }

    /// The cells in which another run of the same board differs at a step.
    pub fn differences(&self, other: &Self, index: usize) -> Result<Vec<Ts<Cell>>, JsValue> {
        all_to_js(run::differences(self.0.run(), other.0.run(), index, self.0.case().size()))
    }

    /// In someone's program, the last tick up to this step that changed a cell.
    #[wasm_bindgen(js_name = lastWrite)]
    pub fn last_write(&self, index: f64, cell: Ts<Cell>) -> Result<Option<usize>, JsValue> {
        let (index, cell) = (self.checked(index)?, from_js(cell)?);
        let is_on_board = self.0.case().size().contains(cell);
        Ok(is_on_board.then(|| self.0.run().last_write(index, cell)).flatten())
    }

    /// What is at a pixel of a step's picture.
    pub fn spot(
        &self,
        index: f64,
        view: Ts<View>,
        x: f32,
        y: f32,
    ) -> Result<Option<Ts<Spot>>, JsValue> {
        self.0
            .run()
            .spot(self.checked(index)?, &from_js(view)?.checked()?, point(x, y))
            .as_ref()
            .map(to_js)
            .transpose()
    }

    /// The centre of a cell in the board's picture.
    #[wasm_bindgen(js_name = pixelOf)]
    pub fn pixel_of(&self, cell: Ts<Cell>, view: Ts<View>) -> Result<Option<Ts<Point>>, JsValue> {
        self.0.run().pixel_of(from_js(cell)?, &from_js(view)?).as_ref().map(to_js).transpose()
    }

    /// A cell's place and content; nothing for one that is off the board.
    pub fn describe(&self, index: f64, cell: Ts<Cell>) -> Result<Option<Ts<Words>>, JsValue> {
        let (index, cell) = (self.checked(index)?, from_js(cell)?);
        self.0
            .case()
            .size()
            .contains(cell)
            .then(|| to_js(&self.0.run().describe(index, cell)))
            .transpose()
    }
}
