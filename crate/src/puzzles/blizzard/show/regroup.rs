//! The regroup, as a wave along the line. Each run in turn becomes its pair where it lies, and
//! pushes or pulls those after it, so no marble passes another.
//!
//! ```text
//! [1 1 1][2][3 3]  ─▶  (3 1)[2][3 3]  ─▶  (3 1)(1 2)[3 3]  ─▶  (3 1)(1 2)(2 3)
//! ```

use super::animation::{Glow, Moment, Step};
use crate::scene::ease::{between, hump, lerp, smooth};
use std::ops::Range;

/// The share of the step in which the runs are marked, before the wave sets out.
const MARKING: f32 = 0.1;

/// A run on its way to becoming a pair.
pub struct Group {
    /// Of its first marble and its last.
    pub places: Range<f32>,
    pub length: usize,
    pub marble: u8,
    /// From 0, a run, to 1, a pair.
    pub turned: f32,
}

pub fn seconds(runs: usize) -> f32 {
    (1.0 + 0.15 * runs as f32).min(4.0)
}

/// The wave starts slowly enough to be read, and gathers speed.
fn turned(run: usize, runs: usize, time: f32) -> f32 {
    const SECONDS_EACH: f32 = 0.6;
    let share = SECONDS_EACH / seconds(runs);
    let reached = |run: usize| run as f32 / (run as f32 + 10.0 + runs as f32 / 4.0);
    let start = lerp(MARKING, 0.99 - share, reached(run) / reached(runs));
    smooth(between(time, start, start + share))
}

pub fn animate(step: &Step, moment: &mut Moment, time: f32) {
    let (before, after) = (&step.before.line, &step.after.line);
    let (runs, marked) = (before.runs().count(), between(time, 0.0, MARKING));
    let (mut first, mut read) = (0.0, 0);
    (moment.marked, moment.cleared) = (marked, between(time, 0.85, 1.0));
    for (index, (run, marble)) in before.runs().enumerate() {
        let (length, turned) = (run.len(), turned(index, runs, time));
        first += (run.start - read) as f32 * (1.0 - turned);
        let last = first + lerp(length as f32 - 1.0, 1.0, turned);
        // What the step really wrote, which after a mistake is not the pair.
        let written = |at: usize, overflow: u8| {
            if at < step.after.capacity { after.at(at) } else { overflow }
        };
        let (count, number) =
            (written(2 * index, length.min(255) as u8), written(2 * index + 1, marble));
        for merged in 0..length - 1 {
            let place = lerp(first, last, merged as f32 / (length - 1) as f32);
            let place = lerp(place, first, between(turned, 0.0, 0.6));
            moment.add_marble(place, marble, 1.0 - between(turned, 0.2, 0.6), 1.0);
        }
        if length == 1 {
            moment.add_marble(first - 0.5 * (1.0 - turned), count, turned, 1.0);
        } else {
            moment.add_marble(first, count, between(turned, 0.5, 1.0), 1.0);
        }
        moment.add_marble(last, if turned < 0.5 { marble } else { number }, 1.0, 1.0);
        let strength = marked * (0.35 + 0.85 * hump(turned));
        moment.glows.push(Glow { places: first..last, marble, strength });
        moment.groups.push(Group { places: first..last, length, marble, turned });
        (first, read) = (last + 1.0, run.end);
    }
    // Only a mistake leaves marbles that no run accounts for.
    for index in 2 * runs..after.marbles().len() {
        moment.add_marble(index as f32, after.at(index), 1.0, moment.cleared);
    }
}
