//! Sixteen bytes at a time.

use wide::u8x16;

pub const LANES: usize = 16;

/// The bytes from `at` on, with zeros past the end.
#[inline(always)]
pub fn load(bytes: &[u8], at: usize) -> u8x16 {
    match bytes.get(at..).and_then(<[u8]>::first_chunk) {
        Some(&chunk) => u8x16::from_array(chunk),
        None => load_end(bytes, at),
    }
}

#[cold]
fn load_end(bytes: &[u8], at: usize) -> u8x16 {
    const IN_ORDER: u8x16 =
        u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    let rest = bytes.get(at..).unwrap_or_default();
    if let Some(&last) = bytes.last_chunk() {
        let skipped = u8x16::splat((LANES - rest.len()) as u8);
        return u8x16::from_array(last).shuffle_zeroing(IN_ORDER + skipped);
    }
    let mut lanes = [0; LANES];
    lanes[..rest.len()].copy_from_slice(rest);
    u8x16::from_array(lanes)
}

/// One bit for each lane that holds `byte`.
#[inline(always)]
pub fn matching(lanes: u8x16, byte: u8) -> u32 {
    lanes.simd_eq(u8x16::splat(byte)).to_bitmask()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loads_zeros_past_the_end() {
        for length in 0..40 {
            let bytes: Vec<u8> = (1..=length).collect();
            for at in 0..60 {
                let expected = std::array::from_fn(|lane| *bytes.get(at + lane).unwrap_or(&0));
                assert_eq!(load(&bytes, at).to_array(), expected);
            }
        }
    }
}
