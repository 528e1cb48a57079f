//! What each tick changed, to show beside its line.

use crate::recording::{Change, Edit, Recording, Value};
use std::fmt::Write;

const MOST_SHOWN: usize = 6;

/// One text for each tick, with a line for each change: `board[3][1] = 2`, `queue ← [1, 2]`.
pub fn of_each_tick(recording: &Recording) -> Vec<String> {
    let mut texts = Vec::with_capacity(recording.ticks.len());
    recording.replay(0..usize::MAX, |tick, memory| {
        let changes = &recording.ticks[tick].changes;
        let mut lines: Vec<String> = Vec::new();
        for of_one in changes.chunk_by(|one, next| one.variable == next.variable).take(MOST_SHOWN) {
            let variable = &of_one[0].variable;
            let whole = || {
                format!("{} = {}", variable.name, memory.get(variable).unwrap_or(&Value::Unknown))
            };
            match of_one {
                [_] | [_, _] => {
                    lines.extend(of_one.iter().map(|it| part(it).unwrap_or_else(whole)))
                }
                _ => lines.push(whole()),
            }
        }
        lines.dedup();
        texts.push(lines.join("\n"));
    });
    texts
}

/// `None` where the whole variable says it better.
fn part(change: &Change) -> Option<String> {
    let mut text = change.variable.name.to_string();
    change.path.iter().try_for_each(|index| write!(text, "[{index}]")).ok()?;
    match &change.edit {
        Edit::Set(value) => Some(format!("{text} = {value}")),
        Edit::Splice { removed: 0, items, .. } if items.len() == 1 => {
            Some(format!("{text} ← {}", items[0]))
        }
        Edit::Splice { .. } => None,
    }
}
