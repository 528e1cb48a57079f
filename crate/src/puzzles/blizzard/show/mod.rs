//! A game as steps: each strike, slide, wave and regroup.

pub mod animation;
mod figures;
mod line;
mod marbles;
mod moment;
pub mod narration;
mod pointers;
pub mod program;
mod regroup;
pub mod scene;
pub mod track;
pub mod unrolling;
pub mod write_back;

use super::Blizzard;
use super::rules::line::Line;
use super::rules::{Cast, Game, Phase, Rules};
use crate::base::grid::Cell;
use crate::base::spiral::Spiral;
use crate::base::timeline::{Advance, Timeline};
use crate::base::words::Words;
use crate::puzzle::run::{Diagram, Frame, Label, Run, Spot};
use crate::scene::{Camera, Point, Scene, View};
use animation::Step;
use std::rc::Rc;

/// A game that knows its casts and rules, and passes over a slide in which nothing moves.
#[derive(Clone)]
pub struct Playing {
    pub game: Game,
    casts: Rc<[Cast]>,
    rules: Rules,
}

impl Playing {
    pub fn new(case: &Blizzard, rules: Rules) -> Self {
        Self { game: case.game(), casts: case.casts.as_slice().into(), rules }
    }
}

impl Advance for Playing {
    fn advance(&mut self) -> bool {
        let is_idle_slide =
            matches!(self.game.phase, Phase::Strike | Phase::Explode) && !self.game.line.has_gap();
        if is_idle_slide {
            self.game.step(&self.casts, &self.rules);
        }
        self.game.step(&self.casts, &self.rules)
    }
}

/// What the list of steps needs, kept for every step.
#[derive(Clone, Copy)]
struct Summary {
    phase: Phase,
    casts_begun: u16,
    length: u16,
    score: u32,
}

pub struct Steps {
    spiral: Spiral,
    casts: Rc<[Cast]>,
    timeline: Timeline<Playing>,
    summaries: Vec<Summary>,
}

impl Steps {
    pub fn new(case: &Blizzard, rules: Rules) -> Self {
        let start = Playing::new(case, rules);
        let (casts, mut summaries) = (start.casts.clone(), Vec::new());
        let timeline = Timeline::record(start, |Playing { game, .. }| {
            summaries.push(Summary {
                phase: game.phase,
                casts_begun: game.casts_begun as u16,
                length: game.line.length as u16,
                score: game.score(),
            });
        });
        Self { spiral: case.spiral, casts, timeline, summaries }
    }

    fn cast(&self, index: usize) -> Option<Cast> {
        usize::from(self.summaries[index].casts_begun).checked_sub(1).map(|cast| self.casts[cast])
    }

    fn step(&self, index: usize) -> Step {
        let mut playing = self.timeline.seek(index.saturating_sub(1));
        let before = playing.game.clone();
        if index > 0 {
            playing.advance();
        }
        Step {
            spiral: self.spiral,
            cast: self.cast(index),
            before,
            after: playing.game,
            shows_points: true,
        }
    }

    fn cells_of(&self, line: &Line) -> Vec<u8> {
        self.spiral.size().cells().map(|cell| line.in_cell(self.spiral.number(cell))).collect()
    }
}

impl Run for Steps {
    fn steps(&self) -> usize {
        self.summaries.len()
    }

    fn frame(&self, index: usize) -> Frame {
        let step = self.step(index);
        let phase = match step.after.phase {
            Phase::Start => "start",
            Phase::Strike => "strike",
            Phase::Slide => "slide",
            Phase::Explode => "explode",
            Phase::Regroup => "regroup",
        };
        let caption = narration::caption(&step, self.casts.len());
        Frame {
            phase,
            board: step.after.line.rows(self.spiral),
            score: Some(step.after.score()),
            caption,
        }
    }

    fn cells(&self, index: usize) -> Vec<u8> {
        self.cells_of(&self.step(index).after.line)
    }

    fn label(&self, index: usize) -> Label {
        let Summary { phase, casts_begun, length, score } = self.summaries[index];
        let heading = self
            .cast(index)
            .filter(|_| phase == Phase::Strike)
            .map(|cast| narration::heading(casts_begun, cast));
        let seconds = match phase {
            Phase::Start | Phase::Slide => 0.6,
            Phase::Strike => 0.8,
            Phase::Explode => 1.0,
            Phase::Regroup => regroup::seconds(usize::from(length) / 2),
        };
        Label {
            heading,
            name: narration::phase(phase),
            points: score.saturating_sub(self.summaries[index.saturating_sub(1)].score),
            seconds,
        }
    }

    fn scene(&self, index: usize, time: f32, view: &View) -> Scene {
        let (step, previous) = (self.step(index), self.step(index.saturating_sub(1)));
        if view.diagram {
            line::draw(&step, &previous, line::scroll(&step, &previous, time, view), time, view)
        } else {
            scene::board(&step, &previous, time, view)
        }
    }

    fn spot(&self, index: usize, view: &View, point: Point) -> Option<Spot> {
        let cell = if view.diagram {
            let step = self.step(index);
            line::cell_at(self.spiral, line::scroll(&step, &step, 1.0, view), view, point)
        } else {
            Camera::on_spiral(self.spiral, view).cell_at(point)
        };
        cell.map(Spot::Cell)
    }

    fn pixel_of(&self, cell: Cell, view: &View) -> Option<Point> {
        Some(Camera::on_spiral(self.spiral, view).pixel(cell))
    }

    fn describe(&self, index: usize, cell: Cell) -> Words {
        narration::cell(self.spiral, &self.timeline.seek(index).game.line, cell)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Line)
    }
}
