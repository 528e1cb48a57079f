//! The search for the fewest tilts: breadth-first over (red, blue) positions.

use super::board::{Board, Marbles};
use super::{Outcome, RIGHT, Rules, Seen};
use crate::base::grid::{Cell, Direction};

pub const NO_LIMIT: usize = usize::MAX;

/// One tilt that a search tried.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// The index of the position that it started from, in the order of discovery.
    pub from: usize,
    pub direction: Direction,
    pub marbles: Marbles,
    pub outcome: Outcome,
    /// Whether it reached a position to search on from.
    pub is_new: bool,
}

/// A large board has millions of positions, so they are kept small.
#[derive(Clone, Copy)]
struct Visit {
    coordinates: [u8; 4],
    /// Three bytes are enough: there are fewer than 64⁴ positions.
    parent: [u8; 3],
    reached_by: Option<Direction>,
}

impl Visit {
    fn new(Marbles { red, blue }: Marbles, parent: usize, reached_by: Option<Direction>) -> Self {
        let coordinates = [red.row as u8, red.column as u8, blue.row as u8, blue.column as u8];
        let [parent @ .., _] = (parent as u32).to_le_bytes();
        Self { coordinates, parent, reached_by }
    }

    fn parent(self) -> usize {
        let [low, middle, high] = self.parent;
        u32::from_le_bytes([low, middle, high, 0]) as usize
    }

    fn marbles(self) -> Marbles {
        let cell =
            |at: usize| Cell::new(self.coordinates[at].into(), self.coordinates[at + 1].into());
        Marbles { red: cell(0), blue: cell(2) }
    }
}

pub struct Search {
    /// Every position found, and the queue too: those not yet tilted are at the back.
    visits: Vec<Visit>,
    /// How many of them have been tilted.
    tilted: usize,
    seen: Seen,
    /// The tilt that won, or that made the search give up.
    pub last: Option<Attempt>,
    depth: usize,
}

impl Search {
    pub fn shortest(board: &Board, start: Marbles, limit: usize) -> Self {
        Self::from(board, start, limit, &RIGHT, &mut |_| {})
    }

    pub fn watched(
        board: &Board,
        limit: usize,
        rules: &Rules,
        watch: &mut dyn FnMut(Attempt),
    ) -> Self {
        Self::from(board, board.start, limit, rules, watch)
    }

    fn from(
        board: &Board,
        start: Marbles,
        limit: usize,
        rules: &Rules,
        watch: &mut dyn FnMut(Attempt),
    ) -> Self {
        let mut seen = Seen::new(board.size);
        (rules.is_new)(&mut seen, start);
        let visits = vec![Visit::new(start, 0, None)];
        let mut search = Self { visits, tilted: 0, seen, last: None, depth: 0 };
        while search.last.is_none() && search.tilted < search.visits.len() && search.depth < limit {
            search.deepen(board, rules, watch);
        }
        search
    }

    /// Tilts every position of the last layer.
    fn deepen(&mut self, board: &Board, rules: &Rules, watch: &mut dyn FnMut(Attempt)) {
        self.depth += 1;
        for from in std::mem::replace(&mut self.tilted, self.visits.len())..self.visits.len() {
            let (before, reached_by) = (self.visits[from].marbles(), self.visits[from].reached_by);
            let spent_axis =
                reached_by.filter(|_| rules.skips_same_axis).map(Direction::is_horizontal);
            for direction in rules.order {
                if spent_axis == Some(direction.is_horizontal()) {
                    continue;
                }
                let marbles = (rules.tilt)(board, before, direction);
                let outcome = (rules.judge)(board, before, marbles);
                let is_new = outcome == Outcome::Open && (rules.is_new)(&mut self.seen, marbles);
                let attempt = Attempt { from, direction, marbles, outcome, is_new };
                watch(attempt);
                if matches!(outcome, Outcome::Won | Outcome::GivenUp) {
                    self.last = Some(attempt);
                    return;
                }
                if is_new {
                    self.visits.push(Visit::new(marbles, from, Some(direction)));
                }
            }
        }
    }

    fn win(&self) -> Option<Attempt> {
        self.last.filter(|last| last.outcome == Outcome::Won)
    }

    pub fn fewest(&self) -> Option<usize> {
        self.win().map(|_| self.depth)
    }

    pub fn winning_tilts(&self) -> Option<Vec<Direction>> {
        self.win().map(|win| self.tilts_to(win))
    }

    /// The tilts from the start up to and including `attempt`.
    pub fn tilts_to(&self, attempt: Attempt) -> Vec<Direction> {
        let mut tilts: Vec<_> =
            std::iter::once(attempt.direction).chain(self.tilts_back_from(attempt.from)).collect();
        tilts.reverse();
        tilts
    }

    /// After how many tilts a position was found.
    pub fn depth_of(&self, marbles: Marbles) -> Option<usize> {
        self.positions()
            .position(|found| found == marbles)
            .map(|index| self.tilts_back_from(index).count())
    }

    fn tilts_back_from(&self, index: usize) -> impl Iterator<Item = Direction> {
        std::iter::successors(Some(self.visits[index]), |visit| Some(self.visits[visit.parent()]))
            .map_while(|visit| visit.reached_by)
    }

    /// Every position found, in the order of discovery.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Marbles> {
        self.visits.iter().map(|visit| visit.marbles())
    }
}

pub fn letters(tilts: &[Direction]) -> String {
    tilts.iter().map(|tilt| tilt.letter()).collect()
}
