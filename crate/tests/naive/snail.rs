use super::{DOWN, LEFT, RIGHT, Step, UP, spiral, table};

const TURNS: [(isize, isize); 4] = [UP, RIGHT, DOWN, LEFT];

fn filled(side: usize, last: usize) -> String {
    let mut rows = vec![vec![0; side]; side];
    for (number, (row, column)) in (1..=last).zip(spiral(side, TURNS)) {
        rows[row][column] = number;
    }
    table(&rows)
}

pub fn output(side: usize, target: usize) -> String {
    let (row, column) = spiral(side, TURNS)[target - 1];
    format!("{}\n{} {}", filled(side, side * side), row + 1, column + 1)
}

pub fn steps(side: usize) -> Vec<Step> {
    let (mut steps, mut last) = (vec![("start", filled(side, 1), None)], 1);
    while last < side * side {
        last += steps.len().div_ceil(2);
        steps.push(("leg", filled(side, last), None));
    }
    steps
}
