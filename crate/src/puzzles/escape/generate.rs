//! Random boards, and boards bred to take a given number of tilts.

use super::Escape;
use super::draw::roomy;
use super::rules::board::Board;
use super::rules::search::Search;
use crate::base::grid::{Cell, Size};
use crate::base::random::Rng;
use crate::puzzle::drawing::NewCase;
use crate::puzzle::{Case, Variant};

pub fn invent(rng: &mut Rng, variant: Variant, wanted: NewCase) -> Option<Box<dyn Case>> {
    let board = needing(rng, roomy(wanted.size), wanted.moves.clamp(1, 100))?;
    Some(Box::new(Escape { board, variant }))
}

fn inner_cell(rng: &mut Rng, size: Size) -> Cell {
    Cell::new(rng.i32(1..size.rows - 1), rng.i32(1..size.columns - 1))
}

/// A cell for a piece: often by the border, where loops and arrays end.
pub fn piece_cell(rng: &mut Rng, size: Size) -> Cell {
    let mut along = |side: i32| rng.i32(-1..=side).clamp(1, side - 2);
    Cell::new(along(size.rows), along(size.columns))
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
        let [red, blue, hole] = [(); 3].map(|()| piece_cell(rng, size));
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

/// Some of the board's eight mirror images and rotations. The first four send a row every way.
pub fn images(rng: &mut Rng, board: &Board, count: u8) -> Vec<Board> {
    const SYMMETRIES: [u8; 8] = [0, 6, 3, 5, 1, 7, 2, 4];
    let first = rng.u8(..8);
    (0..count).map(|index| image(board, first ^ SYMMETRIES[usize::from(index)])).collect()
}

/// Bits 0 and 1 of `symmetry` flip the rows and the columns; bit 2 then swaps them.
fn image(board: &Board, symmetry: u8) -> Board {
    let Size { rows, columns } = board.size;
    let flip = |Cell { row, column }| {
        Cell::new(
            if symmetry & 1 == 0 { row } else { rows - 1 - row },
            if symmetry & 2 == 0 { column } else { columns - 1 - column },
        )
    };
    let swap = |cell: Cell| if symmetry & 4 == 0 { cell } else { cell.transposed() };
    let corner = swap(Cell::new(rows, columns));
    let mut image = board.rebuilt(Size::new(corner.row, corner.column), &|cell| flip(swap(cell)));
    image.place(board.pieces().map(|piece| swap(flip(piece))));
    image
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
