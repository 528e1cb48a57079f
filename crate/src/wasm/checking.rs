//! The hunt, and the ways to find a mistake without running code.

use super::solving::Solution;
use super::{all_to_js, from_js, to_js};
use crate::hunt;
use crate::hunt::{
    Demonstration, Execution, Fault, PrintedAnswer, Progress, Report, Settings, TestCase,
};
use crate::puzzles::variant_named;
use std::time::Duration;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Call `next`, run the program on that input, and `record` the result, until `next` gives nothing.
#[wasm_bindgen]
pub struct Hunt(hunt::Hunt);

#[wasm_bindgen]
impl Hunt {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Ts<Settings>) -> Result<Self, JsValue> {
        Ok(Self(hunt::Hunt::new(&from_js(settings)?)?))
    }

    #[wasm_bindgen(js_name = next)]
    pub fn next_input(&self) -> Option<String> {
        self.0.upcoming(1).pop()
    }

    /// Up to `most` inputs, for running several at once.
    pub fn upcoming(&self, most: usize) -> Vec<String> {
        self.0.upcoming(most)
    }

    /// Takes the result of the first upcoming input. Returns whether the others are still wanted.
    pub fn record(&mut self, execution: Ts<Execution>) -> Result<bool, JsValue> {
        Ok(self.0.record(from_js(execution)?))
    }

    /// The time limit for the upcoming inputs in milliseconds, which is at most `allowed`.
    #[wasm_bindgen(js_name = timeLimit)]
    pub fn time_limit(&self, allowed: u32) -> u32 {
        self.0.time_limit(Duration::from_millis(allowed.into())).as_millis() as u32
    }

    /// Adds a fault that further runs have shown on the failing input.
    pub fn blame(&mut self, fault: Ts<Fault>) -> Result<(), JsValue> {
        self.0.blame(from_js(fault)?);
        Ok(())
    }

    pub fn progress(&self) -> Result<Ts<Progress>, JsValue> {
        to_js(&self.0.progress())
    }

    /// How the program ran on the input of the report's failure.
    #[wasm_bindgen(js_name = failingExecution)]
    pub fn failing_execution(&self) -> Result<Option<Ts<Execution>>, JsValue> {
        self.0.failing_execution().map(to_js).transpose()
    }

    pub fn report(&self) -> Result<Ts<Report>, JsValue> {
        to_js(&self.0.report())
    }
}

/// The hunt's first inputs, with their answers.
#[wasm_bindgen(js_name = testCases)]
pub fn test_cases(variant: &str, exam_style: bool) -> Result<Vec<Ts<TestCase>>, JsValue> {
    all_to_js(hunt::test_cases(variant_named(variant)?, 0, exam_style).take(hunt::TEST_CASES))
}

/// Every known mistake of a variant, each with a small input that exposes it.
#[wasm_bindgen]
pub fn catalogue(variant: &str) -> Result<Vec<Ts<Demonstration>>, JsValue> {
    all_to_js(hunt::catalogue(variant_named(variant)?))
}

#[wasm_bindgen]
impl Solution {
    /// Whether `printed` is right for the chosen case, or the known mistakes that give it.
    #[wasm_bindgen(js_name = explainAnswer)]
    pub fn explain_answer(&self, printed: &str) -> Result<Ts<PrintedAnswer>, JsValue> {
        to_js(&hunt::explain_answer(self.0.case(), printed))
    }

    /// The first step at which this run differs from another.
    #[wasm_bindgen(js_name = partsFrom)]
    pub fn parts_from(&self, other: &Self) -> usize {
        hunt::parting_step(self.0.run(), other.0.run())
    }
}
