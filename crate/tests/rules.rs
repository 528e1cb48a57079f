//! The tuned rules against naive ones, step by step, on seeded random cases.

#![allow(clippy::unwrap_used)]

mod naive;

use fastrand::Rng;
use guseul::{Options, Solution};
use naive::blizzard::Game;
use naive::escape::Board;
use naive::{Step, snail};
use std::iter::repeat_n;

fn solve(text: &str, variant: &str, moves: Option<&str>) -> Solution {
    let (variant, moves) = (Some(variant.to_owned()), moves.map(str::to_owned));
    Solution::new(text.to_owned(), Options { variant, moves, ..Options::default() }).unwrap()
}

/// Seeks the steps in a random order.
fn assert_steps(rng: &mut Rng, solution: &Solution, expected: &[Step]) {
    let (run, text) = (solution.run(), solution.case().text());
    assert_eq!(run.steps(), expected.len(), "the steps of\n{text}");
    let mut indices: Vec<_> = (0..expected.len()).collect();
    rng.shuffle(&mut indices);
    for index in indices {
        let frame = run.frame(index);
        let step = (frame.phase, frame.board, frame.score);
        assert_eq!(step, expected[index], "step {index} of\n{text}");
    }
}

fn random_board(rng: &mut Rng, rows: usize, columns: usize) -> Board {
    let mut cells = vec![vec![b'#'; columns]; rows];
    let mut inside: Vec<_> =
        cells[1..rows - 1].iter_mut().flat_map(|row| &mut row[1..columns - 1]).collect();
    rng.shuffle(&mut inside);
    let walls = inside.len() * rng.usize(..45) / 100;
    let signs = b"RBO".iter().copied().chain(repeat_n(b'#', walls)).chain(std::iter::repeat(b'.'));
    inside.into_iter().zip(signs).for_each(|(cell, sign)| *cell = sign);
    Board(cells)
}

fn assert_tilts(rng: &mut Rng, board: &Board) {
    let moves: String = (0..20).map(|_| rng.choice(['U', 'D', 'L', 'R']).unwrap()).collect();
    assert_steps(rng, &solve(&board.text(), "15653", Some(&moves)), &board.steps(&moves));
}

fn assert_escape_answers(rng: &mut Rng, board: &Board) {
    let (text, fewest) = (board.text(), board.fewest_tilts());
    let within_ten = fewest.filter(|&tilts| tilts <= 10);
    let printed = |tilts: Option<usize>| tilts.map_or("-1".to_owned(), |tilts| tilts.to_string());
    let output = |variant| solve(&text, variant, None).output().to_owned();
    assert_eq!(output("15653"), printed(fewest), "{text}");
    assert_eq!(output("13460"), printed(within_ten), "{text}");
    assert_eq!(output("13459"), if within_ten.is_some() { "1" } else { "0" }, "{text}");

    let with_path = output("15644");
    let (count, path) = with_path.split_once('\n').unwrap_or((&with_path, ""));
    assert_eq!((count, path.len()), (&*printed(within_ten), within_ten.unwrap_or(0)), "{text}");
    if within_ten.is_some() {
        assert!(path.chars().fold(board.clone(), |board, tilt| board.tilted(tilt)).is_won());
        assert_steps(rng, &solve(&text, "15644", None), &board.steps(path));
    }
}

#[test]
fn marble_escape_agrees_on_small_boards() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..1500 {
        let (short, long) = (rng.usize(3..=10), rng.usize(5..=12));
        let (rows, columns) = if rng.bool() { (short, long) } else { (long, short) };
        let board = random_board(rng, rows, columns);
        assert_tilts(rng, &board);
        assert_escape_answers(rng, &board);
    }
}

#[test]
fn marble_escape_agrees_on_long_boards() {
    let rng = &mut Rng::with_seed(2);
    for long in 13..=64 {
        for (rows, columns) in [(5, long), (long, 5)] {
            let board = random_board(rng, rows, columns);
            assert_escape_answers(rng, &board);
        }
        for (rows, columns) in [(64, long), (long, 64)] {
            let board = random_board(rng, rows, columns);
            assert_tilts(rng, &board);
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

fn assert_blizzard(rng: &mut Rng, game: Game) {
    let variant = if game.is_tower_defense { "tower-defense" } else { "21611" };
    let text = game.text();
    let (solution, steps) = (solve(&text, variant, None), game.steps());
    assert_steps(rng, &solution, &steps);
    assert_eq!(solution.output().parse().ok(), steps.last().unwrap().2, "{text}");
}

#[test]
fn blizzard_agrees_on_small_boards() {
    let rng = &mut Rng::with_seed(3);
    for round in 0..2000 {
        let game = random_game(rng, 3 + 2 * (round % 5), 12);
        assert_blizzard(rng, game);
    }
}

#[test]
fn blizzard_agrees_on_large_boards() {
    let rng = &mut Rng::with_seed(4);
    for side in (13..=49).step_by(2) {
        for most_casts in [3, 3, 3, 10, 10, 100] {
            let game = random_game(rng, side, most_casts);
            assert_blizzard(rng, game);
        }
    }
}

#[test]
fn snail_agrees() {
    let rng = &mut Rng::with_seed(5);
    for side in (3..=35).step_by(2) {
        for target in [1, rng.usize(1..=side * side), side * side] {
            let solution = solve(&format!("{side}\n{target}\n"), "1913", None);
            assert_eq!(solution.output(), snail::output(side, target));
            assert_steps(rng, &solution, &snail::steps(side));
        }
    }
}
