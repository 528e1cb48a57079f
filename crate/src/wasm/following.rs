//! Following someone's program, from its recordings or from its prints.

use super::solving::Solution;
use super::text::copy_in;
use super::{all_to_js, from_js, to_js};
use crate::follow::{self, FollowSettings, Followed, Saved, ToRecord};
use crate::hunt::{self, Execution, Judged};
use crate::puzzles::variant_named;
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Record the program on each `upcoming` input, pass the results to `record`, and then `follow`.
#[wasm_bindgen]
pub struct Follower(follow::Follower);

#[wasm_bindgen]
impl Follower {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Ts<FollowSettings>) -> Result<Self, JsValue> {
        Ok(Self(follow::Follower::new(from_js(settings)?)?))
    }

    /// From the text of a file that `guseul check --save` wrote.
    pub fn saved(json: &str) -> Result<Self, JsValue> {
        Ok(Self(Saved::from_json(json)?.into()))
    }

    pub fn settings(&self) -> Result<Ts<FollowSettings>, JsValue> {
        to_js(&self.0.saved().settings)
    }

    pub fn upcoming(&self) -> Result<Vec<Ts<ToRecord>>, JsValue> {
        all_to_js(self.0.upcoming())
    }

    /// Takes the recorded run on the first upcoming input.
    pub fn record(&mut self, execution: Ts<Execution>, recording: String) -> Result<(), JsValue> {
        self.0.record(from_js(execution)?, recording);
        Ok(())
    }

    pub fn follow(&self) -> Result<Ts<Followed>, JsValue> {
        to_js(&self.0.saved().follow()?)
    }
}

/// Judges one run of a program.
#[wasm_bindgen]
pub fn judge(run: Ts<FollowSettings>) -> Result<Ts<Judged>, JsValue> {
    let FollowSettings { input, variant, exam_style, execution, .. } = from_js(run)?;
    to_js(&hunt::judge(&input, variant_named(&variant)?, exam_style, &execution)?)
}

#[wasm_bindgen]
impl Solution {
    /// The chosen case as a program gets it.
    #[wasm_bindgen(js_name = inputFor)]
    pub fn input_for(&self, exam_style: bool) -> String {
        hunt::framed(&[self.0.case().text()], exam_style)
    }

    /// Sets debug prints against the right run; nothing for a puzzle that is not followed.
    #[wasm_bindgen(js_name = followPrints)]
    pub fn follow_prints(&self, prints: &JsString) -> Result<Option<Ts<Followed>>, JsValue> {
        follow::follow_prints(self.0.case(), &copy_in(prints)?).as_ref().map(to_js).transpose()
    }
}
