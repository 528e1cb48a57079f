//! The ways in which programs keep the marbles, and how to read each as cells in snail order.

use crate::base::spiral::Spiral;
use crate::recording::{Value, Variable};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layout {
    /// Of two buffers, `boards[t]`, which one.
    pub buffer: Option<usize>,
    /// Of several things in a cell, `line[i].colour`, which one.
    pub field: Option<usize>,
    pub order: Order,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    /// `board[row][column]`, with `margin` unused rows and columns first.
    Grid { margin: usize, is_transposed: bool },
    /// `line[i]`, from index `first`.
    Line { first: usize, end: End },
    /// From the outside in.
    Reversed,
    /// `board[row * N + column]`.
    Flat,
    /// `(count, colour)` for each run, or the other way round.
    Runs { count: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    OfList,
    /// A roomy array may hold anything past the last cell.
    OfBoard,
    /// A variable holds the index of the last marble, or of the one after it.
    At {
        variable: Variable,
        is_inclusive: bool,
    },
}

/// The numbers that stood beside a list, one of which may be its length.
pub type Numbers = [(Variable, i32)];

/// How many lists deep a value goes.
fn depth(value: &Value) -> usize {
    let items = value.items();
    let inner = items.iter().take(2).map(depth).max().unwrap_or(0);
    usize::from(matches!(value, Value::List(_))) + inner
}

impl Layout {
    /// Every layout that a value of this shape could have, the plainest first.
    pub fn all(value: &Value, numbers: &Numbers, spiral: Spiral) -> Vec<Self> {
        let length = value.items().len();
        let grids = || {
            let grid = |(is_transposed, margin)| Order::Grid { margin, is_transposed };
            [(false, 0), (false, 1), (true, 0), (true, 1)].map(grid).to_vec()
        };
        let lines = |length: usize| {
            let mut ends = vec![End::OfList];
            if length >= spiral.last() {
                ends.push(End::OfBoard);
                for (variable, _) in numbers.iter().filter(|&&(_, number)| number > 3) {
                    let at = |is_inclusive| End::At { variable: variable.clone(), is_inclusive };
                    ends.extend([at(false), at(true)]);
                }
            }
            let lines = ends
                .into_iter()
                .flat_map(|end| [0, 1].map(|first| Order::Line { first, end: end.clone() }));
            lines.chain([Order::Reversed, Order::Flat]).collect::<Vec<_>>()
        };
        let mut all = Vec::new();
        let mut add = |buffer, field, orders: Vec<Order>| {
            all.extend(orders.into_iter().map(|order| Self { buffer, field, order }));
        };
        match depth(value) {
            1 => add(None, None, lines(length)),
            2 => {
                add(None, None, grids());
                add(None, None, vec![Order::Runs { count: 0 }, Order::Runs { count: 1 }]);
                (0..3)
                    .for_each(|field| add(None, Some(field), lines(length.min(spiral.last() - 1))));
                let buffers = value.items().iter().enumerate().filter(|_| length == 2);
                buffers.for_each(|(at, buffer)| add(Some(at), None, lines(buffer.items().len())));
            }
            3 => (0..2).for_each(|index| {
                add(None, Some(index), grids());
                add(Some(index), None, grids());
            }),
            _ => {}
        }
        all
    }

    /// Whether each item is one cell. A table of places fits the other layouts by chance.
    pub fn is_plain(&self) -> bool {
        self.field.is_none() && !matches!(self.order, Order::Runs { .. })
    }

    /// From cell 1 on, without the zeros at the end.
    pub fn cells(&self, value: &Value, numbers: &Numbers, spiral: Spiral) -> Option<Vec<i32>> {
        let Value::List(items) = self.buffer.map_or(Some(value), |at| value.items().get(at))?
        else {
            return None;
        };
        let number = |cell: &Value| match (self.field, cell) {
            (_, Value::Unknown) => Some(0),
            (Some(field), _) => cell.items().get(field)?.number(),
            (None, _) => cell.number(),
        };
        let places = || (1..=spiral.last()).map(|number| spiral.cell(number));
        // A line that was never cut is given up at some length.
        let longest = 4 * spiral.last();
        let mut cells: Vec<i32> = match &self.order {
            &Order::Grid { margin, is_transposed } => places()
                .map(|cell| if is_transposed { cell.transposed() } else { cell })
                .map(|cell| {
                    let row = items.get(cell.row as usize + margin)?;
                    number(row.items().get(cell.column as usize + margin)?)
                })
                .collect::<Option<_>>()?,
            Order::Line { first, end } => {
                let end = match end {
                    End::OfList => longest,
                    End::OfBoard => first + spiral.last(),
                    End::At { variable, is_inclusive } => {
                        let &(_, end) = numbers.iter().find(|(known, _)| known == variable)?;
                        usize::try_from(end).ok()?.min(longest) + usize::from(*is_inclusive)
                    }
                };
                items.iter().take(end).skip(*first).map(number).collect::<Option<_>>()?
            }
            Order::Reversed => {
                let has_shark = items.len() == spiral.size().area();
                let inwards = items.get(..items.len().min(longest) - usize::from(has_shark))?;
                inwards.iter().rev().map(number).collect::<Option<_>>()?
            }
            Order::Flat => places()
                .map(|cell| number(items.get(spiral.size().index(cell))?))
                .collect::<Option<_>>()?,
            &Order::Runs { count } => {
                let run = |run: &Value| {
                    let [count, marble] =
                        [count, 1 - count].map(|at| run.items().get(at)?.number());
                    Some(std::iter::repeat_n(marble?, usize::try_from(count?).ok()?))
                };
                let runs: Vec<_> = items.iter().take(longest).map(run).collect::<Option<_>>()?;
                runs.into_iter().flatten().take(longest).collect()
            }
        };
        cells.truncate(cells.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1));
        Some(cells)
    }
}
