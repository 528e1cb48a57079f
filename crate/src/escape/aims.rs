//! Boards aimed at the edges of the rules.

use super::board::Board;
use super::edit::roomy;
use super::fate::Fate;
use super::generate::{bred, inner_cell, needing, random};
use super::rules::{RIGHT, tilt};
use super::search::{NO_LIMIT, Search};
use super::steps::Replay;
use super::{Escape, JUDGES_SIDE, TILT_LIMIT};
use crate::grid::{Cell, Direction, Size};
use crate::hunt::{Aim, boxed};
use crate::puzzle::{Case, Variant};
use crate::words::fixed;
use fastrand::Rng;

const FULL: Size = Size::square(JUDGES_SIDE);

/// An aim from a function that makes boards.
macro_rules! aim {
    ($id:literal, $shots:literal, $en:literal, $ko:literal, $boards:expr) => {
        Aim {
            id: $id,
            name: fixed($en, $ko),
            shots: $shots,
            make: |rng, variant, round| cases($boards, rng, variant, round),
        }
    };
}

pub const AIMS: &[Aim] = &[
    aim!("small", 4, "small boards", "작은 보드", small),
    aim!(
        "in-line",
        4,
        "with the marbles and the hole in line",
        "구슬과 구멍이 한 줄인 보드",
        in_line
    ),
    aim!(
        "tilts-10",
        4,
        "needing exactly 10 tilts",
        "정확히 10번 걸리는 보드",
        |rng, round| deep(rng, round, 10)
    ),
    aim!(
        "tilts-11",
        4,
        "needing exactly 11 tilts",
        "정확히 11번 걸리는 보드",
        |rng, round| deep(rng, round, 11)
    ),
    aim!(
        "tilts-9",
        1,
        "needing exactly 9 tilts",
        "정확히 9번 걸리는 보드",
        |rng, round| deep(rng, round, 9)
    ),
    aim!(
        "tilts-12",
        1,
        "needing exactly 12 tilts",
        "정확히 12번 걸리는 보드",
        |rng, round| deep(rng, round, 12)
    ),
    aim!("mirrors", 1, "mirrors and rotations", "뒤집고 돌린 보드", mirrors),
    aim!(
        "collisions",
        3,
        "won by one marble stopping the other",
        "구슬끼리 부딪쳐야 풀리는 보드",
        collisions
    ),
    aim!("long-rolls", 3, "with full-length rolls", "끝에서 끝까지 구르는 보드", long_rolls),
    aim!("thin", 3, "thin and non-square boards", "좁고 긴 보드", thin),
    aim!("unwinnable", 3, "that cannot be won", "성공할 수 없는 보드", unwinnable),
    aim!("many-positions", 1, "with very many positions", "상태가 아주 많은 보드", many_positions),
    aim!("tilts-2-8", 3, "needing 2 to 8 tilts", "2~8번 걸리는 보드", middling),
    aim!(
        "very-deep",
        1,
        "needing far more than 10 tilts",
        "10번보다 훨씬 오래 걸리는 보드",
        very_deep
    ),
];

fn cases(
    boards: fn(&mut Rng, usize) -> Vec<Board>,
    rng: &mut Rng,
    variant: Variant,
    round: usize,
) -> Vec<Box<dyn Case>> {
    boxed(boards(rng, round).into_iter().map(|board| Escape { board, variant }))
}

/// Small in the first round; later of any size, and often the largest.
fn size(rng: &mut Rng, round: usize, least: i32) -> Size {
    let most = if round == 0 { least + 2 } else { JUDGES_SIDE };
    if round > 0 && rng.u8(..4) == 0 {
        FULL
    } else {
        roomy(Size::new(rng.i32(least..=most), rng.i32(least..=most)))
    }
}

fn shortest(board: &Board, limit: usize) -> Search {
    Search::shortest(board, board.start, limit)
}

/// Breeds a board for as high a `merit` as it can get, up to `enough`.
fn best(
    rng: &mut Rng,
    size: Size,
    mutations: usize,
    enough: usize,
    merit: &dyn Fn(&Board) -> usize,
) -> Board {
    bred(rng, size, mutations, &|board| enough.saturating_sub(merit(board))).0
}

/// How many tilts of the shortest win are `special`, given the board's marbles before each.
fn count_on_way(
    board: &Board,
    special: &dyn Fn(super::board::Marbles, Direction) -> bool,
) -> usize {
    let tilts = shortest(board, TILT_LIMIT).winning_tilts().unwrap_or_default();
    let replay = Replay::new(board, NO_LIMIT, &RIGHT, &tilts);
    usize::from(!tilts.is_empty())
        + replay
            .positions
            .iter()
            .zip(tilts)
            .filter(|&(&marbles, direction)| special(marbles, direction))
            .count()
}

fn small(rng: &mut Rng, round: usize) -> Vec<Board> {
    let most = if round == 0 { 6 } else { 7 };
    let (size, walls) = (roomy(Size::new(rng.i32(3..=most), rng.i32(3..=most))), rng.u32(..30));
    vec![random(rng, size, walls)]
}

fn in_line(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (size, walls) = (size(rng, round, 5), rng.u32(..35));
    let mut board = random(rng, size, walls);
    let through = inner_cell(rng, size);
    let is_row = rng.bool();
    let mut line: Vec<_> = size
        .cells()
        .filter(|&cell| {
            board.is_inside(cell)
                && if is_row { cell.row == through.row } else { cell.column == through.column }
        })
        .collect();
    board.set_hole(line[0]);
    line.iter().for_each(|&cell| board.set_wall(cell, false));
    rng.shuffle(&mut line);
    board.place([line[0], line[1], line[2]]);
    vec![board]
}

fn deep(rng: &mut Rng, round: usize, tilts: usize) -> Vec<Board> {
    let size = size(rng, round, 6);
    Vec::from_iter(needing(rng, size, tilts))
}

fn middling(rng: &mut Rng, round: usize) -> Vec<Board> {
    let tilts = rng.usize(2..=8);
    deep(rng, round, tilts)
}

fn mirrors(rng: &mut Rng, round: usize) -> Vec<Board> {
    let originals = match round % 3 {
        0 => collisions(rng, round),
        1 => deep(rng, round, TILT_LIMIT),
        _ => deep(rng, round, TILT_LIMIT + 1),
    };
    originals.iter().flat_map(|board| (0..8).map(|symmetry| mirrored(board, symmetry))).collect()
}

/// Bits 0 and 1 of `symmetry` flip the rows and the columns; bit 2 then swaps them.
fn mirrored(board: &Board, symmetry: u8) -> Board {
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

fn collisions(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (size, enough) = (size(rng, round, 5), rng.usize(2..=6));
    vec![best(rng, size, 300, enough, &|board| {
        count_on_way(board, &|marbles, direction| {
            board.roll(marbles.red, direction) == board.roll(marbles.blue, direction)
        })
    })]
}

fn long_rolls(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (across, enough) = (size(rng, round, 3).rows, rng.usize(2..=4));
    let board = best(rng, Size::new(across, JUDGES_SIDE), 300, enough, &|board| {
        count_on_way(board, &|from, direction| {
            let to = tilt(board, from, direction);
            from.red.distance(to.red).max(from.blue.distance(to.blue)) == JUDGES_SIDE - 3
        })
    });
    vec![mirrored(&board, rng.u8(..8))]
}

fn thin(rng: &mut Rng, _round: usize) -> Vec<Board> {
    let (size, enough) = (Size::new(rng.i32(3..=5), rng.i32(5..=JUDGES_SIDE)), rng.usize(..12));
    let board =
        best(rng, size, 200, enough, &|board| shortest(board, NO_LIMIT).fewest().unwrap_or(0));
    vec![mirrored(&board, rng.u8(..8))]
}

/// Every kind of -1, with room to search before it shows.
fn unwinnable(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (size, wanted, enough) = (size(rng, round, 4), rng.u8(..3), rng.usize(1..12));
    vec![best(rng, size, 60, enough, &|board| match (Fate::of(board), wanted) {
        (Fate::BothDrop(tilts), 0) => 2 * tilts.len(),
        (Fate::OutOfReach { reach, blue_can_drop }, 1 | 2) if blue_can_drop == (wanted == 1) => {
            reach.len()
        }
        _ => 0,
    })]
}

fn many_positions(rng: &mut Rng, round: usize) -> Vec<Board> {
    let limit = if round.is_multiple_of(2) { TILT_LIMIT } else { NO_LIMIT };
    vec![best(rng, FULL, 1200, usize::MAX, &|board| shortest(board, limit).positions().len())]
}

fn very_deep(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (size, enough) = (size(rng, round, 8), rng.usize(13..=60));
    vec![best(rng, size, 1500, enough, &|board| shortest(board, NO_LIMIT).fewest().unwrap_or(0))]
}
