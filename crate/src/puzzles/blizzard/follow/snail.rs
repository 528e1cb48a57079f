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
    let place = |item: &Value| match item.leaves(3)?[..] {
        // In a map, the number comes first.
        [row, column] | [_, row, column] => Some((row.number()?, column.number()?)),
        _ => None,
    };
    let items = value.items().iter().take(spiral.last() + 2);
    let places: Vec<_> = items.map(|item| place(item).unwrap_or_default()).collect();
    let inwards: Vec<_> = places.iter().take(spiral.last()).rev().copied().collect();
    let lists = [&places[..], places.get(1..)?, places.get(2..).unwrap_or_default(), &inwards];
    let right = ways().flat_map(|way| {
        lists.map(|list| {
            (1..=spiral.last())
                .zip(list)
                .take_while(|&(it, place)| way(spiral.cell(it)) == *place)
                .count()
        })
    });
    Some((places.iter().collect::<BTreeSet<_>>().len(), right.max()?))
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
