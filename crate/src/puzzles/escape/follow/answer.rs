//! Where every position of a search is right, its wrong answer has to tell what is not.

use super::Search;
use super::fault::{Fault, Kind};
use super::right::{is_open, key, outcome, tilts};
use super::tries::Try;
use crate::base::grid::Direction;
use crate::puzzles::escape::rules::board::Marbles;
use crate::puzzles::escape::rules::{Outcome, tilt};
use crate::puzzles::escape::variants::POSSIBLE;
use crate::recording::{Change, Edit, Tick};
use std::ops::RangeInclusive;

/// An answer outside these is some starting value, such as 987654321, and no count of tilts.
const COUNTS: RangeInclusive<i64> = 0..=12;

impl Search<'_> {
    pub fn concluded_from(&self, answer: &str) -> Option<Fault<'_>> {
        let (case, fewest) = (self.game.case, self.game.positions.fewest);
        let number = answer.lines().next().and_then(|line| line.trim().parse::<i64>().ok());
        let is_bit = case.variant == POSSIBLE;
        let claims_win = number.is_some_and(|it| if is_bit { it == 1 } else { it != -1 });
        let count = number.filter(|_| claims_win && !is_bit);
        let can_win = fewest.is_some_and(|fewest| fewest <= case.limit());
        let Some(end) = self.end(count).filter(|_| claims_win) else {
            let is_missed = can_win && (number.is_some() || !self.has_stopped_at_win());
            return if is_missed { self.missed() } else { self.misprinted() };
        };
        let Kind::Miscounted(made) = end.kind else {
            // A count that nothing ever set is no claim about a tilt.
            let is_unset = count.is_some_and(|it| !COUNTS.contains(&it) || self.has_tried_all());
            return match (is_unset, can_win) {
                (false, _) => Some(end),
                (true, true) => self.missed(),
                (true, false) => self.misprinted(),
            };
        };
        if count.is_some_and(|count| count != made as i64) {
            Some(end)
        } else if made > case.limit() && !can_win {
            Some(Fault { kind: Kind::OverLimit(made), ..end })
        } else if Some(made) > fewest {
            self.missed()
        } else {
            self.misprinted()
        }
    }

    fn misprinted(&self) -> Option<Fault<'_>> {
        let from = self.tree.hands.last().map_or(0, |&(_, position)| position);
        Some(Fault { kind: Kind::Misprinted, from, direction: None, work: self.tries.last() })
    }

    pub fn is_last(&self, work: &Try) -> bool {
        self.tries.last().is_some_and(|last| work.ticks == last.ticks)
    }

    fn has_stopped_at_win(&self) -> bool {
        let win = self.end(None).filter(|end| end.kind != Kind::FalseWin);
        win.and_then(|win| win.work).is_some_and(|work| self.is_last(work))
    }

    fn open_positions(&self) -> impl DoubleEndedIterator<Item = usize> {
        let is_open = |&it: &usize| is_open(&self.game.case.board, self.marbles(it));
        (0..self.tree.positions.len()).filter(is_open)
    }

    /// Whether the search ran out of positions, and did not stop at some tilt.
    fn has_tried_all(&self) -> bool {
        let was_in_hand = |position| self.tree.hands.iter().any(|&(_, it)| it == position);
        let has_stopped = self.end(None).is_some_and(|Fault { from, direction, .. }| {
            let (board, marbles) = (&self.game.case.board, self.marbles(from));
            let is_cut_short = self.tries.iter().filter(|it| it.from == from).count() < 4;
            direction.is_some_and(|it| is_cut_short || !is_open(board, tilt(board, marbles, it)))
        });
        !has_stopped && !self.is_by_calls && self.open_positions().all(was_in_hand)
    }

    /// The tilt with which the program settled on its answer, as a win of so many tilts or as none.
    fn end(&self, count: Option<i64>) -> Option<Fault<'_>> {
        let board = &self.game.case.board;
        let settled = count.filter(|_| self.is_by_calls).and_then(|count| self.last_set_to(count));
        let (from, direction, work) = self.tilt_at(settled.unwrap_or(self.game.run.span.end))?;
        let tilt_that = |holds: &dyn Fn(Marbles) -> bool| {
            let all = tilts(board, self.marbles(from)).into_iter();
            let mut tried = all.filter(|&(way, _)| direction.is_none_or(|it| it == way));
            tried.find(|&(_, end)| holds(end)).map(|(way, _)| way)
        };
        let won = tilt_that(&|it| outcome(board, it) == Outcome::Won);
        let lost = tilt_that(&|it| it.red == board.hole).or(tilt_that(&|it| it.blue == board.hole));
        // A search by calls comes to a position many times, and keeps the best.
        let best = self.game.positions.depth(self.marbles(from)).filter(|_| self.is_by_calls);
        let made = best.unwrap_or(self.tree.depth(from)) + 1;
        let kind = if won.is_some() { Kind::Miscounted(made) } else { Kind::FalseWin };
        Some(Fault { kind, from, direction: won.or(lost).or(direction), work })
    }

    /// The position that the program is tilting from at a tick; and, if known, which way.
    fn tilt_at(&self, tick: usize) -> Option<(usize, Option<Direction>, Option<&Try>)> {
        let work = self.try_at(tick);
        let hand = self.tree.hand_at(tick).or(work.map(|it| it.from))?;
        let position = &self.tree.positions[hand];
        // Some programs look for a drop only when they take a position from the queue.
        if outcome(&self.game.case.board, position.marbles) != Outcome::Open {
            return Some((position.parent, position.direction, None));
        }
        let work = work.filter(|it| it.from == hand);
        Some((hand, work.and_then(|it| it.direction), work))
    }

    /// The tick at which the best count so far became `count`: the last that gave it to a variable
    /// of the outermost calls.
    fn last_set_to(&self, count: i64) -> Option<usize> {
        let (recording, first) = (self.game.run.recording, self.tree.hands.first()?.0);
        let is_count = |change: &Change| match (&change.edit, &change.path[..]) {
            (Edit::Set(value), []) => value.number().map(i64::from) == Some(count),
            _ => false,
        };
        let sets = |tick: &Tick| {
            let is_outer =
                |call: usize| call != tick.call && recording.blocks[call].ticks.start < first;
            tick.changes.iter().any(|change| is_outer(change.call) && is_count(change))
        };
        (first..self.game.run.span.end).rfind(|&tick| sets(&recording.ticks[tick]))
    }

    /// The first step of a shortest way that the program does not take.
    fn missed(&self) -> Option<Fault<'_>> {
        let (board, right) = (&self.game.case.board, &self.game.positions);
        let depth = |position| right.depth(self.marbles(position));
        let was_tried = |position| self.tries.iter().any(|it| it.from == position);
        let on_way = self.open_positions().filter(|&it| right.is_on_shortest_way(self.marbles(it)));
        let from = on_way.rev().max_by_key(|&it| (depth(it), was_tried(it)))?;
        let leads_on = |&(_, it): &(Direction, Marbles)| {
            right.is_on_shortest_way(it) && right.depth(it) > depth(from)
        };
        let (direction, next) = tilts(board, self.marbles(from)).into_iter().find(leads_on)?;
        let mut own = self.tries.iter().filter(|it| it.from == from);
        let work = own.clone().find(|it| it.direction == Some(direction)).or(own.next_back());
        let is_won = outcome(board, next) == Outcome::Won;
        let kind = match work {
            None if self.tree.hands.is_empty() && !is_won => Kind::NeverAdded,
            None if !self.tree.hands.is_empty() => Kind::NeverTilted,
            _ if is_won => Kind::MissedWin,
            _ => Kind::NeverAdded,
        };
        // A win that is in the queue was judged where it was taken out, if it ever was.
        let work = work.filter(|_| !(is_won && self.tree.indices.contains_key(&key(next))));
        Some(Fault { kind, from, direction: Some(direction), work })
    }
}
