//! Finds the variables that hold the marbles, and how each lays them out.

use super::layout::{End, Layout, Numbers, Order};
use super::prints::shows_marbles;
use super::right::{first_gap, marbles_of};
use super::{CastsRun, is_telling};
use crate::base::spiral::Spiral;
use crate::puzzle::following::Answer;
use crate::recording::{Value, Variable};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, PartialEq)]
pub struct Holder {
    pub variable: Variable,
    pub layout: Layout,
    /// The numbers above 3 with which it marks an empty cell.
    pub marks: BTreeSet<i32>,
}

impl Holder {
    /// As its layout gives them, with each mark as 0.
    pub fn cells(&self, value: &Value, numbers: &Numbers, spiral: Spiral) -> Option<Vec<i32>> {
        let mut cells = self.layout.cells(value, numbers, spiral)?;
        cells
            .iter_mut()
            .filter(|cell| **cell < 0 || self.marks.contains(cell))
            .for_each(|cell| *cell = 0);
        Some(cells)
    }
}

#[derive(Default)]
struct Merit {
    /// The levels that it held, as a run and a level; and those that it held in their right cells.
    levels: BTreeSet<(usize, usize)>,
    exact: BTreeSet<(usize, usize)>,
    marks: BTreeSet<i32>,
    /// It held about as many of each marble as a level has, in whatever order.
    is_alike: bool,
    /// The plainest layouts come first.
    rank: usize,
}

/// Tries every layout on every list. `games` are those to learn from.
pub fn holders(games: &[&CastsRun]) -> Vec<Holder> {
    let mut merits: BTreeMap<(Variable, Layout), Merit> = BTreeMap::new();
    let mut lengths: BTreeMap<&Variable, BTreeSet<usize>> = BTreeMap::new();
    for (run, game) in games.iter().enumerate() {
        let (levels, spiral) = (&game.right.levels, game.case.spiral);
        let is_print = game.run.answer == Answer::Printed;
        let budget = 2_000_000 / spiral.last();
        for pause in game.pauses.iter().take(budget) {
            lengths.entry(&pause.variable).or_default().insert(pause.value.items().len());
            for (rank, layout) in
                Layout::all(&pause.value, &pause.numbers, spiral).into_iter().enumerate()
            {
                let Some(cells) = layout.cells(&pause.value, &pause.numbers, spiral) else {
                    continue;
                };
                let marbles = marbles_of(&cells);
                let level = levels.iter().position(|level| level.marbles == marbles);
                let level = level.filter(|_| is_telling(&marbles) || is_print && marbles.len() > 1);
                let is_grid = matches!(layout.order, Order::Grid { .. });
                let is_alike = match is_print {
                    true => {
                        shows_marbles(game, &pause.value, &layout, &cells) && !marbles.is_empty()
                    }
                    false => layout.is_plain() && is_alike(&cells, &levels[0].marbles),
                };
                if level.is_none() && !is_alike {
                    continue;
                }
                let merit = merits.entry((pause.variable.clone(), layout)).or_default();
                merit.rank = rank;
                merit.is_alike |= is_alike && (first_gap(&cells) != Some(0) || is_grid);
                if let Some(level) = level {
                    merit.levels.insert((run, level));
                    merit.exact.extend(first_gap(&cells).is_none().then_some((run, level)));
                    merit.marks.extend(cells.iter().filter(|&&cell| cell > 3));
                }
            }
        }
    }
    // A list that grows and shrinks has no spare room: what is in it counts.
    merits.retain(|(variable, layout), _| {
        let has_end = matches!(&layout.order, Order::Line { end, .. } if *end != End::OfList);
        !has_end || lengths[variable].range(1..).count() <= games.len()
    });
    // Where nothing ever gets past the start, whatever looks like marbles may be them, gone wrong.
    let is_stuck = merits.values().flat_map(|merit| &merit.levels).all(|&(_, level)| level == 0);
    let is_print = games.iter().any(|game| game.run.answer == Answer::Printed);
    merits.retain(|_, merit| !merit.levels.is_empty() || merit.is_alike && (is_stuck || is_print));
    best_of_each(merits)
}

fn is_alike(cells: &[i32], right: &[i32]) -> bool {
    // A table of rows or columns has as many 1s, 2s and 3s, but goes higher. So may the shark's cell.
    let goes_higher = cells.iter().filter(|&&cell| cell > 3).count() > 1;
    let marbles = &marbles_of(cells);
    let count =
        |marbles: &[i32], number| marbles.iter().filter(|&&marble| marble == number).count();
    let apart: usize = (1..=3).map(|it| count(marbles, it).abs_diff(count(right, it))).sum();
    !goes_higher && is_telling(marbles) && 2 * apart <= right.len()
}

/// One layout for each variable, or for each of its two buffers.
fn best_of_each(merits: BTreeMap<(Variable, Layout), Merit>) -> Vec<Holder> {
    let mut ranked: Vec<_> = merits.into_iter().collect();
    ranked.sort_by_key(|(_, it)| (std::cmp::Reverse((it.levels.len(), it.exact.len())), it.rank));
    let mut holders: Vec<Holder> = Vec::new();
    for ((variable, layout), merit) in ranked {
        let is_other_buffer = |known: &Layout| {
            !merit.levels.is_empty()
                && known.order == layout.order
                && *known != layout
                && (known.buffer.is_some(), known.field.is_some())
                    == (layout.buffer.is_some(), layout.field.is_some())
        };
        if holders.iter().all(|known| known.variable != variable || is_other_buffer(&known.layout))
        {
            holders.push(Holder { variable, layout, marks: merit.marks });
        }
    }
    holders
}
