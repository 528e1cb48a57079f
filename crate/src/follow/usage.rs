//! How often each line ran, in all the runs together.

use super::source::Source;
use crate::recording::{Recording, TickKind};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Usage {
    counts: BTreeMap<u32, usize>,
}

impl Usage {
    pub fn new<'a>(recordings: impl Iterator<Item = &'a Recording>) -> Self {
        let mut usage = Self::default();
        for tick in recordings.flat_map(|recording| &recording.ticks) {
            if tick.kind == TickKind::Statement {
                *usage.counts.entry(tick.line).or_default() += 1;
            }
        }
        usage
    }

    pub fn count(&self, line: u32) -> usize {
        self.counts.get(&line).copied().unwrap_or(0)
    }

    /// Whether it is a loop or a branch that is never entered.
    pub fn is_never_entered(&self, source: &Source, line: u32) -> bool {
        source.body(line).is_some_and(|first| self.count(first) == 0)
    }

    /// Whether it is a branch that is entered every time.
    pub fn is_always_entered(&self, source: &Source, line: u32) -> bool {
        let is_branch = source.loop_over(line) != Some(line);
        is_branch && source.body(line).is_some_and(|first| self.count(first) >= self.count(line))
    }
}
