//! Sixteen bytes at a time.

use wide::u8x16;

pub const LANES: usize = 16;

/// One bit for each lane that holds `byte`.
pub fn matching(lanes: u8x16, byte: u8) -> u32 {
    lanes.simd_eq(u8x16::splat(byte)).to_bitmask()
}
