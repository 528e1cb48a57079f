//! A program's search as steps: one for each position that it took up, and one for its fault.

use super::fault::{Fault, Kind};
use super::habits::Coordinates;
use super::right::key;
use super::tree::{changes_of, likeliest_tilt};
use super::{Search, words};
use crate::base::grid::Direction;
use crate::base::words::{Words, fixed};
use crate::puzzle::playback::{Playback, ProgramStep};
use crate::puzzles::escape::rules::board::Marbles;
use crate::puzzles::escape::rules::search::letters;
use crate::puzzles::escape::rules::{Outcome, tilt};
use crate::puzzles::escape::show::program::Tilted;
use crate::puzzles::escape::show::tree::Mark;

const MOST_STEPS: usize = 2000;
/// The list of steps has room for this many tilts in a row.
const MOST_LETTERS: usize = 10;

struct Shown {
    tick: usize,
    own: Marbles,
    /// Its own index among the positions, unless it is only the fault's; and its parent's.
    position: Option<usize>,
    parent: usize,
    direction: Option<Direction>,
    agrees: bool,
    caption: Option<Words>,
}

/// The playback, and which of its steps shows the fault.
pub fn playback(
    search: &Search,
    fault: Option<(&Fault, &Words)>,
    next: Option<&Coordinates>,
) -> (Playback, usize) {
    let (board, run, positions) =
        (&search.game.case.board, search.game.run, &search.tree.positions);
    let can_tilt = |it: Marbles| {
        board.is_inside(it.red)
            && board.is_inside(it.blue)
            && super::right::outcome(board, it) == Outcome::Open
    };
    let mut shown: Vec<_> = positions
        .iter()
        .enumerate()
        .take(MOST_STEPS)
        .map(|(index, it)| {
            let from =
                Some(positions[it.parent].marbles).filter(|&from| index > 0 && can_tilt(from));
            let direction =
                it.direction.or(from.map(|from| likeliest_tilt(board, from, it.marbles).1));
            Shown {
                tick: it.tick,
                own: it.marbles,
                position: Some(index),
                parent: it.parent,
                direction,
                agrees: it.is_allowed,
                caption: None,
            }
        })
        .collect();
    if let Some((fault, words)) = fault {
        let from = positions[fault.from].marbles;
        let wrong = shown
            .iter_mut()
            .find(|it| !it.agrees)
            .filter(|_| matches!(fault.kind, Kind::WrongStart(_) | Kind::WrongPosition(_)));
        if let Some(wrong) = wrong {
            (wrong.direction, wrong.caption) = (fault.direction, Some(words.clone()));
        } else {
            let is_made =
                !matches!(fault.kind, Kind::NeverAdded | Kind::NeverTilted | Kind::MissedWin);
            let own = fault.direction.filter(|_| is_made).map_or(from, |it| tilt(board, from, it));
            let tick = fault
                .work
                .map_or(run.span.end, |work| work.ticks.end)
                .saturating_sub(1)
                .max(positions[fault.from].tick);
            let at = shown.partition_point(|it| it.tick <= tick);
            shown.insert(
                at,
                Shown {
                    tick,
                    own,
                    position: None,
                    parent: fault.from,
                    direction: fault.direction,
                    agrees: false,
                    caption: Some(words.clone()),
                },
            );
        }
    }
    let (mut playback, mut steps, mut ways) =
        (Playback::default(), vec![0; positions.len()], Vec::<Vec<Direction>>::new());
    for (index, it) in shown.iter().enumerate() {
        it.position.into_iter().for_each(|position| steps[position] = index);
        let (parent, from) = (steps[it.parent], positions[it.parent].marbles);
        let way: Vec<_> =
            ways.get(parent).into_iter().flatten().copied().chain(it.direction).collect();
        let (letters, line) = (
            letters(&way[way.len().saturating_sub(MOST_LETTERS)..]),
            run.recording.line_at(it.tick),
        );
        let caption =
            if it.agrees { words::added(&letters, line) } else { words::added_wrong(line) };
        let name = if index == 0 {
            fixed("Start", "시작")
        } else {
            crate::words!("{letters}", "{letters}")
        };
        let right = it
            .direction
            .filter(|_| can_tilt(from))
            .map_or(from, |direction| tilt(board, from, direction));
        playback.steps.push(ProgramStep {
            tick: it.tick,
            heading: None,
            name: if it.agrees { name } else { name.then(Mark::Wrong.words()) },
            caption: it.caption.clone().unwrap_or(caption),
            right: Tilted { marbles: right, parent, direction: it.direction }.numbers(),
            agrees: it.agrees,
        });
        ways.push(way);
    }
    // Between steps, the marbles are where the variables for the next position put them.
    let mut states = next.map_or(Vec::new(), |next| changes_of(search.game, next));
    states.extend(shown.iter().map(|it| (it.tick, it.own)));
    states.sort_by_key(|&(tick, _)| tick);
    let mut last = Vec::new();
    playback.write(0, &mut last, &key(board.start));
    for (tick, marbles) in states.into_iter().filter(|&(tick, _)| tick >= positions[0].tick) {
        playback.write(tick, &mut last, &key(marbles));
    }
    (playback, shown.iter().position(|it| it.caption.is_some()).unwrap_or(0))
}
