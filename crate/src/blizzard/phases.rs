//! Slide, explode and regroup, as rules about the line.
//!
//! Each compares several marbles with their neighbours at once, which gives a bit mask. For slide
//! and regroup, the mask picks from a table the shuffle that gathers the marbles worth keeping.

use super::line::{Line, PADDING};
use crate::lanes::{LANES, matching};
use std::ops::Range;
use wide::u8x16;

/// How many marbles one shuffle takes: regrouped, eight can fill all sixteen lanes.
const CHUNK: usize = 8;
pub const EXPLOSIVE_RUN: usize = 4;

/// Sixteen marbles and the one after them. The line's padding leaves one at every marble.
type Window = [u8; LANES + 1];

#[inline(always)]
fn marbles_in([marbles @ .., _]: &Window) -> u8x16 {
    u8x16::from_array(*marbles)
}

/// One bit for each marble that equals the next.
#[inline(always)]
fn equal_to_next(window: &Window) -> u32 {
    let [_, next @ ..] = window;
    marbles_in(window).simd_eq(u8x16::from_array(*next)).to_bitmask()
}

/// For each mask, the places of its clear bits in order, one to a byte.
static CLEAR_BITS: [u64; 256] = {
    let mut table = [0; 256];
    let mut mask = 0;
    while mask < 256 {
        let mut place = CHUNK;
        while place > 0 {
            place -= 1;
            if mask >> place & 1 == 0 {
                table[mask] = table[mask] << 8 | place as u64;
            }
        }
        mask += 1;
    }
    table
};

#[inline(always)]
fn to_lanes(bytes: u64) -> u8x16 {
    u8x16::from_array(u128::from(bytes).to_le_bytes())
}

/// Closes every gap: shuffles through the unsettled stretch, then moves the rest as one block.
#[inline(always)]
pub fn slide(line: &mut Line) {
    /// A block move costs about as much as shuffling this many marbles.
    const SHORT_TAIL: usize = 48;
    if line.unsettled.is_empty() {
        return;
    }
    let Range { start, end } = line.unsettled;
    let stop = if line.length - end < SHORT_TAIL { line.length } else { end };
    let cells = &mut line.cells[..];
    let (mut read, mut write) = (start, start);
    while read < stop
        && let Some(window) = cells[read..].first_chunk()
    {
        let chunk = marbles_in(window);
        let gaps = matching(chunk, 0) as u8;
        let kept = chunk.shuffle_zeroing(to_lanes(CLEAR_BITS[gaps as usize]));
        // Only a chunk is written: the marbles after it have yet to be read.
        if let Some(room) = cells[write..].first_chunk_mut::<CHUNK>() {
            *room = kept.to_array().as_chunks().0[0];
        }
        write += gaps.count_zeros() as usize;
        read += CHUNK;
    }
    if read < line.length {
        cells.copy_within(read..line.length, write);
        write += line.length - read;
    }
    line.unsettled = start..(end + 1 - (line.length - write)).min(write);
    line.cut(write);
}

/// One wave: takes out every run of four or more, and tells `burst` of each. Whether there was any.
#[inline(always)]
pub fn explode(line: &mut Line, mut burst: impl FnMut(Range<usize>, u8)) -> bool {
    /// The masks of sixteen marbles show the runs of four that start at the first fourteen.
    const STRIDE: usize = LANES + 2 - EXPLOSIVE_RUN;
    let Range { start, end } = std::mem::take(&mut line.unsettled);
    let mut at = start.saturating_sub(EXPLOSIVE_RUN - 1);
    while at < end
        && let Some(window) = line.cells[at..].first_chunk()
    {
        let equal = equal_to_next(window) & !matching(marbles_in(window), 0);
        let starts = equal & equal >> 1 & equal >> 2;
        if starts == 0 {
            at += STRIDE;
            continue;
        }
        let first = at + starts.trailing_zeros() as usize;
        let marble = line.cells[first];
        at = first + line.cells[first..].iter().take_while(|&&next| next == marble).count();
        line.remove(first..at);
        burst(first..at, marble);
    }
    !line.unsettled.is_empty()
}

/// Writes to `pairs` the length and number of each run of `line`, up to `capacity` marbles.
#[inline(always)]
pub fn regroup(line: &Line, pairs: &mut Line, capacity: usize) {
    /// Only a mistake lets a run grow so long that its length does not fit in a cell.
    const MOST_CARRIED: u32 = u8::MAX as u32 - CHUNK as u32;
    if pairs.cells.len() < capacity + PADDING {
        pairs.cells.resize(capacity + PADDING, 0);
    }
    let mut unread = &line.cells[..line.length + LANES];
    let mut room = &mut pairs.cells[..capacity + LANES];
    // The marbles of a run that began in an earlier chunk.
    let mut carried = 0_u32;
    while let Some(window) = unread.first_chunk()
        && let Some([written @ .., _]) = room.first_chunk_mut::<{ LANES + 1 }>()
    {
        let equal = equal_to_next(window) as u8;
        let ends = CLEAR_BITS[equal as usize];
        // Byte by byte, each run's end less the end before it.
        let lengths = ends.wrapping_sub(ends << 8).wrapping_add(u64::from(carried + 1));
        let marbles = marbles_in(window).shuffle_zeroing(to_lanes(ends));
        *written = u8x16::interleave_low(to_lanes(lengths), marbles).to_array();
        carried = match equal {
            u8::MAX => MOST_CARRIED.min(carried + CHUNK as u32),
            _ => equal.leading_ones(),
        };
        room = &mut room[2 * equal.count_zeros() as usize..];
        unread = &unread[CHUNK..];
    }
    let length = capacity - room.len().saturating_sub(LANES);
    pairs.cut(length);
    // A length next to its number, next to a different number: no four in a row can be equal.
    pairs.unsettled = 0..0;
}
