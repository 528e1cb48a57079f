//! Following: from prints, from recordings of any quality, and from real programs.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod prints;

use guseul::{Options, Solution};

fn solution(text: &str, variant: &str) -> Solution {
    let options = Options { variant: Some(variant.into()), ..Options::default() };
    Solution::new(text.into(), options).unwrap()
}
