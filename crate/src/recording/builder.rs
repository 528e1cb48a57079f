//! From a recorder's events to ticks and blocks.

use super::events::{Event, Values, events};
use super::{Block, Change, Edit, Recording, Tick, TickKind, Variable};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// More than any recorder writes.
const MOST_EVENTS: usize = 400_000;

pub struct Builder {
    recording: Recording,
    /// The blocks that have begun and not ended, the outermost first; and those that are no loops.
    open: Vec<usize>,
    calls: Vec<usize>,
    names: BTreeSet<Rc<str>>,
}

impl Recording {
    pub fn read(text: &str) -> Self {
        let (mut builder, mut values) = (Builder::new(), Values::new());
        for event in events(text).take(MOST_EVENTS) {
            let outline = &mut builder.recording.outline;
            match event {
                Event::Line(line) => builder.statement(line),
                Event::Call(name, first, last) => builder.enter(&name, first..=last),
                Event::Return(_) => builder.leave(),
                Event::Set(depth, name, path, value) => {
                    builder.change(depth, &name, path, Edit::Set(values.of(&value)));
                }
                Event::Splice(depth, name, path, start, removed, items) => {
                    let items = items.iter().map(|item| values.of(item)).collect();
                    builder.change(depth, &name, path, Edit::Splice { start, removed, items });
                }
                Event::Cut(()) => builder.recording.is_cut = true,
                Event::Loop(first, last) => outline.loops.push(first..=last),
                Event::Branch(first, last) => outline.branches.push(first..=last),
                Event::Wrapped(first, last) => outline.wrapped.push(first..=last),
            }
        }
        builder.finish()
    }
}

impl Builder {
    pub fn new() -> Self {
        let (open, calls, names) = (Vec::new(), vec![0], BTreeSet::new());
        let mut builder = Self { recording: Recording::default(), open, calls, names };
        builder.begin(Some("".into()), 0, 0..=u32::MAX);
        builder
    }

    pub fn finish(mut self) -> Recording {
        self.end_from(0);
        self.recording
    }

    fn innermost(&self) -> usize {
        self.open.last().copied().unwrap_or(0)
    }

    fn call(&self) -> usize {
        self.calls.last().copied().unwrap_or(0)
    }

    fn begin(&mut self, function: Option<Rc<str>>, line: u32, lines: RangeInclusive<u32>) {
        let (parent, now) = (self.innermost(), self.recording.ticks.len());
        let blocks = &mut self.recording.blocks;
        blocks.get_mut(parent).into_iter().for_each(|parent| parent.is_innermost = false);
        self.open.push(blocks.len());
        let (ticks, passes) = (now..now, Vec::new());
        blocks.push(Block { function, line, lines, parent, ticks, passes, is_innermost: true });
    }

    /// Ends all but the first `kept` open blocks.
    fn end_from(&mut self, kept: usize) {
        for index in self.open.drain(kept..) {
            self.recording.blocks[index].ticks.end = self.recording.ticks.len();
        }
    }

    fn tick(&mut self, line: u32, kind: TickKind) {
        let (block, call) = (self.innermost(), self.call());
        self.recording.ticks.push(Tick { line, kind, block, call, changes: Vec::new() });
    }

    pub fn statement(&mut self, line: u32) {
        let blocks = &self.recording.blocks;
        let is_left =
            |&&index: &&usize| blocks[index].is_loop() && !blocks[index].lines.contains(&line);
        self.end_from(self.open.len() - self.open.iter().rev().take_while(is_left).count());
        while let Some(lines) = self.next_loop_round(line) {
            self.begin(None, *lines.start(), lines);
        }
        self.count_pass(line);
        self.tick(line, TickKind::Statement);
    }

    /// The largest loop that holds the line, within the innermost open block.
    fn next_loop_round(&self, line: u32) -> Option<RangeInclusive<u32>> {
        let outer = &self.recording.blocks[self.innermost()];
        let is_within = |lines: &&RangeInclusive<u32>| {
            let is_same = outer.is_loop() && **lines == outer.lines;
            outer.lines.contains(lines.start()) && outer.lines.contains(lines.end()) && !is_same
        };
        let round = self.recording.outline.loops.iter().filter(|lines| lines.contains(&line));
        round.filter(is_within).max_by_key(|lines| lines.end() - lines.start()).cloned()
    }

    /// A pass begins at the loop's own line, once some line of the body follows that.
    fn count_pass(&mut self, line: u32) {
        let Recording { ticks, blocks, .. } = &mut self.recording;
        let Some(last) = ticks.last() else { return };
        let block = &mut blocks[last.block];
        let is_in_body = line != block.line && block.lines.contains(&line);
        if block.is_loop() && last.line == block.line && is_in_body {
            block.passes.push(ticks.len() - 1);
        }
    }

    fn enter(&mut self, function: &str, lines: RangeInclusive<u32>) {
        let (name, first) = (self.name(function), *lines.start());
        let from = self.recording.ticks.last().map_or(first, |tick| tick.line);
        self.begin(Some(name), from, lines);
        self.calls.push(self.innermost());
        self.tick(first, TickKind::Entry);
    }

    fn leave(&mut self) {
        let call = self.call();
        if let Some(kept) = self.open.iter().rposition(|&block| block == call && call > 0) {
            self.end_from(kept);
            self.calls.pop();
            self.tick(self.recording.blocks[call].line, TickKind::Return);
        }
    }

    pub fn change(&mut self, depth: usize, name: &str, path: Vec<usize>, edit: Edit) {
        let Some(&call) = self.calls.get(depth) else { return };
        let function = self.recording.blocks[call].function.clone().unwrap_or_default();
        let variable = Variable { name: self.name(name), function };
        if let Some(tick) = self.recording.ticks.last_mut() {
            tick.changes.push(Change { variable, call, path, edit });
        }
    }

    /// One copy of each name.
    fn name(&mut self, name: &str) -> Rc<str> {
        self.names.get(name).cloned().unwrap_or_else(|| {
            let name = Rc::<str>::from(name);
            self.names.insert(name.clone());
            name
        })
    }
}
