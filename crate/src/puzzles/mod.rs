//! The list of puzzles, and a folder for each.

mod blizzard;
mod escape;
mod snail;

use crate::puzzle::following::Following;
use crate::puzzle::lesson::Teacher;
use crate::puzzle::mistake::Mistake;
use crate::puzzle::{Puzzle, Variant};
use crate::text::Refusal;
use crate::words;

/// Every puzzle, in the order in which they are offered a text.
pub static PUZZLES: &[&Puzzle] = &[&escape::PUZZLE, &blizzard::PUZZLE, &snail::PUZZLE];

// Apart from the puzzles, so that the light build, which never asks for them, leaves them out.
static FOLLOWED: &[&Following] = &[&escape::follow::FOLLOWING, &blizzard::follow::FOLLOWING];
pub static TEACHERS: &[Teacher] = &[escape::learn::teach, blizzard::learn::teach];

/// `None` where the puzzle's programs are not followed.
pub fn following(variant: Variant) -> Option<&'static Following> {
    FOLLOWED.iter().copied().find(|following| following.variants.contains(&variant))
}

/// A variant does not know its puzzle, so that the puzzle's own parts can use it.
impl Variant {
    pub fn puzzle(self) -> &'static Puzzle {
        PUZZLES.iter().find(|puzzle| puzzle.has(self)).unwrap_or(&PUZZLES[0])
    }

    pub fn mistakes(self) -> impl Iterator<Item = &'static Mistake> {
        self.puzzle().mistakes(self)
    }
}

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
