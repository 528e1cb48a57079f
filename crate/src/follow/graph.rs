//! Which lines a line depends on: those that made what it reads, and those that let it run.

use super::source::Source;
use crate::puzzle::following::Clues;
use crate::recording::{Change, Edit, LineSet, Recording, TickKind, Variable};
use std::collections::BTreeMap;

const LAST_TICKS: usize = 8;

#[derive(Default)]
pub struct Writers {
    /// The lines that changed a variable while things went wrong, and before that.
    pub during: LineSet,
    pub before: LineSet,
    /// One line set it to a few numbers, as a table of directions is set.
    pub is_table: bool,
}

pub struct Graph<'a> {
    recording: &'a Recording,
    source: &'a Source<'a>,
    pub writers: BTreeMap<Variable, Writers>,
    /// The lines that set a table of steps which leans one way.
    pub lopsided: LineSet,
    /// The lines that ran for the first time just as things went wrong.
    pub fresh: LineSet,
    /// For each line that ran, the block of a call that it ran in.
    calls: BTreeMap<u32, usize>,
    /// For each line, those that ran in the calls that it made while things went wrong.
    callees: BTreeMap<u32, LineSet>,
}

impl<'a> Graph<'a> {
    pub fn new(recording: &'a Recording, source: &'a Source, clues: &Clues) -> Self {
        let (writers, lopsided, fresh, calls, callees) = Default::default();
        let mut graph = Self { recording, source, writers, lopsided, fresh, calls, callees };
        for (index, tick) in recording.ticks.iter().enumerate().take(clues.span.end) {
            let (call, is_during) = (&recording.blocks[tick.call], index >= clues.span.start);
            let is_entry = tick.kind == TickKind::Entry;
            // A parameter gets its value from the caller's line.
            let line = if is_entry { call.line } else { tick.line };
            let is_first = !is_entry && graph.calls.insert(line, tick.call).is_none();
            if is_first && index + LAST_TICKS >= clues.span.end {
                graph.fresh.insert(line);
            }
            if call.ticks.start >= clues.span.start && !is_entry {
                graph.callees.entry(call.line).or_default().insert(line);
            }
            for change in &tick.changes {
                let writers = graph.writers.entry(change.variable.clone()).or_default();
                let table = table_of(change);
                let leans = table.as_deref().is_some_and(is_lopsided);
                let is_written_out = leans
                    && source.words(line).filter(|it| ["0", "1", "2"].contains(it)).count() >= 4;
                graph.lopsided.extend(is_written_out.then_some(line));
                let is_only = writers.during.iter().chain(&writers.before).all(|&it| it == line);
                writers.is_table = table.is_some() && is_only && !is_entry;
                if is_during { &mut writers.during } else { &mut writers.before }.insert(line);
            }
        }
        graph
    }

    /// The lines that had run by the time that things went wrong.
    pub fn lines(&self) -> impl Iterator<Item = u32> {
        self.calls.keys().copied().filter(|&line| line > 0)
    }

    pub fn writes(&self, line: u32) -> impl Iterator<Item = &Variable> {
        let is_its = move |it: &Writers| it.during.contains(&line) || it.before.contains(&line);
        self.writers.iter().filter(move |(_, it)| is_its(it)).map(|(variable, _)| variable)
    }

    /// The variables that a line names: its function's own, or else globals, or else any.
    pub fn variables(&self, line: u32) -> impl Iterator<Item = (&Variable, &Writers)> {
        let call = self.calls.get(&line).map(|&call| &self.recording.blocks[call]);
        let function = call.and_then(|call| call.function.clone()).unwrap_or_default();
        self.source.words(line).filter_map(move |word| {
            let named = self.writers.iter().filter(|(variable, _)| *variable.name == *word);
            named.max_by_key(|(it, _)| (it.function == function, it.function.is_empty()))
        })
    }

    /// The head over a line, or else the call that led to it.
    pub fn controller(&self, line: u32) -> Option<u32> {
        let call = &self.recording.blocks[*self.calls.get(&line)?];
        self.source.head_over(line, &call.lines).or(Some(call.line).filter(|&line| line > 0))
    }

    pub fn callees(&self, line: u32) -> impl Iterator<Item = u32> {
        self.callees.get(&line).into_iter().flatten().copied()
    }

    /// The lines that could have cut short the loop on `line`.
    pub fn jumps_out_of(&self, line: u32) -> impl Iterator<Item = u32> {
        let body = self.source.outline.loops.iter().find(|lines| *lines.start() == line).cloned();
        let is_jump =
            move |&it: &u32| self.source.jumps(it) && self.source.loop_over(it) == Some(line);
        body.into_iter().flatten().take(1000).filter(is_jump)
    }
}

/// The numbers of a change that sets a whole variable to a few different ones.
fn table_of(change: &Change) -> Option<Vec<i32>> {
    let (Edit::Set(value), []) = (&change.edit, &change.path[..]) else { return None };
    let numbers: Vec<_> = value.leaves(16)?.iter().filter_map(|leaf| leaf.number()).collect();
    (numbers.len() >= 4 && numbers.iter().any(|&it| it != numbers[0])).then_some(numbers)
}

/// A table of the four directions goes forwards as often as backwards, and half its steps are 0.
fn is_lopsided(table: &[i32]) -> bool {
    let count = |step| table.iter().filter(|&&it| it == step).count();
    let (moves, axes) = (count(1) + count(-1), table.len() / 4);
    let is_steps = table.iter().all(|it| it.unsigned_abs() <= 2) && count(0) > 0 && axes <= 2;
    is_steps && (count(1) != count(-1) || moves != 2 * axes)
}
