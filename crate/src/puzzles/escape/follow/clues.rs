//! What points to the lines at fault.

use super::Search;
use super::fault::{Fault, Kind};
use super::habits::Coordinates;
use super::right::{key, outcome};
use super::sightings::Slot;
use super::tree::number_in;
use super::tries::Try;
use crate::puzzle::following::{Answer, Clues};
use crate::puzzles::escape::TILT_LIMIT;
use crate::puzzles::escape::rules::board::Marbles;
use crate::puzzles::escape::rules::{Outcome, tilt};
use crate::recording::Variable;
use std::collections::{BTreeMap, BTreeSet};

const LIMITS: &str = "8 9 10 11 12";
const HOLES: &str = "O o";
const MOST_TRIES: usize = 400;

fn variable(slot: &Slot) -> Option<Variable> {
    if let Slot::Held(variable, _) = slot { Some(variable.clone()) } else { None }
}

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
        for position in self.tree.positions.iter().skip(1).filter(|it| it.is_allowed) {
            let Some(sighting) = position.sighting.map(|it| &self.seen[it]) else { continue };
            let depth = std::iter::successors(Some(position.parent), |&it| {
                (it > 0).then(|| self.tree.positions[it].parent)
            })
            .count() as i32;
            depths.insert(depth);
            for (slot, number) in &sighting.numbers {
                offsets.entry(slot).or_default().insert(number.saturating_sub(depth));
            }
        }
        let keeps_step = |offsets: &BTreeSet<i32>| depths.len() > 1 && offsets.len() == 1;
        offsets
            .into_iter()
            .filter(|(_, offsets)| keeps_step(offsets))
            .filter_map(|(slot, _)| variable(slot))
            .collect()
    }

    /// Which of the variables for the next position are wrong after a try, and which are right.
    fn judge_variables(
        &self,
        next: &Coordinates,
        work: &Try,
        right: Marbles,
    ) -> (Vec<Variable>, Vec<Variable>) {
        let (mut wrong, mut cleared) = (Vec::new(), Vec::new());
        let recording = self.game.run.recording;
        let is_written = |it: &Variable| {
            recording
                .ticks_in(work.ticks.clone())
                .iter()
                .flat_map(|tick| &tick.changes)
                .any(|change| change.variable == *it)
        };
        let last = work.ticks.end - 1;
        recording.replay(last.saturating_sub(1).max(work.ticks.start)..last + 1, |_, memory| {
            let Some(own) = next.marbles(|slot| number_in(memory, slot)) else { return };
            (wrong, cleared) = (Vec::new(), Vec::new());
            for (slots, is_right) in
                next.slots.chunks(2).zip([own.red == right.red, own.blue == right.blue])
            {
                if is_right { &mut cleared } else { &mut wrong }
                    .extend(slots.iter().filter_map(variable));
            }
        });
        if wrong.iter().any(is_written) {
            cleared.retain(|it| !wrong.contains(it));
        } else {
            wrong.clear();
        }
        (wrong, cleared)
    }
}

pub fn clues(
    subject: &Search,
    searches: &[Search],
    fault: &Fault,
    next: Option<&Coordinates>,
) -> Clues {
    let run = subject.game.run;
    let from = &subject.tree.positions[fault.from];
    if let (Kind::WrongStart(_), Some(first)) = (fault.kind, subject.seen.first()) {
        let span = run.span.start..first.tick + 1;
        let failures = vec![run.recording.lines_in(span.clone())];
        let ticks = vec![first.tick.saturating_sub(1), first.tick];
        return Clues { span, ticks, telltales: "R B", failures, ..Clues::default() };
    }
    let is_deep = subject.game.positions.depth(from.marbles) >= Some(TILT_LIMIT - 2);
    let mut counters: Vec<_> = searches.iter().flat_map(Search::counters).collect();
    counters.dedup();
    let ending = || run.span.end.saturating_sub(3)..run.span.end;
    let is_about_counts =
        matches!(fault.kind, Kind::OverLimit(_) | Kind::Miscounted(_) | Kind::Misprinted)
            || is_deep
                && matches!(fault.kind, Kind::NeverAdded | Kind::NeverTilted | Kind::MissedWin);
    if is_about_counts {
        let start = Some(subject.tree.positions[0].tick).filter(|_| fault.kind != Kind::Misprinted);
        let decided = fault
            .work
            .filter(|_| matches!(fault.kind, Kind::Miscounted(_)))
            .map(|it| it.ticks.end - 1);
        return Clues {
            span: run.span.clone(),
            ticks: ending().chain(start).chain(decided).collect(),
            variables: counters,
            cleared: next.iter().flat_map(|it| &it.slots).filter_map(variable).collect(),
            telltales: LIMITS,
            failures: vec![run.recording.lines_in(run.span.clone())],
            ..Clues::default()
        };
    }
    let Some(work) = fault.work else {
        // It went wrong between tries: from the last of them to the end.
        let start = subject.tries.last().map_or(from.tick, |it| it.ticks.start.max(from.tick));
        let span = start..run.span.end;
        let successes = subject
            .tries
            .iter()
            .rev()
            .skip(1)
            .take(MOST_TRIES)
            .map(|it| run.recording.lines_in(it.ticks.clone()))
            .collect();
        let failures = vec![run.recording.lines_in(span.clone())];
        return Clues { span, ticks: ending().collect(), failures, successes, ..Clues::default() };
    };
    let ends_run =
        subject.tries.last().is_some_and(|last| last.ticks == work.ticks) && !run.recording.is_cut;
    // Without a loop over the tilts, any of the position's tries may be the one.
    let is_vague = work.direction.is_none() && !matches!(fault.kind, Kind::WrongPosition(_));
    let mut lines = work.lines(run.recording);
    let mut span = if work.lead.is_empty() { work.ticks.start } else { work.lead.start }
        ..if ends_run { run.span.end } else { work.ticks.end };
    for other in subject.tries.iter().filter(|it| is_vague && it.from == work.from).take(8) {
        lines.extend(other.lines(run.recording));
        span.start = span.start.min(other.ticks.start);
    }
    lines.extend(run.recording.lines_in(work.ticks.end..span.end));
    let mut clues = Clues { span, failures: vec![lines], ..Clues::default() };
    for search in searches {
        for other in search.tries.iter().take(MOST_TRIES).filter(|&it| !std::ptr::eq(it, work)) {
            match search.is_right(other) {
                Some(true) => clues.successes.push(other.lines(search.game.run.recording)),
                Some(false) => clues.failures.push(other.lines(search.game.run.recording)),
                None => {}
            }
        }
    }
    let right =
        fault.direction.map(|direction| tilt(&subject.game.case.board, from.marbles, direction));
    if let Some((next, right)) = next.zip(right).filter(|_| !is_vague) {
        (clues.variables, clues.cleared) = subject.judge_variables(next, work, right);
    }
    if matches!(fault.kind, Kind::FalseWin | Kind::MissedWin | Kind::PlaysOnAfterLoss(_)) {
        clues.telltales = HOLES;
    }
    if clues.variables.is_empty() {
        let last = work.ticks.end;
        clues.ticks.extend(last.saturating_sub(4).max(work.ticks.start)..last);
    }
    clues
}
