//! Boards too rare to breed while someone waits, found by long annealing. Each is the cells inside
//! the border, row by row.

use crate::base::grid::{Cell, Size};
use crate::puzzles::escape::JUDGES_SIDE;
use crate::puzzles::escape::rules::board::Board;

pub const CROWDED: [&str; 4] = [
    // Won in 10 tilts, after some 500 positions.
    "..#..##..#..##.......#..#.B..R.#..#.#......#..#..#...#O.#...#...",
    // Won in 22, after some 1,000.
    "#...#.#.R..##....#...#..#O#....#....#..B.#....#.#..#...#..#..#..",
    // Lost, with 766 positions within 10 tilts.
    ".#..#.....#....##.R...#O...#...#.#...#..#..B#.....#...#....#...#",
    // Lost, with 1,086 positions in all.
    "B.#..#..#...#..#.#....#....#....#...#..#..#..#.....#.R##.#..#.#O",
];
/// Lost, since blue drops on the ninth tilt, one before red would.
pub const LATEST_LOSS: &str = "..#.#..OR###.B...#..........#.#.################################";
/// Won in 84 tilts.
pub const DEEPEST: &str = "...#.#.#.#..#...BO#.#.##R#..#..##..###....#...#..#..#......#####";

pub fn drawn(signs: &str) -> Board {
    let cell = |at: usize| Cell::new(1 + at as i32 / 8, 1 + at as i32 % 8);
    let mut board = Board::bordered(Size::square(JUDGES_SIDE));
    signs.bytes().enumerate().for_each(|(at, sign)| board.set_wall(cell(at), sign == b'#'));
    board
        .place(b"RBO".map(|piece| cell(signs.bytes().position(|sign| sign == piece).unwrap_or(0))));
    board
}
