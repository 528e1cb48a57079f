//! What points to the lines at fault.

use super::Search;
use super::fault::{Fault, Kind};
use super::habits::Coordinates;
use super::hands::number_in;
use super::right::{key, outcome};
use super::sightings::Slot;
use super::tries::Try;
use crate::puzzle::following::{Answer, Clues};
use crate::puzzles::escape::TILT_LIMIT;
use crate::puzzles::escape::rules::board::Marbles;
use crate::puzzles::escape::rules::{Outcome, tilt};
use crate::recording::Variable;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

const LIMITS: &str = "8 9 10 11 12";
const STEPS: &str = "0 1 2 return print printf println cout log";
const MARBLES: &str = "R B";
const HOLES: &str = "O o";
const MOST_TRIES: usize = 400;

impl Search<'_> {
    /// Whether a try did what the rules ask, where that shows.
    fn is_right(&self, work: &Try) -> Option<bool> {
        let (board, from) = (&self.game.case.board, &self.tree.positions[work.from]);
        if !from.is_allowed || outcome(board, from.marbles) != Outcome::Open {
            return None;
        }
        let right = work.direction.map(|direction| tilt(board, from.marbles, direction));
        if let Some(added) = work.added.map(|it| &self.tree.positions[it]) {
            return Some(added.is_allowed && right.is_none_or(|it| it == added.marbles));
        }
        let right = right?;
        let is_missing =
            outcome(board, right) == Outcome::Open && !self.tree.indices.contains_key(&key(right));
        let is_early = self.game.positions.depth(right) < Some(TILT_LIMIT - 1);
        match self.game.run.answer {
            Answer::Wrong(_) if is_missing && is_early => Some(false),
            Answer::Right if outcome(board, right) != Outcome::Open => Some(true),
            _ => None,
        }
    }

    /// The variables whose number keeps in step with the depth.
    fn counters(&self) -> Vec<Variable> {
        let mut offsets: BTreeMap<&Slot, BTreeSet<i32>> = BTreeMap::new();
        let mut depths = BTreeSet::new();
        for (index, position) in self.tree.positions.iter().enumerate().skip(1) {
            let Some(sighting) = position.sighting.filter(|_| position.is_allowed) else {
                continue;
            };
            let depth = self.tree.depth(index) as i32;
            depths.insert(depth);
            for (slot, number) in &self.seen[sighting].numbers {
                offsets.entry(slot).or_default().insert(number.saturating_sub(depth));
            }
        }
        offsets.retain(|_, offsets| depths.len() > 1 && offsets.len() == 1);
        offsets.into_keys().filter_map(Slot::variable).cloned().collect()
    }

    /// Which of the variables for the next position are wrong after a try, and which are right.
    fn judge_variables(
        &self,
        next: &Coordinates,
        work: &Try,
        right: Marbles,
    ) -> (Vec<Variable>, Vec<Variable>) {
        let recording = self.game.run.recording;
        let mut own = None;
        recording.replay(last(2, &work.ticks), |_, memory| {
            own = next.marbles(|slot| number_in(memory, slot)).or(own);
        });
        let (mut wrong, mut cleared) = (Vec::new(), Vec::new());
        let are_right = own.iter().flat_map(|own| [own.red == right.red, own.blue == right.blue]);
        for (slots, is_right) in next.slots.chunks(2).zip(are_right) {
            let list = if is_right { &mut cleared } else { &mut wrong };
            list.extend(slots.iter().filter_map(Slot::variable).cloned());
        }
        let ticks = recording.ticks_in(work.ticks.clone());
        // What the try never wrote is left over from an earlier one.
        if !wrong.iter().any(|it| ticks.iter().any(|tick| tick.changes_variable(it))) {
            wrong.clear();
        }
        cleared.retain(|it| !wrong.contains(it));
        (wrong, cleared)
    }
}

/// The last `count` ticks of a span.
fn last(count: usize, span: &Range<usize>) -> Range<usize> {
    span.end.saturating_sub(count).max(span.start)..span.end
}

pub fn clues(
    subject: &Search,
    searches: &[Search],
    fault: &Fault,
    next: Option<&Coordinates>,
) -> Clues {
    // So near the limit, it is the limit that loses a way.
    let is_deep = subject.game.positions.depth(subject.marbles(fault.from)) >= Some(TILT_LIMIT - 2);
    match (fault.kind, fault.work) {
        (Kind::WrongStart(_), _) => of_start(subject),
        (Kind::OverLimit(_) | Kind::Miscounted(_) | Kind::Misprinted, _) => {
            of_counts(subject, searches, fault, next)
        }
        (Kind::NeverAdded | Kind::NeverTilted | Kind::MissedWin, _) if is_deep => {
            of_counts(subject, searches, fault, next)
        }
        (_, Some(work)) => of_try(subject, searches, fault, work, next),
        (_, None) => of_ending(subject, fault),
    }
}

fn of_start(subject: &Search) -> Clues {
    let run = subject.game.run;
    let span = run.span.start..subject.seen.first().map_or(run.span.end, |first| first.tick + 1);
    Clues {
        ticks: last(2, &span).collect(),
        telltales: MARBLES,
        ..Clues::within(run.recording, span)
    }
}

fn of_counts(
    subject: &Search,
    searches: &[Search],
    fault: &Fault,
    next: Option<&Coordinates>,
) -> Clues {
    let run = subject.game.run;
    let start = Some(subject.tree.positions[0].tick).filter(|_| fault.kind != Kind::Misprinted);
    let winning = fault.work.filter(|_| matches!(fault.kind, Kind::Miscounted(_)));
    Clues {
        ticks: last(3, &run.span).chain(start).chain(winning.map(|it| it.ticks.end - 1)).collect(),
        variables: searches.iter().flat_map(Search::counters).collect(),
        cleared: next.iter().flat_map(|it| &it.slots).filter_map(Slot::variable).cloned().collect(),
        telltales: if winning.is_some() { STEPS } else { LIMITS },
        ..Clues::within(run.recording, run.span.clone())
    }
}

/// It went wrong between tries: from the last of them to the end.
fn of_ending(subject: &Search, fault: &Fault) -> Clues {
    let (run, added) = (subject.game.run, subject.tree.positions[fault.from].tick);
    let start = subject.tries.last().map_or(added, |it| it.ticks.start.max(added));
    let earlier = subject.tries.iter().rev().skip(1).take(MOST_TRIES);
    Clues {
        ticks: last(3, &run.span).collect(),
        successes: earlier.map(|it| run.recording.lines_in(it.ticks.clone())).collect(),
        ..Clues::within(run.recording, start..run.span.end)
    }
}

fn of_try(
    subject: &Search,
    searches: &[Search],
    fault: &Fault,
    work: &Try,
    next: Option<&Coordinates>,
) -> Clues {
    let (run, board) = (subject.game.run, &subject.game.case.board);
    let start = if work.lead.is_empty() { work.ticks.start } else { work.lead.start };
    let ends_run = subject.is_last(work) && !run.recording.is_cut;
    let mut span = start..if ends_run { run.span.end } else { work.ticks.end };
    let mut lines = &work.lines(run.recording) | &run.recording.lines_in(work.ticks.end..span.end);
    // Without a loop over the tilts, any of the position's tries may be the one.
    let is_vague = work.direction.is_none() && !matches!(fault.kind, Kind::WrongPosition(_));
    for other in subject.tries.iter().filter(|it| is_vague && it.from == work.from).take(8) {
        lines.extend(other.lines(run.recording));
        span.start = span.start.min(other.ticks.start);
    }
    let mut clues = Clues { span, failures: vec![lines], ..Clues::default() };
    for search in searches {
        for other in search.tries.iter().take(MOST_TRIES).filter(|&it| !std::ptr::eq(it, work)) {
            let Some(is_right) = search.is_right(other) else { continue };
            let list = if is_right { &mut clues.successes } else { &mut clues.failures };
            list.push(other.lines(search.game.run.recording));
        }
    }
    if let Some((next, direction)) = next.zip(fault.direction).filter(|_| !is_vague) {
        let right = tilt(board, subject.marbles(fault.from), direction);
        (clues.variables, clues.cleared) = subject.judge_variables(next, work, right);
    }
    if matches!(fault.kind, Kind::FalseWin | Kind::MissedWin | Kind::PlaysOnAfterLoss(_)) {
        clues.telltales = HOLES;
    }
    let writes_wrong = |&tick: &usize| {
        clues.variables.iter().any(|it| run.recording.ticks[tick].changes_variable(it))
    };
    let write = work.ticks.clone().rfind(writes_wrong);
    clues.ticks.extend(write.map_or(last(4, &work.ticks), |tick| tick..tick + 1));
    clues
}
