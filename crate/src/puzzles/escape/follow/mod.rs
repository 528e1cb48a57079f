//! Reads a recording of a Marble Escape program. Searches differ in their order, so it checks each
//! tilt and not the sequence.
//!
//! ```text
//! sightings   what does it add to lists, and pass to calls?
//! habits      which of those numbers are the marbles?
//! hands       which position is it tilting from?
//! tree        is each position a tilt of an earlier one?
//! tries       which lines ran for which tilt?
//! fault       which position is wrong?
//! answer      if none is, what does the answer tell?
//! ```

mod answer;
mod clues;
mod fault;
mod habits;
mod hands;
mod playback;
mod right;
mod sightings;
mod tree;
mod tries;
mod words;

use super::Escape;
use super::rules::tilt;
use crate::base::words::fixed;
use crate::puzzle::following::{Answer, Following, Observed, Parting, Reading};
use crate::recording::{Edit, Variable};
use fault::Kind;
use habits::{Coordinates, variables_holding};
use right::Positions;
use sightings::{Channel, Sighting};
use tree::ProgramTree;
use tries::{TiltLoop, Try};

pub static FOLLOWING: Following = Following {
    variants: super::VARIANTS,
    practice: |_| PRACTICE.to_vec(),
    read,
    pieces: fixed("marbles", "구슬"),
    what_to_print: fixed(
        "Print each position that you put in the queue: red’s row and column, then blue’s.",
        "큐에 넣는 상태마다 빨간 구슬과 파란 구슬의 행, 열을 출력해 보세요.",
    ),
};

/// On each, the four numbers of the start all differ, and the marbles meet and drop in several ways.
/// A few tilts win, so that a search with no memory ends soon too.
const PRACTICE: [&str; 2] = [
    "7 8\n########\n#.....B#\n#..O.#.#\n##.#R..#\n#.#.#..#\n#......#\n########\n",
    "8 7\n#######\n#.....#\n#.#.#.#\n#....O#\n#.B...#\n#..R.##\n#.....#\n#######\n",
];

const MOST_SIGHTINGS: usize = 5000;

/// One run of the program, and the positions that its board allows.
pub struct SearchRun<'a> {
    run: &'a Observed<'a>,
    case: &'a Escape,
    positions: Positions,
}

impl<'a> SearchRun<'a> {
    fn new(run: &'a Observed<'a>) -> Option<Self> {
        let case = run.case.own::<Escape>()?;
        Some(Self { run, case, positions: Positions::new(&case.board) })
    }

    fn takes_from(&self, list: &Variable) -> bool {
        let mut changes = self.run.recording.ticks.iter().flat_map(|tick| &tick.changes);
        changes
            .any(|it| matches!(it.edit, Edit::Splice { removed: 1.., .. }) && it.variable == *list)
    }
}

/// The program's search in one game.
pub struct Search<'a> {
    game: &'a SearchRun<'a>,
    seen: &'a [Sighting],
    is_by_calls: bool,
    tree: ProgramTree,
    tries: Vec<Try>,
}

fn read(runs: &[Observed]) -> Option<Vec<Reading>> {
    let games: Vec<_> = runs.iter().map(SearchRun::new).collect::<Option<_>>()?;
    // Prints come with no practice, and so have to teach how they are to be read themselves.
    let teachers: Vec<_> = games.iter().skip(usize::from(games.len() > 1)).collect();
    let (channel, coordinates) = habits::best_channel(&teachers)?;
    let on_channel = |game: &SearchRun| {
        let mut all = sightings::sightings(game.run, MOST_SIGHTINGS, |it| *it == channel);
        all.remove(&channel).map(sightings::without_odd_start)
    };
    let seen: Vec<_> = games.iter().map(|game| on_channel(game).unwrap_or_default()).collect();
    let (searches, next) = searches(&games, &seen, &channel, &coordinates);
    Some(searches.iter().map(|subject| tell(subject, &searches, next.as_ref())).collect())
}

/// Each game's search, and the variables in which the program works out the next position.
fn searches<'a>(
    games: &'a [SearchRun],
    seen: &'a [Vec<Sighting>],
    channel: &Channel,
    coordinates: &Coordinates,
) -> (Vec<Search<'a>>, Option<Coordinates>) {
    // A first reading, which knows no position in hand, shows which variables hold that.
    let (mut children, mut parents) = (Vec::new(), Vec::new());
    for (game, seen) in games.iter().zip(seen) {
        let positions =
            ProgramTree::new(game, &seen[..seen.len().min(100)], coordinates, &[]).positions;
        for position in positions.iter().skip(1) {
            let Some(sighting) = position.sighting.map(|it| &seen[it]) else { continue };
            children.extend(coordinates.seen(sighting).map(|own| (sighting, own)));
            parents.extend(
                position.is_allowed.then(|| (sighting, positions[position.parent].marbles)),
            );
        }
    }
    let [next, in_hand] = [children, parents].map(|it| variables_holding(&it, coordinates.margin));
    let mut searches = Vec::new();
    for (game, seen) in games.iter().zip(seen) {
        let by_calls = hands::of_calls(game, channel, seen, coordinates);
        let is_by_calls = by_calls.is_some();
        let hands = by_calls.or_else(|| in_hand.as_ref().map(|it| hands::of_variables(game, it)));
        let tree = ProgramTree::new(game, seen, coordinates, &hands.unwrap_or_default());
        searches.push(Search { game, seen, is_by_calls, tree, tries: Vec::new() });
    }
    let tilt_loop =
        TiltLoop::learn(&searches.iter().map(|it| (it.game, &it.tree)).collect::<Vec<_>>());
    for search in &mut searches {
        search.tries = tries::tries(search.game, &search.tree, tilt_loop.as_ref());
    }
    (searches, next)
}

fn tell(subject: &Search, searches: &[Search], next: Option<&Coordinates>) -> Reading {
    let (case, run, positions) = (subject.game.case, subject.game.run, &subject.tree.positions);
    let needs_moves = subject.game.positions.fewest > Some(1);
    if run.answer == Answer::Right && needs_moves && positions.len() == 1 {
        // It has searched somewhere that was not seen.
        return Reading::default();
    }
    let is_whole = subject.seen.len() < MOST_SIGHTINGS;
    let is_seen = |kind| {
        matches!(kind, Kind::WrongStart(_) | Kind::WrongPosition(_) | Kind::PlaysOnAfterLoss(_))
    };
    let fault = subject.fault().filter(|fault| is_whole || is_seen(fault.kind));
    let sentence = fault.as_ref().map(|fault| {
        let from = positions[fault.from].marbles;
        let right = fault.direction.map_or(from, |direction| tilt(&case.board, from, direction));
        let answer = if let Answer::Wrong(answer) = run.answer { answer } else { "" };
        words::fault(case, fault.kind, fault.direction, right, answer)
    });
    let (playback, step) = playback::playback(subject, fault.as_ref().zip(sentence.as_ref()), next);
    let agreeing = positions.iter().take_while(|it| it.is_allowed).count();
    let parting = fault.as_ref().zip(sentence).map(|(fault, words)| Parting {
        words,
        step,
        is_seen: is_seen(fault.kind),
        clues: clues::clues(subject, searches, fault, next),
    });
    let agrees_to_end = parting.is_none() && agreeing == positions.len() && !run.recording.is_cut;
    Reading {
        playback,
        agreement: words::agreement(agreeing),
        agrees_to_end,
        done: done(searches),
        parting,
    }
}

/// The parts of a solution that every run shows to be right.
fn done(searches: &[Search]) -> Vec<&'static str> {
    let positions = || searches.iter().flat_map(|search| &search.tree.positions);
    let moves_right = positions().all(|it| it.is_allowed) && positions().count() > searches.len();
    let faults: Vec<_> = searches.iter().filter_map(Search::fault).map(|it| it.kind).collect();
    let is_about_drop =
        |kind: &Kind| matches!(kind, Kind::PlaysOnAfterLoss(_) | Kind::MissedWin | Kind::FalseWin);
    let is_right = |search: &Search| search.game.run.answer == Answer::Right;
    let drops_right = searches.iter().skip(1).any(is_right) && !faults.iter().any(is_about_drop);
    let parts = [
        ("position", true),
        ("roll", moves_right),
        ("pair", moves_right),
        ("hole", moves_right && drops_right),
        ("search", moves_right && faults.is_empty() && searches.iter().skip(1).all(is_right)),
        ("all", searches.iter().all(is_right)),
    ];
    parts.into_iter().filter_map(|(id, is_done)| is_done.then_some(id)).collect()
}
