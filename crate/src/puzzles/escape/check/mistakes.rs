//! Each catalogue mistake, as the right solution with one part replaced.

use super::catalogue::MISTAKES;
use crate::base::grid::{Cell, Direction};
use crate::puzzles::escape::Escape;
use crate::puzzles::escape::rules;
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::puzzles::escape::rules::search::{NO_LIMIT, Search};
use crate::puzzles::escape::rules::{Outcome, RIGHT, Rules, Seen, leads};
use crate::puzzles::escape::show::Replay;

/// The orders in which a program can try the four tilts.
pub const ORDERS: usize = 24;

/// A mistaken tilt can make a second one along the same axis count. A program tries that too, or,
/// like the usual depth-first search, only ever turns.
pub const TURNINGS: usize = 2;

/// How a program sees and searches a case.
pub struct Approach {
    pub board: Board,
    pub limit: usize,
    pub rules: Rules,
}

impl Approach {
    pub fn search(&self) -> Search {
        Search::watched(&self.board, self.limit, &self.rules, &mut |_| {})
    }

    pub fn replay(&self, tilts: &[Direction]) -> Replay {
        Replay::new(&self.board, self.limit, &self.rules, tilts)
    }
}

pub fn approach(case: &Escape, id: &str, form: usize) -> Option<Approach> {
    let mut rules = Rules { skips_same_axis: false, ..RIGHT };
    match MISTAKES.iter().find(|mistake| mistake.id == id)?.forms {
        ORDERS => rules.order = order(form),
        _ if form % TURNINGS == 1 => {
            rules.skips_same_axis = true;
            // A position reached along the other axis has other tilts ahead of it.
            if case.limit() != NO_LIMIT {
                rules.is_new = |_, _| true;
            }
        }
        _ => {}
    }
    let mut it = Approach { board: case.board.clone(), limit: case.limit(), rules };
    match id {
        "limit-9" => it.limit = 9,
        "limit-10" => it.limit = 10,
        "limit-11" => it.limit = 11,
        "no-limit" => it.limit = NO_LIMIT,
        "both-drop-wins" => it.rules.judge = red_is_tested_first,
        "red-plugs-hole" => it.rules.judge = red_ends_the_tilt,
        "blue-drop-aborts" => it.rules.judge = a_loss_ends_the_search,
        "blue-drop-continues" if form < TURNINGS => it.rules.judge = blue_alone_is_no_loss,
        "blue-drop-continues" => it.rules.judge = blue_at_rest_is_forgotten,
        "zero-for-hole" => it.board.set_hole(Cell::new(-1, -1)),
        "start-cells-solid" => [it.board.start.red, it.board.start.blue]
            .into_iter()
            .for_each(|cell| it.board.set_wall(cell, true)),
        "marbles-overlap" => it.rules.tilt = each_rolls_alone,
        "red-always-first" => it.rules.tilt = red_rolls_first,
        "wrong-one-steps-back" => it.rules.tilt = the_leader_steps_back,
        "visited-red-only" => {
            it.rules.is_new = |seen, Marbles { red, .. }| seen.insert(Marbles { red, blue: red })
        }
        "visited-per-marble" => it.rules.is_new = either_cell_is_new,
        _ => return None,
    }
    Some(it)
}

/// The `form`-th permutation of the four tilts.
fn order(mut form: usize) -> [Direction; 4] {
    let mut order = Direction::ALL;
    for first in 0..3 {
        order.swap(first, first + form % (4 - first));
        form /= 4 - first;
    }
    order
}

fn red_is_tested_first(board: &Board, before: Marbles, after: Marbles) -> Outcome {
    if after.red == board.hole { Outcome::Won } else { rules::judge(board, before, after) }
}

fn red_ends_the_tilt(board: &Board, before: Marbles, after: Marbles) -> Outcome {
    let red_drops_first = before.red.distance(board.hole) < before.blue.distance(board.hole);
    if after.red == board.hole && red_drops_first {
        Outcome::Won
    } else {
        rules::judge(board, before, after)
    }
}

fn a_loss_ends_the_search(board: &Board, before: Marbles, after: Marbles) -> Outcome {
    if after.blue == board.hole { Outcome::GivenUp } else { rules::judge(board, before, after) }
}

fn blue_alone_is_no_loss(board: &Board, before: Marbles, after: Marbles) -> Outcome {
    if after.red == board.hole { rules::judge(board, before, after) } else { Outcome::Open }
}

/// The same, in a program that notes a drop while rolling and does not look where blue lies.
fn blue_at_rest_is_forgotten(board: &Board, before: Marbles, after: Marbles) -> Outcome {
    if after.red == board.hole && after.blue == before.blue {
        Outcome::Won
    } else {
        blue_alone_is_no_loss(board, before, after)
    }
}

fn each_rolls_alone(board: &Board, from: Marbles, direction: Direction) -> Marbles {
    Marbles { red: board.roll(from.red, direction), blue: board.roll(from.blue, direction) }
}

fn red_rolls_first(board: &Board, from: Marbles, direction: Direction) -> Marbles {
    let alone = board.roll(from.red, direction);
    let is_blocked = leads(from.blue, from.red, direction)
        && from.red.distance(from.blue) + from.blue.distance(alone) == from.red.distance(alone);
    let right = rules::tilt(board, from, direction);
    if is_blocked { Marbles { red: from.blue.towards(direction, -1), ..right } } else { right }
}

fn the_leader_steps_back(board: &Board, from: Marbles, direction: Direction) -> Marbles {
    let Marbles { red, blue } = rules::tilt(board, from, direction);
    let alone = each_rolls_alone(board, from, direction);
    if alone.red == alone.blue { Marbles { red: blue, blue: red } } else { alone }
}

fn either_cell_is_new(seen: &mut Seen, Marbles { red, blue }: Marbles) -> bool {
    // No marble is ever in the corner, so these two keys cannot meet.
    let corner = Cell::default();
    seen.insert(Marbles { red, blue: corner }) | seen.insert(Marbles { red: corner, blue })
}
