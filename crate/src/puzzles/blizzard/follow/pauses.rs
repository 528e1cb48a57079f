//! The moments at which a list is worth a look: when a call or a loop that changed it has ended.
//! In the middle of a loop over the cells, it is neither what it was nor what it will be.

use super::layout::Numbers;
use crate::puzzle::following::{Answer, Observed};
use crate::recording::{Block, LineSet, Memory, Recording, TickKind, Value, Variable};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

/// A practice input has fewer casts and waves than this, and more rows.
const MANY_PASSES: usize = 7;
const MOST_PAUSES: usize = 20_000;

/// A call, a loop or a statement: the same one in every run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Call(Rc<str>),
    Loop(u32),
    Statement(u32),
}

impl Site {
    pub fn of(block: &Block) -> Self {
        block.function.clone().map_or(Self::Loop(block.line), Self::Call)
    }
}

pub struct Pause {
    pub site: Site,
    /// The ticks of the call, the loop or the statement that has just ended.
    pub ticks: Range<usize>,
    pub variable: Variable,
    pub value: Value,
    pub numbers: Rc<Numbers>,
}

/// The lines of the loops that go over the cells.
pub fn cell_loops(practice: &[Observed]) -> LineSet {
    let mut lines = LineSet::new();
    for run in practice {
        // A walk round the snail takes longer with each ring. The casts and the waves do not.
        let is_walk = |block: &Block| {
            let is_part = 2 * block.ticks.len() < run.span.len();
            is_part && block.passes.len() > 1 && 5 * block.pass(0).len() < 3 * block.pass(1).len()
        };
        let is_over_cells = |it: &&Block| it.passes.len() >= MANY_PASSES || is_walk(it);
        lines.extend(run.recording.blocks.iter().filter(is_over_cells).map(|block| block.line));
    }
    lines
}

pub fn numbers_in(memory: &Memory) -> Rc<Numbers> {
    let number = |(variable, value): &(Variable, Value)| Some((variable.clone(), value.number()?));
    memory.visible().filter_map(number).collect()
}

/// For each block, whether it is a loop over the cells, or within one.
pub fn in_cell_loops(recording: &Recording, cell_loops: &LineSet) -> Vec<bool> {
    let mut inside = vec![false];
    for block in &recording.blocks[1..] {
        inside.push(inside[block.parent] || block.is_loop() && cell_loops.contains(&block.line));
    }
    inside
}

pub fn pauses(run: &Observed, cell_loops: &LineSet) -> Vec<Pause> {
    let Recording { ticks, blocks, is_cut, .. } = run.recording;
    let in_cell_loop = in_cell_loops(run.recording, cell_loops);
    let is_broken_off = *is_cut || run.answer == Answer::Unfinished;
    let end = run.span.end.min(ticks.len() - usize::from(is_broken_off && !ticks.is_empty()));
    let (mut pauses, mut last_changes) = (Vec::new(), BTreeMap::new());
    run.recording.replay(run.span.start..end, |now, memory| {
        let tick = &ticks[now];
        // A parameter is only another name for what the caller has.
        let changes = tick.changes.iter().filter(|_| tick.kind != TickKind::Entry);
        last_changes.extend(changes.map(|change| (&change.variable, now)));
        let mut pause = |site: Site, ticks: Range<usize>| {
            let mut numbers = None;
            for (&variable, _) in last_changes.iter().filter(|&(_, tick)| ticks.contains(tick)) {
                if let Some(value @ Value::List(_)) =
                    memory.get(variable).filter(|_| pauses.len() < MOST_PAUSES)
                {
                    let numbers = numbers.get_or_insert_with(|| numbers_in(memory)).clone();
                    let (site, ticks) = (site.clone(), ticks.clone());
                    pauses.push(Pause {
                        site,
                        ticks,
                        variable: variable.clone(),
                        value: value.clone(),
                        numbers,
                    });
                }
            }
        };
        let (mut index, innermost) = (tick.block, &blocks[tick.block]);
        let is_busy = in_cell_loop[index] || innermost.is_loop() && innermost.is_innermost;
        if !tick.changes.is_empty() && !is_busy {
            pause(Site::Statement(tick.line), now..now + 1);
        }
        while index > 0 && blocks[index].ticks.end == now + 1 {
            let block = &blocks[index];
            if !in_cell_loop[block.parent] {
                pause(Site::of(block), block.ticks.clone());
            }
            index = block.parent;
        }
    });
    pauses
}
