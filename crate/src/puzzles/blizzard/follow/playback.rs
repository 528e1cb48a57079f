//! A program's run as steps. Its state is its score, then its cells; and the right state of a step
//! is the index of a step of the right run.

use super::fault::Fault;
use super::looks::{Alignment, Habits};
use super::pauses::numbers_in;
use super::{score, words};
use crate::base::words::Words;
use crate::puzzle::following::Answer;
use crate::puzzle::playback::{Playback, ProgramStep};
use crate::puzzles::blizzard::rules::Phase;
use crate::puzzles::blizzard::show::narration;
use crate::puzzles::blizzard::show::program::NO_SCORE;
use crate::recording::Variable;

const MOST_LATER_STEPS: usize = 200;

/// The playback, and which of its steps shows the fault.
pub fn playback(
    alignment: &Alignment,
    habits: &Habits,
    fault: Option<(&Fault, &Words)>,
    score: Option<&Variable>,
) -> (Playback, usize) {
    let (game, looks) = (alignment.game, &alignment.looks);
    let (right, recording) = (&game.right, game.run.recording);
    let is_print = game.run.answer == Answer::Printed;
    let end = fault.map_or(looks.len(), |(fault, _)| fault.look + usize::from(fault.is_left_out));
    // Each is a look, the tick to show it at, the right step, and what to say.
    let mut shown: Vec<(usize, usize, usize, Words)> = Vec::new();
    for (index, look) in looks[..end].iter().enumerate() {
        let Some(level) = look.level.filter(|_| look.shows.is_some()) else { continue };
        let name = Some(&*habits.holders[look.holder].variable.name).filter(|_| !is_print);
        let caption = words::agreeing_step(name, recording.line_at(look.tick()));
        shown.push((index, look.tick(), right.nearest_step(level, &look.cells), caption));
    }
    let agreeing = shown.len();
    if let Some((fault, words)) = fault {
        let tick = fault.work.as_ref().map_or(fault.span.end, |work| work.ticks.end);
        let mut tick = tick.saturating_sub(1).max(looks[fault.look].tick());
        shown.push((fault.look, tick, fault.step, words.clone()));
        let mut last = fault.look;
        for (index, look) in looks.iter().enumerate().skip(fault.look + 1) {
            let is_rest = is_print
                || alignment
                    .blocks_in_cast(look.tick())
                    .all(|it| it.ticks.end <= look.ticks.end + 1);
            let is_new = look.tick() > tick
                && look.holder == looks[last].holder
                && look.cells != looks[last].cells;
            if is_rest
                && is_new
                && !habits.is_half_way(look)
                && shown.len() < agreeing + MOST_LATER_STEPS
            {
                let from = shown.last().map_or(0, |&(_, _, step, _)| step);
                let cast = alignment.cast_at(look.tick()).unwrap_or(right.steps[from].cast);
                let does = |&step: &usize| habits.does(&look.site, right.steps[step].phase);
                let mut in_cast =
                    (from..right.steps.len()).filter(|&step| right.steps[step].cast == cast);
                let step = in_cast.clone().find(does).or(in_cast.next_back()).unwrap_or(from);
                shown.push((
                    index,
                    look.tick(),
                    step,
                    words::later_step(recording.line_at(look.tick())),
                ));
                (last, tick) = (index, look.tick());
            }
        }
    }
    let mut playback = Playback::default();
    let mut cast = 0;
    for (index, (_, tick, step, caption)) in shown.iter().cloned().enumerate() {
        let (phase, now) = (right.steps[step].phase, right.steps[step].cast);
        let opens = std::mem::replace(&mut cast, now) != now && phase != Phase::Start;
        let heading = game
            .case
            .casts
            .get(now.wrapping_sub(1))
            .filter(|_| opens)
            .map(|&it| narration::heading(now as u16, it));
        let (name, agrees) = (narration::phase(phase), index < agreeing);
        playback.steps.push(ProgramStep {
            tick,
            heading,
            name,
            caption,
            right: vec![step as i32],
            agrees,
        });
    }
    // Between two steps, the board on show is the holder of the later one.
    let (mut last, mut state, mut next) = (Vec::new(), vec![NO_SCORE], 0);
    let mut budget = 30_000_000 / game.case.spiral.last();
    recording.replay(game.run.span.clone(), |tick, memory| {
        next += usize::from(next + 1 < shown.len() && shown[next].1 < tick);
        let Some(&(look, due, ..)) = shown.get(next) else { return };
        let holder = &habits.holders[looks[look].holder];
        let changes = |variable: &Variable| {
            recording.ticks[tick].changes.iter().any(|it| it.variable == *variable)
        };
        let read =
            || holder.cells(memory.get(&holder.variable)?, &numbers_in(memory), game.case.spiral);
        let is_changed = budget > 0 && changes(&holder.variable);
        let cells = if tick == due {
            Some(looks[look].cells.to_vec())
        } else {
            is_changed.then(read).flatten()
        };
        let points =
            score.filter(|it| changes(it)).and_then(|it| memory.get(it)).and_then(score::points);
        if cells.is_some() || points.is_some() || last.is_empty() {
            budget = budget.saturating_sub(1);
            state[0] = points.unwrap_or(state[0]);
            cells.into_iter().for_each(|cells| drop(state.splice(1.., cells)));
            playback.write(tick, &mut last, &state);
        }
    });
    (playback, agreeing.min(shown.len().saturating_sub(1)))
}
