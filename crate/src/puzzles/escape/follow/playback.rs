//! A program's search as steps: one for each position that it took up, and one for its fault.

use super::fault::{Fault, Kind};
use super::habits::Coordinates;
use super::right::{is_open, key};
use super::tree::{Position, likeliest_tilt};
use super::{Search, hands, words};
use crate::base::grid::Direction;
use crate::base::words::{Words, fixed};
use crate::puzzle::playback::{Playback, ProgramStep};
use crate::puzzles::escape::rules::board::Marbles;
use crate::puzzles::escape::rules::search::letters;
use crate::puzzles::escape::rules::tilt;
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
    fault: Option<Words>,
}

/// The playback, and which of its steps shows the fault.
pub fn playback(
    search: &Search,
    fault: Option<(&Fault, &Words)>,
    next: Option<&Coordinates>,
) -> (Playback, usize) {
    let count = search.tree.positions.len().min(MOST_STEPS);
    let mut shown: Vec<_> = (0..count).map(|index| shown_position(search, index)).collect();
    let step = fault.map_or(0, |(fault, words)| add_fault(&mut shown, search, fault, words));
    let mut playback = Playback { steps: steps(search, &shown), ..Playback::default() };
    // Between steps, the marbles are where the variables for the next position put them.
    let mut states = next.map_or(Vec::new(), |next| hands::of_variables(search.game, next));
    states.extend(shown.iter().map(|it| (it.tick, it.own)));
    states.retain(|&(tick, _)| tick >= shown[0].tick);
    states.sort_by_key(|&(tick, _)| tick);
    let mut last = Vec::new();
    playback.write(0, &mut last, &key(search.game.case.board.start));
    for (tick, marbles) in states {
        playback.write(tick, &mut last, &key(marbles));
    }
    (playback, step)
}

fn shown_position(search: &Search, index: usize) -> Shown {
    let Position { marbles: own, tick, parent, direction, is_allowed: agrees, .. } =
        search.tree.positions[index];
    let (board, from) = (&search.game.case.board, search.marbles(parent));
    let guess = || (index > 0 && is_open(board, from)).then(|| likeliest_tilt(board, from, own).1);
    let direction = direction.or_else(guess);
    Shown { tick, own, position: Some(index), parent, direction, agrees, fault: None }
}

/// A wrong position has its step already. Any other fault gets one. Returns that step.
fn add_fault(shown: &mut Vec<Shown>, search: &Search, fault: &Fault, words: &Words) -> usize {
    let (Fault { kind, from: parent, direction, work }, fault) = (*fault, Some(words.clone()));
    if matches!(kind, Kind::WrongStart(_) | Kind::WrongPosition(_))
        && let Some(step) = shown.iter().position(|it| !it.agrees)
    {
        (shown[step].direction, shown[step].fault) = (direction, fault);
        return step;
    }
    let from = &search.tree.positions[parent];
    let own = match (kind, direction) {
        (Kind::NeverAdded | Kind::NeverTilted | Kind::MissedWin, _) | (_, None) => from.marbles,
        (_, Some(direction)) => tilt(&search.game.case.board, from.marbles, direction),
    };
    let end = work.map_or(search.game.run.span.end, |work| work.ticks.end);
    let tick = end.saturating_sub(1).max(from.tick);
    let step = shown.partition_point(|it| it.tick <= tick);
    let (position, agrees) = (None, false);
    shown.insert(step, Shown { tick, own, position, parent, direction, agrees, fault });
    step
}

fn steps(search: &Search, shown: &[Shown]) -> Vec<ProgramStep> {
    let board = &search.game.case.board;
    let mut step_of = vec![0; search.tree.positions.len()];
    let (mut steps, mut ways) = (Vec::new(), Vec::<Vec<Direction>>::new());
    for &Shown { tick, position, parent, direction, agrees, ref fault, .. } in shown {
        if let Some(position) = position {
            step_of[position] = steps.len();
        }
        let (from, parent) = (search.marbles(parent), step_of[parent]);
        let mut way = ways.get(parent).cloned().unwrap_or_default();
        way.extend(direction);
        let left_out = way.len().saturating_sub(MOST_LETTERS);
        let letters =
            format!("{}{}", if left_out > 0 { "…" } else { "" }, letters(&way[left_out..]));
        let line = search.game.run.recording.line_at(tick);
        let added = if agrees { words::added(&letters, line) } else { words::added_wrong(line) };
        let name = match steps.len() {
            0 => fixed("Start", "시작"),
            _ => crate::words!("{letters}", "{letters}"),
        };
        let right = direction.filter(|_| is_open(board, from)).map(|it| tilt(board, from, it));
        steps.push(ProgramStep {
            tick,
            heading: None,
            name: if agrees { name } else { name.then(Mark::Wrong.words()) },
            caption: fault.clone().unwrap_or(added),
            right: Tilted { marbles: right.unwrap_or(from), parent, direction }.numbers(),
            agrees,
        });
        ways.push(way);
    }
    steps
}
