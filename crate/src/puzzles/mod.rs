//! The list of puzzles, and a folder for each.

mod blizzard;
mod escape;
mod snail;

use crate::puzzle::Puzzle;

/// Every puzzle, in the order in which they are offered a text.
pub static PUZZLES: &[&Puzzle] = &[&escape::PUZZLE, &blizzard::PUZZLE, &snail::PUZZLE];
