//! A line of tilts, as steps.

mod lens;
mod marble;
pub mod narration;
pub mod program;
pub mod scene;
pub mod search_narration;
pub mod search_steps;
pub mod searches;
mod standing;
pub mod tree;
pub mod tree_scene;

use super::Escape;
use super::rules::board::{Board, Marbles};
use super::rules::reason::Reason;
use super::rules::search::{NO_LIMIT, Search, letters};
use super::rules::{Outcome, RIGHT, Rules};
use crate::base::grid::{Cell, Direction};
use crate::base::words::{Words, fixed};
use crate::puzzle::run::{Frame, Label, Run, Spot, Standing};
use crate::scene::{Point, Scene, View};
use crate::words;
use scene::Motion;
use standing::HandPlay;
use std::cell::OnceCell;

pub struct Replay {
    board: Board,
    limit: usize,
    tilts: Vec<Direction>,
    /// One more than there are tilts: the start comes first.
    pub positions: Vec<Marbles>,
    /// Of the last tilt; those before it left the game open.
    pub outcome: Outcome,
    reach: Vec<Cell>,
    /// The fewest tilts that win from the start, once someone has asked.
    fewest: OnceCell<Option<usize>>,
    /// Said after the last step's own sentence.
    pub postscript: Option<Words>,
}

impl Replay {
    /// Plays `tilts` until they run out or the game ends.
    pub fn new(board: &Board, limit: usize, rules: &Rules, tilts: &[Direction]) -> Self {
        let (mut positions, mut outcome) = (vec![board.start], Outcome::Open);
        let mut marbles = board.start;
        for &direction in tilts {
            let after = (rules.tilt)(board, marbles, direction);
            outcome = (rules.judge)(board, marbles, after);
            marbles = after;
            positions.push(marbles);
            if outcome != Outcome::Open {
                break;
            }
        }
        let tilts = tilts[..positions.len() - 1].to_vec();
        Self {
            board: board.clone(),
            limit,
            tilts,
            positions,
            outcome,
            reach: Vec::new(),
            fewest: OnceCell::new(),
            postscript: None,
        }
    }

    /// Whatever best shows the answer.
    pub fn of_answer(case: &Escape) -> Self {
        let reason = Reason::of(&case.board);
        let replay = Self::new(&case.board, case.limit(), &RIGHT, reason.tilts());
        match reason {
            Reason::OutOfReach { reach } => Self { reach, ..replay },
            _ => Self { postscript: narration::obstacle(&reason), ..replay },
        }
    }

    fn outcome(&self, index: usize) -> Outcome {
        if index == self.tilts.len() { self.outcome } else { Outcome::Open }
    }

    /// Whether red drops alone at this step, but too late for that to win.
    fn is_late_drop(&self, index: usize) -> bool {
        index > self.limit && self.outcome(index) == Outcome::Won
    }

    fn caption(&self, index: usize) -> Words {
        let Some(tilt) = index.checked_sub(1) else {
            return narration::start(&self.board, !self.reach.is_empty());
        };
        if self.is_late_drop(index) {
            return narration::late_drop(self.tilts[tilt], index, self.limit);
        }
        let (before, after) = (self.positions[tilt], self.positions[index]);
        let caption =
            narration::tilt(&self.board, self.tilts[tilt], before, after, self.outcome(index));
        if index > self.limit { caption.then(narration::over_limit(self.limit)) } else { caption }
    }

    fn motion(&self, index: usize) -> Motion<'_> {
        let direction = index.checked_sub(1).map(|tilt| self.tilts[tilt]);
        Motion {
            board: &self.board,
            way: &self.positions[..=index],
            direction,
            outcome: if self.is_late_drop(index) { Outcome::Open } else { self.outcome(index) },
            reach: &self.reach,
        }
    }
}

impl Run for Replay {
    fn steps(&self) -> usize {
        self.positions.len()
    }

    fn frame(&self, index: usize) -> Frame {
        let (after, mut caption) = (self.positions[index], self.caption(index));
        let phase = if index == 0 { "start" } else { "tilt" };
        if let Some(postscript) = self.postscript.clone().filter(|_| index == self.tilts.len()) {
            caption = caption.then(postscript);
        }
        Frame { phase, board: self.board.rows(after), score: None, caption }
    }

    fn label(&self, index: usize) -> Label {
        let name = index.checked_sub(1).map_or(fixed("Start", "시작"), |tilt| {
            let (arrow, Words { en, ko }) = (self.tilts[tilt].arrow(), self.tilts[tilt].words());
            words!("{index}. {arrow} {en}", "{index}. {arrow} {ko}")
        });
        Label { heading: None, name, points: 0, seconds: self.motion(index).seconds() }
    }

    fn scene(&self, index: usize, time: f32, view: &View) -> Scene {
        scene::draw(&self.motion(index), time, view)
    }

    fn spot(&self, _index: usize, view: &View, point: Point) -> Option<Spot> {
        scene::camera(&self.board, view).cell_at(point).map(Spot::Cell)
    }

    fn pixel_of(&self, cell: Cell, view: &View) -> Option<Point> {
        Some(scene::camera(&self.board, view).pixel(cell))
    }

    fn describe(&self, index: usize, cell: Cell) -> Words {
        narration::cell(&self.board, self.positions[index], cell)
    }

    fn standing(&self, index: usize) -> Option<Standing> {
        let search = |from| Search::shortest(&self.board, from, NO_LIMIT);
        let is_over = self.outcome(index) != Outcome::Open;
        let play = HandPlay {
            made: index,
            limit: self.limit,
            fewest: *self.fewest.get_or_init(|| search(self.board.start).fewest()),
            rest: match self.outcome(index) {
                Outcome::Open => search(self.positions[index]).winning_tilts(),
                outcome => (outcome == Outcome::Won).then(Vec::new),
            },
        };
        Some(Standing {
            words: play.words(),
            discreet: play.discreet(),
            hint: play.hint(),
            moves: letters(&self.tilts[..index]),
            is_over,
            win: play.win(self.board.size),
        })
    }
}
