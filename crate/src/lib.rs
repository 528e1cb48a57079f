//! Guseul solves, animates and tests solutions of the Marble Escape, Blizzard and Snail puzzles.
//!
//! Data flows one way:
//!
//! ```text
//! text ──input──▶ Case ──▶ Run ──▶ Scene ──wasm──▶ canvas
//!                  └──▶ hunt ◀──▶ someone's program
//! ```
//!
//! ```
//! use guseul::{Options, Solution};
//!
//! let solution = Solution::new("3 5\n#####\n#BOR#\n#####".into(), Options::default())?;
//! assert_eq!(solution.output(), "1");
//! # Ok::<(), guseul::Refusal>(())
//! ```

mod blizzard;
mod escape;
pub mod grid;
pub mod hunt;
pub mod input;
mod lanes;
pub mod overview;
pub mod puzzle;
pub mod run;
pub mod scene;
mod snail;
mod solution;
mod timeline;
#[cfg(target_arch = "wasm32")]
mod wasm;
pub mod words;

pub use input::Refusal;
pub use run::Options;
pub use solution::Solution;

/// Every puzzle, in the order in which they are offered a text.
pub static PUZZLES: &[&puzzle::Puzzle] = &[&escape::PUZZLE, &blizzard::PUZZLE, &snail::PUZZLE];
