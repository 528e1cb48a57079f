//! The line at the end of a cast, on its way back to a board that has not changed since the start.
//!
//! ```text
//! board   2 2 1 3 3 3 1      what the cast began with
//! line    2 2 1 1
//! board   2 2 1 1 3 3 1      written back, with three stale marbles behind it
//! ```

use super::marbles::draw_marble;
use crate::base::grid::Cell;
use crate::base::spiral::Spiral;
use crate::base::words::{Words, fixed};
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::rules::line::Line;
use crate::scene::{Camera, Ink, Scene};
use crate::words;

pub struct WriteBack {
    /// The cast that has just ended, from 1.
    pub cast: usize,
    board: Line,
    pub line: Line,
}

impl WriteBack {
    /// After the first cast that leaves stale marbles, or else after the first of all.
    pub fn of(case: &Blizzard) -> Self {
        let mut game = case.game();
        let mut all = (1..=case.casts.len()).map(|cast| {
            let board = game.line.clone();
            game.finish(&case.casts[..cast]);
            Self { cast, board, line: game.line.clone() }
        });
        let uncast = || Self { cast: 0, board: case.line.clone(), line: case.line.clone() };
        let first = all.next().unwrap_or_else(uncast);
        let shrinks = |it: &Self| it.stale().next().is_some();
        if shrinks(&first) { first } else { all.find(shrinks).unwrap_or(first) }
    }

    /// The cells behind the line in which the board has a marble.
    pub fn stale(&self) -> impl Iterator<Item = usize> {
        (self.line.length + 1..=self.board.length).filter(|&cell| self.board.in_cell(cell) != 0)
    }

    pub fn board_after(&self, written: usize) -> Line {
        let source = |at| if at < written { &self.line } else { &self.board };
        let length = self.line.length.max(self.board.length);
        Line::new((0..length).map(|at| source(at).at(at)).collect())
    }

    /// The sentence of the step that writes cell `i`.
    pub fn caption(&self, spiral: Spiral, i: usize) -> Words {
        let Cell { row: x, column: y } = spiral.cell(i);
        match (self.line.in_cell(i), self.board.in_cell(i)) {
            _ if i == 0 => fixed(
                "Only line has changed. The board is still as it was before the cast.",
                "바뀐 것은 line뿐이고, 보드는 아직 마법을 쓰기 전 그대로입니다.",
            ),
            (0, 0) => words!(
                "Cell {i} is behind the line, and board[{x}][{y}] is 0 already.",
                "{i}번 칸은 마지막 구슬보다 뒤이고, board[{x}][{y}]의 값은 이미 0입니다."
            ),
            (0, old) => words!(
                "Cell {i} is behind the line, but board[{x}][{y}] still holds an old {old}. Write 0.",
                "{i}번 칸은 마지막 구슬보다 뒤인데 board[{x}][{y}]에 이전의 {old}번 구슬이 남아 있습니다. 0으로 지웁니다."
            ),
            (new, _) => words!(
                "Write the {new} of cell {i} to board[{x}][{y}].",
                "{i}번 칸의 {new}번 구슬을 board[{x}][{y}]에 씁니다."
            ),
        }
    }

    /// As a cell is `done`, its pale old marble shrinks and the new one grows. Stale ones are ringed.
    pub fn draw_marbles(
        &self,
        scene: &mut Scene,
        camera: &Camera,
        spiral: Spiral,
        done: &dyn Fn(usize) -> f32,
    ) {
        for cell in camera.visible_cells() {
            let (number, centre) = (spiral.number(cell), camera.pixel(cell));
            let (old, new) = (self.board.in_cell(number), self.line.in_cell(number));
            let [grown, shrunk] =
                [done(number), 1.0 - done(number)].map(|it| 0.39 * camera.scale * it);
            if old != 0 && shrunk > 0.0 {
                draw_marble(scene, centre, shrunk, old, 0.55);
                if new == 0 {
                    scene.ring(Ink::Red, 1.0, centre, shrunk, (0.06 * camera.scale).max(1.0));
                }
            }
            if new != 0 && grown > 0.0 {
                draw_marble(scene, centre, grown, new, 1.0);
            }
        }
    }
}
