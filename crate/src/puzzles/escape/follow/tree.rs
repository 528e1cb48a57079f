//! The positions that a program took up, each set against the tilts of those before it.

use super::Game;
use super::habits::Coordinates;
use super::right::{Key, key, outcome, tilts};
use super::sightings::{Channel, Sighting, Slot, numbers_of};
use crate::base::grid::Direction;
use crate::puzzles::escape::rules::Outcome;
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::recording::{Memory, TickKind};
use std::collections::BTreeMap;

pub struct Position {
    pub marbles: Marbles,
    /// The index of its first sighting, and that sighting's tick. The start may have none.
    pub sighting: Option<usize>,
    pub tick: usize,
    pub parent: usize,
    /// The tilt of its parent that gives it; `None` for the start, and where none does.
    pub direction: Option<Direction>,
    pub is_allowed: bool,
}

pub struct ProgramTree {
    pub positions: Vec<Position>,
    pub indices: BTreeMap<Key, usize>,
    /// Every sighting of a position, as its tick and the position's index.
    pub additions: Vec<(usize, usize)>,
    /// From each of these ticks on, the program works from that position.
    pub hands: Vec<(usize, usize)>,
}

/// Whether the program's `own` position stands for the `right` one. Programs put a dropped marble
/// in the hole, off the board or just short of the hole, and stop rolling once blue has dropped.
fn stands_for(board: &Board, own: Marbles, right: Marbles, direction: Direction) -> bool {
    let is_gone = |cell| cell == board.hole || !board.is_inside(cell);
    match outcome(board, right) {
        Outcome::Open => own == right,
        Outcome::Won => {
            (is_gone(own.red) || own.red.towards(direction, 1) == board.hole) && !is_gone(own.blue)
        }
        _ => is_gone(own.blue),
    }
}

impl ProgramTree {
    pub fn new(
        game: &Game,
        seen: &[Sighting],
        coordinates: &Coordinates,
        hands: &[(usize, Marbles)],
    ) -> Self {
        let board = &game.case.board;
        let start = Position {
            marbles: board.start,
            sighting: None,
            tick: game.run.span.start,
            parent: 0,
            direction: None,
            is_allowed: true,
        };
        let indices = BTreeMap::from([(key(board.start), 0)]);
        let mut tree =
            Self { positions: vec![start], indices, additions: Vec::new(), hands: Vec::new() };
        let mut hands = hands.iter().peekable();
        for (index, sighting) in seen.iter().enumerate() {
            while let Some(&hand) = hands.next_if(|(tick, _)| *tick < sighting.tick) {
                tree.take_up(hand);
            }
            let Some(marbles) = coordinates.seen(sighting) else { continue };
            let position = tree
                .indices
                .get(&key(marbles))
                .copied()
                .or_else(|| tree.add(board, marbles, sighting.tick));
            let Some(position) = position else { continue };
            tree.additions.push((sighting.tick, position));
            if tree.positions[position].sighting.is_none() && (position > 0 || index == 0) {
                (tree.positions[position].sighting, tree.positions[position].tick) =
                    (Some(index), sighting.tick);
            }
        }
        hands.for_each(|&hand| tree.take_up(hand));
        tree
    }

    fn take_up(&mut self, (tick, marbles): (usize, Marbles)) {
        self.hands.extend(self.indices.get(&key(marbles)).map(|&position| (tick, position)));
    }

    /// `None` for numbers that stand for no position, as after a loss.
    fn add(&mut self, board: &Board, own: Marbles, tick: usize) -> Option<usize> {
        let hand = self.hands.last().map(|&(_, position)| position);
        let tilt_of = |parent: usize| {
            let from = self.positions[parent].marbles;
            let can_tilt = board.is_inside(from.red)
                && board.is_inside(from.blue)
                && outcome(board, from) == Outcome::Open;
            let (direction, right) = can_tilt
                .then(|| tilts(board, from))?
                .into_iter()
                .find(|&(way, it)| stands_for(board, own, it, way))?;
            Some((parent, direction, right))
        };
        let allowed = (0..self.positions.len()).filter(|&it| self.positions[it].is_allowed);
        let found = hand.and_then(tilt_of).or_else(|| allowed.take(2000).find_map(tilt_of));
        let is_after_loss = hand.is_some_and(|it| self.positions[it].marbles.blue == board.hole)
            && own.blue == board.hole;
        if is_after_loss
            || found.is_none()
                && !board.is_inside(own.red)
                && !board.is_inside(own.blue)
                && own.red == own.blue
        {
            return None;
        }
        let parent = found
            .map(|(parent, ..)| parent)
            .or(hand)
            .unwrap_or_else(|| self.likeliest_parent(board, own));
        let (marbles, direction) =
            found.map_or((own, None), |(_, direction, right)| (right, Some(direction)));
        self.indices.insert(key(own), self.positions.len());
        self.indices.entry(key(marbles)).or_insert(self.positions.len());
        self.positions.push(Position {
            marbles,
            sighting: None,
            tick,
            parent,
            direction,
            is_allowed: found.is_some(),
        });
        Some(self.positions.len() - 1)
    }

    /// Of the open positions from the last one's parent on, the one with the tilt most like `own`.
    fn likeliest_parent(&self, board: &Board, own: Marbles) -> usize {
        let from = self.positions.last().map_or(0, |last| last.parent);
        let is_open = |&it: &usize| {
            self.positions[it].is_allowed
                && outcome(board, self.positions[it].marbles) == Outcome::Open
        };
        (from..self.positions.len())
            .filter(is_open)
            .min_by_key(|&it| likeliest_tilt(board, self.positions[it].marbles, own).0)
            .unwrap_or(0)
    }

    pub fn hand_at(&self, tick: usize) -> Option<usize> {
        self.hands[..self.hands.partition_point(|&(from, _)| from <= tick)]
            .last()
            .map(|&(_, position)| position)
    }
}

/// How far `own` is from the tilt that is most like it, and that tilt.
pub fn likeliest_tilt(board: &Board, from: Marbles, own: Marbles) -> (i32, Direction) {
    let apart = |(direction, right): (Direction, Marbles)| {
        let (red, blue) = (own.red.distance(right.red), own.blue.distance(right.blue));
        let sideways = |to: crate::base::grid::Cell, from: crate::base::grid::Cell| {
            if direction.is_horizontal() { to.row != from.row } else { to.column != from.column }
        };
        (
            red.min(3)
                + blue.min(3)
                + 2 * i32::from(sideways(own.red, from.red))
                + 2 * i32::from(sideways(own.blue, from.blue)),
            direction,
        )
    };
    tilts(board, from)
        .map(apart)
        .into_iter()
        .min_by_key(|&(apart, _)| apart)
        .unwrap_or((0, Direction::Up))
}

pub fn number_in(memory: &Memory, slot: &Slot) -> Option<i32> {
    let Slot::Held(variable, index) = slot else { return None };
    numbers_of(memory.get(variable)?).get(*index).copied()
}

/// Each tick at which these variables come to hold another position.
pub fn changes_of(game: &Game, coordinates: &Coordinates) -> Vec<(usize, Marbles)> {
    let mut changes: Vec<(usize, Marbles)> = Vec::new();
    game.run.recording.replay(game.run.span.clone(), |now, memory| {
        let tick = &game.run.recording.ticks[now];
        let is_ours = |slot: &Slot| matches!(slot, Slot::Held(variable, _) if tick.changes.iter().any(|it| it.variable == *variable));
        if tick.kind == TickKind::Return || coordinates.slots.iter().any(is_ours) {
            let marbles = coordinates.marbles(|slot| number_in(memory, slot));
            changes.extend(marbles.filter(|it| changes.last().is_none_or(|(_, last)| last != it)).map(|it| (now, it)));
        }
    });
    changes
}

/// In a search by calls, the position in hand is that of the innermost call.
pub fn hands_of_calls(
    game: &Game,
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
