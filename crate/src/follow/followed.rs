//! What following a program tells its user.

use super::source::Source;
use super::{Recorded, Saved, changes, endings, follow_prints, lines};
use crate::base::grid::Cell;
use crate::base::words::{Words, fixed};
use crate::hunt::{Execution, Judged, Verdict, judge};
use crate::puzzle::Case;
use crate::puzzle::following::{Answer, Observed, Reading};
use crate::puzzle::options::Show;
use crate::puzzle::playback::{Playback, Program};
use crate::puzzle::run::differences;
use crate::puzzles::{following, variant_named};
use crate::recording::Recording;
use crate::text::Refusal;
use serde::Serialize;
use std::ops::Range;

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Followed {
    /// The case that was followed, as a judge would give it.
    pub input: String,
    /// Where the program leaves the right run, how far it agrees, or why that cannot be told.
    /// Names from the code stand between backticks.
    pub words: Words,
    pub agrees_to_end: bool,
    /// The ids of the parts of a solution that the program was seen to get right.
    pub done: Vec<&'static str>,
    pub parting: Option<MarkedParting>,
    /// `None` where no variable was found to hold the puzzle.
    pub playback: Option<Playback>,
    /// For each tick of the playback, the variables that it changed.
    pub changes: Vec<String>,
    /// It was read from debug prints, so the playback's lines are not those of the code.
    pub is_of_prints: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MarkedParting {
    /// The lines at fault, the likeliest first.
    pub lines: Vec<u32>,
    /// The step of the playback that shows it.
    pub step: usize,
    /// The program's board and the right one, as the input's rows, and where they differ.
    /// All three are empty where there is no playback.
    pub board: String,
    pub right_board: String,
    pub cells: Vec<Cell>,
}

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
const NO_VARIABLE: Words = fixed(
    "No variable of the program was found to hold the marbles, so it cannot be followed.",
    "구슬을 담은 변수를 찾지 못해서 프로그램을 따라갈 수 없습니다.",
);

impl Saved {
    pub fn follow(&self) -> Result<Followed, Refusal> {
        let (settings, variant) = (&self.settings, variant_named(&self.settings.variant)?);
        let judged = |input, execution| judge(input, variant, settings.exam_style, execution);
        let plain = judged(&settings.input, &settings.execution)?;
        let told = |words| Followed { input: plain.case.text(), words, ..Followed::default() };
        let Some(following) = following(variant) else { return Ok(told(NOT_OFFERED)) };
        // With several cases in one run, there is no telling whose prints are whose.
        let from_prints = || {
            let Execution { stdout, stderr, .. } = &settings.execution;
            let followed = follow_prints(&*plain.case, &format!("{stdout}\n{stderr}"));
            followed.filter(|followed| plain.cases == 1 && followed.playback.is_some())
        };
        let given_up = |why: Words| {
            Ok(from_prints().unwrap_or_else(|| told(why.then(following.what_to_print.clone()))))
        };
        let mut recorded = Vec::new();
        for Recorded { input, execution, recording } in &self.runs {
            recorded.push((judged(input, execution)?, Recording::read(recording)));
        }
        let is_alike = |(recorded, recording): &&(Judged, Recording)| {
            // Memory that was never set makes a program fail in one way or another.
            let fails = |it: &Judged| (it.verdict != Verdict::Passed).then_some(it.index);
            recording.is_cut || fails(recorded) == fails(&plain)
        };
        let Some((own, recording)) = recorded.first().filter(is_alike) else {
            return given_up(if recorded.is_empty() { NOT_RECORDED } else { RUNS_DIFFERENTLY });
        };
        let practice = recorded[1..].iter().map(|(judged, recording)| {
            let run = observed(judged, recording);
            Observed {
                answer: if recording.is_cut { Answer::Unfinished } else { run.answer },
                ..run
            }
        });
        let runs: Vec<_> =
            std::iter::once(observed(if recording.is_cut { &plain } else { own }, recording))
                .chain(practice)
                .collect();
        let mut readings = (following.read)(&runs).unwrap_or_default();
        // Where a run ends can be told without any board.
        readings.resize_with(runs.len(), Reading::default);
        let shows_slip = |reading: &Reading| reading.parting.as_ref().is_some_and(|it| it.is_seen);
        let has_failed = plain.verdict != Verdict::Passed;
        let clearest =
            readings.iter().position(shows_slip).filter(|_| plain.verdict == Verdict::Wrong);
        for ((reading, run), (judged, _)) in readings.iter_mut().zip(&runs).zip(&recorded) {
            // A run that the recorder stopped is endless only in a program that is known to hang.
            let verdict = if run.recording.is_cut { plain.verdict } else { judged.verdict };
            endings::conclude(reading, run.recording, verdict);
        }
        let partings = readings.iter().zip(&runs).filter(|_| has_failed);
        let partings = partings.filter_map(|(it, run)| Some((run.recording, it.parting.as_ref()?)));
        let lines = lines::at_fault(&Source::new(&settings.code, &recording.outline), partings);
        let shown = clearest
            .or(readings.iter().position(|it| has_failed && it.parting.is_some()))
            .unwrap_or(0);
        let (reading, run) = (readings.swap_remove(shown), &runs[shown]);
        if reading.parting.is_none() && reading.playback.steps.is_empty() {
            return given_up(NO_VARIABLE);
        }
        let mut followed = Followed::new(run.case, run.recording, reading, lines);
        if shown > 0 {
            followed.words = ANOTHER_INPUT.then(followed.words);
        }
        Ok(followed)
    }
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

impl Followed {
    pub(super) fn new(
        case: &dyn Case,
        recording: &Recording,
        reading: Reading,
        lines: Vec<u32>,
    ) -> Self {
        let Reading { mut playback, agreement, agrees_to_end, done, parting } = reading;
        playback.lines = recording.ticks.iter().map(|tick| tick.line).collect();
        let playback = Some(playback).filter(Playback::is_sound);
        Self {
            input: case.text(),
            words: parting.as_ref().map_or(agreement, |parting| parting.words.clone()),
            agrees_to_end,
            done,
            is_of_prints: false,
            parting: parting.map(|parting| {
                let shown =
                    playback.as_ref().map(|it| MarkedParting::shown(case, it, parting.step));
                MarkedParting { lines, ..shown.unwrap_or_default() }
            }),
            changes: playback.as_ref().map_or(Vec::new(), |_| changes::of_each_tick(recording)),
            playback,
        }
    }
}

impl MarkedParting {
    fn shown(case: &dyn Case, playback: &Playback, step: usize) -> Self {
        let side = |own| Show::Program(Program { playback: playback.clone(), by_line: false, own });
        let [own, right] = [true, false].map(|own| case.run(&side(own)));
        let (board, right_board) = (own.frame(step).board, right.frame(step).board);
        let cells = differences(&*own, &*right, step, case.size());
        Self { lines: Vec::new(), step, board, right_board, cells }
    }
}
