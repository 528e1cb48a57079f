//! Chooses what to tell of a run: a wrong snail, a wrong board, a wrong score, or how far it is right.

use super::fault::Fault;
use super::looks::{Alignment, Habits};
use super::prints::is_meant_for;
use super::progress::Progress;
use super::right::differences;
use super::snail::{self, Table};
use super::{clues, playback, score, words};
use crate::base::words::Words;
use crate::puzzle::following::{Answer, Parting, Reading};
use crate::puzzle::playback::{Playback, ProgramStep};
use crate::puzzles::blizzard::rules::Phase;
use crate::recording::Variable;

/// `alignments` are all the runs, the subject among them.
pub fn tell(subject: &Alignment, alignments: &[Alignment], habits: &Habits) -> Reading {
    if subject.looks.is_empty() {
        return Reading::default();
    }
    let answer = subject.game.run.answer;
    let fault = subject.fault(habits).filter(|_| answer != Answer::Right);
    let has_ended = answer != Answer::Unfinished;
    let agrees_to_end =
        has_ended && fault.is_none() && subject.reached() >= Some(subject.game.right.last_needed());
    let (score, tables) = (score::variable(alignments), tables(subject, alignments, habits));
    let wrong_table = tables.iter().find_map(|table| Some((table, table.wrong_cell?)));
    let sentence = fault.as_ref().map(|fault| sentence(subject, habits, fault));
    let shown = fault.as_ref().zip(sentence.as_ref().map(|(_, words)| words));
    let (playback, step) = playback::playback(subject, habits, shown, score.as_ref());
    let has_failed = matches!(answer, Answer::Wrong(_) | Answer::Unfinished);
    let mut parting = match (wrong_table, fault.as_ref().zip(sentence)) {
        (Some((table, cell)), _) if has_failed && !agrees_to_end => {
            let place = subject.game.case.spiral.cell(cell).words();
            let words = words::wrong_table(&table.variable.name, cell, place);
            Some(Parting { words, step, is_seen: true, clues: clues::of_table(subject, table) })
        }
        (_, Some((fault, (wrong, words)))) => {
            let clues = clues::of_board(subject, alignments, habits, fault, &playback, wrong);
            Some(Parting { words, step, is_seen: true, clues })
        }
        _ if agrees_to_end && matches!(answer, Answer::Wrong(_)) => {
            Some(wrong_score(subject, score.as_ref(), &playback))
        }
        _ => None,
    };
    let progress = Progress::new(alignments, habits, &tables);
    let half_written = progress.words().filter(|_| matches!(answer, Answer::Wrong(_)));
    if let Some(parting) = &mut parting {
        let right_tables = tables.iter().filter(|table| table.wrong_cell.is_none());
        parting.clues.cleared.extend(right_tables.map(|table| table.variable.clone()));
        half_written.iter().for_each(|words| parting.words = words.clone());
    }
    let agreement = half_written.unwrap_or_else(|| agreement(subject, &playback, agrees_to_end));
    Reading { playback, agreement, agrees_to_end, done: progress.done, parting }
}

/// The run's tables of the snail order.
fn tables(subject: &Alignment, alignments: &[Alignment], habits: &Habits) -> Vec<Table> {
    let known = alignments.get(1).map_or(Vec::new(), |practice| snail::tables(practice, &[]));
    if known.is_empty() {
        return known;
    }
    // Whatever a table that we cannot read may be, it is not at fault in a program that slides with it.
    let slides = |it: &Alignment| it.has_shown(Phase::Slide) || it.has_shown(Phase::Regroup);
    let is_used_well = alignments.iter().skip(1).all(slides)
        || alignments.iter().any(|it| it.has_shown(Phase::Regroup));
    let is_misread = |table: &Table| {
        let holds_marbles = habits.holders.iter().any(|it| it.variable == table.variable);
        (is_used_well || holds_marbles)
            && known.iter().any(|it| it.variable == table.variable && it.wrong_cell.is_some())
    };
    let mut tables = snail::tables(subject, &known);
    tables.retain(|table| !is_misread(table));
    tables
}

fn agreement(subject: &Alignment, playback: &Playback, agrees_to_end: bool) -> Words {
    match playback.steps.iter().rfind(|step| step.agrees) {
        _ if agrees_to_end => words::AGREES_TO_END,
        Some(step) => words::agrees_up_to(&subject.game.right.steps[step.right[0] as usize]),
        None => Words::default(),
    }
}

/// The index of the first wrong cell, and the sentence on it.
fn sentence(subject: &Alignment, habits: &Habits, fault: &Fault) -> (usize, Words) {
    let (look, step) = (&subject.looks[fault.look], &subject.game.right.steps[fault.step]);
    let wrong = differences(&look.cells, &step.cells).next().unwrap_or(0);
    let cast = subject.cast_at(look.tick()).filter(|_| !fault.is_left_out).unwrap_or(step.cast);
    let line = subject.game.run.recording.line_at(look.tick());
    let board = match subject.game.run.answer {
        Answer::Printed if !is_meant_for(&subject.game.right, &look.cells, fault.step) => {
            return (wrong, words::strange_print(line));
        }
        Answer::Printed => words::printed(step, line),
        _ => words::when(cast, fault.work.as_ref())
            .then(words::variable(&habits.holders[look.holder].variable.name)),
    };
    (wrong, board.then(words::wrong_cell(wrong, look.cells.get(wrong).copied().unwrap_or(0), step)))
}

fn wrong_score(subject: &Alignment, score: Option<&Variable>, playback: &Playback) -> Parting {
    let wrong = score.and_then(|it| Some((it, score::first_wrong(subject, it)?)));
    let cast = wrong.map(|(_, (cast, ..))| cast);
    let is_in_cast =
        |step: &ProgramStep| Some(subject.game.right.steps[step.right[0] as usize].cast) == cast;
    let last = playback.steps.len().saturating_sub(1);
    Parting {
        words: wrong
            .map_or(words::WRONG_TOTAL, |(it, scores)| words::wrong_score(&it.name, scores)),
        step: playback.steps.iter().rposition(is_in_cast).unwrap_or(last),
        is_seen: false,
        clues: clues::of_score(subject, score, cast),
    }
}
