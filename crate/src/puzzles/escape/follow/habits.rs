//! Finds the channel on which a program hands on its positions, and which number is which.

use super::SearchRun;
use super::right::{Key, key};
use super::sightings::{Channel, Sighting, Slot, sightings};
use crate::base::grid::Cell;
use crate::puzzle::following::Answer;
use crate::puzzles::escape::rules::board::Marbles;
use crate::recording::Variable;
use std::collections::{BTreeMap, BTreeSet};

const SIGHTINGS_TO_LEARN_FROM: usize = 40;
/// So many pairs of slots are tried further for each marble.
const BEST_PAIRS: usize = 6;

/// Red's row and column, then blue's.
#[derive(Clone)]
pub struct Coordinates {
    pub slots: [Slot; 4],
    /// 1 where the program counts from 1, and -1 where it drops the outer wall.
    pub margin: i32,
}

impl Coordinates {
    pub fn marbles(&self, number: impl Fn(&Slot) -> Option<i32>) -> Option<Marbles> {
        let [a, b, c, d] = self
            .slots
            .each_ref()
            .map(|slot| number(slot).map(|it| it.clamp(-99, 999) - self.margin));
        Some(Marbles { red: Cell::new(a?, b?), blue: Cell::new(c?, d?) })
    }

    pub fn seen(&self, sighting: &Sighting) -> Option<Marbles> {
        self.marbles(|slot| sighting.numbers.get(slot).copied())
    }
}

/// One game's sightings on one channel.
type Lesson<'a> = (&'a SearchRun<'a>, &'a [Sighting]);

/// The channel and the slots that give the most positions that the rules allow.
pub fn best_channel(games: &[&SearchRun]) -> Option<(Channel, Coordinates)> {
    let seen: Vec<_> =
        games.iter().map(|game| sightings(game.run, SIGHTINGS_TO_LEARN_FROM, |_| true)).collect();
    let channels: BTreeSet<_> = seen.iter().flat_map(BTreeMap::keys).collect();
    let mut best: Option<(i32, Channel, Coordinates)> = None;
    for (channel, margin) in
        channels.into_iter().flat_map(|it| [0, 1, -1].map(|margin| (it, margin)))
    {
        let lessons: Vec<Lesson> = games
            .iter()
            .zip(&seen)
            .filter_map(|(&game, it)| Some((game, &it.get(channel)?[..])))
            .collect();
        let [reds, blues] = [0, 2].map(|marble| best_pairs(&lessons, marble, margin));
        for ([a, b], [c, d]) in
            reds.iter().flat_map(|red| blues.iter().map(move |blue| (red, blue)))
        {
            let coordinates = Coordinates { slots: [a, b, c, d].map(|&slot| slot.clone()), margin };
            let merit = merit(&lessons, channel, &coordinates);
            if merit > best.as_ref().map(|(merit, ..)| *merit) {
                best = merit.map(|merit| (merit, channel.clone(), coordinates));
            }
        }
    }
    best.map(|(_, channel, coordinates)| (channel, coordinates))
}

/// Allowed values count for a guess and others against it, but a program may be wrong: so they
/// never outweigh half of the allowed ones.
fn balance(allowed: usize, others: usize) -> i32 {
    (2 * allowed - others.min(allowed)) as i32
}

/// The pairs of slots that are most like the row and column of a marble, 0 for red or 2 for blue.
fn best_pairs<'a>(lessons: &[Lesson<'a>], marble: usize, margin: i32) -> Vec<[&'a Slot; 2]> {
    let slots: BTreeSet<&Slot> =
        lessons.iter().flat_map(|(_, it)| *it).flat_map(|it| it.numbers.keys()).collect();
    let slots: Vec<_> = slots.into_iter().take(120).collect();
    let mut merits = vec![0; slots.len().pow(2)];
    for (game, sightings) in lessons {
        let allowed: BTreeSet<_> =
            game.positions.all.keys().map(|key| (key[marble], key[marble + 1])).collect();
        let start = key(game.case.board.start);
        let column = |slot: &&Slot| {
            sightings
                .iter()
                .map(|it| it.numbers.get(*slot).map(|it| it.saturating_sub(margin)))
                .collect()
        };
        let columns: Vec<Vec<_>> = slots.iter().map(column).collect();
        for (index, merit) in merits.iter_mut().enumerate() {
            let (rows, columns) = (&columns[index / slots.len()], &columns[index % slots.len()]);
            let mut cells: Vec<_> =
                rows.iter().zip(columns).filter_map(|(row, column)| row.zip(*column)).collect();
            *merit += 2 * i32::from(cells.first() == Some(&(start[marble], start[marble + 1])));
            cells.sort_unstable();
            cells.dedup();
            let good = cells.iter().filter(|cell| allowed.contains(cell)).count();
            *merit += balance(good, cells.len() - good);
        }
    }
    let pair = |index: usize| [slots[index / slots.len()], slots[index % slots.len()]];
    let given =
        |index| pair(index).iter().filter(|slot| matches!(slot, Slot::Given(_))).count() as i32;
    let mut indices: Vec<_> =
        (0..merits.len()).filter(|&it| merits[it] > 0 && go_together(pair(it), &slots)).collect();
    indices.sort_by_key(|&index| -(merits[index] + 2 * given(index)));
    indices.into_iter().take(BEST_PAIRS).map(pair).collect()
}

/// A row and its column are parts of one value, or two variables of one function.
fn go_together(pair: [&Slot; 2], all: &[&Slot]) -> bool {
    let is_alone = |variable: &Variable| !all.contains(&&Slot::Held(variable.clone(), 1));
    match pair {
        [Slot::Given(row), Slot::Given(column)] => row != column,
        [Slot::Held(one, row), Slot::Held(other, column)] if one == other => row != column,
        [Slot::Held(one, row), Slot::Held(other, column)] => {
            one.function == other.function && row == column && is_alone(one) == is_alone(other)
        }
        _ => false,
    }
}

/// `None` where there is too little to go by.
fn merit(lessons: &[Lesson], channel: &Channel, coordinates: &Coordinates) -> Option<i32> {
    let is_given = coordinates.slots.iter().all(|slot| matches!(slot, Slot::Given(_)));
    let (mut merit, mut allowed, mut starts, mut moves) = (0, 0, 0, 0);
    for (game, sightings) in lessons {
        let keys: Vec<Key> =
            sightings.iter().filter_map(|it| coordinates.seen(it)).map(key).collect();
        starts += usize::from(keys.first() == Some(&key(game.case.board.start)));
        let keys: BTreeSet<_> = keys
            .into_iter()
            .filter(|key| key[2..] != [game.case.board.hole.row, game.case.board.hole.column])
            .collect();
        let good = keys.iter().filter(|key| game.positions.all.contains_key(*key)).count();
        (merit, allowed, moves) = (
            merit + balance(good, keys.len() - good),
            allowed + good,
            moves + keys.len().saturating_sub(1),
        );
    }
    let is_queue = matches!(channel, Channel::List(list) if lessons.iter().any(|(game, _)| game.takes_from(list)));
    let is_sure = allowed >= 3 * lessons.len() && 2 * allowed > moves
        || is_given
            && coordinates.margin >= 0
            && (starts == lessons.len() || allowed > lessons.len());
    // A program that gets a practice input right has moved its marbles somewhere.
    let is_blind = moves == 0 && lessons.iter().any(|(game, _)| game.run.answer == Answer::Right);
    let is_distinct = coordinates.slots.iter().collect::<BTreeSet<_>>().len() == 4;
    let bonus = 8 * i32::from(is_given)
        + starts as i32
        + 2 * i32::from(is_queue)
        + 2 * i32::from(moves > 0);
    (is_sure && is_distinct && !is_blind).then_some(merit + bonus)
}

/// The variables that held these positions at these sightings, nearly every time.
pub fn variables_holding(examples: &[(&Sighting, Marbles)], margin: i32) -> Option<Coordinates> {
    let slot = |coordinate: usize| {
        let mut votes: BTreeMap<&Slot, usize> = BTreeMap::new();
        for (sighting, marbles) in examples {
            let holding = sighting
                .numbers
                .iter()
                .filter(|(_, number)| **number == key(*marbles)[coordinate] + margin);
            holding
                .filter(|(slot, _)| matches!(slot, Slot::Held(..)))
                .for_each(|(slot, _)| *votes.entry(slot).or_default() += 1);
        }
        // A variable of its own says more than a field of some copy.
        let is_plain = |slot: &Slot| matches!(slot, Slot::Held(variable, 0) if !examples[0].0.numbers.contains_key(&Slot::Held(variable.clone(), 1)));
        let (slot, votes) =
            votes.into_iter().max_by_key(|&(slot, votes)| (votes, is_plain(slot)))?;
        (5 * votes >= 4 * examples.len() && examples.len() >= 2).then(|| slot.clone())
    };
    Some(Coordinates { slots: [slot(0)?, slot(1)?, slot(2)?, slot(3)?], margin })
}
