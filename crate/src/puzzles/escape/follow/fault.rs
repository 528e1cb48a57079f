//! The four ways in which a search parts from the rules: a position that no tilt gives, one that
//! it never tries, a drop that it misjudges, and a count or a limit that is off.

use super::Search;
use super::right::{key, outcome, tilts};
use super::sightings::Sighting;
use super::tree::likeliest_tilt;
use super::tries::Try;
use crate::base::grid::Direction;
use crate::puzzle::following::Answer;
use crate::puzzles::escape::about::POSSIBLE;
use crate::puzzles::escape::rules::board::Marbles;
use crate::puzzles::escape::rules::{Outcome, tilt};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The program starts from this.
    WrongStart(Marbles),
    /// The program gets this, which is not what the tilt gives.
    WrongPosition(Marbles),
    /// It tilts on from a position in which blue has dropped.
    PlaysOnAfterLoss(Marbles),
    /// It never adds the position that the tilt gives, which is on a shortest way.
    NeverAdded,
    /// It adds a position on a shortest way, and ends without tilting from it.
    NeverTilted,
    MissedWin,
    /// It ends as if the tilt had won.
    FalseWin,
    /// It wins with the tilt, which is the one with this number.
    OverLimit(usize),
    Miscounted(usize),
    /// The search is right, and what it prints is not.
    Misprinted,
}

pub struct Fault<'a> {
    pub kind: Kind,
    /// The position from which the tilt in question is made, and that tilt.
    pub from: usize,
    pub direction: Option<Direction>,
    pub work: Option<&'a Try>,
}

impl Search<'_> {
    pub fn fault(&self) -> Option<Fault<'_>> {
        let run = self.game.run;
        match run.answer {
            Answer::Right => None,
            Answer::Wrong(answer) if !run.recording.is_cut && self.game.positions.is_whole => {
                self.wrong_position().or_else(|| self.concluded_from(answer))
            }
            _ => self.wrong_position(),
        }
    }

    fn try_at(&self, tick: usize) -> Option<&Try> {
        self.tries
            .iter()
            .rfind(|it| it.ticks.start < tick || it.ticks.start == tick && it.direction.is_some())
    }

    fn marbles(&self, position: usize) -> Marbles {
        self.tree.positions[position].marbles
    }

    /// Whether the first position is handed on by a line that does so only once.
    fn opens_with_start(&self) -> bool {
        let recording = self.game.run.recording;
        let line = |sighting: &Sighting| match &recording.ticks[sighting.tick] {
            entry if self.is_by_calls => recording.blocks[entry.call].line,
            tick => tick.line,
        };
        let Some((first, later)) = self.seen.split_first() else { return false };
        let is_in_loop = recording
            .blocks_round(first.tick)
            .any(|it| it.is_loop() && it.ticks.start > self.game.run.span.start);
        !is_in_loop && later.iter().all(|it| line(it) != line(first))
    }

    fn wrong_position(&self) -> Option<Fault<'_>> {
        let board = &self.game.case.board;
        let wrong = self.tree.positions.iter().find(|position| !position.is_allowed)?;
        if wrong.sighting == Some(0) && self.opens_with_start() {
            let kind = Kind::WrongStart(wrong.marbles);
            return Some(Fault { kind, from: 0, direction: None, work: None });
        }
        let (work, from) = (self.try_at(wrong.tick), self.marbles(wrong.parent));
        if outcome(board, from) != Outcome::Open {
            let lost = &self.tree.positions[wrong.parent];
            let kind = if from.blue == board.hole {
                Kind::PlaysOnAfterLoss(wrong.marbles)
            } else {
                Kind::MissedWin
            };
            return Some(Fault {
                kind,
                from: lost.parent,
                direction: lost.direction,
                work: self.try_at(lost.tick),
            });
        }
        let direction = work
            .and_then(|it| it.direction)
            .unwrap_or_else(|| likeliest_tilt(board, from, wrong.marbles).1);
        Some(Fault {
            kind: Kind::WrongPosition(wrong.marbles),
            from: wrong.parent,
            direction: Some(direction),
            work,
        })
    }

    /// Every position is right, so the answer has to tell what is not.
    fn concluded_from(&self, answer: &str) -> Option<Fault<'_>> {
        let (case, fewest) = (self.game.case, self.game.positions.fewest);
        let number = answer.lines().next().and_then(|line| line.trim().parse::<i64>().ok());
        let is_bit = case.variant == POSSIBLE;
        let claims_win =
            number.is_some_and(|number| if is_bit { number == 1 } else { number != -1 });
        let count = number.filter(|_| claims_win && !is_bit);
        let can_win = fewest.is_some_and(|fewest| fewest <= case.limit());
        let last = self.tree.hands.last().map_or(0, |&(_, position)| position);
        let misprinted =
            Fault { kind: Kind::Misprinted, from: last, direction: None, work: self.tries.last() };
        let Some(end) = self.end(count).filter(|_| claims_win) else {
            let has_stopped_at_win = || {
                self.end(None).is_some_and(|it| it.kind != Kind::FalseWin && self.is_last(it.work))
            };
            return if can_win && (number.is_some() || !has_stopped_at_win()) {
                self.missed()
            } else {
                Some(misprinted)
            };
        };
        let Kind::Miscounted(made) = end.kind else {
            // A count that nothing ever set is no claim about a tilt.
            let is_unset =
                count.is_some_and(|count| !(0..=12).contains(&count) || self.has_tried_all());
            return if !is_unset {
                Some(end)
            } else if can_win {
                self.missed()
            } else {
                Some(misprinted)
            };
        };
        match count {
            _ if made > case.limit() && !can_win && count.is_none_or(|it| it == made as i64) => {
                Some(Fault { kind: Kind::OverLimit(made), ..end })
            }
            Some(count) if count != made as i64 => Some(end),
            _ if Some(made) > fewest => self.missed(),
            _ => Some(misprinted),
        }
    }

    fn is_last(&self, work: Option<&Try>) -> bool {
        work.zip(self.tries.last()).is_some_and(|(work, last)| work.ticks == last.ticks)
    }

    /// Whether the search ran out of positions, and did not stop at some tilt.
    fn has_tried_all(&self) -> bool {
        let board = &self.game.case.board;
        let was_in_hand = |position| self.tree.hands.iter().any(|&(_, it)| it == position);
        let is_open = |position: usize| outcome(board, self.marbles(position)) == Outcome::Open;
        let is_loss_last = self.end(None).is_some_and(|it| it.direction.is_some());
        !is_loss_last
            && !self.is_by_calls
            && (0..self.tree.positions.len()).filter(|&it| is_open(it)).all(was_in_hand)
    }

    /// The tilt with which the program settled on its answer, as a win of so many tilts or as none.
    fn end(&self, count: Option<i64>) -> Option<Fault<'_>> {
        let board = &self.game.case.board;
        let tick = count
            .filter(|_| self.is_by_calls)
            .and_then(|count| self.last_set_to(count))
            .unwrap_or(self.game.run.span.end);
        let work = self.try_at(tick);
        let hand = self.tree.hand_at(tick).or(work.map(|it| it.from))?;
        let (from, direction, work) = match &self.tree.positions[hand] {
            // Some programs look for a drop only when they take a position from the queue.
            dropped if outcome(board, dropped.marbles) != Outcome::Open => {
                (dropped.parent, dropped.direction, None)
            }
            _ => (
                hand,
                work.filter(|it| it.from == hand).and_then(|it| it.direction),
                work.filter(|it| it.from == hand),
            ),
        };
        let mut ends = tilts(board, self.marbles(from))
            .into_iter()
            .filter(|(way, _)| direction.is_none_or(|it| it == *way));
        let won = ends.clone().find(|(_, it)| outcome(board, *it) == Outcome::Won);
        let lost = ends
            .clone()
            .find(|(_, it)| it.red == board.hole)
            .or(ends.find(|(_, it)| it.blue == board.hole));
        let depth = std::iter::successors(Some(from), |&it| {
            (it > 0).then(|| self.tree.positions[it].parent)
        })
        .count();
        let made = if self.is_by_calls {
            self.game.positions.depth(self.marbles(from)).map_or(depth, |it| it + 1)
        } else {
            depth
        };
        let kind = if won.is_some() { Kind::Miscounted(made) } else { Kind::FalseWin };
        Some(Fault { kind, from, direction: won.or(lost).map(|(way, _)| way).or(direction), work })
    }

    /// The tick at which the best count so far became `count`: the last that gave it to a variable
    /// of the outermost calls.
    fn last_set_to(&self, count: i64) -> Option<usize> {
        let run = self.game.run;
        let first = self.tree.hands.first()?.0;
        let sets = |tick: &crate::recording::Tick| {
            let is_outer =
                |it: &&crate::recording::Change| run.recording.blocks[it.call].ticks.start < first;
            tick.changes.iter().filter(is_outer).any(|it| it.path.is_empty() && it.call != tick.call && matches!(&it.edit, crate::recording::Edit::Set(value) if value.number().map(i64::from) == Some(count)))
        };
        (first..run.span.end).rfind(|&tick| sets(&run.recording.ticks[tick]))
    }

    /// The first step of a shortest way that the program does not take.
    fn missed(&self) -> Option<Fault<'_>> {
        let (board, positions) = (&self.game.case.board, &self.game.positions);
        let is_open = |&it: &usize| outcome(board, self.marbles(it)) == Outcome::Open;
        let on_way = (0..self.tree.positions.len())
            .filter(is_open)
            .filter(|&it| positions.is_on_shortest_way(self.marbles(it)));
        let was_tried = |position| self.tries.iter().any(|it| it.from == position);
        let from =
            on_way.rev().max_by_key(|&it| (positions.depth(self.marbles(it)), was_tried(it)))?;
        let depth = positions.depth(self.marbles(from));
        let leads_on = |&(_, it): &(Direction, Marbles)| {
            positions.is_on_shortest_way(it) && positions.depth(it) > depth
        };
        let (direction, _) = tilts(board, self.marbles(from)).into_iter().find(leads_on)?;
        let next = tilt(board, self.marbles(from), direction);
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
