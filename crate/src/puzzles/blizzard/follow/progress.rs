//! Which parts of a solution a program has right, and whether the next is only not written yet.

use super::holders::Holder;
use super::layout::Order;
use super::looks::{Alignment, Habits};
use super::snail::Table;
use super::words;
use crate::base::words::{Words, fixed};
use crate::puzzle::following::Answer;
use crate::puzzles::blizzard::rules::Phase;

const PARTS: [(&str, Phase); 5] = [
    ("read", Phase::Start),
    ("strike", Phase::Strike),
    ("slide", Phase::Slide),
    ("explode", Phase::Explode),
    ("regroup", Phase::Regroup),
];
/// A call that takes no more ticks than this is an empty function.
const EMPTY_CALL: usize = 4;

pub struct Progress {
    pub done: Vec<&'static str>,
    /// How many of the parts, from the first, it has ever done.
    written: usize,
    /// It does nothing wrong: it only leaves phases out.
    is_harmless: bool,
}

impl Progress {
    pub fn new(alignments: &[Alignment], habits: &Habits, tables: &[Table]) -> Self {
        let has_shown = |&(_, phase): &_| alignments.iter().any(|it| it.has_shown(phase));
        let written = PARTS.iter().rposition(has_shown).map_or(0, |last| last + 1);
        let failing = alignments.iter().filter(|it| it.game.run.answer != Answer::Right);
        let faults: Vec<_> = failing.filter_map(|it| Some((it, it.fault(habits)?))).collect();
        let is_sound = |&&(_, phase): &&(&str, Phase)| {
            faults.iter().all(|(it, fault)| it.game.right.steps[fault.step].phase != phase)
        };
        let mut done: Vec<_> =
            PARTS[..written].iter().filter(is_sound).map(|part| part.0).collect();
        let has_wrong_table = tables.iter().any(|table| table.wrong_cell.is_some());
        let has_snail = !tables.is_empty() || habits.holders.len() > 1 || done.contains(&"slide");
        let is_line = |it: &Holder| !matches!(it.layout.order, Order::Grid { .. });
        let has_line = alignments.iter().flat_map(|it| &it.looks).any(|look| {
            look.level.is_some() && !look.cells.is_empty() && is_line(&habits.holders[look.holder])
        });
        done.extend(has_line.then_some("line"));
        done.extend((has_snail && !has_wrong_table).then_some("snail"));
        done.extend(
            alignments.iter().all(|it| it.game.run.answer == Answer::Right).then_some("all"),
        );
        let is_harmless = !has_wrong_table
            && faults.iter().all(|(_, fault)| {
                fault.is_left_out
                    && fault.work.as_ref().is_none_or(|it| it.ticks.len() <= EMPTY_CALL)
            });
        Self { done, written, is_harmless }
    }

    /// For a half-written program: how far it is right, and what is next.
    pub fn words(&self) -> Option<Words> {
        let &(_, next) =
            PARTS.get(self.written).filter(|_| self.written > 0 && self.is_harmless)?;
        let mut names: Vec<_> = PARTS[..self.written].iter().map(|it| words::phase(it.1)).collect();
        let snail = fixed("the snail", "달팽이 순서");
        if self.done.contains(&"snail") {
            names.insert(1, snail);
        } else if next == Phase::Strike {
            return Some(words::progress(&names, &snail));
        }
        Some(words::progress(&names, &words::phase(next)))
    }
}
