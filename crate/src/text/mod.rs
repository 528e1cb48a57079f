//! Pasted text to cases.
//!
//! `tokens` and `decoration` peel each line down to its numbers or its row of cells, and `lines`
//! collects what is left. `cases` then offers those lines to each puzzle's reader, and with `asides`
//! accounts for every line that no reader took. docs/input.md states the principles.

mod decoration;
mod error;
mod line;
mod lines;
mod numbers;
pub mod tokens;

pub use error::{Code, Fault, Place, Refusal};
pub use line::{Kind, Line};
pub use lines::Lines;
pub use numbers::{Number, Numbers};

/// The most text we read, in bytes.
pub const TEXT_LIMIT: usize = 8 << 20;
