//! The positions that a program took up, each set against the tilts of those before it.

use super::SearchRun;
use super::habits::Coordinates;
use super::right::{Key, is_open, key, outcome, tilts};
use super::sightings::Sighting;
use crate::base::grid::{Cell, Direction};
use crate::puzzles::escape::rules::Outcome;
use crate::puzzles::escape::rules::board::{Board, Marbles};
use std::collections::BTreeMap;

/// So many positions are tried as the parent of a new one.
const MOST_PARENTS: usize = 2000;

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
        game: &SearchRun,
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
            let from = Some(self.positions[parent].marbles).filter(|&it| is_open(board, it))?;
            let mut ends = tilts(board, from).into_iter();
            let (direction, right) = ends.find(|&(way, it)| stands_for(board, own, it, way))?;
            Some((parent, Some(direction), right))
        };
        let allowed = (0..self.positions.len()).filter(|&it| self.positions[it].is_allowed);
        let found = hand.and_then(tilt_of).or_else(|| allowed.take(MOST_PARENTS).find_map(tilt_of));
        let has_lost = |marbles: Marbles| marbles.blue == board.hole;
        let is_after_loss =
            has_lost(own) && hand.is_some_and(|it| has_lost(self.positions[it].marbles));
        let is_blank = found.is_none() && own.red == own.blue && !board.is_inside(own.red);
        if is_after_loss || is_blank {
            return None;
        }
        let guess = || (hand.unwrap_or_else(|| self.likeliest_parent(board, own)), None, own);
        let (parent, direction, marbles) = found.unwrap_or_else(guess);
        let (index, is_allowed) = (self.positions.len(), found.is_some());
        self.indices.insert(key(own), index);
        self.indices.entry(key(marbles)).or_insert(index);
        let sighting = None;
        self.positions.push(Position { marbles, sighting, tick, parent, direction, is_allowed });
        Some(index)
    }

    /// Of the open positions from the last one's parent on, the one with the tilt most like `own`.
    fn likeliest_parent(&self, board: &Board, own: Marbles) -> usize {
        let first = self.positions.last().map_or(0, |last| last.parent);
        let later = self.positions.iter().enumerate().skip(first);
        let open = later.filter(|(_, it)| it.is_allowed && is_open(board, it.marbles));
        let nearest = open.min_by_key(|(_, it)| likeliest_tilt(board, it.marbles, own).0);
        nearest.map_or(0, |(index, _)| index)
    }

    /// How many tilts lead to a position in the program's own search.
    pub fn depth(&self, position: usize) -> usize {
        let parent = |&it: &usize| (it > 0).then(|| self.positions[it].parent);
        std::iter::successors(Some(position), parent).count() - 1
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
        let track = |cell: Cell| if direction.is_horizontal() { cell.row } else { cell.column };
        let of_marble = |from: Cell, own: Cell, right: Cell| {
            own.distance(right).min(3) + 2 * i32::from(track(own) != track(from))
        };
        let red = of_marble(from.red, own.red, right.red);
        (red + of_marble(from.blue, own.blue, right.blue), direction)
    };
    let all = tilts(board, from).map(apart);
    all.into_iter().min_by_key(|&(apart, _)| apart).unwrap_or(all[0])
}
