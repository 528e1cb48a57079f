//! A search as steps: one for each tilt that it tries.

use super::narration;
use super::scene;
use super::scene::Motion;
use super::tree;
use super::tree::{Mark, Node, Tree};
use crate::base::grid::{Cell, Direction};
use crate::base::words::{Count, Words, fixed};
use crate::puzzle::Case;
use crate::puzzle::options::Strategy;
use crate::puzzle::run::{Diagram, Frame, Label, Run, Spot, Standing};
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::puzzles::escape::rules::search::{Search, letters};
use crate::puzzles::escape::rules::{Outcome, RIGHT, Rules};
use crate::puzzles::escape::{Escape, TILT_LIMIT};
use crate::scene::{Point, Scene, View};
use crate::words;

/// Tilts past this many are counted but not kept.
const MOST_STEPS: usize = 200_000;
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
        let mut depth = DepthFirst {
            board: &case.board,
            tree: Tree::new(case.board.start),
            best: TILT_LIMIT + 1,
        };
        depth.explore(0);
        let tried_by_depth = depth.tree.nodes.len() - 1;
        let tree = if strategy == Strategy::Breadth { breadth } else { depth.tree };
        let conclusion = conclusion(case, strategy, &tree);
        Self {
            board: case.board.clone(),
            strategy,
            tree,
            tried_by_breadth,
            tried_by_depth,
            conclusion,
        }
    }

    fn tilts_to(&self, index: usize) -> Vec<Direction> {
        self.tree
            .path_to(index)
            .into_iter()
            .filter_map(|at| self.tree.nodes[at].direction)
            .collect()
    }

    fn caption(&self, index: usize) -> Words {
        let node = self.tree.nodes[index];
        let (way, depth) = (letters(&self.tilts_to(index)), node.depth as usize);
        let tilts = Count(depth, "tilt");
        if index + 1 == self.steps() {
            let Words { en, ko } = node.mark.words();
            let last = match node.mark {
                Mark::Won => words!("{way} wins in {tilts}.", "{way}: {depth}번 만에 성공합니다."),
                _ => words!("{way}: {en}.", "{way}: {ko}."),
            };
            return last.then(self.conclusion.clone());
        }
        match (node.mark, self.strategy) {
            (_, Strategy::Breadth) if index == 0 => fixed(
                "The queue holds the start. Each position taken from it is tilted four ways.",
                "큐에 시작 상태를 넣습니다. 하나씩 꺼내 네 방향으로 기울여 봅니다.",
            ),
            (_, Strategy::Depth) if index == 0 => fixed(
                "Each line is followed for up to 10 tilts, turning at every tilt, and nothing is remembered.",
                "방문 기록 없이, 매번 방향을 꺾으며 한 경로를 10번까지 따라가 봅니다.",
            ),
            (Mark::New, Strategy::Breadth) => words!(
                "{way} reaches a new position, which joins the queue.",
                "{way}: 처음 보는 상태라서 큐에 넣습니다."
            ),
            (Mark::New, Strategy::Depth) => words!(
                "{way} leaves both marbles on the board after {tilts}.",
                "{way}: {depth}번 기울였고 두 구슬 모두 남아 있습니다."
            ),
            (Mark::Seen, _) => words!(
                "{way} reaches a position already seen, so it is dropped.",
                "{way}: 이미 본 상태라서 버립니다."
            ),
            (Mark::Lost, _) => words!(
                "{way} drops blue: this line is lost, and the search goes on.",
                "{way}: 파란 구슬이 빠집니다. 이 경로만 버리고 탐색은 계속합니다."
            ),
            (Mark::Won, _) => words!(
                "{way} wins in {tilts}, but a shorter line may still come.",
                "{way}: {depth}번 만에 성공합니다. 더 짧은 경로가 남아 있을 수 있어 계속 찾습니다."
            ),
        }
    }
}

fn conclusion(case: &Escape, strategy: Strategy, tree: &Tree) -> Words {
    let has_won = tree.nodes.iter().any(|node| node.mark == Mark::Won);
    let is_at_limit = |node: &Node| node.mark == Mark::New && node.depth as usize == case.limit();
    let reason = match strategy {
        Strategy::Breadth if has_won => fixed(
            "All shorter lines came first, so the search stops.",
            "더 짧은 경로는 모두 보았으니 탐색을 끝냅니다.",
        ),
        Strategy::Depth if has_won => fixed(
            "No line that could beat the best is left.",
            "더 짧을 수 있는 경로가 남지 않아 탐색을 끝냅니다.",
        ),
        Strategy::Breadth if tree.nodes.len() >= MOST_STEPS => {
            fixed("The rest of the search is not shown.", "이후의 탐색은 생략합니다.")
        }
        Strategy::Breadth if !tree.nodes.iter().any(is_at_limit) => fixed(
            "The queue is empty, and nothing has won.",
            "성공하지 못한 채 큐가 비어 탐색을 끝냅니다.",
        ),
        _ => fixed(
            "No line of up to 10 tilts wins.",
            "10번 안에 성공하는 경로가 없어 탐색을 끝냅니다.",
        ),
    };
    let output = case.output();
    let answer = output.split_once('\n').map_or(&*output, |(count, _path)| count);
    reason.then(words!("The answer is {answer}.", "답은 {answer}입니다."))
}

/// The search as people write it, with all four tilts from every position, and how many it tried.
fn breadth_first(case: &Escape) -> (Tree, usize) {
    let mut tree = Tree::new(case.board.start);
    let (mut queued, mut tried) = (vec![0], 0);
    Search::watched(
        &case.board,
        case.limit(),
        &Rules { skips_same_axis: false, ..RIGHT },
        &mut |attempt| {
            tried += 1;
            if tried < MOST_STEPS {
                let index = tree.grow(
                    queued[attempt.from],
                    attempt.direction,
                    attempt.marbles,
                    Mark::of(attempt.outcome, attempt.is_new),
                );
                queued.extend(attempt.is_new.then_some(index));
            }
        },
    );
    (tree, tried)
}

/// All 4 × 2⁹ sequences, but for those that cannot beat the best so far.
struct DepthFirst<'a> {
    board: &'a Board,
    tree: Tree,
    best: usize,
}

impl DepthFirst<'_> {
    fn explore(&mut self, from: usize) {
        let Node { marbles, direction: last, depth, .. } = self.tree.nodes[from];
        for direction in RIGHT.order {
            if depth as usize + 1 >= self.best
                || last.is_some_and(|last| last.is_horizontal() == direction.is_horizontal())
            {
                continue;
            }
            let after = (RIGHT.tilt)(self.board, marbles, direction);
            let outcome = (RIGHT.judge)(self.board, marbles, after);
            let index = self.tree.grow(from, direction, after, Mark::of(outcome, true));
            match outcome {
                Outcome::Open => self.explore(index),
                Outcome::Won => self.best = depth as usize + 1,
                Outcome::Lost | Outcome::GivenUp => {}
            }
        }
    }
}

impl Run for SearchSteps {
    fn steps(&self) -> usize {
        self.tree.nodes.len()
    }

    fn frame(&self, index: usize) -> Frame {
        let phase = if index == 0 { "start" } else { "tilt" };
        Frame {
            phase,
            board: self.board.rows(self.tree.nodes[index].marbles),
            score: None,
            caption: self.caption(index),
        }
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
                .then(|| words!("Layer {depth}", "깊이 {depth}")),
            Strategy::Depth => (depth == 1).then(|| words!("First {arrow}", "첫 수 {arrow}")),
        };
        let Words { en, ko } = mark.words();
        let tilts = self.tilts_to(index);
        let hidden = tilts.len().saturating_sub(MOST_LETTERS);
        let (dots, way) = (if hidden > 0 { "…" } else { "" }, letters(&tilts[hidden..]));
        let name = match (self.strategy, mark) {
            (Strategy::Depth, Mark::New) => words!("{way}", "{way}"),
            _ => words!("{dots}{way} {en}", "{dots}{way} {ko}"),
        };
        Label { heading, name, points: 0, seconds: 0.5 }
    }

    fn scene(&self, index: usize, time: f32, view: &View) -> Scene {
        if view.diagram {
            return tree::Layout::new(&self.tree, index, self.strategy, view).draw(time);
        }
        let way: Vec<Marbles> =
            self.tree.path_to(index).into_iter().map(|at| self.tree.nodes[at].marbles).collect();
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
            return tree::Layout::new(&self.tree, index, self.strategy, view)
                .node_at(point)
                .map(Spot::Step);
        }
        scene::camera(&self.board, view).cell_at(point).map(Spot::Cell)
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
            "기울인 횟수: 너비 우선 {breadth}번, 깊이 우선(10번까지) {depth}번."
        );
        if self.strategy == Strategy::Breadth && breadth >= MOST_STEPS {
            words = words.then(words!(
                "The first {MOST_STEPS} are shown.",
                "처음 {MOST_STEPS}번만 보여 줍니다."
            ));
        }
        Some(Standing {
            words,
            hint: None,
            moves: letters(&self.tilts_to(index)),
            is_over: index + 1 == self.steps(),
        })
    }
}
