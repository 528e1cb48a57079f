//! A program's run as steps. Its state is its score, then its cells; and the right state of a step
//! is the index of a step of the right run.

use super::fault::Fault;
use super::looks::{Alignment, Habits, Look};
use super::pauses::numbers_in;
use super::right::RightStep;
use super::{CastsRun, score, words};
use crate::base::words::Words;
use crate::puzzle::following::Answer;
use crate::puzzle::playback::{Playback, ProgramStep};
use crate::puzzles::blizzard::show::narration;
use crate::puzzles::blizzard::show::program::NO_SCORE;
use crate::recording::Variable;

const MOST_LATER_STEPS: usize = 200;
/// How many cells are read, in all, to show the board between steps.
const MOST_CELLS: usize = 30_000_000;

struct Shown {
    look: usize,
    tick: usize,
    /// The step of the right run to set beside it.
    step: usize,
    caption: Words,
}

/// The playback, and which of its steps shows the fault.
pub fn playback(
    alignment: &Alignment,
    habits: &Habits,
    fault: Option<(&Fault, &Words)>,
    score: Option<&Variable>,
) -> (Playback, usize) {
    let looks = &alignment.looks;
    let end = fault.map_or(looks.len(), |(fault, _)| fault.look + usize::from(fault.is_left_out));
    let mut shown: Vec<_> = (0..end).filter_map(|look| agreeing(alignment, habits, look)).collect();
    let agreeing = shown.len();
    if let Some((&Fault { look, step, ref work, ref span, .. }, words)) = fault {
        let end = work.as_ref().map_or(span.end, |work| work.ticks.end);
        let tick = end.saturating_sub(1).max(looks[look].tick());
        let first = Shown { look, tick, step, caption: words.clone() };
        let next = |last: &Shown| after_fault(alignment, habits, last);
        shown.extend(std::iter::successors(Some(first), next).take(MOST_LATER_STEPS));
    }
    let mut playback =
        Playback { steps: steps(alignment.game, &shown, agreeing), ..Playback::default() };
    write_states(&mut playback, alignment, habits, &shown, score);
    (playback, agreeing.min(shown.len().saturating_sub(1)))
}

/// `None` unless the look is the first to show some phase done.
fn agreeing(alignment: &Alignment, habits: &Habits, index: usize) -> Option<Shown> {
    let (game, look) = (alignment.game, &alignment.looks[index]);
    let step = game.right.nearest_step(look.shows.and(look.level)?, &look.cells);
    let name = &*habits.holders[look.holder].variable.name;
    let name = (game.run.answer != Answer::Printed).then_some(name);
    let caption = words::agreeing_step(name, game.run.recording.line_at(look.tick()));
    Some(Shown { look: index, tick: look.tick(), step, caption })
}

/// The next time that the wrong holder comes to rest on other marbles.
fn after_fault(alignment: &Alignment, habits: &Habits, last: &Shown) -> Option<Shown> {
    let (game, was) = (alignment.game, &alignment.looks[last.look]);
    let is_new =
        |it: &Look| it.tick() > last.tick && it.holder == was.holder && it.cells != was.cells;
    let is_at_rest = |it: &Look| {
        let is_done = game.run.answer == Answer::Printed || !alignment.is_within_work(it);
        is_done && !habits.is_half_way(it)
    };
    let mut later = alignment.looks.iter().enumerate().skip(last.look + 1);
    let (index, look) = later.find(|(_, it)| is_new(it) && is_at_rest(it))?;
    let (steps, tick) = (&game.right.steps, look.tick());
    let cast = alignment.cast_at(tick).unwrap_or(steps[last.step].cast);
    let mut in_cast = (last.step..steps.len()).filter(|&step| steps[step].cast == cast);
    let done = in_cast.clone().find(|&step| habits.does(&look.site, steps[step].phase));
    let step = done.or(in_cast.next_back()).unwrap_or(last.step);
    let caption = words::later_step(game.run.recording.line_at(tick));
    Some(Shown { look: index, tick, step, caption })
}

fn steps(game: &CastsRun, shown: &[Shown], agreeing: usize) -> Vec<ProgramStep> {
    let mut last_cast = 0;
    let step = |(index, shown): (usize, &Shown)| {
        let RightStep { phase, cast, .. } = game.right.steps[shown.step];
        let opens = std::mem::replace(&mut last_cast, cast) != cast;
        let opened = cast.checked_sub(1).and_then(|it| game.case.casts.get(it)).filter(|_| opens);
        ProgramStep {
            tick: shown.tick,
            heading: opened.map(|&it| narration::heading(cast as u16, it)),
            name: narration::phase(phase),
            caption: shown.caption.clone(),
            right: vec![shown.step as i32],
            agrees: index < agreeing,
        }
    };
    shown.iter().enumerate().map(step).collect()
}

/// Between two steps, the board on show is the holder of the later one.
fn write_states(
    playback: &mut Playback,
    alignment: &Alignment,
    habits: &Habits,
    shown: &[Shown],
    score: Option<&Variable>,
) {
    let (run, spiral) = (alignment.game.run, alignment.game.case.spiral);
    let (mut last, mut state, mut next) = (Vec::new(), vec![NO_SCORE], 0);
    let mut boards_left = MOST_CELLS / spiral.last();
    run.recording.replay(run.span.clone(), |now, memory| {
        next += usize::from(next + 1 < shown.len() && shown[next].tick < now);
        let Some(shown) = shown.get(next) else { return };
        let changed = |it| memory.get(it).filter(|_| run.recording.ticks[now].changes_variable(it));
        let look = &alignment.looks[shown.look];
        let holder = &habits.holders[look.holder];
        let cells = match changed(&holder.variable) {
            _ if now == shown.tick => Some(look.cells.to_vec()),
            Some(value) if boards_left > 0 => holder.cells(value, &numbers_in(memory), spiral),
            _ => None,
        };
        let points = score.and_then(changed).and_then(score::points);
        if cells.is_none() && points.is_none() && !last.is_empty() {
            return;
        }
        boards_left = boards_left.saturating_sub(1);
        state[0] = points.unwrap_or(state[0]);
        if let Some(cells) = cells {
            state.splice(1.., cells);
        }
        playback.write(now, &mut last, &state);
    });
}
