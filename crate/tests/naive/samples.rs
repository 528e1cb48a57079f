//! Seeded random cases, with what the naive rules make of them.

use super::blizzard::Game;
use super::escape::Board;
use super::{Step, snail};
use fastrand::Rng;
use serde::Serialize;
use std::iter::repeat_n;

#[derive(Serialize)]
pub struct Sample {
    pub text: String,
    pub variant: &'static str,
    pub moves: Option<String>,
    pub output: Option<String>,
    pub steps: Option<Vec<Step>>,
}

pub fn random_board(rng: &mut Rng, rows: usize, columns: usize) -> Board {
    let mut cells = vec![vec![b'#'; columns]; rows];
    let mut inside: Vec<_> =
        cells[1..rows - 1].iter_mut().flat_map(|row| &mut row[1..columns - 1]).collect();
    rng.shuffle(&mut inside);
    let walls = inside.len() * rng.usize(..45) / 100;
    let signs = b"RBO".iter().copied().chain(repeat_n(b'#', walls)).chain(std::iter::repeat(b'.'));
    inside.into_iter().zip(signs).for_each(|(cell, sign)| *cell = sign);
    Board(cells)
}

fn tilts(rng: &mut Rng, board: &Board) -> Sample {
    let moves: String = (0..20).map(|_| rng.choice(['U', 'D', 'L', 'R']).unwrap()).collect();
    let steps = Some(board.steps(&moves));
    Sample { text: board.text(), variant: "15653", moves: Some(moves), output: None, steps }
}

fn answers(board: &Board) -> [Sample; 3] {
    let fewest = board.fewest_tilts();
    let within_ten = fewest.filter(|&tilts| tilts <= 10);
    let printed = |tilts: Option<usize>| tilts.map_or("-1".to_owned(), |tilts| tilts.to_string());
    let possible = u8::from(within_ten.is_some()).to_string();
    [("15653", printed(fewest)), ("13460", printed(within_ten)), ("13459", possible)].map(
        |(variant, output)| Sample {
            text: board.text(),
            variant,
            moves: None,
            output: Some(output),
            steps: None,
        },
    )
}

pub fn escape(check: &mut dyn FnMut(Sample)) {
    let rng = &mut Rng::with_seed(1);
    let small: Vec<_> = (0..750).map(|_| (rng.usize(3..=10), rng.usize(5..=12))).collect();
    for (short, long) in small.into_iter().chain((13..=64).flat_map(|long| [(5, long), (64, long)]))
    {
        for (rows, columns) in [(short, long), (long, short)] {
            let board = random_board(rng, rows, columns);
            check(tilts(rng, &board));
            // The naive search is too slow for the largest.
            if short < 64 {
                answers(&board).into_iter().for_each(&mut *check);
            }
        }
    }
}

/// From what a judge gives to lines with gaps, long runs, and casts without ice.
fn random_game(rng: &mut Rng, side: usize, most_casts: usize) -> Game {
    let cells = side * side - 1;
    let longest_run = rng.choice([1, 2, 3, 3, 3, 5, 40, 300]).unwrap();
    let gap_percent = rng.choice([0, 0, 0, 3, 40]).unwrap();
    let (mut line, mut marble) = (Vec::new(), rng.usize(1..=3));
    while line.len() < cells {
        marble = 1 + (marble + rng.usize(..2)) % 3;
        line.extend(repeat_n(marble, rng.usize(1..=longest_run)));
        if rng.usize(..100) < gap_percent {
            line.extend(repeat_n(0, rng.usize(1..=longest_run)));
        }
    }
    line.truncate(if rng.bool() { cells } else { rng.usize(..cells) });
    line.resize(cells, 0);
    let is_tower_defense = rng.bool();
    let casts = (0..rng.usize(..=most_casts))
        .map(|_| (rng.usize(..4) + usize::from(!is_tower_defense), rng.usize(..=side / 2)))
        .collect();
    Game { side, line, casts, is_tower_defense }
}

pub fn blizzard(check: &mut dyn FnMut(Sample)) {
    let rng = &mut Rng::with_seed(3);
    let small = (0..2000).map(|round| (3 + 2 * (round % 5), 12));
    let large =
        (13..=49).step_by(2).flat_map(|side| [3, 3, 3, 10, 10, 100].map(|casts| (side, casts)));
    let past_the_judge = [51, 63, 65, 101, 127, 129, 197, 199, 199, 199].map(|side| (side, 6));
    for (side, most_casts) in small.chain(large).chain(past_the_judge) {
        let game = random_game(rng, side, most_casts);
        let variant = if game.is_tower_defense { "tower-defense" } else { "21611" };
        let (text, steps) = (game.text(), game.steps());
        let output = steps.last().unwrap().2.map(|score| score.to_string());
        check(Sample { text, variant, moves: None, output, steps: Some(steps) });
    }
}

pub fn snail(check: &mut dyn FnMut(Sample)) {
    let rng = &mut Rng::with_seed(5);
    for side in (3..=35).step_by(2) {
        for target in [1, rng.usize(1..=side * side), side * side] {
            let (output, steps) = (Some(snail::output(side, target)), Some(snail::steps(side)));
            check(Sample {
                text: format!("{side}\n{target}\n"),
                variant: "1913",
                moves: None,
                output,
                steps,
            });
        }
    }
}
