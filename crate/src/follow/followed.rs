//! What following a program tells its user.

use super::changes;
use crate::base::grid::Cell;
use crate::base::words::Words;
use crate::puzzle::Case;
use crate::puzzle::following::Reading;
use crate::puzzle::options::Show;
use crate::puzzle::playback::{Playback, Program};
use crate::puzzle::run::differences;
use crate::recording::Recording;
use serde::Serialize;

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
