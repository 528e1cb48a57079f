//! The position in hand: the one that a program is tilting from.

use super::SearchRun;
use super::habits::Coordinates;
use super::sightings::{Channel, Sighting, Slot, numbers_of};
use crate::puzzles::escape::rules::board::Marbles;
use crate::recording::{Memory, Tick, TickKind};

pub fn number_in(memory: &Memory, slot: &Slot) -> Option<i32> {
    let Slot::Held(variable, index) = slot else { return None };
    numbers_of(memory.get(variable)?).get(*index).copied()
}

/// Each tick at which these variables come to hold another position.
pub fn of_variables(game: &SearchRun, coordinates: &Coordinates) -> Vec<(usize, Marbles)> {
    let may_change = |tick: &Tick| {
        let mut variables = coordinates.slots.iter().filter_map(Slot::variable);
        tick.kind == TickKind::Return || variables.any(|it| tick.changes_variable(it))
    };
    let mut hands: Vec<(usize, Marbles)> = Vec::new();
    game.run.recording.replay(game.run.span.clone(), |now, memory| {
        if may_change(&game.run.recording.ticks[now])
            && let Some(marbles) = coordinates.marbles(|slot| number_in(memory, slot))
            && hands.last().is_none_or(|&(_, last)| last != marbles)
        {
            hands.push((now, marbles));
        }
    });
    hands
}

/// In a search by calls, the position in hand is that of the innermost call.
pub fn of_calls(
    game: &SearchRun,
    channel: &Channel,
    seen: &[Sighting],
    coordinates: &Coordinates,
) -> Option<Vec<(usize, Marbles)>> {
    let (recording, Channel::Calls(_)) = (game.run.recording, channel) else { return None };
    let block = |sighting: &Sighting| &recording.blocks[recording.ticks[sighting.tick].call];
    let (mut hands, mut open) = (Vec::new(), Vec::<(usize, Marbles)>::new());
    let calls = seen.iter().filter_map(|it| Some((block(it).ticks.clone(), coordinates.seen(it)?)));
    let last = (usize::MAX..usize::MAX, game.case.board.start);
    for (ticks, marbles) in calls.chain([last]) {
        while let Some((end, _)) = open.pop_if(|(end, _)| *end <= ticks.start) {
            hands.extend(
                open.last().filter(|_| end < game.run.span.end).map(|&(_, outer)| (end, outer)),
            );
        }
        hands.extend(game.run.span.contains(&ticks.start).then_some((ticks.start, marbles)));
        open.push((ticks.end, marbles));
    }
    Some(hands)
}
