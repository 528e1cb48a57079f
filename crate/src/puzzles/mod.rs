//! The list of puzzles, and a folder for each.

mod blizzard;
mod escape;
mod snail;

use crate::puzzle::lesson::Teacher;
use crate::puzzle::{Puzzle, Variant};
use crate::text::Refusal;
use crate::words;

/// Every puzzle, in the order in which they are offered a text.
pub static PUZZLES: &[&Puzzle] = &[&escape::PUZZLE, &blizzard::PUZZLE, &snail::PUZZLE];

/// Apart from the puzzles, so that a build which never asks for a lesson leaves them all out.
pub static TEACHERS: &[Teacher] = &[escape::learn::teach, blizzard::learn::teach];

pub fn variants() -> impl Iterator<Item = Variant> {
    PUZZLES.iter().flat_map(|puzzle| puzzle.variants).copied()
}

pub fn variant_named(id: &str) -> Result<Variant, Refusal> {
    variants().find(|variant| variant.id == id).ok_or_else(|| {
        let known = variants().map(|variant| variant.id).collect::<Vec<_>>().join(", ");
        Refusal::bad_option(words!(
            "There is no variant “{id}”. Choose from {known}.",
            "“{id}” 규칙은 없습니다. {known} 중에서 고르세요."
        ))
    })
}
