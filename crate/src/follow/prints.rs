//! Debug prints go through the same reading as a recording.

use super::Followed;
use crate::base::words::Words;
use crate::puzzle::Case;
use crate::puzzle::following::{Answer, Observed, Reading};
use crate::puzzles::following;
use crate::recording::Recording;
use crate::words;

/// Sets prints against the right run. `None` for a puzzle that is not followed.
pub fn follow_prints(case: &dyn Case, prints: &str) -> Option<Followed> {
    let following = following(case.variant())?;
    let recording = &Recording::of_prints(prints, case.size().rows as usize);
    let run = Observed { case, recording, span: 0..recording.ticks.len(), answer: Answer::Printed };
    let reading = (following.read)(&[run])
        .and_then(|mut it| it.pop())
        .filter(|it| !it.playback.steps.is_empty())
        .unwrap_or_else(|| {
            let Words { en, ko } = &following.pieces;
            let none =
                words!("No {en} were found in these prints.", "출력에서 {ko}을 찾지 못했습니다.");
            Reading::nothing(none.then(following.what_to_print.clone()))
        });
    Some(Followed { is_of_prints: true, ..Followed::new(case, recording, reading, Vec::new()) })
}
