//! The tuned rules against naive ones, step by step, on seeded random cases.

#![allow(clippy::unwrap_used)]

#[path = "../naive/mod.rs"]
mod naive;
mod reasons;

use fastrand::Rng;
use guseul::{Options, Solution};
use naive::Step;
use naive::samples::{self, Sample};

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

fn assert_agrees(Sample { text, variant, moves, output, steps }: Sample) {
    let solution = solve(&text, variant, moves.as_deref());
    if let Some(output) = output {
        assert_eq!(solution.output(), output, "{variant} of\n{text}");
    }
    if let Some(steps) = steps {
        assert_steps(&mut Rng::with_seed(text.len() as u64), &solution, &steps);
    }
}

#[test]
fn marble_escape_agrees() {
    samples::escape(&mut assert_agrees);
}

#[test]
fn blizzard_agrees() {
    samples::blizzard(&mut assert_agrees);
}

#[test]
fn snail_agrees() {
    samples::snail(&mut assert_agrees);
}

#[test]
fn a_printed_path_is_a_shortest_one_that_wins() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..1500 {
        let (rows, columns) = (rng.usize(3..=10), rng.usize(5..=12));
        let board = samples::random_board(rng, rows, columns);
        let solution = solve(&board.text(), "15644", None);
        let Some(fewest) = board.fewest_tilts().filter(|&tilts| tilts <= 10) else {
            assert_eq!(solution.output(), "-1");
            continue;
        };
        let (count, path) = solution.output().split_once('\n').unwrap();
        assert_eq!((count, path.len()), (&*fewest.to_string(), fewest));
        assert!(board.after(path).is_won());
        assert_steps(rng, &solution, &board.steps(path));
    }
}
