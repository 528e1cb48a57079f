//! Boards aimed at the edges of the rules.

use super::mistakes::drop::{BLUE_ROLLS_ON, RED_FIRST};
use super::records::{CROWDED, DEEPEST, LATEST_LOSS, drawn};
use crate::base::grid::{Cell, Direction, Size};
use crate::base::random::Rng;
use crate::base::words::fixed;
use crate::puzzle::Variant;
use crate::puzzle::checking::{Aim, Checkable, boxed};
use crate::puzzles::escape::draw::roomy;
use crate::puzzles::escape::generate::{bred, images, mutated, needing, piece_cell, random};
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::puzzles::escape::rules::reason::Reason;
use crate::puzzles::escape::rules::search::{NO_LIMIT, Search};
use crate::puzzles::escape::rules::tilt;
use crate::puzzles::escape::variants::VARIANTS;
use crate::puzzles::escape::{Escape, JUDGES_SIDE, TILT_LIMIT};

const FULL: Size = Size::square(JUDGES_SIDE);

/// An aim from a function that makes boards.
macro_rules! aim {
    ($id:literal, $shots:literal, $boards:expr, $en:literal, $ko:literal) => {
        Aim {
            id: $id,
            name: fixed($en, $ko),
            shots: $shots,
            make: |rng, variant, round| cases($boards, rng, variant, round),
        }
    };
}

#[rustfmt::skip]
pub const AIMS: &[Aim] = &[
    aim!("small", 4, small,
        "small boards", "작은 보드"),
    aim!("in-line", 4, in_line,
        "with the marbles and the hole in line", "구슬과 구멍이 일직선인 보드"),
    aim!("tilts-10", 3, |rng, round| deep(rng, round, 10),
        "needing exactly 10 tilts", "정확히 10번 걸리는 보드"),
    aim!("tilts-11", 3, |rng, round| deep(rng, round, 11),
        "needing exactly 11 tilts", "정확히 11번 걸리는 보드"),
    aim!("tilts-9", 1, |rng, round| deep(rng, round, 9),
        "needing exactly 9 tilts", "정확히 9번 걸리는 보드"),
    aim!("tilts-12", 1, |rng, round| deep(rng, round, 12),
        "needing exactly 12 tilts", "정확히 12번 걸리는 보드"),
    aim!("mirrors", 1, mirrors,
        "mirrors and rotations", "뒤집고 돌린 보드"),
    aim!("staircase", 1, staircase,
        "staircases of 9 to 12 tilts", "9~12번 걸리는 계단 모양 보드"),
    aim!("far-hole", 2, far_hole,
        "with the hole a full-length roll away", "반대쪽 끝에 구멍이 있는 보드"),
    aim!("collisions", 2, collisions,
        "won by one marble stopping the other", "구슬끼리 부딪쳐야 풀리는 보드"),
    aim!("long-rolls", 1, long_rolls,
        "with full-length rolls", "끝에서 끝까지 구르는 보드"),
    aim!("corners", 1, corners,
        "with the hole in a corner of the largest board", "가장 큰 보드의 구석에 구멍이 있는 보드"),
    aim!("thin", 3, thin,
        "thin and non-square boards", "좁고 긴 보드"),
    aim!("unwinnable", 3, unwinnable,
        "that cannot be won", "성공할 수 없는 보드"),
    aim!("late-loss", 2, late_loss,
        "on which blue drops near the limit", "10번 즈음에 파란 구슬이 빠지는 보드"),
    aim!("many-positions", 1, many_positions,
        "with very many positions", "상태가 아주 많은 보드"),
    aim!("long-search", 1, long_search,
        "won late, after many positions", "많은 상태를 거쳐야 풀리는 보드"),
    aim!("tilts-2-8", 2, middling,
        "needing 2 to 8 tilts", "2~8번 걸리는 보드"),
    aim!("very-deep", 1, very_deep,
        "needing far more than 10 tilts", "10번보다 훨씬 오래 걸리는 보드"),
];

fn cases(
    boards: fn(&mut Rng, usize) -> Vec<Board>,
    rng: &mut Rng,
    variant: Variant,
    round: usize,
) -> Vec<Box<dyn Checkable>> {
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

fn depth(board: &Board) -> usize {
    shortest(board, NO_LIMIT).fewest().unwrap_or(0)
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

/// A board whose shortest win has up to `enough` tilts that are `special`.
fn won_by(
    rng: &mut Rng,
    size: Size,
    enough: usize,
    special: fn(&Board, Marbles, Direction) -> bool,
) -> Board {
    best(rng, size, 200, 1 + enough, &|board| {
        let Some(tilts) = shortest(board, TILT_LIMIT).winning_tilts() else { return 0 };
        let (mut marbles, mut merit) = (board.start, 1);
        for direction in tilts {
            merit += usize::from(special(board, marbles, direction));
            marbles = tilt(board, marbles, direction);
        }
        merit
    })
}

fn small(rng: &mut Rng, round: usize) -> Vec<Board> {
    let most = if round == 0 { 6 } else { 7 };
    let (size, walls) = (roomy(Size::new(rng.i32(3..=most), rng.i32(3..=most))), rng.u32(..30));
    vec![random(rng, size, walls)]
}

/// The row of `through`, cleared of walls. The caller places the pieces anew.
fn cleared_row(board: &mut Board, through: Cell) -> Vec<Cell> {
    let row: Vec<_> = (1..board.size.columns - 1).map(|at| Cell::new(through.row, at)).collect();
    board.set_hole(row[0]);
    row.iter().for_each(|&cell| board.set_wall(cell, false));
    row
}

fn in_line(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (size, walls) = (size(rng, round, 5), rng.u32(..50));
    let mut board = random(rng, size, walls);
    let mut row = cleared_row(&mut board, piece_cell(rng, size));
    rng.shuffle(&mut row);
    board.place([row[0], row[1], row[2]]);
    images(rng, &board, 1)
}

/// One marble faces the hole across the whole board. Many walls leave few other ways in.
fn far_hole(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (size, walls) = (Size::new(size(rng, round, 3).rows, JUDGES_SIDE), rng.u32(60..110));
    let mut board = random(rng, size, walls);
    let row = cleared_row(&mut board, piece_cell(rng, size));
    let (hole, far, elsewhere) = (row[0], row[row.len() - 1], piece_cell(rng, size));
    // Red has the row to itself, or blue follows it in.
    let is_alone = elsewhere.row != hole.row && rng.u8(..4) > 0;
    board.place(if is_alone { [far, elsewhere, hole] } else { [row[rng.usize(1..7)], far, hole] });
    images(rng, &board, 4)
}

fn deep(rng: &mut Rng, round: usize, tilts: usize) -> Vec<Board> {
    // The smallest on which twelve tilts can be needed.
    let smallest = [Size::new(4, 9), Size::new(5, 7), Size::square(6)];
    let size = if round == 0 { smallest[rng.usize(..3)] } else { size(rng, round, 6) };
    needing(rng, size, tilts).map_or(Vec::new(), |board| images(rng, &board, 2))
}

fn middling(rng: &mut Rng, round: usize) -> Vec<Board> {
    let tilts = rng.usize(2..=8);
    deep(rng, round, tilts)
}

fn mirrors(rng: &mut Rng, round: usize) -> Vec<Board> {
    let originals = match round % 3 {
        0 => collisions(rng, round),
        late => deep(rng, round, TILT_LIMIT + late - 1),
    };
    originals.first().map_or(Vec::new(), |board| images(rng, board, 8))
}

/// Red has one way on at every turn. So in some image, the win is the very first line that a search
/// tries, even one that remembers no positions.
fn staircase(rng: &mut Rng, round: usize) -> Vec<Board> {
    let tilts = [11, 10, 12, 9][round % 4];
    let size = Size::new(tilts / 2 + 3, (tilts + 1) / 2 + 3);
    let step = |step: i32| Cell::new(size.rows - 2 - step / 2, 1 + (step + 1) / 2);
    let (steps, blue): (Vec<_>, _) = ((0..=tilts).map(step).collect(), Cell::new(1, 1));
    let mut board = Board::bordered(size);
    board.place([step(0), blue, step(tilts)]);
    for cell in size.cells().filter(|cell| *cell != blue && !steps.contains(cell)) {
        board.set_wall(cell, true);
    }
    images(rng, &board, 8)
}

fn collisions(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (size, enough) = (size(rng, round, 5), rng.usize(1..=5));
    let board = won_by(rng, size, enough, |board, from, direction| {
        board.roll(from.red, direction) == board.roll(from.blue, direction)
    });
    images(rng, &board, 2)
}

fn long_rolls(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (size, enough) = (Size::new(size(rng, round, 4).rows, JUDGES_SIDE), rng.usize(1..=4));
    let board = won_by(rng, size, enough, |board, from, direction| {
        let to = tilt(board, from, direction);
        from.red.distance(to.red).max(from.blue.distance(to.blue)) == JUDGES_SIDE - 3
    });
    images(rng, &board, 4)
}

fn corners(rng: &mut Rng, _round: usize) -> Vec<Board> {
    let enough = rng.usize(1..=TILT_LIMIT);
    let board = best(rng, FULL, 400, 1 + enough, &|board| {
        let is_in_corner = [board.hole.row, board.hole.column].iter().all(|at| at % 7 == 1);
        if is_in_corner { 1 + shortest(board, TILT_LIMIT).fewest().unwrap_or(0) } else { 0 }
    });
    images(rng, &board, 4)
}

fn thin(rng: &mut Rng, _round: usize) -> Vec<Board> {
    let rows = rng.i32(3..=6);
    let (size, enough) =
        (Size::new(rows, rng.i32(rows + 2..=12).min(JUDGES_SIDE)), rng.usize(2..12));
    let board = best(rng, size, 200, enough, &depth);
    images(rng, &board, 2)
}

/// The more positions come before the win, the likelier a faulty record of them is to confuse two.
fn long_search(rng: &mut Rng, _round: usize) -> Vec<Board> {
    let board = best(rng, FULL, 200, 200, &|board| {
        let search = shortest(board, TILT_LIMIT);
        search.fewest().map_or(0, |_| search.positions().len())
    });
    images(rng, &board, 4)
}

/// Every kind of -1, with room to search before it shows.
fn unwinnable(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (size, wanted, enough) = (size(rng, round, 4), rng.u8(..3), rng.usize(1..12));
    vec![best(rng, size, 60, enough, &|board| match (Reason::of(board), wanted) {
        (Reason::BothDrop(tilts), 0) | (Reason::BlueFirst { tilts, .. }, 1) => 2 * tilts.len(),
        (Reason::OutOfReach { reach }, 2) => reach.len(),
        _ => 0,
    })]
}

/// Lost, but won on about the last tilt allowed by a program that overlooks blue's drop just then.
fn late_loss(rng: &mut Rng, round: usize) -> Vec<Board> {
    if round == 1 {
        return images(rng, &drawn(LATEST_LOSS), 4);
    }
    let (size, wanted) = (size(rng, round, 6), TILT_LIMIT - usize::from(rng.u8(..4) == 0));
    let lenient = if rng.u8(..3) == 0 { RED_FIRST } else { BLUE_ROLLS_ON };
    let miss = |board: &Board| {
        let case = Escape { board: board.clone(), variant: VARIANTS[0] };
        let program = lenient.solver(&case, 0)?;
        let tilts = program.search().winning_tilts()?;
        let drop = program.replay(&tilts).positions.iter().position(|at| at.blue == board.hole);
        let is_won = shortest(board, TILT_LIMIT).fewest().is_some();
        let too_early = (wanted - 1).saturating_sub(drop.unwrap_or(0));
        Some(tilts.len().abs_diff(wanted) + too_early + 3 * usize::from(is_won))
    };
    let (board, _) = bred(rng, size, 600, &|board| miss(board).unwrap_or(usize::MAX));
    images(rng, &board, 2)
}

/// Each record board in turn, and from then on boards a change or two away from one.
fn many_positions(rng: &mut Rng, round: usize) -> Vec<Board> {
    let mut board = drawn(CROWDED[round % CROWDED.len()]);
    for _ in 0..round / CROWDED.len() % 3 {
        board = mutated(rng, &board);
    }
    images(rng, &board, 2)
}

fn very_deep(rng: &mut Rng, round: usize) -> Vec<Board> {
    let (size, enough) = (size(rng, round, 8), rng.usize(13..=40));
    let board = if round % 4 == 1 { drawn(DEEPEST) } else { best(rng, size, 600, enough, &depth) };
    images(rng, &board, 1)
}
