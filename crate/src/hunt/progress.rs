//! How far a hunt has come.

use crate::base::words::{Words, fixed};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Probing,
    Surveying,
    Shrinking,
    Diagnosing,
    Done,
}

impl Stage {
    pub(super) fn words(self) -> Words {
        match self {
            Self::Probing => fixed("Trying inputs", "엣지 케이스를 넣어 보는 중"),
            Self::Surveying => fixed("Finding its problem", "어떤 문제인지 알아보는 중"),
            Self::Shrinking => fixed("Shrinking the failure", "반례를 줄이는 중"),
            Self::Diagnosing => fixed("Looking for the cause", "원인을 찾는 중"),
            Self::Done => fixed("Done", "완료"),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Progress {
    pub stage: Stage,
    pub words: Words,
    pub runs: usize,
    pub planned: usize,
}
