//! Slide, explode and regroup, as rules about the line.
//!
//! Each compares several marbles with their neighbours at once, which gives a bit mask. For slide
//! and regroup, the mask picks from a table the shuffle that rearranges those marbles.

use super::line::{Line, PADDING};
use crate::lanes::{LANES, load, matching};
use std::ops::Range;
use wide::u8x16;

/// How many marbles one shuffle takes: regrouped, eight can fill all sixteen lanes.
const CHUNK: usize = 8;
const NO_LANE: u8 = 0x80;
pub const EXPLOSIVE_RUN: usize = 4;

#[inline(always)]
fn store<const WIDTH: usize>(cells: &mut [u8], at: usize, lanes: u8x16) {
    cells[at..at + WIDTH].copy_from_slice(&lanes.to_array()[..WIDTH]);
}

/// One bit for each of the marbles from `at` on that equals the next.
#[inline(always)]
fn equal_to_next(cells: &[u8], at: usize) -> u32 {
    load(cells, at).simd_eq(load(cells, at + 1)).to_bitmask()
}

/// For each mask of gaps in a chunk, the lanes that are not gaps.
static KEPT_LANES: [[u8; LANES]; 256] = {
    let mut table = [[NO_LANE; LANES]; 256];
    let mut gaps = 0;
    while gaps < 256 {
        let (mut lane, mut kept) = (0, 0);
        while lane < CHUNK {
            if gaps >> lane & 1 == 0 {
                table[gaps][kept] = lane as u8;
                kept += 1;
            }
            lane += 1;
        }
        gaps += 1;
    }
    table
};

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
    while read < stop {
        let chunk = load(cells, read);
        let gaps = matching(chunk, 0) as u8;
        store::<CHUNK>(
            cells,
            write,
            chunk.shuffle_zeroing(u8x16::from_array(KEPT_LANES[gaps as usize])),
        );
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
    while at < end {
        let equal = equal_to_next(&line.cells, at) & !matching(load(&line.cells, at), 0);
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

/// How a chunk regroups, given which of its marbles equal the next.
#[derive(Clone, Copy)]
struct Pairing {
    /// For each run that ends in the chunk, its length in an even lane and its lane in the next.
    lengths: [u8; LANES],
    marbles: [u8; LANES],
}

static PAIRINGS: [Pairing; 256] = {
    let mut table = [Pairing { lengths: [0; LANES], marbles: [NO_LANE; LANES] }; 256];
    let mut equal = 0;
    while equal < 256 {
        let (mut lane, mut pairs, mut length) = (0, 0, 0);
        while lane < CHUNK {
            length += 1;
            if equal >> lane & 1 == 0 {
                table[equal].lengths[2 * pairs] = length;
                table[equal].marbles[2 * pairs + 1] = lane as u8;
                (pairs, length) = (pairs + 1, 0);
            }
            lane += 1;
        }
        equal += 1;
    }
    table
};

/// Writes to `pairs` the length and number of each run of `line`, up to `capacity` marbles.
#[inline(always)]
pub fn regroup(line: &Line, pairs: &mut Line, capacity: usize) {
    if pairs.cells.len() < capacity + PADDING {
        pairs.cells.resize(capacity + PADDING, 0);
    }
    let (cells, out) = (&line.cells[..], &mut pairs.cells[..]);
    let (mut read, mut write) = (0, 0);
    // The marbles of a run that began in an earlier chunk.
    let mut carried = 0_u32;
    while read < line.length && write < capacity {
        let equal = equal_to_next(cells, read) as u8;
        let pairing = &PAIRINGS[equal as usize];
        let marbles = load(cells, read).shuffle_zeroing(u8x16::from_array(pairing.marbles));
        store::<LANES>(out, write, marbles | u8x16::from_array(pairing.lengths));
        out[write] = (u32::from(pairing.lengths[0]) + carried).min(u8::MAX.into()) as u8;
        carried = equal.leading_ones() + if equal == u8::MAX { carried } else { 0 };
        write += 2 * equal.count_zeros() as usize;
        read += CHUNK;
    }
    pairs.cut(write.min(capacity));
    // A length next to its number, next to a different number: no four in a row can be equal.
    pairs.unsettled = 0..0;
}
