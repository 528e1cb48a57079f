//! Someone's game, or the right one to set beside it. Its state is its score, then its cells.

use super::animation::{OPENING, Step};
use super::{Steps, line, narration, scene};
use crate::base::grid::Cell;
use crate::base::words::Words;
use crate::puzzle::playback::Program;
use crate::puzzle::run::{Diagram, Frame, Label, Run, Spot};
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::rules::line::Line;
use crate::puzzles::blizzard::rules::{Phase, RIGHT};
use crate::scene::{Point, Scene, Scroll, View};

/// In the state, where the variable for the score is not known.
pub const NO_SCORE: i32 = -1;

pub struct ProgramRun {
    program: Program,
    right: Steps,
}

impl ProgramRun {
    pub fn new(case: &Blizzard, program: &Program) -> Self {
        Self { program: program.clone(), right: Steps::new(case, RIGHT) }
    }

    /// The step of the right run that this one is set against.
    fn right_step(&self, index: usize) -> usize {
        let right = self.program.playback.steps[self.program.step(index).0].right.first();
        right.map_or(0, |&step| step.max(0) as usize).min(self.right.steps() - 1)
    }

    fn state(&self, index: usize) -> Vec<i32> {
        self.program.playback.state(self.program.tick(index))
    }

    fn line(&self, index: usize) -> Line {
        Line::new(self.state(index).iter().skip(1).map(|&cell| cell.clamp(0, 255) as u8).collect())
    }

    /// The step to draw, and whether it moves. The program's own marbles move as the right ones do
    /// where they only leave, slide or regroup from the board before.
    fn step(&self, index: usize) -> (Step, bool) {
        let mut step = self.right.step(self.right_step(index));
        if !self.program.own {
            return (step, !self.program.by_line);
        }
        step.shows_points = false;
        let (before, after) = (self.line(index.saturating_sub(1)), self.line(index));
        let is_thinned =
            after.marbles().iter().enumerate().all(|(at, &it)| it == 0 || it == before.at(at));
        let moves = match step.after.phase {
            _ if self.program.by_line => false,
            _ if after.marbles() == step.after.line.marbles() => {
                return (step, true);
            }
            Phase::Strike | Phase::Explode => is_thinned && after.marbles() != before.marbles(),
            _ => false,
        };
        if !moves {
            step.after.phase = Phase::Start;
        }
        (step.before.line, step.after.line) = (before, after);
        (step, moves)
    }

    /// Both sides look where the right run does. Line by line, they stay where its action begins.
    fn scroll(&self, index: usize, time: f32, view: &View) -> Scroll {
        let [step, previous] =
            [index, index.saturating_sub(1)].map(|index| self.right.step(self.right_step(index)));
        line::scroll(&step, &previous, if self.program.by_line { OPENING.end } else { time }, view)
    }
}

impl Run for ProgramRun {
    fn steps(&self) -> usize {
        self.program.steps()
    }

    fn frame(&self, index: usize) -> Frame {
        let right = self.right.frame(self.right_step(index));
        if !self.program.own {
            return right;
        }
        let score = self.state(index).first().and_then(|&score| u32::try_from(score).ok());
        let board = self.line(index).rows(self.right.spiral);
        Frame { board, score, caption: self.program.caption(index), ..right }
    }

    fn cells(&self, index: usize) -> Vec<u8> {
        match self.program.step(index) {
            (step, true) if !self.program.playback.steps[step].agrees => {
                self.right.cells_of(&self.step(index).0.after.line)
            }
            _ => Vec::new(),
        }
    }

    fn label(&self, index: usize) -> Label {
        self.program.label(index, self.right.label(self.right_step(index)).seconds)
    }

    fn scene(&self, index: usize, time: f32, view: &View) -> Scene {
        let (step, moves) = self.step(index);
        let time = if moves { time } else { 1.0 };
        let previous = self.step(index.saturating_sub(1)).0;
        if view.diagram {
            line::draw(&step, &previous, self.scroll(index, time, view), time, view)
        } else {
            scene::board(&step, &previous, time, view)
        }
    }

    fn spot(&self, index: usize, view: &View, point: Point) -> Option<Spot> {
        if !view.diagram {
            return self.right.spot(0, view, point);
        }
        line::cell_at(self.right.spiral, self.scroll(index, 1.0, view), view, point).map(Spot::Cell)
    }

    fn describe(&self, index: usize, cell: Cell) -> Words {
        narration::cell(self.right.spiral, &self.step(index).0.after.line, cell)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Line)
    }

    fn last_write(&self, index: usize, cell: Cell) -> Option<usize> {
        let slot = Some(self.right.spiral.number(cell)).filter(|&number| number > 0)?;
        self.program.playback.last_write(self.program.tick(index), &[slot])
    }
}
