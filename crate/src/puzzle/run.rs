//! A case as steps: what the page plays and the command line prints.

use crate::base::grid::{Cell, Direction};
use crate::base::words::Words;
use crate::hunt::Mistake;
use crate::scene::{Point, Scene, View};
use crate::text::Refusal;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Options {
    /// The variant of every case. Without it, each is detected.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub variant: Option<String>,
    /// A variant to use for those cases that fit it.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub prefer: Option<String>,
    /// Which case to step through, from 0.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub case: Option<usize>,
    /// Tilts to play in place of the shortest ones, such as `LDRDL`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub moves: Option<String>,
    /// Step through the search for the answer.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub search: Option<Strategy>,
    /// Step through one side of a comparison with a mistake.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub contrast: Option<Contrast>,
}

impl Options {
    #[inline]
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if let Some(contrast) = &self.contrast {
            Mistake::named(&contrast.mistake)?;
        }
        match self
            .moves
            .iter()
            .flat_map(|moves| moves.chars())
            .find(|&sign| Direction::from_char(sign).is_none())
        {
            Some(sign) => Err(Refusal::bad_option(crate::words!(
                "“{sign}” is not a tilt. Expected L, R, U or D.",
                "“{sign}” 문자는 방향이 아닙니다. L, R, U, D만 쓸 수 있습니다.",
            ))),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    Breadth,
    Depth,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Contrast {
    /// The mistake's id.
    pub mistake: String,
    /// Which form of it: some depend on the order in which a program tries the tilts.
    pub form: usize,
    /// The run with the mistake, or the right run to set beside it.
    pub mistaken: bool,
}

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

    /// The second picture, if there is one.
    fn diagram(&self) -> Option<Diagram> {
        None
    }

    /// How things stand for someone who plays by hand or watches a search.
    fn standing(&self, _index: usize) -> Option<Standing> {
        None
    }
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Words>,
    /// The moves that led here, as the `moves` option takes them.
    pub moves: String,
    pub is_over: bool,
}
