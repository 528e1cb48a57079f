//! A set of texts that keeps only their hashes.

use std::hash::{DefaultHasher, Hasher};

pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

/// Sorted: there are a few thousand at most, and a hash set would add to the module's size.
#[derive(Default)]
pub struct Fingerprints(Vec<u64>);

impl Fingerprints {
    pub fn contains(&self, text: &str) -> bool {
        self.0.binary_search(&fingerprint(text.as_bytes())).is_ok()
    }

    /// Whether the text is new.
    pub fn insert(&mut self, text: &str) -> bool {
        let print = fingerprint(text.as_bytes());
        self.0.binary_search(&print).map_err(|at| self.0.insert(at, print)).is_err()
    }
}
