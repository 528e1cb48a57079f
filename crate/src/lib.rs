//! Guseul solves, animates and tests solutions of the Marble Escape, Blizzard and Snail puzzles.
//!
//! Data flows one way:
//!
//! ```text
//! text ──▶ Case ──▶ Run ──▶ Scene ──wasm──▶ canvas
//!            ├──▶ hunt ◀──▶ someone's program
//!            └──▶ follow ◀── its Recording
//! ```
//!
//! So do imports: docs/dev/architecture.md lists the layers, and `tests/layers.rs` holds them to it.
//!
//! ```
//! use guseul::{Options, Solution};
//!
//! let solution = Solution::new("3 5\n#####\n#BOR#\n#####".into(), Options::default())?;
//! assert_eq!(solution.output(), "1");
//! # Ok::<(), guseul::Refusal>(())
//! ```

pub mod base;
pub mod follow;
pub mod hunt;
pub mod puzzle;
pub mod puzzles;
pub mod recording;
pub mod scene;
pub mod solution;
pub mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use puzzle::options::Options;
pub use puzzles::PUZZLES;
pub use solution::Solution;
pub use text::Refusal;
