//! A program with its recorded runs. As JSON, it is the file that the command line saves.

use crate::base::words::fixed;
use crate::hunt::Execution;
use crate::text::Refusal;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FollowSettings {
    pub variant: String,
    pub code: String,
    /// As the program gets it.
    pub input: String,
    pub exam_style: bool,
    /// How the program ran on it with no recorder.
    pub execution: Execution,
}

#[derive(Serialize, Deserialize)]
pub struct Recorded {
    pub input: String,
    pub execution: Execution,
    pub recording: String,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// First, so that a file can be told from a puzzle's input by how it begins.
    #[serde(rename = "guseulRun")]
    version: u32,
    pub settings: FollowSettings,
    /// The run to follow, then the practice runs.
    pub runs: Vec<Recorded>,
}

impl Saved {
    pub(super) fn new(settings: FollowSettings) -> Self {
        Self { version: VERSION, settings, runs: Vec::new() }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn from_json(json: &str) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Head {
            guseul_run: u32,
        }
        if serde_json::from_str(json).is_ok_and(|head: Head| head.guseul_run > VERSION) {
            return Err(Refusal::bad_option(fixed(
                "This run was saved by a newer Guseul. Reload the page to update.",
                "더 새로운 버전에서 저장한 파일입니다. 새로 고침해 보세요.",
            )));
        }
        serde_json::from_str(json).map_err(|_| {
            Refusal::bad_option(fixed(
                "This saved run is damaged. Save it again with `guseul check --save`.",
                "저장한 파일이 손상되었습니다. `guseul check --save`로 다시 저장해 보세요.",
            ))
        })
    }
}
