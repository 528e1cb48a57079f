//! A search as steps: one for each tilt that it tries.

use super::narration;
use super::scene;
use super::scene::Motion;
use super::search_narration::{breadth_conclusion, caption, depth_conclusion};
use super::searches::{Ending, MOST_STEPS, breadth_first, depth_first};
use super::tree::{Mark, Node, Tree};
use super::tree_scene::Layout;
use crate::base::grid::{Cell, Direction};
use crate::base::words::{Words, fixed};
use crate::puzzle::options::Strategy;
use crate::puzzle::run::{Diagram, Frame, Label, Run, Spot, Standing};
use crate::puzzles::escape::Escape;
use crate::puzzles::escape::rules::RIGHT;
use crate::puzzles::escape::rules::board::Board;
use crate::puzzles::escape::rules::search::letters;
use crate::scene::{Point, Scene, View};
use crate::words;

/// The list of steps has room for this many tilts in a row.
const MOST_LETTERS: usize = 10;

pub struct SearchSteps {
    board: Board,
    strategy: Strategy,
    tree: Tree,
    tried_by_breadth: usize,
    tried_by_depth: usize,
    /// Why the search stopped, and the answer.
    conclusion: Words,
}

impl SearchSteps {
    pub fn new(case: &Escape, strategy: Strategy) -> Self {
        let (breadth, tried_by_breadth) = breadth_first(case);
        let depth = depth_first(&case.board);
        let tried_by_depth = depth.nodes.len() - 1;
        let (conclusion, tree) = match strategy {
            Strategy::Breadth => {
                (breadth_conclusion(case, Ending::of(&breadth, tried_by_breadth)), breadth)
            }
            Strategy::Depth => (depth_conclusion(case, &depth), depth),
        };
        Self {
            board: case.board.clone(),
            strategy,
            tree,
            tried_by_breadth,
            tried_by_depth,
            conclusion,
        }
    }
}

impl Run for SearchSteps {
    fn steps(&self) -> usize {
        self.tree.nodes.len()
    }

    fn frame(&self, index: usize) -> Frame {
        let phase = if index == 0 { "start" } else { "tilt" };
        let mut caption = caption(&self.tree, index, self.strategy);
        if index + 1 == self.steps() {
            caption = caption.then(self.conclusion.clone());
        }
        let board = self.board.rows(self.tree.nodes[index].marbles);
        Frame { phase, board, score: None, caption }
    }

    fn label(&self, index: usize) -> Label {
        let Node { depth, direction, mark, .. } = self.tree.nodes[index];
        let Some(arrow) = direction.map(Direction::arrow) else {
            return Label {
                heading: None, name: fixed("Start", "시작"), points: 0, seconds: 0.4
            };
        };
        let heading = match self.strategy {
            Strategy::Breadth => (self.tree.nodes[index - 1].depth < depth)
                .then(|| words!("Depth {depth}", "깊이 {depth}")),
            Strategy::Depth => (depth == 1).then(|| words!("First {arrow}", "첫 방향 {arrow}")),
        };
        let Words { en, ko } = match (self.strategy, mark) {
            (Strategy::Depth, Mark::New) => fixed("open", "진행 중"),
            _ => mark.words(),
        };
        let tilts = self.tree.tilts_to(index);
        let hidden = tilts.len().saturating_sub(MOST_LETTERS);
        let (dots, way) = (if hidden > 0 { "…" } else { "" }, letters(&tilts[hidden..]));
        let name = words!("{dots}{way} {en}", "{dots}{way} {ko}");
        Label { heading, name, points: 0, seconds: 0.5 }
    }

    fn scene(&self, index: usize, time: f32, view: &View) -> Scene {
        if view.diagram {
            return Layout::new(&self.tree, index, view).draw(time);
        }
        let way = self.tree.way_to(index);
        let node = self.tree.nodes[index];
        let outcome = (RIGHT.judge)(&self.board, node.marbles, node.marbles);
        scene::draw(
            &Motion {
                board: &self.board,
                way: &way,
                direction: node.direction,
                outcome,
                reach: &[],
            },
            time,
            view,
        )
    }

    fn spot(&self, index: usize, view: &View, point: Point) -> Option<Spot> {
        if view.diagram {
            return Layout::new(&self.tree, index, view).node_at(point).map(Spot::Step);
        }
        scene::camera(&self.board, view).cell_at(point).map(Spot::Cell)
    }

    fn pixel_of(&self, cell: Cell, view: &View) -> Option<Point> {
        Some(scene::camera(&self.board, view).pixel(cell))
    }

    fn describe(&self, index: usize, cell: Cell) -> Words {
        narration::cell(&self.board, self.tree.nodes[index].marbles, cell)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Tree)
    }

    fn standing(&self, index: usize) -> Option<Standing> {
        let (breadth, depth) = (self.tried_by_breadth, self.tried_by_depth);
        let mut words = words!(
            "Tilts tried: breadth-first {breadth}, depth-first (up to 10 deep) {depth}.",
            "이 입력에서 BFS는 {breadth}번, DFS(깊이 10까지)는 {depth}번 기울여 봅니다."
        );
        if self.strategy == Strategy::Breadth && breadth > MOST_STEPS {
            words = words.then(words!(
                "The first {MOST_STEPS} are shown.",
                "처음 {MOST_STEPS}번만 보여 줍니다."
            ));
        }
        Some(Standing {
            words,
            discreet: None,
            hint: None,
            moves: letters(&self.tree.tilts_to(index)),
            is_over: index + 1 == self.steps(),
            win: None,
        })
    }
}
