//! Debug prints have no calls or loops to go by, and may skip any number of steps. So it is their
//! content alone that tells a board from a counter, and which step a wrong one was meant to be.

use super::fault::Fault;
use super::layout::{Layout, Order};
use super::looks::Alignment;
use super::right::{RightRun, RightStep, differences, distance, first_gap, marbles_of};
use super::{CastsRun, is_telling};
use crate::recording::Value;

/// A short list that has fewer marbles in common with every level is some other numbers.
const FEWEST_SHARED: usize = 3;
/// Few programs get the reading wrong, so a print must be this many cells nearer to it.
const FOR_READING: usize = 3;

/// Whether a print, which has these `cells` in this layout, is of the marbles.
pub fn shows_marbles(game: &CastsRun, value: &Value, layout: &Layout, cells: &[i32]) -> bool {
    let (marbles, length) = (marbles_of(cells), value.items().len());
    let is_like = |right: &[i32]| {
        let shared = marbles.len().max(right.len()) - distance(&marbles, right);
        shared >= FEWEST_SHARED && 2 * shared > right.len() || marbles.len() > 1 && marbles == right
    };
    // Even a line that is never cut only doubles with each cast.
    if length > 8 * game.case.spiral.last() {
        return false;
    }
    matches!(layout.order, Order::Grid { .. })
        || length == 0
        || length >= game.case.spiral.last()
        || is_telling(&marbles)
        || game.right.levels.iter().any(|level| is_like(&level.marbles))
}

/// The first print that is no step of the right run, set against the later step that is most like it.
pub fn fault(alignment: &Alignment) -> Option<Fault> {
    let (looks, right) = (&alignment.looks, &alignment.game.right);
    let look = looks.iter().position(|look| look.level.is_none())?;
    let last = looks[..look].last().and_then(|it| Some(right.nearest_step(it.level?, &it.cells)));
    let first = last.map_or(0, |step| step + 1).min(right.steps.len() - 1);
    let unlikeness = |step: &usize| {
        let is_as_read = right.levels[0].steps.contains(step);
        unlikeness(&looks[look].cells, &right.steps[*step]) + FOR_READING * usize::from(is_as_read)
    };
    let step = (first..right.steps.len()).min_by_key(unlikeness)?;
    Some(Fault { look, step, work: None, span: looks[look].ticks.clone(), is_left_out: false })
}

/// Whether a wrong print is near enough to a step to be called that step.
pub fn is_meant_for(right: &RightRun, cells: &[i32], step: usize) -> bool {
    let step = &right.steps[step];
    2 * wrong_cells(cells, step) <= cells.len().max(step.cells.len()).max(8)
}

/// Cell by cell, or as a stretch that has shifted the rest: whichever is less.
fn wrong_cells(cells: &[i32], step: &RightStep) -> usize {
    let shifted = distance(&marbles_of(cells), &marbles_of(&step.cells));
    differences(cells, &step.cells).count().min(shifted + 1)
}

/// A strike at the wrong cells is nearer to the start than to the right strike, cell by cell.
/// But it has gaps, and as many marbles as the right one.
fn unlikeness(cells: &[i32], step: &RightStep) -> usize {
    const FOR_GAPS: usize = 3;
    let lost = marbles_of(cells).len().abs_diff(marbles_of(&step.cells).len());
    let differs_in_gaps = first_gap(cells).is_some() != first_gap(&step.cells).is_some();
    wrong_cells(cells, step) + lost + FOR_GAPS * usize::from(differs_in_gaps)
}
