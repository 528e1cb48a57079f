//! Following: from prints and from written recordings. `cli/following.rs` has real programs.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod prints;
mod recordings;

use guseul::{Options, Solution};

fn solution(text: &str, variant: &str) -> Solution {
    let options = Options { variant: Some(variant.into()), ..Options::default() };
    Solution::new(text.into(), options).unwrap()
}
