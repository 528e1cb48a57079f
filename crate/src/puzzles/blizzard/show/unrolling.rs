//! The two things that a program does before the first cast: it numbers the cells, a leg a step,
//! and copies their marbles into a line, a cell a step.

use super::figures::draw_shark;
use super::marbles::draw_marble;
use super::narration;
use crate::base::grid::{Cell, Direction};
use crate::base::spiral::Spiral;
use crate::base::words::{Count, Words, fixed};
use crate::puzzle::run::{Frame, Label, Run, Spot};
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::rules::line::Line;
use crate::scene::ease::{between, hump, lerp, smooth};
use crate::scene::{Camera, Ink, Point, Scene, View, point};
use crate::words;

/// The room for a cell of the line, under the board.
const PITCH: f32 = 28.0;
const LINE_HEIGHT: f32 = 1.5 * PITCH;

pub struct Unrolling {
    spiral: Spiral,
    line: Line,
    /// Whether it copies, and does not number.
    copies: bool,
}

impl Unrolling {
    pub fn numbering(case: &Blizzard) -> Self {
        Self { spiral: case.spiral, line: case.line.clone(), copies: false }
    }

    pub fn copying(case: &Blizzard) -> Self {
        Self { copies: true, ..Self::numbering(case) }
    }

    /// The last cell that a step deals with.
    fn end(&self, index: usize) -> usize {
        if self.copies { index } else { self.spiral.number(self.spiral.corners()[index]) }
    }

    fn camera(&self, view: &View) -> Camera {
        let height = view.height - if self.copies { LINE_HEIGHT } else { 0.0 };
        Camera::on_spiral(self.spiral, &View { height, ..view.clone() })
    }

    fn caption(&self, index: usize) -> Words {
        let end = self.end(index);
        let Cell { row, column } = self.spiral.cell(end);
        match index.checked_sub(1) {
            None => fixed("The shark’s cell is number 0.", "상어가 있는 칸이 0번입니다."),
            Some(at) if self.copies => {
                let marble = self.line.at(at);
                words!(
                    "Cell {end} is at ({row}, {column}), and holds {marble}.",
                    "{end}번 칸은 ({row}, {column})이고 값은 {marble}입니다."
                )
            }
            Some(at) => {
                let leg = self.spiral.legs().nth(at);
                let Words { en, ko } = leg.map(|leg| leg.direction.words()).unwrap_or_default();
                let length = end - self.end(at);
                let cells = Count(length, "cell");
                words!("{cells} {en}, to number {end}.", "{ko}으로 {length}칸, {end}번까지.")
            }
        }
    }
}

impl Run for Unrolling {
    fn steps(&self) -> usize {
        if self.copies { self.spiral.last() + 1 } else { 2 * self.spiral.side as usize }
    }

    fn frame(&self, index: usize) -> Frame {
        let phase = if index == 0 { "start" } else { "unroll" };
        let board = self.line.rows(self.spiral);
        Frame { phase, board, score: None, caption: self.caption(index) }
    }

    fn label(&self, index: usize) -> Label {
        let seconds = if self.copies { 0.45 } else { 0.9 };
        Label { heading: None, name: self.caption(index), points: 0, seconds }
    }

    fn scene(&self, index: usize, time: f32, view: &View) -> Scene {
        let (spiral, camera) = (self.spiral, self.camera(view));
        let (from, to) = (self.end(index.saturating_sub(1)), self.end(index));
        let reached = lerp(from as f32, to as f32, smooth(time));
        let done = |number: usize| between(reached, number as f32 - 1.0, number as f32);
        let on_board = |number| camera.pixel(spiral.cell(number));
        let mut scene = Scene::default();
        scene.track(&camera, &spiral.corners(), view);
        let head = on_board(from).lerp(on_board(to), smooth(time));
        scene.stroke(Ink::Accent, 0.3, &[on_board(from), head], (0.78 * camera.scale).max(3.0));
        for cell in camera.visible_cells().filter(|_| camera.scale >= 15.0) {
            let number = spiral.number(cell);
            scene.number(Ink::Text, done(number), on_board(number), 0.85 * camera.scale, number);
        }
        if !self.copies {
            return scene;
        }
        let left = (view.width - (reached + 2.5) * PITCH).min(PITCH);
        let in_line = |number| point(left + number as f32 * PITCH, view.height - LINE_HEIGHT / 2.0);
        let ends = [in_line(0), in_line(spiral.last())];
        scene.stroke(Ink::Wall, 1.0, &ends, 1.16 * PITCH);
        scene.stroke(Ink::Floor, 1.0, &ends, 0.96 * PITCH);
        draw_shark(&mut scene, ends[0], 0.9 * PITCH, Direction::Right);
        for (number, &marble) in (1..).zip(self.line.marbles()) {
            let flown = done(number);
            let centre = on_board(number).lerp(in_line(number), flown);
            let radius = lerp(camera.scale, PITCH, flown) * (0.39 + 0.1 * hump(flown));
            if marble != 0 && centre.x > -PITCH {
                draw_marble(&mut scene, centre, radius, marble, 1.0);
            }
        }
        scene
    }

    fn spot(&self, _index: usize, view: &View, point: Point) -> Option<Spot> {
        self.camera(view).cell_at(point).map(Spot::Cell)
    }

    fn pixel_of(&self, cell: Cell, view: &View) -> Option<Point> {
        Some(self.camera(view).pixel(cell))
    }

    fn describe(&self, _index: usize, cell: Cell) -> Words {
        narration::cell(self.spiral, &self.line, cell)
    }
}
