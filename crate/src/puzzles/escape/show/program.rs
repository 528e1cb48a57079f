//! Someone's search, or the right tilts to set beside it. Its state is red's row and column, then blue's.

use super::narration;
use super::scene::{self, Motion};
use super::tree::{Mark, Tree};
use super::tree_scene::Layout;
use crate::base::grid::{Cell, Direction};
use crate::base::words::Words;
use crate::puzzle::playback::Program;
use crate::puzzle::run::{Diagram, Frame, Label, Run, Spot};
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::puzzles::escape::rules::{Outcome, judge};
use crate::scene::{Point, Scene, View};

/// The right state of a step: what a tilt of an earlier step gives.
pub struct Tilted {
    pub marbles: Marbles,
    pub parent: usize,
    pub direction: Option<Direction>,
}

impl Tilted {
    pub fn numbers(&self) -> Vec<i32> {
        let Marbles { red, blue } = self.marbles;
        let direction = self.direction.map_or(-1, |direction| direction as i32);
        vec![red.row, red.column, blue.row, blue.column, self.parent as i32, direction]
    }

    fn of(numbers: &[i32], board: &Board) -> Self {
        let at = |index| numbers.get(index).and_then(|&number| usize::try_from(number).ok());
        let direction = at(5).and_then(|index| Direction::ALL.get(index)).copied();
        Self { marbles: marbles_of(numbers, board), parent: at(4).unwrap_or(0), direction }
    }
}

/// A marble that is off the board is drawn on its rim.
fn marbles_of(numbers: &[i32], board: &Board) -> Marbles {
    let at =
        |index, side: i32| numbers.get(index).map_or(0, |&number: &i32| number.clamp(0, side - 1));
    let cell = |first| Cell::new(at(first, board.size.rows), at(first + 1, board.size.columns));
    Marbles { red: cell(0), blue: cell(2) }
}

pub struct ProgramRun {
    board: Board,
    program: Program,
    /// A node for each step of the playback, with the marbles where the rules put them.
    tree: Tree,
}

impl ProgramRun {
    pub fn new(board: &Board, program: &Program) -> Self {
        let mut tree = Tree::new(board.start);
        for (index, step) in program.playback.steps.iter().enumerate().skip(1) {
            let Tilted { marbles, parent, direction } = Tilted::of(&step.right, board);
            let mark = if step.agrees {
                Mark::of(judge(board, marbles, marbles), true)
            } else {
                Mark::Wrong
            };
            tree.grow(parent.min(index - 1), direction, marbles, mark);
        }
        Self { board: board.clone(), program: program.clone(), tree }
    }

    fn marbles(&self, index: usize) -> Marbles {
        if self.program.own {
            return marbles_of(&self.program.playback.state(self.program.tick(index)), &self.board);
        }
        self.tree.nodes[self.program.step(index).0].marbles
    }

    fn layout<'a>(&'a self, index: usize, view: &'a View) -> Layout<'a> {
        Layout::new(&self.tree, self.program.step(index).0, view)
    }
}

impl Run for ProgramRun {
    fn steps(&self) -> usize {
        self.program.steps()
    }

    fn frame(&self, index: usize) -> Frame {
        let (step, _) = self.program.step(index);
        let node = self.tree.nodes[step];
        let before = self.tree.nodes[node.parent as usize].marbles;
        let caption = match node.direction {
            _ if self.program.own => self.program.caption(index),
            Some(way) => narration::tilt(
                &self.board,
                way,
                before,
                node.marbles,
                judge(&self.board, before, node.marbles),
            ),
            None if step == 0 => narration::start(&self.board, false),
            None => Words::default(),
        };
        let phase = if step == 0 { "start" } else { "tilt" };
        Frame { phase, board: self.board.rows(self.marbles(index)), score: None, caption }
    }

    fn cells(&self, index: usize) -> Vec<u8> {
        let Marbles { red, blue } = self.marbles(index);
        let (_, is_there) = self.program.step(index);
        let holds =
            |cell| u8::from(is_there && cell == red) + 2 * u8::from(is_there && cell == blue);
        self.board.size.cells().map(holds).collect()
    }

    fn label(&self, index: usize) -> Label {
        self.program.label(index, 0.7)
    }

    fn scene(&self, index: usize, time: f32, view: &View) -> Scene {
        let time = if self.program.by_line { 1.0 } else { time };
        if view.diagram {
            return self.layout(index, view).draw(time);
        }
        let (step, marbles) = (self.program.step(index).0, self.marbles(index));
        let mut way = self.tree.way_to(step);
        way.splice(way.len() - 1.., [marbles]);
        let outcome =
            if self.program.own { Outcome::Open } else { judge(&self.board, marbles, marbles) };
        let direction = self.tree.nodes[step].direction;
        scene::draw(
            &Motion { board: &self.board, way: &way, direction, outcome, reach: &[] },
            time,
            view,
        )
    }

    fn spot(&self, index: usize, view: &View, point: Point) -> Option<Spot> {
        if view.diagram {
            return self
                .layout(index, view)
                .node_at(point)
                .map(|step| Spot::Step(self.program.index_of(step)));
        }
        scene::camera(&self.board, view).cell_at(point).map(Spot::Cell)
    }

    fn describe(&self, index: usize, cell: Cell) -> Words {
        narration::cell(&self.board, self.marbles(index), cell)
    }

    fn diagram(&self) -> Option<Diagram> {
        self.program.own.then_some(Diagram::Tree)
    }

    fn last_write(&self, index: usize, cell: Cell) -> Option<usize> {
        let Marbles { red, blue } = self.marbles(index);
        let slots =
            [(red, [0, 1]), (blue, [2, 3])].into_iter().find(|(marble, _)| *marble == cell)?.1;
        self.program.playback.last_write(self.program.tick(index), &slots)
    }
}
