//! Curves from 0 to 1.

use std::ops::Range;

/// How far `time` is through the stretch `from` to `to`.
pub fn between(time: f32, from: f32, to: f32) -> f32 {
    ((time - from) / (to - from)).clamp(0.0, 1.0)
}

pub fn smooth(time: f32) -> f32 {
    time * time * (3.0 - 2.0 * time)
}

/// Goes smoothly from 0 to 1 while `time` is in `stage`.
pub fn during(stage: Range<f32>, time: f32) -> f32 {
    smooth(between(time, stage.start, stage.end))
}

pub fn slowing(time: f32) -> f32 {
    1.0 - (1.0 - time) * (1.0 - time)
}

/// Up to 1 at the middle, and back to 0.
pub fn hump(time: f32) -> f32 {
    4.0 * time * (1.0 - time)
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
