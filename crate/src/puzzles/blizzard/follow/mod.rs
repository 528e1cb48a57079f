//! Reads a recording of a Blizzard program.
//!
//! ```text
//! pauses    when is a list worth a look?
//! holders   which lists hold the marbles, and in which layout?
//! looks     which level of the right run is each look?
//! fault     where is the first that is none, and what should it be?
//! ```

mod clues;
mod fault;
mod holders;
mod layout;
mod looks;
mod pauses;
mod playback;
mod prints;
mod progress;
mod right;
mod score;
mod snail;
mod telling;
mod words;

use super::Blizzard;
use super::variants::TOWER;
use crate::base::words::fixed;
use crate::puzzle::following::{Following, Observed, Reading};
use crate::recording::LineSet;
use looks::{Alignment, Habits};
use pauses::Pause;
use right::RightRun;

pub static FOLLOWING: Following = Following {
    variants: super::VARIANTS,
    practice: |variant| if variant == TOWER { TOWER_PRACTICE } else { PRACTICE }.to_vec(),
    read,
    pieces: fixed("marbles", "구슬"),
    what_to_print: fixed(
        "Print the board, or the marbles as one list, after each phase.",
        "단계가 끝날 때마다 보드나 1차원 배열을 출력해 보세요.",
    ),
};

/// Between them they cast in every direction, and have chains of waves, an overflow, and a line
/// that shrinks. Every line in them is long, and none is the start of the one before.
const PRACTICE: [&str; 2] = [
    "7 2\n0 0 0 0 0 0 0\n3 2 3 3 3 1 0\n2 1 1 1 2 2 0\n1 2 2 0 1 2 0\n3 2 3 3 1 2 0\n1 3 3 2 3 3 0\n1 1 3 3 3 2 3\n2 2\n1 2\n",
    "5 3\n0 0 2 1 1\n1 1 3 2 3\n3 1 0 1 2\n1 1 1 2 3\n1 3 3 3 1\n3 2\n4 2\n2 2\n",
];
const TOWER_PRACTICE: [&str; 2] = [
    "7 2\n0 0 0 0 0 0 0\n3 2 3 3 3 1 0\n2 1 1 1 2 2 0\n1 2 2 0 1 2 0\n3 2 3 3 1 2 0\n1 3 3 2 3 3 0\n1 1 3 3 3 2 3\n1 2\n3 2\n",
    "5 3\n0 0 2 1 1\n1 1 3 2 3\n3 1 0 1 2\n1 1 1 2 3\n1 3 3 3 1\n2 2\n0 2\n1 2\n",
];

/// Whether a line is long enough not to turn up by chance.
fn is_telling(marbles: &[i32]) -> bool {
    marbles.len() >= 6
}

/// One run of the program, and the right run on its input.
pub struct CastsRun<'a> {
    run: &'a Observed<'a>,
    case: &'a Blizzard,
    right: RightRun,
    pauses: Vec<Pause>,
}

impl<'a> CastsRun<'a> {
    fn new(run: &'a Observed<'a>, cell_loops: &LineSet) -> Option<Self> {
        let case = run.case.own::<Blizzard>()?;
        Some(Self {
            run,
            case,
            right: RightRun::new(case),
            pauses: pauses::pauses(run, cell_loops),
        })
    }
}

fn read(runs: &[Observed]) -> Option<Vec<Reading>> {
    let cell_loops = pauses::cell_loops(&runs[1..]);
    let games: Vec<_> =
        runs.iter().map(|run| CastsRun::new(run, &cell_loops)).collect::<Option<_>>()?;
    // Prints come with no practice, and so have to teach how they are to be read themselves.
    let teachers: Vec<_> = games.iter().skip(usize::from(games.len() > 1)).collect();
    let mut holders = holders::holders(&teachers);
    if holders.is_empty() {
        holders = holders::holders(&[&games[0]]);
    }
    let mut habits = Habits::new(cell_loops.clone(), holders);
    for game in &games[1..] {
        habits.learn(&Alignment::new(game, &habits));
    }
    let alignments: Vec<_> = games.iter().map(|game| Alignment::new(game, &habits)).collect();
    Some(alignments.iter().map(|subject| telling::tell(subject, &alignments, &habits)).collect())
}
