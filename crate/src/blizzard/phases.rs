//! Slide, explode and regroup, as rules about the line.
//!
//! Each compares several marbles with their neighbours at once, which gives a bit mask. For slide
//! and regroup, the mask picks from a table the shuffle that gathers the marbles worth keeping.

use super::line::{Line, PADDING};
use crate::lanes::{LANES, matching};
use std::ops::Range;
use wide::bytemuck::cast;
use wide::{u8x16, u64x2};

/// A table for masks of sixteen marbles would be too large, so each half is looked up by itself.
const HALF: usize = LANES / 2;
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
        let mut place = HALF;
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
fn from_halves(near: u64, far: u64) -> u8x16 {
    cast(u64x2::from_array([near, far]))
}

/// The marbles at the places given for each half, moved to the front of that half.
#[inline(always)]
fn gather(marbles: u8x16, near: u64, far: u64) -> u8x16 {
    const HALF_FURTHER: u64 = u64::from_le_bytes([HALF as u8; HALF]);
    marbles.shuffle_zeroing(from_halves(near, far + HALF_FURTHER))
}

#[inline(always)]
fn store<const WIDTH: usize>(room: &mut [u8], at: usize, marbles: [u8; WIDTH]) {
    if let Some(cells) = room[at..].first_chunk_mut() {
        *cells = marbles;
    }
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
        let marbles = marbles_in(window);
        let [near, far, ..] = matching(marbles, 0).to_le_bytes();
        let kept: [[u8; HALF]; 2] =
            cast(gather(marbles, CLEAR_BITS[near as usize], CLEAR_BITS[far as usize]));
        let room = &mut cells[write..][..LANES];
        store(room, 0, kept[0]);
        store(room, near.count_zeros() as usize, kept[1]);
        write += (near.count_zeros() + far.count_zeros()) as usize;
        read += LANES;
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

/// The runs that end in half a window.
struct Runs {
    /// The place of each one's last marble, and its length, one to a byte.
    ends: u64,
    lengths: u64,
    count: usize,
}

impl Runs {
    /// `open` is how many marbles came before that belong to the first run. It is moved on.
    #[inline(always)]
    fn of(equal_to_next: u8, open: &mut u32) -> Self {
        /// Only a mistake lets a run grow so long that its length does not fit in a cell.
        const MOST_OPEN: u32 = u8::MAX as u32 - HALF as u32;
        let ends = CLEAR_BITS[equal_to_next as usize];
        // Byte by byte, each run's end less the end before it.
        let lengths = ends.wrapping_sub(ends << 8).wrapping_add(u64::from(*open + 1));
        *open = match equal_to_next {
            u8::MAX => MOST_OPEN.min(*open + HALF as u32),
            _ => equal_to_next.leading_ones(),
        };
        Self { ends, lengths, count: equal_to_next.count_zeros() as usize }
    }
}

/// Writes to `pairs` the length and number of each run of `line`, up to `capacity` marbles.
#[inline(always)]
pub fn regroup(line: &Line, pairs: &mut Line, capacity: usize) {
    if pairs.cells.len() < capacity + PADDING {
        pairs.cells = vec![0; capacity + PADDING];
    }
    let mut unread = &line.cells[..line.length + LANES];
    let mut room = &mut pairs.cells[..capacity + PADDING];
    let mut open = 0;
    while room.len() > PADDING
        && let Some(window) = unread.first_chunk()
    {
        let [near, far, ..] = equal_to_next(window).to_le_bytes();
        let (near, far) = (Runs::of(near, &mut open), Runs::of(far, &mut open));
        let lengths = from_halves(near.lengths, far.lengths);
        let marbles = gather(marbles_in(window), near.ends, far.ends);
        store(room, 0, lengths.interleave_low(marbles).to_array());
        store(room, 2 * near.count, lengths.interleave_high(marbles).to_array());
        room = &mut room[2 * (near.count + far.count)..];
        unread = &unread[LANES..];
    }
    let length = capacity - room.len().saturating_sub(PADDING);
    pairs.cut(length);
    // A length next to its number, next to a different number: no four in a row can be equal.
    pairs.unsettled = 0..0;
}
