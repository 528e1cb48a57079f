//! The table in which a program keeps the snail order, if it has one.

use super::looks::Alignment;
use crate::base::grid::Cell;
use crate::base::spiral::Spiral;
use crate::recording::{Value, Variable};
use std::collections::BTreeSet;

/// More entries than a table of directions or a practice input's casts have.
const FEWEST_ENTRIES: usize = 7;

pub struct Table {
    pub variable: Variable,
    /// The tick by which it is made.
    pub tick: usize,
    /// The first cell, by its number, that it gets wrong.
    pub wrong_cell: Option<usize>,
}

/// The tables as they are when the casts begin. Of `known` variables, any shape will do.
pub fn tables(alignment: &Alignment, known: &[Table]) -> Vec<Table> {
    let (run, spiral) = (alignment.game.run, alignment.game.case.spiral);
    let Some(last) = run.span.end.checked_sub(1) else { return Vec::new() };
    let tick = alignment.casts.map_or(last, |casts| casts.ticks.start);
    let mut tables = Vec::new();
    run.recording.replay(tick..tick + 1, |_, memory| {
        for (variable, value) in memory.all() {
            let is_known = known.iter().any(|table| table.variable == *variable);
            let readings = [cells_listed(value, spiral), cells_numbered(value, spiral)];
            let best = readings.into_iter().flatten().max_by_key(|&(_, right)| right);
            if let Some((_, right)) = best
                .filter(|&(entries, _)| is_known || known.is_empty() && entries >= FEWEST_ENTRIES)
            {
                let wrong_cell = (right < spiral.last()).then_some(right + 1);
                tables.push(Table { variable: variable.clone(), tick, wrong_cell });
            }
        }
    });
    // One that is still being filled is not wrong yet.
    let later = run.recording.ticks_in(tick + 1..run.span.end);
    tables.retain(|table| !later.iter().any(|it| it.changes_variable(&table.variable)));
    tables
}

/// Every way to give a cell: from 0 or from 1, the row first or the column.
fn ways() -> impl Iterator<Item = impl Fn(Cell) -> (i32, i32)> {
    [(0, false), (0, true), (1, false), (1, true)].into_iter().map(|(margin, is_transposed)| {
        move |cell: Cell| {
            let cell = if is_transposed { cell.transposed() } else { cell };
            (cell.row + margin, cell.column + margin)
        }
    })
}

/// Of a list of cells, `order[k] = (row, column)`: how many it has, and how many are right.
fn cells_listed(value: &Value, spiral: Spiral) -> Option<(usize, usize)> {
    let numbers =
        |item: &Value| -> Option<_> { item.leaves(3)?.iter().map(|leaf| leaf.number()).collect() };
    let items = value.items().iter().take(spiral.last() + 2);
    let items: Vec<Vec<i32>> = items.map(|item| numbers(item).unwrap_or_default()).collect();
    // A map has each cell's number before its row and column, or after them.
    let readings = [(None, 0), (None, 1), (Some(0), 1), (Some(2), 0)].map(|(number, row)| {
        let mut items: Vec<_> = items.iter().collect();
        items.sort_by_key(|item| number.and_then(|at: usize| item.get(at)));
        let place = |item: &Vec<i32>| Some((*item.get(row)?, *item.get(row + 1)?));
        let places: Vec<_> = items.into_iter().map(|it| place(it).unwrap_or_default()).collect();
        (places.iter().collect::<BTreeSet<_>>().len(), cells_in_order(&places, spiral))
    });
    readings.into_iter().max_by_key(|&(entries, right)| (right, entries))
}

/// The list may open with the shark's cell and an unused one, or go from the outside in.
fn cells_in_order(places: &[(i32, i32)], spiral: Spiral) -> usize {
    let inwards: Vec<_> = places.iter().take(spiral.last()).rev().copied().collect();
    let from = |first| places.get(first..).unwrap_or_default();
    let lists = [places, from(1), from(2), &inwards];
    let right = ways().flat_map(|way| {
        let is_right = move |&(number, place): &(usize, &_)| way(spiral.cell(number)) == *place;
        lists.map(|list| (1..=spiral.last()).zip(list).take_while(&is_right).count())
    });
    right.max().unwrap_or(0)
}

/// Of a grid of numbers, `number[row][column] = k`: how many it has, and how many are right.
fn cells_numbered(value: &Value, spiral: Spiral) -> Option<(usize, usize)> {
    let at =
        |(row, column)| value.items().get(row as usize)?.items().get(column as usize)?.number();
    let mut numbers = BTreeSet::new();
    let right = ways().filter_map(|way| {
        let row: Vec<_> =
            (1..=spiral.last()).map(|it| at(way(spiral.cell(it)))).collect::<Option<_>>()?;
        numbers.extend(row.iter().copied());
        let counts_by = |step| {
            1 + row.windows(2).take_while(|pair| pair[1].wrapping_sub(pair[0]) == step).count()
        };
        Some(counts_by(1).max(counts_by(-1)))
    });
    let right = right.max()?;
    Some((numbers.len(), right))
}
