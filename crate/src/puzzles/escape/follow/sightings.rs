//! The moments at which a program may be handing on a position: it adds something to a list, or
//! calls a function. Each comes with the numbers that were at hand.

use crate::puzzle::following::{Answer, Observed};
use crate::recording::{Change, Edit, Memory, TickKind, Value, Variable};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Channel {
    List(Variable),
    Calls(Rc<str>),
}

/// Where one number is to be found.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// Among the numbers of the item that is added, or of the call's arguments.
    Given(usize),
    /// Among those of a variable.
    Held(Variable, usize),
}

impl Slot {
    pub fn variable(&self) -> Option<&Variable> {
        if let Self::Held(variable, _) = self { Some(variable) } else { None }
    }
}

pub struct Sighting {
    pub tick: usize,
    pub numbers: BTreeMap<Slot, i32>,
}

/// The numbers in a small value, in order. A board stands for the rows and columns of its R and B.
pub fn numbers_of(value: &Value) -> Vec<i32> {
    const MOST: usize = 12;
    let items = value.items();
    if items.len() >= 3 && signs(&items[1]).take(3).any(|sign| sign == '#') {
        let find = |marble| {
            let place =
                |(row, cells)| Some([row, signs(cells).position(|sign| sign == marble)? as i32]);
            (0..).zip(items).take(70).find_map(place).unwrap_or([-1, -1])
        };
        return [find('R'), find('B')].concat();
    }
    let numbers: Vec<_> = match value {
        Value::List(_) if items.len() <= MOST => {
            items.iter().flat_map(numbers_of).take(MOST + 1).collect()
        }
        // A position may be a key such as "1,2,3,4".
        Value::Text(text) if text.len() <= MOST => {
            text.split([',', ' ']).map_while(|it| it.parse().ok()).collect()
        }
        _ => Vec::from_iter(value.number()),
    };
    if numbers.len() <= MOST { numbers } else { Vec::new() }
}

/// The signs of a row, whether it is a text or a list.
fn signs(row: &Value) -> impl Iterator<Item = char> {
    let first =
        |cell: &Value| if let Value::Text(text) = cell { text.chars().next() } else { None };
    let text = if let Value::Text(text) = row { &**text } else { "" };
    text.chars().chain(row.items().iter().map(move |cell| first(cell).unwrap_or(' ')))
}

pub fn held<'a>(
    variables: impl Iterator<Item = &'a (Variable, Value)>,
) -> impl Iterator<Item = (Slot, i32)> {
    variables.flat_map(|(variable, value)| {
        numbers_of(value)
            .into_iter()
            .enumerate()
            .map(|(index, it)| (Slot::Held(variable.clone(), index), it))
    })
}

/// The numbers of each item that a change adds.
fn added(change: &Change, memory: &Memory, answer: Answer) -> Vec<Vec<i32>> {
    match (&change.edit, &change.path[..]) {
        (Edit::Splice { items, .. }, _) => items.iter().map(numbers_of).collect(),
        (Edit::Set(print), []) if answer == Answer::Printed => vec![numbers_of(print)],
        (_, []) => Vec::new(),
        // `visited[rx][ry][bx][by] = true`
        (_, path @ [_, _, _, _, ..]) => vec![path.iter().map(|&index| index as i32).collect()],
        // `queue[rear] = …`, or one field of that.
        (_, &[index, ..]) => {
            let item = memory.get(&change.variable).and_then(|list| list.items().get(index));
            Vec::from_iter(item.map(numbers_of))
        }
    }
}

/// Up to `most` sightings on each channel that is `wanted`.
pub fn sightings(
    run: &Observed,
    most: usize,
    wanted: impl Fn(&Channel) -> bool,
) -> BTreeMap<Channel, Vec<Sighting>> {
    let mut all: BTreeMap<Channel, Vec<Sighting>> = BTreeMap::new();
    run.recording.replay(run.span.clone(), |now, memory| {
        let tick = &run.recording.ticks[now];
        let is_entry = tick.kind == TickKind::Entry;
        let mut note = |channel: Channel, items: &dyn Fn() -> Vec<Vec<i32>>| {
            if !wanted(&channel) {
                return;
            }
            let known = all.entry(channel).or_default();
            for given in if known.len() < most { items() } else { Vec::new() } {
                let given =
                    given.into_iter().enumerate().map(|(index, it)| (Slot::Given(index), it));
                let numbers =
                    held(memory.visible_from(usize::from(is_entry))).chain(given).collect();
                known.push(Sighting { tick: now, numbers });
            }
        };
        if let Some(function) =
            run.recording.blocks[tick.call].function.clone().filter(|_| is_entry)
        {
            let argument =
                |change: &Change| memory.get(&change.variable).map_or(Vec::new(), numbers_of);
            return note(Channel::Calls(function), &|| {
                vec![tick.changes.iter().flat_map(argument).collect()]
            });
        }
        let is_same_item = |one: &Change, next: &Change| {
            one.variable == next.variable
                && !one.path.is_empty()
                && one.path.first() == next.path.first()
        };
        for change in tick.changes.chunk_by(is_same_item).map(|changes| &changes[0]) {
            note(Channel::List(change.variable.clone()), &|| added(change, memory, run.answer));
        }
    });
    all
}

/// The start is often built by hand, with other fields than the rest. Its numbers cannot be read then.
pub fn without_odd_start(mut seen: Vec<Sighting>) -> Vec<Sighting> {
    let given = |it: &Sighting| it.numbers.keys().filter(|slot| slot.variable().is_none()).count();
    if matches!(&seen[..], [first, second, ..] if given(first) != given(second)) {
        seen.remove(0);
    }
    seen
}
