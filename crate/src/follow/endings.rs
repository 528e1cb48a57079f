//! Partings that need no rule of a puzzle: a crash, and a loop that never ends.

use crate::base::words::{Words, fixed};
use crate::hunt::Verdict;
use crate::puzzle::following::{Clues, Parting, Reading};
use crate::puzzle::playback::ProgramStep;
use crate::recording::{Block, Recording};
use crate::words;

const TOO_LONG: Words = fixed(
    "The run is too long to record whole; a smaller input can be followed further.",
    "실행이 너무 길어 끝까지 기록하지는 못했습니다. 입력을 줄이면 더 따라갈 수 있습니다.",
);

/// Adds to a reading how the run ended.
pub fn conclude(reading: &mut Reading, recording: &Recording, verdict: Verdict) {
    let Some(last) = recording.ticks.len().checked_sub(1) else { return };
    let endless = endless_loop(recording).filter(|_| verdict == Verdict::Timeout);
    let (name, words, tick, start) = match (verdict, endless) {
        (Verdict::Crashed, _) if !recording.is_cut => {
            let line = recording.line_at(last);
            let words =
                words!("It crashes on line {line}.", "{line}번째 줄에서 런타임 에러가 납니다.");
            (fixed("crash", "오류"), words, last, None)
        }
        (_, Some(Block { line, passes, .. })) => {
            let words = words!(
                "The loop on line {line} is still going round when time runs out.",
                "{line}번째 줄의 반복문이 시간 안에 끝나지 않습니다."
            );
            let start = passes.len().checked_sub(4).map_or(last.saturating_sub(8), |at| passes[at]);
            (
                fixed("endless loop", "무한 루프"),
                words,
                passes.last().copied().unwrap_or(last),
                Some(start),
            )
        }
        _ => {
            if recording.is_cut && !reading.playback.steps.is_empty() {
                reading.agreement = reading.agreement.clone().then(TOO_LONG);
            }
            return;
        }
    };
    reading.agrees_to_end = false;
    let steps = &mut reading.playback.steps;
    if let Some(previous) = steps.last().cloned() {
        let caption = words.clone();
        steps.push(ProgramStep {
            tick: last,
            heading: None,
            name,
            caption,
            agrees: false,
            ..previous
        });
    }
    // A crash is looked for since the program was last seen to be right.
    let since = steps.iter().rfind(|step| step.agrees).map_or(0, |step| step.tick);
    let span = start.unwrap_or(since).min(last)..last + 1;
    let clues = Clues { ticks: vec![tick], ..Clues::within(recording, span) };
    reading.parting = Some(match reading.parting.take().filter(|parting| parting.is_seen) {
        Some(mut earlier) => {
            earlier.clues.ticks.push(tick);
            earlier.clues.failures.extend(clues.failures);
            Parting { words: earlier.words.then(words), ..earlier }
        }
        None => {
            let words =
                if steps.is_empty() { words } else { words.then(reading.agreement.clone()) };
            Parting { words, step: steps.len().saturating_sub(1), is_seen: true, clues }
        }
    });
}

/// Of the loops that were still running, the one that had gone round most.
fn endless_loop(recording: &Recording) -> Option<&Block> {
    const MANY_PASSES: usize = 20;
    // A loop on one line has no passes to count.
    let rounds = |it: &Block| if it.passes.is_empty() { it.ticks.len() } else { it.passes.len() };
    let running = recording.blocks_round(recording.ticks.len().checked_sub(1)?);
    let long =
        running.filter(|block| block.is_loop() && 4 * block.ticks.len() > recording.ticks.len());
    long.filter(|block| rounds(block) >= MANY_PASSES).max_by_key(|block| rounds(block))
}
