//! Reads a program's recorded runs together, and chooses the one to show.

use super::source::Source;
use super::{Followed, Recorded, Saved, endings, follow_prints, lines};
use crate::base::words::{Words, fixed};
use crate::hunt::{Ending, Execution, Judged, Verdict, judge};
use crate::puzzle::following::{Answer, Following, Observed, Reading};
use crate::puzzles::{following, variant_named};
use crate::recording::Recording;
use crate::text::Refusal;
use crate::words;
use std::ops::Range;

const RUNS_DIFFERENTLY: Words = fixed(
    "The program does something else while it is recorded, so it cannot be followed. That can happen when it reads memory that it never set.",
    "기록하는 동안에는 프로그램이 다르게 동작해서 따라갈 수 없습니다. 초기화하지 않은 메모리를 읽을 때 생길 수 있는 일입니다.",
);
const NOT_RECORDED: Words = fixed(
    "The recorder does not understand this code, so it cannot be followed.",
    "이 코드는 실행 과정을 기록할 수 없어서 따라갈 수 없습니다.",
);
const ANOTHER_INPUT: Words =
    fixed("It shows more clearly on this other input.", "아래의 다른 입력에서 더 잘 보입니다.");
const NOT_OFFERED: Words =
    fixed("Programs for this puzzle are not followed.", "이 문제의 풀이는 따라가 볼 수 없습니다.");

fn not_found(Following { pieces: Words { en, ko }, .. }: &Following, is_cut: bool) -> Words {
    if is_cut {
        return words!(
            "The run is too long to record whole, and no {en} were found in its start.",
            "실행이 너무 길어 앞부분만 기록했는데, 거기서는 {ko}을 담은 변수를 찾지 못했습니다.",
        );
    }
    words!(
        "No variable of the program was found to hold the {en}, so it cannot be followed.",
        "{ko}을 담은 변수를 찾지 못해서 프로그램을 따라갈 수 없습니다.",
    )
}

impl Saved {
    pub fn follow(&self) -> Result<Followed, Refusal> {
        let (settings, variant) = (&self.settings, variant_named(&self.settings.variant)?);
        let judged = |input, execution| judge(input, variant, settings.exam_style, execution);
        let plain = judged(&settings.input, &settings.execution)?;
        let told = |words| Followed { input: plain.case.text(), words, ..Followed::default() };
        let Some(following) = following(variant) else { return Ok(told(NOT_OFFERED)) };
        let mut recorded = Vec::new();
        for Recorded { input, execution, recording } in &self.runs {
            let mut recording = Recording::read(recording);
            // Being recorded is slow, so a right program may run out of time too.
            recording.is_cut |= execution.end == Ending::Timeout;
            recorded.push((judged(input, execution)?, recording));
        }
        let from_prints = || {
            let Execution { stdout, stderr, .. } = &settings.execution;
            let followed = follow_prints(&*plain.case, &format!("{stdout}\n{stderr}"));
            // With several cases in one run, there is no telling whose prints are whose.
            followed.filter(|followed| plain.cases == 1 && followed.playback.is_some())
        };
        Ok(read(following, &settings.code, &plain, &recorded).unwrap_or_else(|why| {
            from_prints().unwrap_or_else(|| told(why.then(following.what_to_print.clone())))
        }))
    }
}

/// `plain` is the first run as it went with no recorder. An error says why it cannot be followed.
fn read(
    following: &Following,
    code: &str,
    plain: &Judged,
    recorded: &[(Judged, Recording)],
) -> Result<Followed, Words> {
    let ((own, recording), practice) = recorded.split_first().ok_or(NOT_RECORDED)?;
    // Memory that was never set makes a program fail in one way or another.
    let failing_case = |it: &Judged| (it.verdict != Verdict::Passed).then_some(it.index);
    if !recording.is_cut && failing_case(own) != failing_case(plain) {
        return Err(RUNS_DIFFERENTLY);
    }
    let mut runs = vec![observed(if recording.is_cut { plain } else { own }, recording)];
    for (judged, recording) in practice {
        let run = observed(judged, recording);
        runs.push(if recording.is_cut {
            Observed { answer: Answer::Unfinished, ..run }
        } else {
            run
        });
    }
    let mut readings = (following.read)(&runs).unwrap_or_default();
    // Where a run ends can be told without any board.
    readings.resize_with(runs.len(), Reading::default);
    let shows_slip = |it: &Reading| it.parting.as_ref().is_some_and(|parting| parting.is_seen);
    let clearest = readings.iter().position(shows_slip).filter(|_| plain.verdict == Verdict::Wrong);
    for (reading, (judged, recording)) in readings.iter_mut().zip(recorded) {
        // A run that the recorder stopped is endless only in a program that is known to hang.
        let verdict = if recording.is_cut { plain.verdict } else { judged.verdict };
        endings::conclude(reading, recording, verdict);
    }
    // A program that is right on this input is not blamed for the practice.
    if plain.verdict == Verdict::Passed {
        readings.truncate(1);
    }
    let partings = runs.iter().zip(&readings).map(|(run, it)| (run.recording, it.parting.as_ref()));
    let lines = lines::at_fault(&Source::new(code, &recording.outline), &Vec::from_iter(partings));
    let shown = clearest.or(readings.iter().position(|it| it.parting.is_some())).unwrap_or(0);
    let (reading, run) = (readings.swap_remove(shown), &runs[shown]);
    if reading.parting.is_none() && reading.playback.steps.is_empty() {
        return Err(not_found(following, recording.is_cut));
    }
    let mut followed = Followed::new(run.case, run.recording, reading, lines);
    if shown > 0 {
        followed.words = ANOTHER_INPUT.then(followed.words);
    }
    Ok(followed)
}

fn observed<'a>(judged: &'a Judged, recording: &'a Recording) -> Observed<'a> {
    let answer = match judged.verdict {
        Verdict::Passed => Answer::Right,
        Verdict::Wrong => Answer::Wrong(&judged.got),
        Verdict::Crashed | Verdict::Timeout => Answer::Unfinished,
    };
    Observed { case: &*judged.case, recording, span: span_of_case(judged, recording), answer }
}

/// Of several cases in one run, each has a pass of the outermost loop.
fn span_of_case(judged: &Judged, recording: &Recording) -> Range<usize> {
    let loops = recording.blocks.iter().filter(|block| block.passes.len() > judged.index);
    let outermost = loops.max_by_key(|block| block.ticks.len());
    let own = outermost.filter(|block| judged.cases > 1 && block.passes.len() <= judged.cases);
    own.map_or(0..recording.ticks.len(), |block| block.pass(judged.index))
}
