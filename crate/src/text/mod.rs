//! Pasted text to its lines of data, and errors that have a place. docs/input.md has the principles.
//!
//! ```text
//! as pasted    // 마법 2:&nbsp;[３, １],  ← the second
//! plain        // 마법 2: [3, 1],  <- the second
//! tokens       word number label number number list-end mark word word
//! data line    3 1
//! ```
//!
//! What runs once for each line is marked for inlining. The page's light module is optimised for
//! size, and would otherwise take half as long again to read a small case.

mod error;
mod gutter;
mod lines;
mod plain;
pub mod prose;
mod sheet;
mod strays;
mod tokens;

pub use error::{Code, Place, Refusal};
pub use lines::{DataLine, Dress, Lines, Pair};
pub use sheet::Sheet;
pub use tokens::{Number, RowFinder, ends_word, is_separator};

/// The most text we read, in bytes.
pub const TEXT_LIMIT: usize = 8 << 20;
