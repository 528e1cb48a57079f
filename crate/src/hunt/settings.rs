//! What a hunt is told before it starts.

use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// Without one, the hunt starts from what the program's names and source suggest.
    pub variant: Option<String>,
    /// Inputs begin with a count of cases, and answers with `#1`, `#2`, …
    pub exam_style: bool,
    /// Whether the hunt may move to the variant, or the style, that the program's answers fit.
    /// If not, it only warns of that.
    pub finds_variant: bool,
    pub finds_style: bool,
    pub seed: u64,
    /// How many inputs a program must get right to pass.
    pub runs: Option<usize>,
    /// Inputs to try before any other, such as those that failed last time.
    pub first: Vec<String>,
    /// The program's code. Without it, a mistake that answers alone cannot prove is not named.
    pub source: Option<String>,
    /// The name of its file, and then of its folder.
    pub names: Vec<String>,
}
