//! What a program is checked as.

use crate::puzzle::Variant;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    pub variant: Variant,
    /// Inputs begin with a count of cases, and answers with `#1`, `#2`, …
    pub exam_style: bool,
}
