//! Marble Escape's lesson. Tags and names are those of `www/src/learn/listings/escape.*`.
//!
//! Every chapter shows tilts that the search tries, so the listing makes them too, in this order.

mod positions;
mod recursing;
mod searching;
mod tilting;

use super::Escape;
use super::rules::board::Marbles;
use super::show::searches::breadth_first;
use super::show::tree::{Mark, Tree};
use crate::base::grid::{Cell, Direction};
use crate::base::words::{Count, Words};
use crate::puzzle::Case;
use crate::puzzle::lesson::{Beat, Script};
use crate::words;
use searching::Breadth;
use std::fmt::{self, Display};

pub fn teach(case: &dyn Case, chapter: &str, script: &mut Script) {
    let Some(case) = case.own::<Escape>() else { return };
    let tree = || breadth_first(case).0;
    match chapter {
        "roll" => tilting::rolls(&case.board, &tree(), script),
        "pair" => tilting::pairs(&case.board, &tree(), script),
        "hole" => tilting::drops(&case.board, &tree(), script),
        "position" => positions::visits(&tree(), script),
        "search" => Breadth::new(case).every_tilt(script),
        "depth" => recursing::calls(case, script),
        "limit" => Breadth::new(case).layers(script),
        "all" => Breadth::new(case).last_way(script),
        _ => {}
    }
}

/// One tilt that the search tried.
#[derive(Clone, Copy)]
struct Tilt {
    step: usize,
    direction: Direction,
    before: Marbles,
    after: Marbles,
}

fn tilt_at(tree: &Tree, step: usize) -> Option<Tilt> {
    let node = tree.nodes[step];
    let before = tree.nodes[node.parent as usize].marbles;
    Some(Tilt { step, direction: node.direction?, before, after: node.marbles })
}

fn tilts(tree: &Tree) -> impl Iterator<Item = Tilt> {
    (1..tree.nodes.len()).filter_map(|step| tilt_at(tree, step))
}

/// Plays some steps of a search, in order, and says how many tilts it skips between them.
fn play_steps(
    steps: impl IntoIterator<Item = usize>,
    script: &mut Script,
    play: impl Fn(usize, &mut Script),
) {
    let mut next = 1;
    for step in steps {
        script.skip(step.saturating_sub(next), searched_tilts);
        play(step, script);
        next = step + 1;
    }
}

fn searched_tilts(count: usize) -> Words {
    let tilts = Count(count, "tilt");
    words!("{tilts} of the search", "탐색 중 기울이기 {count}회")
}

/// Lights the lines that judge a tilt, as far as they run.
fn judging(beat: Beat, mark: Mark) -> Beat {
    let beat = beat.lights("judge", "", &[]).lights("is-lost", "", &[]);
    if matches!(mark, Mark::Lost | Mark::Wrong) { beat } else { beat.lights("is-won", "", &[]) }
}

const POSITION: &str = "rx, ry, bx, by";
const TILTED: &str = "nrx, nry, nbx, nby";

fn numbers(Marbles { red, blue }: Marbles) -> [i32; 4] {
    [red.row, red.column, blue.row, blue.column]
}

/// A position, with each marble named.
fn in_words(Marbles { red, blue }: Marbles) -> Words {
    let [red, blue] = [red, blue].map(Tuple::of);
    words!("red at {red} and blue at {blue}", "빨강 {red}, 파랑 {blue}")
}

/// Numbers as the listing's tuple: `(1, 2)`.
struct Tuple<const LENGTH: usize>([i32; LENGTH]);

impl Tuple<2> {
    fn of(cell: Cell) -> Self {
        Self([cell.row, cell.column])
    }
}

impl<const LENGTH: usize> Display for Tuple<LENGTH> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({})", self.0.map(|number| number.to_string()).join(", "))
    }
}
