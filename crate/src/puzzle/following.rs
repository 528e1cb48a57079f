//! What a puzzle offers so that someone's program can be followed: it reads recordings.

use super::playback::Playback;
use super::{Case, Variant};
use crate::base::words::Words;
use crate::recording::{LineSet, Recording, Variable};
use std::ops::Range;

pub struct Following {
    pub variants: &'static [Variant],
    /// Inputs rich enough to tell which variable is which. A shrunk one is too poor for that.
    pub practice: fn(Variant) -> Vec<&'static str>,
    /// Reads each run. All but the first are practice. `None` where no variable holds the puzzle.
    pub read: fn(&[Observed]) -> Option<Vec<Reading>>,
    /// What a program keeps in its variables, in the plural.
    pub pieces: Words,
    /// What to print, for a program that cannot be followed.
    pub what_to_print: Words,
}

/// One run of a program on one case.
pub struct Observed<'a> {
    pub case: &'a dyn Case,
    pub recording: &'a Recording,
    /// The ticks of this case. In the exam's style, a recording has others too.
    pub span: Range<usize>,
    pub answer: Answer<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer<'a> {
    Right,
    /// It ended, with this for an answer. That is empty if it printed none.
    Wrong(&'a str),
    /// It crashed, or was stopped.
    Unfinished,
    /// The recording is of debug prints, so its lines are those of the output.
    Printed,
}

#[derive(Default)]
pub struct Reading {
    pub playback: Playback,
    /// How far the program agrees with the right run.
    pub agreement: Words,
    /// Whether that is all the way.
    pub agrees_to_end: bool,
    /// The ids of the parts of a solution that were seen to be right in every run.
    pub done: Vec<&'static str>,
    pub parting: Option<Parting>,
}

impl Reading {
    /// Of a program that cannot be followed, for this reason.
    pub fn nothing(why: Words) -> Self {
        Self { agreement: why, ..Self::default() }
    }
}

/// The first place where a program's state is none that the rules allow.
pub struct Parting {
    pub words: Words,
    /// The step of the playback that shows it.
    pub step: usize,
    /// Whether a board shows it. If not, it is only concluded from the answer.
    pub is_seen: bool,
    pub clues: Clues,
}

/// What points to the lines at fault.
#[derive(Default)]
pub struct Clues {
    /// The ticks in which it went wrong.
    pub span: Range<usize>,
    /// The ticks that wrote something wrong, or decided wrongly.
    pub ticks: Vec<usize>,
    /// The variables that hold something wrong.
    pub variables: Vec<Variable>,
    /// The variables that were seen to be right, and so are the lines that made them.
    pub cleared: Vec<Variable>,
    /// The words or numbers that a line at fault is likely to hold, such as a limit, with
    /// spaces between.
    pub telltales: &'static str,
    /// The lines that ran each time that the same work went wrong, and each time that it went right.
    /// The first failure is the one at hand.
    pub failures: Vec<LineSet>,
    pub successes: Vec<LineSet>,
    /// The lines that were seen to do other work, and to do it right.
    pub others: LineSet,
}

impl Clues {
    /// No more is known than that it went wrong in these ticks.
    pub fn within(recording: &Recording, span: Range<usize>) -> Self {
        Self { failures: vec![recording.lines_in(span.clone())], span, ..Self::default() }
    }
}
