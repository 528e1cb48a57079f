//! Prints the samples of the native tests, one to a line as JSON, for the module's tests.

#![allow(clippy::unwrap_used)]

#[path = "../tests/naive/mod.rs"]
mod naive;

use naive::samples::{blizzard, escape, snail};

fn main() {
    for samples in [escape, blizzard, snail] {
        samples(&mut |sample| println!("{}", serde_json::to_string(&sample).unwrap()));
    }
}
