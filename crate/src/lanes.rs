//! Sixteen bytes at a time.

use wide::u8x16;

pub const LANES: usize = 16;

/// The bytes from `at` on, with zeros past the end.
#[inline(always)]
pub fn load(bytes: &[u8], at: usize) -> u8x16 {
    let rest = bytes.get(at..).unwrap_or_default();
    u8x16::from_array(rest.first_chunk().copied().unwrap_or_else(|| padded(rest)))
}

#[cold]
fn padded(rest: &[u8]) -> [u8; LANES] {
    let mut lanes = [0; LANES];
    lanes[..rest.len()].copy_from_slice(rest);
    lanes
}

/// One bit for each lane that holds `byte`.
#[inline(always)]
pub fn matching(lanes: u8x16, byte: u8) -> u32 {
    lanes.simd_eq(u8x16::splat(byte)).to_bitmask()
}
