//! Someone's program as steps, in plain data that a puzzle can draw.
//!
//! A state is a row of numbers whose meaning is the puzzle's own.

use super::run::Label;
use crate::base::words::Words;
use crate::words;
use serde::{Deserialize, Serialize};

/// More numbers than any state has.
const MOST_SLOTS: usize = 1 << 17;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Playback {
    pub steps: Vec<ProgramStep>,
    /// The source's line at each tick.
    pub lines: Vec<u32>,
    /// Every change of the program's state, in order: a tick, a slot and its new number.
    pub writes: Vec<(usize, usize, i32)>,
}

/// A tick at which the program's state is worth seeing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ProgramStep {
    pub tick: usize,
    pub heading: Option<Words>,
    pub name: Words,
    pub caption: Words,
    /// What the rules give at this step, in the puzzle's own terms.
    pub right: Vec<i32>,
    pub agrees: bool,
}

/// One side of a program's run beside the right one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Program {
    pub playback: Playback,
    /// A step for each tick.
    pub by_line: bool,
    /// The program's own board, not the right one.
    pub own: bool,
}

impl Playback {
    /// Notes the slots in which `state` differs from `last`, which it then becomes.
    pub fn write(&mut self, tick: usize, last: &mut Vec<i32>, state: &[i32]) {
        last.resize(last.len().max(state.len()), 0);
        for (slot, known) in last.iter_mut().enumerate() {
            let number = state.get(slot).copied().unwrap_or(0);
            if std::mem::replace(known, number) != number {
                self.writes.push((tick, slot, number));
            }
        }
    }

    pub fn is_sound(&self) -> bool {
        let has_tick = |step: &ProgramStep| step.tick < self.lines.len();
        !self.steps.is_empty()
            && self.steps.iter().all(has_tick)
            && self.writes.iter().all(|&(_, slot, _)| slot < MOST_SLOTS)
    }

    fn writes_until(&self, tick: usize) -> &[(usize, usize, i32)] {
        &self.writes[..self.writes.partition_point(|&(written, ..)| written <= tick)]
    }

    /// The state once `tick` has run.
    pub fn state(&self, tick: usize) -> Vec<i32> {
        let mut state = Vec::new();
        for &(_, slot, number) in self.writes_until(tick) {
            state.resize(state.len().max(slot + 1), 0);
            state[slot] = number;
        }
        state
    }

    /// The last tick, up to `tick`, that changed one of these slots.
    pub fn last_write(&self, tick: usize, slots: &[usize]) -> Option<usize> {
        let write = self.writes_until(tick).iter().rfind(|(_, slot, _)| slots.contains(slot));
        write.map(|&(tick, ..)| tick)
    }
}

impl Program {
    pub fn steps(&self) -> usize {
        if self.by_line { self.playback.lines.len() } else { self.playback.steps.len() }
    }

    pub fn tick(&self, index: usize) -> usize {
        if self.by_line { index } else { self.playback.steps[index].tick }
    }

    /// Where one of the playback's steps is.
    pub fn index_of(&self, step: usize) -> usize {
        if self.by_line { self.playback.steps[step].tick } else { step }
    }

    /// The playback's step that the program is at, or is working towards; and whether it is there.
    pub fn step(&self, index: usize) -> (usize, bool) {
        let steps = &self.playback.steps;
        if !self.by_line {
            return (index, true);
        }
        let next = steps.partition_point(|step| step.tick < index).min(steps.len() - 1);
        (next, steps[next].tick <= index)
    }

    pub fn caption(&self, index: usize) -> Words {
        let (step, is_there) = self.step(index);
        let ProgramStep { caption, name: Words { en, ko }, .. } = &self.playback.steps[step];
        if is_there { caption.clone() } else { words!("On its way to: {en}", "진행 중: {ko}") }
    }

    pub fn label(&self, index: usize, seconds: f32) -> Label {
        let (step, _) = self.step(index);
        let ProgramStep { heading, name, .. } = self.playback.steps[step].clone();
        if !self.by_line {
            return Label { heading, name, points: 0, seconds };
        }
        let line = self.playback.lines[index];
        let opens = index > 0 && self.step(index - 1).0 != step;
        let heading = opens.then_some(name);
        Label { heading, name: words!("line {line}", "{line}번째 줄"), points: 0, seconds: 0.1 }
    }
}
