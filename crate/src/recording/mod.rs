//! What someone's program did on one input, as plain data. It knows no puzzle and no language.
//!
//! A run is a row of ticks. Each is one stretch of one line, with the changes that it made. Blocks
//! say how the ticks nest in calls and loops.
//!
//! ```text
//! line    60   61   20   21   22   21   22   21   61   62
//! loop                   └───────────────────┘
//! call              └────────────────────────┘
//! ```

mod builder;
mod events;
mod memory;
mod prints;
mod value;

pub use memory::Memory;
pub use value::Value;

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

/// Lines of the source, from 1.
pub type LineSet = BTreeSet<u32>;

#[derive(Default)]
pub struct Recording {
    pub ticks: Vec<Tick>,
    /// The first is the whole program. A block comes before those within it.
    pub blocks: Vec<Block>,
    pub outline: Outline,
    /// The recorder stopped the program, which had more to do.
    pub is_cut: bool,
}

pub struct Tick {
    pub line: u32,
    pub kind: TickKind,
    /// The innermost block, and the innermost that is no loop.
    pub block: usize,
    pub call: usize,
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TickKind {
    Statement,
    /// A function gets its parameters.
    Entry,
    /// The caller's line goes on after a call.
    Return,
}

/// A name in the source. Every call of a function has the same variables.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variable {
    pub name: Rc<str>,
    /// Empty for a global.
    pub function: Rc<str>,
}

pub struct Change {
    pub variable: Variable,
    /// The block of the call that owns it.
    pub call: usize,
    pub path: Vec<usize>,
    pub edit: Edit,
}

pub enum Edit {
    Set(Value),
    Splice { start: usize, removed: usize, items: Vec<Value> },
}

pub struct Block {
    /// The function's name; `None` for a loop, and empty for the whole program.
    pub function: Option<Rc<str>>,
    /// The line of the call, or the loop's own.
    pub line: u32,
    pub lines: RangeInclusive<u32>,
    pub parent: usize,
    pub ticks: Range<usize>,
    /// The first tick of each pass of a loop.
    pub passes: Vec<usize>,
    pub is_innermost: bool,
}

/// The lines that statements span.
#[derive(Default)]
pub struct Outline {
    pub loops: Vec<RangeInclusive<u32>>,
    pub branches: Vec<RangeInclusive<u32>>,
    pub wrapped: Vec<RangeInclusive<u32>>,
}

impl Tick {
    pub fn changes_variable(&self, variable: &Variable) -> bool {
        self.changes.iter().any(|change| change.variable == *variable)
    }
}

impl Block {
    pub fn is_loop(&self) -> bool {
        self.function.is_none()
    }

    /// Which pass of the loop a tick is in, from 0.
    pub fn pass_at(&self, tick: usize) -> usize {
        self.passes.partition_point(|&start| start <= tick).saturating_sub(1)
    }

    pub fn pass(&self, index: usize) -> Range<usize> {
        let start = |index| self.passes.get(index).copied().unwrap_or(self.ticks.end);
        start(index)..start(index + 1)
    }
}

impl Recording {
    /// The blocks round a tick, the innermost first, without the whole program.
    pub fn blocks_round(&self, tick: usize) -> impl Iterator<Item = &Block> {
        let innermost = self.ticks.get(tick).map(|tick| tick.block);
        std::iter::successors(innermost, |&index| Some(self.blocks[index].parent))
            .take_while(|&index| index > 0)
            .map(|index| &self.blocks[index])
    }

    pub fn ticks_in(&self, span: Range<usize>) -> &[Tick] {
        self.ticks.get(span.start..span.end.min(self.ticks.len())).unwrap_or_default()
    }

    /// The lines whose statements ran.
    pub fn lines_in(&self, span: Range<usize>) -> LineSet {
        let statements = self.ticks_in(span).iter().filter(|tick| tick.kind != TickKind::Entry);
        statements.map(|tick| tick.line).collect()
    }

    pub fn line_at(&self, tick: usize) -> u32 {
        self.ticks.get(tick).or(self.ticks.last()).map_or(0, |tick| tick.line)
    }
}
