//! A case as steps: what the page plays and the command line prints.

use super::drawing::NewCase;
use crate::base::grid::{Cell, Size};
use crate::base::words::Words;
use crate::scene::{Point, Scene, View};
use serde::Serialize;

/// Steps are numbered from 0, the start. Callers keep indices below `steps`.
pub trait Run {
    fn steps(&self) -> usize;
    fn frame(&self, index: usize) -> Frame;
    fn label(&self, index: usize) -> Label;
    /// Step `index` at a `time` from 0, the step before, to 1, at rest.
    fn scene(&self, index: usize, time: f32, view: &View) -> Scene;
    /// What is under a point of the picture.
    fn spot(&self, index: usize, view: &View, point: Point) -> Option<Spot>;
    /// A cell's place and content.
    fn describe(&self, index: usize, cell: Cell) -> Words;

    /// The centre of a cell in the board's picture, where there are cells to pick.
    fn pixel_of(&self, _cell: Cell, _view: &View) -> Option<Point> {
        None
    }

    /// What each cell holds after a step, row by row, where the picture can mark cells.
    fn cells(&self, _index: usize) -> Vec<u8> {
        Vec::new()
    }

    /// In someone's program, the tick that last wrote a cell.
    fn last_write(&self, _index: usize, _cell: Cell) -> Option<usize> {
        None
    }

    /// The second picture, if there is one.
    fn diagram(&self) -> Option<Diagram> {
        None
    }

    /// How things stand for someone who plays by hand or watches a search.
    fn standing(&self, _index: usize) -> Option<Standing> {
        None
    }
}

/// The cells in which two runs of a board differ at a step. The shorter run waits at its end.
pub fn differences(one: &dyn Run, other: &dyn Run, index: usize, size: Size) -> Vec<Cell> {
    let [ones, others] = [one, other].map(|run| run.cells(index.min(run.steps() - 1)));
    let pairs = ones.into_iter().zip(others);
    size.cells()
        .zip(pairs)
        .filter_map(|(cell, (one, other))| (one != other).then_some(cell))
        .collect()
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Frame {
    pub phase: &'static str,
    /// The board after this step, as the input's rows.
    pub board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    pub caption: Words,
}

/// A step's entry in the list of steps.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Label {
    /// The name of the group that this step opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heading: Option<Words>,
    pub name: Words,
    pub points: u32,
    /// How long its animation lasts at normal speed.
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Diagram {
    Line,
    Tree,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase", tag = "kind", content = "at")]
pub enum Spot {
    Cell(Cell),
    Step(usize),
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub words: Words,
    /// Where `words` give the answer away: the same without it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub discreet: Option<Words>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Words>,
    /// The moves that led here, as the `moves` option takes them.
    pub moves: String,
    pub is_over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Win>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Win {
    /// No fewer moves would have done.
    pub is_best: bool,
    /// What to play next.
    pub next: NewCase,
}
