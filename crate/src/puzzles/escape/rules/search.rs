//! The search for the fewest tilts: breadth-first over (red, blue) positions.

use super::board::{Board, Marbles};
use super::{Outcome, RIGHT, RIGHT_INLINED, Rules, Seen};
use crate::base::grid::{Cell, Direction};

pub const NO_LIMIT: usize = usize::MAX;

/// A loop over four directions, written out so that each tilt is compiled for its own.
macro_rules! unrolled {
    (for $direction:ident in $order:expr => $body:block) => {
        unrolled!($direction, $order, $body, 0 1 2 3)
    };
    ($direction:ident, $order:expr, $body:block, $($index:literal)*) => {
        $({
            let $direction = $order[$index];
            $body
        })*
    };
}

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
    #[inline(always)]
    fn new(Marbles { red, blue }: Marbles, parent: usize, reached_by: Option<Direction>) -> Self {
        let coordinates = [red.row as u8, red.column as u8, blue.row as u8, blue.column as u8];
        let [parent @ .., _] = (parent as u32).to_le_bytes();
        Self { coordinates, parent, reached_by }
    }

    fn parent(self) -> usize {
        let [low, middle, high] = self.parent;
        u32::from_le_bytes([low, middle, high, 0]) as usize
    }

    #[inline(always)]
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
        let mut search = Self::new(board, start, &RIGHT);
        while search.goes_on(limit) {
            search.deepen_by_right_rules(board);
        }
        search
    }

    #[inline(never)]
    pub fn watched(
        board: &Board,
        limit: usize,
        rules: &Rules,
        watch: &mut dyn FnMut(Attempt),
    ) -> Self {
        let mut search = Self::new(board, board.start, rules);
        while search.goes_on(limit) {
            search.deepen(board, rules, &mut *watch);
        }
        search
    }

    #[inline(always)]
    fn new(board: &Board, start: Marbles, rules: &Rules) -> Self {
        let mut seen = Seen::new(board.size);
        (rules.is_new)(&mut seen, start);
        let mut visits = Vec::with_capacity(128);
        visits.push(Visit::new(start, 0, None));
        Self { visits, tilted: 0, seen, last: None, depth: 0 }
    }

    fn goes_on(&self, limit: usize) -> bool {
        self.last.is_none() && self.tilted < self.visits.len() && self.depth < limit
    }

    /// With the right rules and nobody watching, the compiler folds both away. It is a call for
    /// each layer, because an engine moves to its optimised code only between calls.
    #[inline(never)]
    fn deepen_by_right_rules(&mut self, board: &Board) {
        self.deepen(board, &RIGHT_INLINED, |_| {});
    }

    /// Tilts every position of the last layer.
    #[inline(always)]
    fn deepen(&mut self, board: &Board, rules: &Rules, mut watch: impl FnMut(Attempt)) {
        let Self { visits, tilted, seen, last, depth } = self;
        *depth += 1;
        for from in std::mem::replace(tilted, visits.len())..visits.len() {
            let visit = visits[from];
            let spent_axis =
                visit.reached_by.filter(|_| rules.skips_same_axis).map(Direction::is_horizontal);
            unrolled!(for direction in rules.order => {
                if spent_axis != Some(direction.is_horizontal()) {
                    let marbles = (rules.tilt)(board, visit.marbles(), direction);
                    let outcome = (rules.judge)(board, visit.marbles(), marbles);
                    let is_new = outcome == Outcome::Open && (rules.is_new)(seen, marbles);
                    let attempt = Attempt { from, direction, marbles, outcome, is_new };
                    watch(attempt);
                    if matches!(outcome, Outcome::Won | Outcome::GivenUp) {
                        *last = Some(attempt);
                        return;
                    }
                    push_if(visits, is_new, Visit::new(marbles, from, Some(direction)));
                }
            });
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

/// Taking a visit back costs less than a branch that goes either way at random.
#[inline(always)]
fn push_if(visits: &mut Vec<Visit>, is_kept: bool, visit: Visit) {
    let length = visits.len() + usize::from(is_kept);
    visits.push(visit);
    visits.truncate(length);
}

pub fn letters(tilts: &[Direction]) -> String {
    tilts.iter().map(|tilt| tilt.letter()).collect()
}
