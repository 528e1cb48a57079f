//! Seeded random numbers that are the same on every machine.
//!
//! fastrand draws a `usize` with as many bits as the machine has, so the module and the command
//! line would differ. Here every index is drawn with 64.

use std::ops::RangeBounds;

pub struct Rng(fastrand::Rng);

impl Rng {
    pub fn with_seed(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn bool(&mut self) -> bool {
        self.0.bool()
    }

    pub fn u8(&mut self, range: impl RangeBounds<u8>) -> u8 {
        self.0.u8(range)
    }

    pub fn u32(&mut self, range: impl RangeBounds<u32>) -> u32 {
        self.0.u32(range)
    }

    pub fn i32(&mut self, range: impl RangeBounds<i32>) -> i32 {
        self.0.i32(range)
    }

    pub fn usize(&mut self, range: impl RangeBounds<usize>) -> usize {
        let bounds = [range.start_bound(), range.end_bound()];
        let [start, end] = bounds.map(|bound| bound.map(|&index| index as u64));
        self.0.u64((start, end)) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|index| items.swap(index, self.usize(..=index)));
    }
}
