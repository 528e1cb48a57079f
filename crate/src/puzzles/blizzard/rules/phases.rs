//! Slide, explode and regroup, as rules about the line.
//!
//! Each takes sixteen marbles at a time, one to a lane. A comparison gives a bit for each lane, and
//! the bits pick from a table the shuffle that gathers the lanes worth keeping. Here is half a
//! vector in a regroup:
//!
//! ```text
//! lane          0  1  2  3  4  5  6  7
//! marbles       1  1  1  3  2  2  1  3 │ 2 …
//! one          -1 -1  0  0 -1  0  0  0    the next marble is equal
//! two          -1  0  0  0  0  0  0  0    and so is the one after it
//! 1 - one - two 3  2  1  1  2  1  1  1    how much is left of the run
//! continues     0  1  1  0  0  1  0  0    `one`, moved a lane on: no run starts here
//! shuffle       0  3  4  6  7             `CLEAR_BITS[continues]`: where runs start
//! lengths       3  1  2  1  1             both shuffled,
//! numbers       1  3  2  1  3
//! pairs         3 1  1 3  2 2  1 1  1 3   and interleaved
//! ```
//!
//! A slide is the same with one shuffle, whose bits are the gaps.

use super::line::{Line, PADDING};
use crate::base::lanes::{LANES, matching};
use std::ops::Range;
use wide::bytemuck::cast;
use wide::{u8x16, u64x2};

/// A table for masks of sixteen marbles would be too large, so each half is looked up by itself.
const HALF: usize = LANES / 2;
pub const EXPLOSIVE_RUN: usize = 4;

/// Sixteen marbles and the three after them. The line's padding leaves one at every marble.
type Window = [u8; LANES + EXPLOSIVE_RUN - 1];
/// How far past a stretch the window at its last marble reaches.
const OVERHANG: usize = size_of::<Window>() - 1;

fn marbles_in([marbles @ .., _, _, _]: &Window) -> u8x16 {
    u8x16::from_array(*marbles)
}

/// For each marble, whether its run goes on for one, two and three more: 255 if so, else 0.
fn run_goes_on(window: &Window) -> [u8x16; 3] {
    let ([_, second @ .., _, _], [_, _, third @ .., _], [_, _, _, fourth @ ..]) =
        (window, window, window);
    let equals = |later: &[u8; LANES]| marbles_in(window).simd_eq(u8x16::from_array(*later));
    let (one, two) = (equals(second), equals(second) & equals(third));
    [one, two, two & equals(fourth)]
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

fn halves(mask: u32) -> [u32; 2] {
    [mask & 0xff, mask >> HALF & 0xff]
}

/// The shuffle that moves the lanes of each half's clear bits to the front of that half.
fn clear_lanes(near: u32, far: u32) -> u8x16 {
    const HALF_FURTHER: u64x2 = u64x2::from_array([0, u64::from_le_bytes([HALF as u8; HALF])]);
    cast(u64x2::from_array([CLEAR_BITS[near as usize], CLEAR_BITS[far as usize]]) + HALF_FURTHER)
}

fn clear_count(half: u32) -> usize {
    (half ^ 0xff).count_ones() as usize
}

fn store<const WIDTH: usize>(room: &mut [u8], at: usize, marbles: [u8; WIDTH]) {
    if let Some(cells) = room[at..].first_chunk_mut() {
        *cells = marbles;
    }
}

/// Closes every gap: shuffles through the unsettled stretch, then moves the rest as one block.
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
        let (gaps, room) = (matching(marbles, 0), &mut cells[write..][..LANES]);
        if gaps == 0 {
            store(room, 0, marbles.to_array());
            write += LANES;
        } else {
            let [near, far] = halves(gaps);
            let kept: [[u8; HALF]; 2] = cast(marbles.shuffle_zeroing(clear_lanes(near, far)));
            store(room, 0, kept[0]);
            store(room, clear_count(near), kept[1]);
            write += clear_count(near) + clear_count(far);
        }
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
pub fn explode(line: &mut Line, mut burst: impl FnMut(Range<usize>, u8)) -> bool {
    let Range { start, end } = std::mem::take(&mut line.unsettled);
    let mut at = start.saturating_sub(EXPLOSIVE_RUN - 1);
    // The zeros past the end look like a run too.
    while let Some(first) =
        next_run_of_four(&line.cells, at..end).filter(|&first| first < line.length)
    {
        let marble = line.cells[first];
        at = first + line.cells[first..].iter().take_while(|&&next| next == marble).count();
        line.remove(first..at);
        burst(first..at, marble);
    }
    !line.unsettled.is_empty()
}

fn next_run_of_four(cells: &[u8], stretch: Range<usize>) -> Option<usize> {
    let mut unread = cells.get(stretch.start..stretch.end + OVERHANG)?;
    while let Some(window) = unread.first_chunk() {
        let [.., starts] = run_goes_on(window);
        if starts.to_bitmask() != 0 {
            let at = stretch.end + OVERHANG - unread.len();
            return Some(at + starts.to_bitmask().trailing_zeros() as usize);
        }
        unread = &unread[LANES..];
    }
    None
}

/// Writes to `pairs` the length and number of each run of `line`, up to `capacity` marbles.
/// The explosions have left no run longer than three.
pub fn regroup(line: &Line, pairs: &mut Line, capacity: usize) {
    if pairs.cells.len() < capacity + PADDING {
        pairs.cells = vec![0; capacity + PADDING];
    }
    let mut unread = &line.cells[..line.length + OVERHANG];
    let mut room = &mut pairs.cells[..capacity + PADDING];
    // One bit for each marble that continues the run before it.
    let mut continues = 0;
    while room.len() > PADDING
        && let Some(window) = unread.first_chunk()
    {
        let [one, two, _] = run_goes_on(window);
        // The last window's top bit says whether this one begins within a run.
        continues = one.to_bitmask() << 1 | continues >> LANES;
        let [near, far] = halves(continues);
        let starts = clear_lanes(near, far);
        // A run has one marble, one more if `one` holds, and another if `two` does. A lane that
        // holds is 255, which wraps to -1, so subtracting it adds one. Only the lane at which a run
        // starts has its whole length, and the shuffle keeps just those.
        let lengths = (u8x16::splat(1) - one - two).shuffle_zeroing(starts);
        let marbles = marbles_in(window).shuffle_zeroing(starts);
        let (near, far) = (2 * clear_count(near), 2 * clear_count(far));
        store(room, 0, lengths.interleave_low(marbles).to_array());
        store(room, near, lengths.interleave_high(marbles).to_array());
        room = &mut room[near + far..];
        unread = &unread[LANES..];
    }
    let length = capacity - room.len().saturating_sub(PADDING);
    // The zeros past the end may have made a pair too.
    let has_empty_pair = length > 0 && pairs.cells[length - 1] == 0;
    pairs.cut(length - 2 * usize::from(has_empty_pair));
    // A length next to its number, next to a different number: no four in a row can be equal.
    pairs.unsettled = 0..0;
}
