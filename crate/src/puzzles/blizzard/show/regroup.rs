//! The regroup, in three stages. The array lifts its runs to the shelf. Each pair then drops from
//! its run, while both rows keep still. Last, the board is filled from the pairs, a cell at a time
//! and with no marble moving, and those that it has no room for fall off the array's end.
//!
//! ```text
//!                     1 1 1   2    3 3       1 1 1   2    3 3
//! 1 1 1 2 3 3   ─▶     · ·   · ·   · ·  ─▶    3 1   1 2   2 3
//! ```

use super::animation::Step;
use super::moment::{Glow, Length, Marble, Moment};
use crate::scene::ease::{between, during, hump, lerp, slowing};
use std::ops::Range;

const LIFTING: Range<f32> = 0.0..0.1;
const SPREADING: Range<f32> = 0.07..0.22;
const PAIRING: Range<f32> = 0.24..0.58;
const FILLING: Range<f32> = 0.58..0.95;
/// Where there is overflow, the array turns to its end before that falls.
pub const TURNING: Range<f32> = 0.72..0.86;
const FALLING: Range<f32> = 0.88..1.0;

/// How many cells over the line the shelf is.
pub const SHELF: f32 = 1.1;
/// Only a mistake leaves a longer run. It is shown as one marble and a count.
pub const LONGEST_SHOWN: usize = 3;

pub fn seconds(runs: usize) -> f32 {
    (1.2 + 0.2 * runs as f32).min(4.0)
}

/// How far a wave along `length` places has got with the one at `index`. It starts slowly enough
/// to be read, and gathers speed.
fn wave(stage: Range<f32>, time: f32, index: usize, length: usize) -> f32 {
    const EACH: f32 = 0.1;
    let reached = |index: usize| index as f32 / (index as f32 + 16.0 + length as f32 / 4.0);
    let start = lerp(stage.start, stage.end - EACH, reached(index) / reached(length.max(1)));
    during(start..start + EACH, time)
}

/// How far the board's cell at `index` has changed from its old marble to its new one.
fn filled(step: &Step, time: f32, index: usize) -> f32 {
    let length = step.before.line.length.max(step.after.line.length).min(step.spiral.last());
    wave(FILLING, time, index.min(length), length)
}

pub fn on_board(step: &Step, moment: &mut Moment, time: f32) {
    let (before, after) = (&step.before.line, &step.after.line);
    let (paired, marked) = (step.paired(), during(LIFTING, time));
    let going = |index| between(filled(step, time, index), 0.0, 0.5);
    let coming = |index| between(filled(step, time, index), 0.5, 1.0);
    let light = 1.0 - 0.5 * during(PAIRING, time);
    for index in 0..before.length.max(after.length) {
        let (old, new) = (Marble::at(index, before.at(index)), Marble::at(index, after.at(index)));
        // Only a mistake leaves old marbles behind the pairs.
        if index >= paired && new.number != 0 {
            moment.marbles.push(new);
        } else {
            moment.marbles.push(Marble { size: 1.0 - going(index), alpha: light, ..old });
            moment.marbles.push(Marble { size: coming(index), ..new });
        }
    }
    for (first, (run, marble)) in (0..).step_by(2).zip(before.runs()) {
        moment.groups.push(Glow::over(&run, marble, marked * (1.0 - going(run.start))));
        if after.at(first) != 0 {
            moment.groups.push(Glow::over(&(first..first + 2), marble, coming(first + 1)));
        }
    }
}

pub fn in_array(step: &Step, moment: &mut Moment, time: f32) {
    let (before, after) = (&step.before.line, &step.after.line);
    let (paired, fallen) = (step.paired(), between(time, FALLING.start, FALLING.end));
    for (first, (run, marble)) in (0..).step_by(2).zip(before.runs()) {
        let dropped = wave(PAIRING, time, first, paired);
        let is_kept = after.at(first) != 0;
        let lit =
            hump(dropped) + if is_kept { hump(filled(step, time, first)) } else { -0.6 * fallen };
        let shown = during(SPREADING.end - 0.04..PAIRING.start + 0.02, time);
        moment.groups.push(Glow::over(&(first..first + 2), marble, shown * (1.0 + lit)));
        shelve(moment, &run, marble, first as f32 + 0.5, time);
        for (index, due) in [(first, run.len().min(255) as u8), (first + 1, marble)] {
            // What the step really wrote, which after a mistake may not be what was due.
            let mut new = Marble::at(index, if is_kept { after.at(index) } else { due });
            (new.size, new.height) = (slowing(dropped), 0.6 * (1.0 - dropped));
            if !is_kept {
                moment.ghosts.push(Marble { alpha: fallen, ..Marble::at(index, due) });
                new.height -= 1.4 * fallen * fallen;
                new.alpha = 1.0 - between(fallen, 0.6, 1.0);
            }
            moment.marbles.push(new);
        }
    }
    moment.marbles.extend((paired..after.length).map(|index| Marble::at(index, after.at(index))));
}

/// Lifts a run out of its cells, and sets it on the shelf round the place `middle`.
fn shelve(moment: &mut Moment, run: &Range<usize>, marble: u8, middle: f32, time: f32) {
    const SIZE: f32 = 0.75;
    const GAP: f32 = 0.57;
    let (lifted, spread) = (during(LIFTING, time), during(SPREADING, time));
    let is_long = run.len() > LONGEST_SHOWN;
    let first = middle - if is_long { GAP } else { GAP * (run.len() - 1) as f32 / 2.0 };
    for (nth, index) in run.clone().enumerate() {
        let (seat, size) =
            if is_long && nth > 0 { (first, 0.0) } else { (first + GAP * nth as f32, SIZE) };
        moment.shelf.push(Marble {
            place: lerp(index as f32, seat, spread),
            height: SHELF * lifted,
            size: lerp(1.0, size, lifted),
            ..Marble::at(index, marble)
        });
    }
    if is_long {
        let alpha = between(time, SPREADING.end, PAIRING.start);
        moment.lengths.push(Length { place: middle + 0.3, length: run.len(), alpha });
    }
}
