//! The rules as the puzzles state them, a cell at a time, sharing no code with the crate.

pub mod blizzard;
pub mod escape;
pub mod samples;
pub mod snail;

/// A step's phase, board and score.
pub type Step = (&'static str, String, Option<u32>);

/// Rows of numbers, as the judge prints them.
pub fn table(rows: &[Vec<usize>]) -> String {
    let line = |row: &Vec<usize>| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Every cell of a square from the centre outwards, in legs of 1, 1, 2, 2, … along `turns`.
pub fn spiral(side: usize, turns: [(isize, isize); 4]) -> Vec<(usize, usize)> {
    let mut cells = vec![(side / 2, side / 2)];
    let moves = (0..).flat_map(|leg| std::iter::repeat_n(turns[leg % 4], leg / 2 + 1));
    for offset in moves.take(side * side - 1) {
        cells.push(moved(*cells.last().unwrap(), offset));
    }
    cells
}

pub const UP: (isize, isize) = (-1, 0);
pub const DOWN: (isize, isize) = (1, 0);
pub const LEFT: (isize, isize) = (0, -1);
pub const RIGHT: (isize, isize) = (0, 1);

pub fn moved((row, column): (usize, usize), (down, right): (isize, isize)) -> (usize, usize) {
    (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
}
