//! The known mistakes, each as the right solution with one part replaced.

mod contrast;
pub mod drop;
mod search;
pub mod solver;
mod tilt;

use crate::puzzle::mistake::Mistake;

pub const MISTAKES: &[Mistake] = &[
    drop::BOTH_DROP_WINS,
    drop::RED_PLUGS_HOLE,
    tilt::ZERO_FOR_HOLE,
    tilt::START_CELLS_SOLID,
    tilt::MARBLES_OVERLAP,
    tilt::RED_ALWAYS_FIRST,
    tilt::WRONG_ONE_STEPS_BACK,
    search::VISITED_RED_ONLY,
    search::VISITED_PER_MARBLE,
    drop::BLUE_DROP_ABORTS,
    drop::BLUE_DROP_CONTINUES,
    search::LIMIT_11,
    search::LIMIT_9,
    search::LIMIT_NONE,
    search::LIMIT_10,
];
