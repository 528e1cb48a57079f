//! Reads a recording of a Blizzard program.
//!
//! ```text
//! pauses    when is a list worth a look?
//! holders   which lists hold the marbles, and in which layout?
//! looks     which level of the right run is each look?
//! fault     where is the first that is none, and what should it be?
//! ```

mod clues;
mod fault;
mod holders;
mod layout;
mod looks;
mod pauses;
mod playback;
mod right;
mod score;
mod snail;
mod words;

use super::Blizzard;
use super::about::TOWER;
use super::rules::Phase;
use crate::base::words::{Words, fixed};
use crate::puzzle::following::{Answer, Following, Observed, Parting, Reading};
use crate::recording::LineSet;
use fault::Fault;
use looks::{Alignment, Habits};
use pauses::Pause;
use right::{RightRun, differences};

pub const FOLLOWING: Following = Following {
    practice: |variant| if variant == TOWER { TOWER_PRACTICE } else { PRACTICE }.to_vec(),
    read,
    what_to_print: fixed(
        "Print the board, or the marbles as one list, after each phase.",
        "단계가 끝날 때마다 보드나 1차원 배열을 출력해 보세요.",
    ),
};

/// Between them they cast in every direction, and have chains of waves, an overflow, and a line
/// that shrinks. Every line in them is long, and none is the start of the one before.
const PRACTICE: [&str; 2] = [
    "7 2\n0 0 0 0 0 0 0\n3 2 3 3 3 1 0\n2 1 1 1 2 2 0\n1 2 2 0 1 2 0\n3 2 3 3 1 2 0\n1 3 3 2 3 3 0\n1 1 3 3 3 2 3\n2 2\n1 2\n",
    "5 3\n0 0 2 1 1\n1 1 3 2 3\n3 1 0 1 2\n1 1 1 2 3\n1 3 3 3 1\n3 2\n4 2\n2 2\n",
];
const TOWER_PRACTICE: [&str; 2] = [
    "7 2\n0 0 0 0 0 0 0\n3 2 3 3 3 1 0\n2 1 1 1 2 2 0\n1 2 2 0 1 2 0\n3 2 3 3 1 2 0\n1 3 3 2 3 3 0\n1 1 3 3 3 2 3\n1 2\n3 2\n",
    "5 3\n0 0 2 1 1\n1 1 3 2 3\n3 1 0 1 2\n1 1 1 2 3\n1 3 3 3 1\n2 2\n0 2\n1 2\n",
];

/// Whether a line is long enough not to turn up by chance.
fn is_telling(marbles: &[i32]) -> bool {
    marbles.len() >= 6
}

/// One run of the program, and the right run on its input.
pub struct Game<'a> {
    run: &'a Observed<'a>,
    case: &'a Blizzard,
    right: RightRun,
    pauses: Vec<Pause>,
}

impl<'a> Game<'a> {
    fn new(run: &'a Observed<'a>, cell_loops: &LineSet) -> Option<Self> {
        let case = run.case.own::<Blizzard>()?;
        Some(Self {
            run,
            case,
            right: RightRun::new(case),
            pauses: pauses::pauses(run, cell_loops),
        })
    }
}

fn read(runs: &[Observed]) -> Option<Reading> {
    let cell_loops = pauses::cell_loops(&runs[1..]);
    let games: Vec<_> =
        runs.iter().map(|run| Game::new(run, &cell_loops)).collect::<Option<_>>()?;
    // Prints come with no practice, and so have to teach how they are to be read themselves.
    let teachers: Vec<_> = games.iter().skip(usize::from(games.len() > 1)).collect();
    let mut holders = holders::holders(&teachers);
    if holders.is_empty() {
        holders = holders::holders(&[&games[0]]);
    }
    let mut habits = Habits::new(cell_loops.clone(), holders);
    for game in &games[1..] {
        habits.learn(&Alignment::new(game, &habits));
    }
    let alignments: Vec<_> = games.iter().map(|game| Alignment::new(game, &habits)).collect();
    alignments[0].looks.first()?;
    Some(tell(&alignments, &habits))
}

fn tell(alignments: &[Alignment], habits: &Habits) -> Reading {
    let subject = &alignments[0];
    let (run, right) = (subject.game.run, &subject.game.right);
    let fault = subject.fault(habits).filter(|_| run.answer != Answer::Right);
    let score = score::variable(alignments);
    let known_tables =
        alignments.get(1).map_or(Vec::new(), |practice| snail::tables(practice, &[]));
    let tables =
        if known_tables.is_empty() { Vec::new() } else { snail::tables(subject, &known_tables) };
    let has_shown =
        |phase| alignments.iter().flat_map(|it| &it.looks).any(|look| look.shows == Some(phase));
    // Whatever a table that we cannot read may be, it is not at fault in a program that regroups with it.
    let is_trusted = |table: &&snail::Table| {
        has_shown(Phase::Regroup)
            && known_tables
                .iter()
                .any(|it| it.variable == table.variable && it.wrong_cell.is_some())
    };
    let wrong_table =
        tables.iter().filter(|it| !is_trusted(it)).find_map(|it| Some((it, it.wrong_cell?)));
    let sentence = fault.as_ref().map(|fault| sentence(subject, habits, fault));
    let shown = fault.as_ref().zip(sentence.as_ref().map(|(_, words)| words));
    let (playback, step) = playback::playback(subject, habits, shown, score.as_ref());
    let agrees_to_end = fault.is_none() && subject.reached() >= Some(right.last_needed());
    let last_right =
        playback.steps.iter().rfind(|step| step.agrees).and_then(|step| step.right.first());
    let mut agreement = match last_right {
        _ if agrees_to_end && run.answer != Answer::Unfinished => words::AGREES_TO_END,
        Some(&step) => words::agrees_up_to(&right.steps[step as usize]),
        None => Words::default(),
    };
    let has_failed = matches!(run.answer, Answer::Wrong(_) | Answer::Unfinished);
    let mut parting = match (wrong_table, fault.as_ref().zip(sentence)) {
        (Some((table, cell)), _) if has_failed && !agrees_to_end => Some(Parting {
            words: words::wrong_table(
                &table.variable.name,
                cell,
                subject.game.case.spiral.cell(cell).words(),
            ),
            step,
            is_seen: true,
            clues: clues::of_table(subject, table),
        }),
        (_, Some((fault, (wrong, words)))) => {
            let clues = clues::of_board(alignments, habits, fault, &playback, wrong);
            Some(Parting { words, step, is_seen: true, clues })
        }
        _ if agrees_to_end && matches!(run.answer, Answer::Wrong(_)) => {
            let wrong = score.as_ref().and_then(|it| Some((it, score::first_wrong(subject, it)?)));
            let cast = wrong.map(|(_, (cast, ..))| cast);
            let in_cast = |step: &crate::puzzle::playback::ProgramStep| {
                Some(right.steps[step.right[0] as usize].cast) == cast
            };
            Some(Parting {
                words: wrong.map_or(words::WRONG_TOTAL, |(it, scores)| {
                    words::wrong_score(&it.name, scores)
                }),
                step: playback.steps.iter().rposition(in_cast).unwrap_or(step),
                is_seen: false,
                clues: clues::of_score(subject, score.as_ref(), cast),
            })
        }
        _ => None,
    };
    if let Some(parting) = &mut parting {
        let right_tables = tables.iter().filter(|table| table.wrong_cell.is_none());
        parting.clues.cleared.extend(right_tables.map(|table| table.variable.clone()));
    }
    // A program that has never done the phase that it leaves out, nor any later, is half written.
    const PHASES: [Phase; 5] =
        [Phase::Start, Phase::Strike, Phase::Slide, Phase::Explode, Phase::Regroup];
    let done = PHASES.iter().rposition(|&phase| has_shown(phase)).map_or(0, |last| last + 1);
    let is_idle = |it: &Alignment| {
        it.fault(habits)
            .is_none_or(|it| it.is_left_out && it.work.is_none_or(|work| work.ticks.len() <= 4))
    };
    if let Some(&next) = PHASES.get(done).filter(|_| {
        done > 0
            && matches!(run.answer, Answer::Wrong(_))
            && wrong_table.is_none()
            && alignments.iter().all(is_idle)
    }) {
        let mut names: Vec<_> = PHASES[..done].iter().map(|&phase| words::phase(phase)).collect();
        if !tables.is_empty() || habits.holders.len() > 1 {
            names.insert(1, fixed("the snail", "달팽이 순서"));
        }
        agreement = words::progress(&names, &words::phase(next));
        parting.iter_mut().for_each(|parting| parting.words = agreement.clone());
    }
    Reading { playback, agreement, agrees_to_end, parting }
}

/// The index of the first wrong cell, and the sentence on it.
fn sentence(subject: &Alignment, habits: &Habits, fault: &Fault) -> (usize, Words) {
    let (look, step) = (&subject.looks[fault.look], &subject.game.right.steps[fault.step]);
    let wrong = differences(&look.cells, &step.cells).next().unwrap_or(0);
    let cast = subject.cast_at(look.tick()).filter(|_| !fault.is_left_out).unwrap_or(step.cast);
    let board = match subject.game.run.answer {
        Answer::Printed => words::printed(step, subject.game.run.recording.line_at(look.tick())),
        _ => words::when(cast, fault.work.as_ref())
            .then(words::variable(&habits.holders[look.holder].variable.name)),
    };
    (wrong, board.then(words::wrong_cell(wrong, look.cells.get(wrong).copied().unwrap_or(0), step)))
}
