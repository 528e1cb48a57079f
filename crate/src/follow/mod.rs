//! Sets a recording of someone's program against the right run, and finds the lines at fault.
//!
//! Like the hunt, it does no I/O. A driver records the program on each upcoming input.
//!
//! ```text
//! Recording ──the puzzle's reading──▶ Playback, Parting ──clues──▶ lines
//! ```

mod changes;
mod endings;
mod followed;
mod graph;
mod lines;
mod nearness;
mod prints;
mod runs;
mod saved;
mod signs;
mod source;
mod twins;
mod usage;

pub use followed::{Followed, MarkedParting};
pub use prints::follow_prints;
pub use saved::{FollowSettings, Recorded, Saved};

use crate::hunt::{Execution, framed};
use crate::puzzles::{following, variant_named};
use crate::text::Refusal;
use serde::Serialize;
use std::collections::VecDeque;

const MOST_EVENTS: usize = 300_000;
/// A practice run only has to show how the program works, not to finish.
const PRACTICE_EVENTS: usize = 30_000;

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ToRecord {
    pub input: String,
    /// The recorder may stop the program after so many.
    pub events: usize,
}

pub struct Follower {
    saved: Saved,
    upcoming: VecDeque<ToRecord>,
}

impl From<Saved> for Follower {
    fn from(saved: Saved) -> Self {
        Self { saved, upcoming: VecDeque::new() }
    }
}

impl Follower {
    pub fn new(settings: FollowSettings) -> Result<Self, Refusal> {
        let variant = variant_named(&settings.variant)?;
        let practice = following(variant).into_iter().flat_map(|it| (it.practice)(variant));
        let to_record = |case: &str| ToRecord {
            input: framed(&[case.into()], settings.exam_style),
            events: PRACTICE_EVENTS,
        };
        let mut upcoming: VecDeque<_> = practice.map(to_record).collect();
        upcoming.push_front(ToRecord { input: settings.input.clone(), events: MOST_EVENTS });
        Ok(Self { saved: Saved::new(settings), upcoming })
    }

    /// What is still to be recorded, in order.
    pub fn upcoming(&self) -> Vec<ToRecord> {
        self.upcoming.iter().cloned().collect()
    }

    /// Takes the recorded run on the first upcoming input.
    pub fn record(&mut self, execution: Execution, recording: String) {
        let run = |ToRecord { input, .. }| Recorded { input, execution, recording };
        self.saved.runs.extend(self.upcoming.pop_front().map(run));
    }

    /// The runs, to follow now or to keep in a file.
    pub fn saved(&self) -> &Saved {
        &self.saved
    }
}
