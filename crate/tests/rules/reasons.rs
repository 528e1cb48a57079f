//! What is said and shown of a Marble Escape board that cannot be won, against the naive rules.

use super::naive::escape::Board;
use super::naive::samples::random_board;
use super::solve;
use fastrand::Rng;
use guseul::Solution;
use guseul::puzzle::run::Spot;
use guseul::scene::{Ink, Shape, View};
use std::collections::{HashMap, HashSet};

impl Board {
    pub fn after(&self, tilts: &str) -> Self {
        tilts.chars().fold(self.clone(), |board, tilt| board.tilted(tilt))
    }

    fn without_blue(&self) -> Self {
        let cleared = |&cell: &u8| if cell == b'B' { b'.' } else { cell };
        Self(self.0.iter().map(|row| row.iter().map(cleared).collect()).collect())
    }
}

fn has_red(board: &Board) -> bool {
    board.find(b'R').is_some()
}

/// The fewest tilts that drop red, if play goes on after blue's fall.
fn fewest_for_red(board: &Board) -> Option<usize> {
    board.fewest_until(|board| !has_red(board), has_red)
}

/// The tilts that the captions name, and the last caption. Each step's board is checked.
fn played(board: &Board, solution: &Solution) -> (String, String) {
    let (run, mut tilts) = (solution.run(), String::new());
    for frame in (1..run.steps()).map(|index| run.frame(index)) {
        assert!(board.after(&tilts).is_open());
        tilts += &frame.caption.en.strip_prefix("Tilt ").unwrap()[..1].to_uppercase();
        assert_eq!(frame.board, board.after(&tilts).rows());
    }
    (tilts, run.frame(run.steps() - 1).caption.en.into())
}

/// A caption's arrows, as letters.
fn way_in(caption: &str) -> String {
    let letter = |sign| "↑↓←→".chars().zip("UDLR".chars()).find(|&(arrow, _)| arrow == sign);
    caption.chars().filter_map(letter).map(|(_, letter)| letter).collect()
}

fn shaded(solution: &Solution) -> HashSet<(usize, usize)> {
    let (run, view) =
        (solution.run(), View { width: 600.0, height: 600.0, plain: true, ..View::default() });
    let items = run.scene(0, 1.0, &view).items.into_iter().filter(|item| item.ink == Ink::Red);
    let tiles = items.flat_map(|item| match item.shape {
        Shape::Patches { corners, .. } => corners,
        _ => Vec::new(),
    });
    let cells = tiles.filter_map(|tile| match run.spot(0, &view, tile[0].lerp(tile[2], 0.5))? {
        Spot::Cell(cell) => Some((cell.row as usize, cell.column as usize)),
        _ => None,
    });
    cells.collect()
}

fn assert_is_true(explanation: &str, board: &Board, solution: &Solution) {
    let (tilts, caption) = played(board, solution);
    let (end, alone) = (board.after(&tilts), board.without_blue());
    let with_blue = board.fewest_until(|board| !has_red(board), Board::is_open);
    let text = board.text();
    match explanation {
        "Red can drop, but blue always drops too." => {
            assert!(!has_red(&end) && end.find(b'B').is_none(), "{text}");
            assert_eq!(with_blue, Some(tilts.len()), "{text}");
        }
        "On any way that takes red to the hole, blue drops first." => {
            let rest = &way_in(&caption);
            assert!(with_blue.is_none() && end.find(b'B').is_none(), "{text}");
            assert!(caption.contains(&format!("Red needed {} more", rest.len())), "{text}");
            assert!(has_red(&end) && !has_red(&end.after(rest)), "{text}");
            assert_eq!(fewest_for_red(board), Some(tilts.len() + rest.len()), "{text}");
        }
        "Alone, red could reach the hole, but blue gets in its way." => {
            let (way, earlier) = (&way_in(&caption), &tilts[..tilts.len() - 1]);
            assert!(fewest_for_red(board).is_none() && end.is_open(), "{text}");
            assert!(way.starts_with(&tilts) && !has_red(&alone.after(way)), "{text}");
            assert_eq!(fewest_for_red(&alone), Some(way.len()), "{text}");
            assert_eq!(board.after(earlier).find(b'R'), alone.after(earlier).find(b'R'), "{text}");
            assert_ne!(end.find(b'R'), alone.after(&tilts).find(b'R'), "{text}");
        }
        _ => {
            assert_eq!((explanation, &*tilts), ("Red can never reach the hole.", ""));
            assert_eq!((fewest_for_red(board), fewest_for_red(&alone)), (None, None), "{text}");
            let shaded = shaded(solution);
            let has_left = |board: &Board| !shaded.contains(&board.find(b'R').unwrap());
            assert_eq!(board.fewest_until(has_left, has_red), None, "{text}");
        }
    }
}

#[test]
fn every_reason_is_true_and_its_steps_show_it() {
    let (rng, mut counts) = (&mut Rng::with_seed(16), HashMap::new());
    for _ in 0..20_000 {
        let (rows, columns) = (rng.usize(3..=8), rng.usize(5..=8));
        let board = random_board(rng, rows, columns);
        if board.fewest_tilts().is_none() {
            let solution = solve(&board.text(), "15653", None);
            let explanation = solution.case().explanation().en;
            assert_is_true(&explanation, &board, &solution);
            *counts.entry(explanation).or_insert(0) += 1;
        }
    }
    assert_eq!(counts.len(), 4, "{counts:?}");
}

#[test]
fn blue_falls_on_reds_way_and_not_at_its_first_chance() {
    let rows = ["#######", "#R..###", "###.#B#", "###..O#", "#######"];
    let board = Board(rows.map(Vec::from).into());
    let (tilts, caption) = played(&board, &solve(&board.text(), "13460", None));
    assert_eq!(tilts, "RD");
    assert!(caption.ends_with("which loses. Red needed 1 more tilt: →"), "{caption}");
}
