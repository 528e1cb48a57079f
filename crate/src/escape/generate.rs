//! Random boards, and boards bred to take a given number of tilts.

use super::Escape;
use super::board::Board;
use super::edit::roomy;
use super::search::Search;
use crate::grid::{Cell, Size};
use crate::puzzle::{Case, Variant, Wish};
use fastrand::Rng;

pub fn invent(rng: &mut Rng, variant: Variant, wish: Wish) -> Option<Box<dyn Case>> {
    let board = needing(rng, roomy(wish.size), wish.moves.clamp(1, 100))?;
    Some(Box::new(Escape { board, variant }))
}

pub fn inner_cell(rng: &mut Rng, size: Size) -> Cell {
    Cell::new(rng.i32(1..size.rows - 1), rng.i32(1..size.columns - 1))
}

/// `size` must have room for three pieces.
pub fn random(rng: &mut Rng, size: Size, wall_percent: u32) -> Board {
    let mut board = Board::bordered(size);
    for cell in size.cells() {
        if board.is_inside(cell) && rng.u32(..100) < wall_percent {
            board.set_wall(cell, true);
        }
    }
    loop {
        let [red, blue, hole] = [(); 3].map(|()| inner_cell(rng, size));
        if red != blue && red != hole && blue != hole {
            board.place([red, blue, hole]);
            return board;
        }
    }
}

/// The board with one wall built or removed, or one piece moved.
pub fn mutated(rng: &mut Rng, board: &Board) -> Board {
    let mut board = board.clone();
    let cell = inner_cell(rng, board.size);
    let mut pieces = board.pieces();
    match pieces.iter().position(|&piece| piece == cell) {
        Some(index) => pieces.swap(index, rng.usize(..3)),
        None if rng.u8(..3) == 0 => pieces[rng.usize(..3)] = cell,
        None => board.set_wall(cell, !board.is_wall(cell)),
    }
    board.place(pieces);
    board
}

/// Mutates a random board, keeping each change that does not raise `cost`, until that is 0.
/// Returns the best board and its cost.
pub fn bred(
    rng: &mut Rng,
    size: Size,
    mutations: usize,
    cost: &dyn Fn(&Board) -> usize,
) -> (Board, usize) {
    let walls = rng.u32(10..35);
    let mut best = random(rng, size, walls);
    let mut lowest = cost(&best);
    for _ in 0..mutations {
        if lowest == 0 {
            break;
        }
        let mut child = mutated(rng, &best);
        if rng.bool() {
            child = mutated(rng, &child);
        }
        let child_cost = cost(&child);
        if child_cost <= lowest {
            (best, lowest) = (child, child_cost);
        }
    }
    (best, lowest)
}

/// A board whose fewest tilts are exactly `tilts`. A small one may have none.
pub fn needing(rng: &mut Rng, size: Size, tilts: usize) -> Option<Board> {
    const RESTARTS: usize = 24;
    let miss = |board: &Board| {
        Search::shortest(board, board.start, tilts + 2)
            .fewest()
            .map_or(usize::MAX, |fewest| fewest.abs_diff(tilts))
    };
    let mutations = (150_000 / size.area()).clamp(100, 1500);
    (0..RESTARTS)
        .map(|_| bred(rng, size, mutations, &miss))
        .find(|&(_, miss)| miss == 0)
        .map(|(board, _)| board)
}
