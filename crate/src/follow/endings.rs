//! Partings that need no rule of a puzzle: a crash, and a loop or a recursion that never ends.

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

/// More calls within one another than a right solution makes on a small input.
const DEEP: usize = 200;
const MOST_SUCCESSES: usize = 100;

struct End {
    name: Words,
    words: Words,
    /// The tick that is to blame, and the first that may be, if that is known.
    tick: usize,
    start: Option<usize>,
}

/// Adds to a reading how the run ended.
pub fn conclude(reading: &mut Reading, recording: &Recording, verdict: Verdict) {
    let Some(last) = recording.ticks.len().checked_sub(1) else { return };
    let end = match verdict {
        Verdict::Crashed if !recording.is_cut => Some(crash(recording, last)),
        // It may have crashed later by running off an array, or out of stack or memory.
        Verdict::Crashed | Verdict::Timeout => {
            endless_calls(recording, last).or_else(|| endless_loop(recording, last))
        }
        Verdict::Passed | Verdict::Wrong => None,
    };
    let Some(End { name, words, tick, start }) = end else {
        if recording.is_cut && !reading.playback.steps.is_empty() {
            reading.agreement = reading.agreement.clone().then(TOO_LONG);
        }
        return;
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
    let agreeing = steps.windows(2).filter(|pair| pair[1].agrees).take(MOST_SUCCESSES);
    let successes = agreeing.map(|pair| recording.lines_in(pair[0].tick..pair[1].tick)).collect();
    let clues = Clues { ticks: vec![tick], successes, ..Clues::within(recording, span) };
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

fn crash(recording: &Recording, last: usize) -> End {
    let line = recording.line_at(last);
    let words = words!("It crashes on line {line}.", "{line}번째 줄에서 런타임 에러가 납니다.");
    End { name: fixed("crash", "오류"), words, tick: last, start: None }
}

fn endless_calls(recording: &Recording, last: usize) -> Option<End> {
    let calls: Vec<_> = recording.blocks_round(last).filter(|it| !it.is_loop()).collect();
    // The innermost few may be of a helper.
    let (Block { line, ticks, function, .. }, depth) = (calls.get(DEEP)?, calls.len());
    let name = function.as_deref()?;
    let words = words!(
        "`{name}()` keeps being called on line {line}: {depth} calls deep when the recording ends.",
        "{line}번째 줄의 `{name}()` 재귀 호출이 끝나지 않습니다. 기록이 끝날 때 깊이가 {depth}입니다."
    );
    let tick = ticks.start.saturating_sub(1);
    Some(End { name: fixed("endless recursion", "무한 재귀"), words, tick, start: Some(tick) })
}

/// Of the loops that were still running, the one that had gone round most.
fn endless_loop(recording: &Recording, last: usize) -> Option<End> {
    const MANY_PASSES: usize = 20;
    // A loop on one line has no passes to count.
    let rounds = |it: &Block| if it.passes.is_empty() { it.ticks.len() } else { it.passes.len() };
    let long = recording.blocks_round(last).filter(|it| it.is_loop() && 4 * it.ticks.len() > last);
    let Block { line, passes, .. } =
        long.filter(|it| rounds(it) >= MANY_PASSES).max_by_key(|it| rounds(it))?;
    let words = words!(
        "The loop on line {line} is still going round when the recording ends.",
        "{line}번째 줄의 반복문이 기록이 끝날 때까지 계속 돕니다."
    );
    let start = passes.len().checked_sub(4).map_or(last.saturating_sub(8), |at| passes[at]);
    let tick = passes.last().copied().unwrap_or(last);
    Some(End { name: fixed("endless loop", "무한 루프"), words, tick, start: Some(start) })
}
