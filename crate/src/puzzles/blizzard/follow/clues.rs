//! What points to the lines at fault.

use super::fault::Fault;
use super::is_telling;
use super::looks::{Alignment, Habits, Look};
use super::snail::Table;
use crate::puzzle::following::Clues;
use crate::puzzle::playback::Playback;
use crate::puzzles::blizzard::rules::Phase;
use crate::recording::{LineSet, Variable};

const MOST_LOOKS: usize = 60;

/// The lines of the calls and loops that were seen to do some other phase right, or a copy.
fn others(alignments: &[Alignment], habits: &Habits, phase: Phase) -> LineSet {
    let mut lines = LineSet::new();
    for alignment in alignments {
        let right = alignment.looks.iter().filter(|it| it.level.is_some() && is_telling(&it.cells));
        for look in right.filter(|look| !habits.does(&look.site, phase)).take(MOST_LOOKS) {
            let is_innermost =
                |it: &Look| it.tick() < look.ticks.start || it.ticks.start <= look.ticks.start;
            if alignment.looks.iter().take_while(|it| it.tick() < look.tick()).all(is_innermost) {
                lines.extend(alignment.game.run.recording.lines_in(look.ticks.clone()));
            }
        }
    }
    lines
}

/// The lines of each stretch in which a phase was done right.
fn successes(alignments: &[Alignment], phase: Phase) -> Vec<LineSet> {
    let mut successes = Vec::new();
    for alignment in alignments {
        let mut since = alignment.game.run.span.start;
        let fault = alignment.looks.iter().rposition(|look| look.shows.is_some());
        for look in alignment
            .looks
            .iter()
            .take(fault.map_or(0, |last| last + 1))
            .filter(|look| look.shows.is_some())
        {
            let span = std::mem::replace(&mut since, look.ticks.end)..look.ticks.end;
            if look.shows == Some(phase) {
                successes.push(alignment.game.run.recording.lines_in(span));
            }
        }
    }
    successes
}

/// For a wrong board. `wrong` is the index of its first wrong cell.
pub fn of_board(
    subject: &Alignment,
    alignments: &[Alignment],
    habits: &Habits,
    fault: &Fault,
    playback: &Playback,
    wrong: usize,
) -> Clues {
    let recording = subject.game.run.recording;
    let phase = subject.game.right.steps[fault.step].phase;
    let mut failures = vec![recording.lines_in(fault.span.clone())];
    for other in alignments.iter().filter(|&it| !std::ptr::eq(it, subject)) {
        let same = other.fault(habits).filter(|it| other.game.right.steps[it.step].phase == phase);
        failures.extend(same.map(|fault| other.game.run.recording.lines_in(fault.span)));
    }
    let write =
        playback.last_write(fault.span.end, &[wrong + 1]).filter(|it| fault.span.contains(it));
    let holder = habits.holders[subject.looks[fault.look].holder].variable.clone();
    let last_tick =
        fault.work.as_ref().map(|work| work.ticks.end.saturating_sub(1).min(recording.ticks.len()));
    Clues {
        span: fault.span.clone(),
        ticks: Vec::from_iter(write.or(last_tick)),
        variables: vec![holder],
        failures,
        successes: successes(alignments, phase),
        others: others(alignments, habits, phase),
        ..Clues::default()
    }
}

pub fn of_table(alignment: &Alignment, table: &Table) -> Clues {
    let run = alignment.game.run;
    let changes = |&tick: &usize| run.recording.ticks[tick].changes_variable(&table.variable);
    let writes = || (run.span.start..table.tick).filter(changes);
    let first = writes().next().unwrap_or(run.span.start);
    // A table that a call returned was made in that call.
    let start =
        alignment.blocks_in_cast(first.saturating_sub(1)).last().map_or(first, |it| it.ticks.start);
    let span = start..writes().next_back().map_or(table.tick, |last| last + 1);
    Clues { variables: vec![table.variable.clone()], ..Clues::within(run.recording, span) }
}

/// For right boards and a wrong answer. `cast` is the first after which the score is wrong.
pub fn of_score(alignment: &Alignment, score: Option<&Variable>, cast: Option<usize>) -> Clues {
    let run = alignment.game.run;
    let after = alignment.casts.map_or(run.span.end.saturating_sub(3), |casts| casts.ticks.end);
    let (span, ticks) = match alignment.casts.zip(cast) {
        Some((casts, cast)) => (casts.pass(cast - 1), Vec::new()),
        None => (
            alignment.casts.map_or(run.span.start, |it| it.ticks.start)..run.span.end,
            (after..run.span.end).collect(),
        ),
    };
    Clues { ticks, variables: Vec::from_iter(score.cloned()), ..Clues::within(run.recording, span) }
}
