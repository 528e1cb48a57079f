//! The four ways in which a search parts from the rules: a position that no tilt gives, one that
//! it never tries, a drop that it misjudges, and a count or a limit that is off.

use super::Search;
use super::right::outcome;
use super::sightings::Sighting;
use super::tree::likeliest_tilt;
use super::tries::Try;
use crate::base::grid::Direction;
use crate::puzzle::following::Answer;
use crate::puzzles::escape::rules::Outcome;
use crate::puzzles::escape::rules::board::Marbles;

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

#[derive(Clone, Copy)]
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

    pub fn try_at(&self, tick: usize) -> Option<&Try> {
        let has_begun = |it: &&Try| it.ticks.start < tick + usize::from(it.direction.is_some());
        self.tries.iter().rfind(has_begun)
    }

    pub fn marbles(&self, position: usize) -> Marbles {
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
}
