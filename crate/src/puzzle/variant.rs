//! One judge's version of a puzzle.

use crate::base::words::Words;
use serde::Serialize;
use std::fmt;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Variant {
    pub id: &'static str,
    /// The problem's title, and where people know it from.
    pub name: &'static Words,
    pub source: &'static Words,
    /// The problem's page on its judge.
    pub address: &'static str,
    /// What sets it apart.
    pub gist: &'static Words,
    /// The rule that is its own, to follow those of its puzzle.
    pub rule: &'static Words,
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id)
    }
}
