//! How a program gets between the board and the line. It numbers the cells, a leg a step. It copies
//! their marbles into a line, and it may write that back to the board, a cell a step.

use super::figures::draw_shark;
use super::marbles::draw_marble;
use super::narration;
use super::write_back::WriteBack;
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
    task: Task,
}

enum Task {
    Number,
    Copy,
    WriteBack(WriteBack),
}

impl Unrolling {
    pub fn numbering(case: &Blizzard) -> Self {
        Self { spiral: case.spiral, line: case.line.clone(), task: Task::Number }
    }

    pub fn copying(case: &Blizzard) -> Self {
        Self { task: Task::Copy, ..Self::numbering(case) }
    }

    pub fn writing_back(case: &Blizzard) -> Self {
        Self { task: Task::WriteBack(WriteBack::of(case)), ..Self::numbering(case) }
    }

    fn goes_by_legs(&self) -> bool {
        matches!(self.task, Task::Number)
    }

    fn copies(&self) -> bool {
        matches!(self.task, Task::Copy)
    }

    /// What the board holds after a step.
    fn board(&self, index: usize) -> Line {
        match &self.task {
            Task::WriteBack(writing) => writing.board_after(index),
            _ => self.line.clone(),
        }
    }

    /// The last cell that a step deals with.
    fn end(&self, index: usize) -> usize {
        if self.goes_by_legs() { self.spiral.number(self.spiral.corners()[index]) } else { index }
    }

    fn camera(&self, view: &View) -> Camera {
        let height = view.height - if self.copies() { LINE_HEIGHT } else { 0.0 };
        Camera::on_spiral(self.spiral, &View { height, ..view.clone() })
    }

    fn caption(&self, index: usize) -> Words {
        let end = self.end(index);
        let Cell { row, column } = self.spiral.cell(end);
        match (&self.task, index.checked_sub(1)) {
            (Task::WriteBack(writing), _) => writing.caption(self.spiral, index),
            (_, None) => fixed("The shark’s cell is number 0.", "상어가 있는 칸이 0번입니다."),
            (Task::Copy, Some(at)) => {
                let marble = self.line.at(at);
                words!(
                    "Cell {end} is board[{row}][{column}], which holds {marble}.",
                    "{end}번 칸은 board[{row}][{column}]이고 값은 {marble}입니다."
                )
            }
            (Task::Number, Some(at)) => {
                let leg = self.spiral.legs().nth(at);
                let Words { en, ko } = leg.map(|leg| leg.direction.words()).unwrap_or_default();
                let length = end - self.end(at);
                let cells = Count(length, "cell");
                words!(
                    "Go {en} for {cells}, as far as number {end}.",
                    "{ko}으로 {length}칸 가며 {end}번까지 번호를 매깁니다."
                )
            }
        }
    }
}

impl Run for Unrolling {
    fn steps(&self) -> usize {
        if self.goes_by_legs() { 2 * self.spiral.side as usize } else { self.spiral.last() + 1 }
    }

    fn frame(&self, index: usize) -> Frame {
        let phase = if index == 0 { "start" } else { "unroll" };
        let board = self.board(index).rows(self.spiral);
        Frame { phase, board, score: None, caption: self.caption(index) }
    }

    fn label(&self, index: usize) -> Label {
        let seconds = if self.copies() { 0.45 } else { 0.9 };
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
        if let Task::WriteBack(writing) = &self.task {
            draw_shark(&mut scene, on_board(0), camera.scale.max(9.0), Direction::Left);
            writing.draw_marbles(&mut scene, &camera, spiral, &done);
            return scene;
        }
        for cell in camera.visible_cells().filter(|_| camera.scale >= 15.0) {
            let number = spiral.number(cell);
            scene.number(Ink::Text, done(number), on_board(number), 0.85 * camera.scale, number);
        }
        if !self.copies() {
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

    fn describe(&self, index: usize, cell: Cell) -> Words {
        narration::cell(self.spiral, &self.board(index), cell)
    }
}
