//! A solution with a mistake in it.

use super::contrast;
use crate::base::grid::Direction;
use crate::puzzle::Case;
use crate::puzzle::mistake::Behaviour;
use crate::puzzle::run::Run;
use crate::puzzles::escape::Escape;
use crate::puzzles::escape::check::is_as_good;
use crate::puzzles::escape::rules::board::Board;
use crate::puzzles::escape::rules::search::{NO_LIMIT, Search};
use crate::puzzles::escape::rules::{RIGHT, Rules};
use crate::puzzles::escape::show::Replay;

/// How a program sees and searches a case.
pub struct Solver {
    pub board: Board,
    pub limit: usize,
    pub rules: Rules,
}

impl Solver {
    pub fn search(&self) -> Search {
        Search::watched(&self.board, self.limit, &self.rules, &mut |_| {})
    }

    pub fn replay(&self, tilts: &[Direction]) -> Replay {
        Replay::new(&self.board, self.limit, &self.rules, tilts)
    }
}

/// A way in which right programs differ, and which changes what a mistake makes them print.
#[derive(Clone, Copy)]
pub enum Habits {
    None,
    /// The order in which the four tilts are tried.
    Orders,
    /// A mistaken tilt can make a second one along the same axis count. A program tries that too,
    /// or, like the usual depth-first search, only ever turns.
    Turning,
}

impl Habits {
    fn count(self) -> usize {
        match self {
            Self::None => 1,
            Self::Orders => 24,
            Self::Turning => 2,
        }
    }

    fn solver(self, case: &Escape, habit: usize) -> Solver {
        let mut rules = Rules { skips_same_axis: false, ..RIGHT };
        match self {
            Self::Orders => rules.order = order(habit),
            Self::Turning if habit == 1 => {
                rules.skips_same_axis = true;
                // A position reached along the other axis has other tilts ahead of it.
                if case.limit() != NO_LIMIT {
                    rules.is_new = |_, _| true;
                }
            }
            _ => {}
        }
        Solver { board: case.board.clone(), limit: case.limit(), rules }
    }
}

/// The `number`-th permutation of the four tilts.
fn order(mut number: usize) -> [Direction; 4] {
    let mut order = Direction::ALL;
    for first in 0..3 {
        order.swap(first, first + number % (4 - first));
        number /= 4 - first;
    }
    order
}

/// A mistake's forms are each of its `changes`, under each of its `habits`.
pub struct Slip {
    pub habits: Habits,
    pub changes: &'static [fn(&mut Solver)],
}

impl Slip {
    pub fn solver(&self, case: &Escape, form: usize) -> Option<Solver> {
        let mut solver = self.habits.solver(case, form % self.habits.count());
        self.changes.get(form / self.habits.count())?(&mut solver);
        Some(solver)
    }
}

impl Behaviour for Slip {
    fn forms(&self) -> usize {
        self.habits.count() * self.changes.len()
    }

    fn output(&self, case: &dyn Case, form: usize) -> Option<String> {
        let (case, mut output) = (case.own::<Escape>()?, String::new());
        case.report(&self.solver(case, form)?.search(), &mut output);
        Some(output)
    }

    fn predicts(&self, case: &dyn Case, form: usize, answer: &str) -> Option<bool> {
        let (output, solver) = (self.output(case, form)?, self.solver(case.own()?, form)?);
        Some(answer == output || is_as_good(answer, &output, &solver.board, &solver.rules))
    }

    fn run(&self, case: &dyn Case, form: usize, mistaken: bool) -> Option<Box<dyn Run>> {
        let case = case.own()?;
        Some(Box::new(contrast::side(case, &self.solver(case, form)?, mistaken)))
    }
}
