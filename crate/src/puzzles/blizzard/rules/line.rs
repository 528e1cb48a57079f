//! The board unrolled: one byte a cell, in snail order, cell 1 first.

// `take` and `cut` run for each marble hit and each phase. As calls they slow a game by a tenth.

use crate::base::lanes::LANES;
use crate::base::spiral::Spiral;
use std::ops::Range;

/// Room past the last cell, so that whole vectors can be read and written anywhere.
pub const PADDING: usize = 2 * LANES;

#[derive(Clone, Debug)]
pub struct Line {
    /// Marbles up to `length`, with a zero for a gap, then `PADDING` zeros, then anything.
    pub cells: Vec<u8>,
    pub length: usize,
    /// Every gap is in this stretch, and every run of four has a marble in it or next to it.
    /// The phases look nowhere else.
    pub unsettled: Range<usize>,
}

impl Line {
    /// Takes the cells as they are, gaps included.
    pub fn new(mut cells: Vec<u8>) -> Self {
        cells.resize(cells.len() + PADDING, 0);
        Self::padded(cells)
    }

    fn padded(cells: Vec<u8>) -> Self {
        let marbles = &cells[..cells.len() - PADDING];
        let length = marbles.iter().rposition(|&marble| marble != 0).map_or(0, |last| last + 1);
        Self { cells, length, unsettled: 0..length }
    }

    /// Walks a row-by-row grid in snail order.
    pub fn unrolled(grid: &[u8], spiral: Spiral) -> Self {
        let mut cells = vec![0; spiral.last() + PADDING];
        let (mut read, mut write) = (spiral.size().index(spiral.centre()), 0);
        for leg in spiral.legs() {
            let (down, right) = leg.direction.offset();
            let stride = (down * spiral.side + right) as isize;
            for cell in &mut cells[write..][..leg.length as usize] {
                read = read.wrapping_add_signed(stride);
                *cell = grid[read];
            }
            write += leg.length as usize;
        }
        Self::padded(cells)
    }

    /// The board as the input's rows.
    pub fn rows(&self, spiral: Spiral) -> String {
        spiral.size().number_table(&|cell| self.in_cell(spiral.number(cell)).into())
    }

    pub fn marbles(&self) -> &[u8] {
        &self.cells[..self.length]
    }

    /// The marble at `index`, or 0.
    pub fn at(&self, index: usize) -> u8 {
        self.marbles().get(index).copied().unwrap_or(0)
    }

    /// The marble in the cell with this `number`. The shark's, number 0, has none.
    pub fn in_cell(&self, number: usize) -> u8 {
        number.checked_sub(1).map_or(0, |index| self.at(index))
    }

    /// Whether a slide would move anything: some marble lies beyond a gap.
    pub fn has_gap(&self) -> bool {
        let first_gap = self.cells[self.unsettled.clone()].iter().position(|&marble| marble == 0);
        first_gap.is_some_and(|gap| {
            self.marbles()[self.unsettled.start + gap..].iter().any(|&marble| marble != 0)
        })
    }

    /// Makes the next phase look everywhere.
    pub fn unsettle(&mut self) {
        self.unsettled = 0..self.length;
    }

    /// Leaves a gap.
    pub fn remove(&mut self, stretch: Range<usize>) {
        for index in stretch {
            self.take(index);
        }
    }

    /// Leaves a gap of one cell, and returns what was in it.
    #[inline(always)]
    pub fn take(&mut self, index: usize) -> u8 {
        if index >= self.length {
            return 0;
        }
        let Range { start, end } = self.unsettled;
        self.unsettled =
            if start < end { start.min(index)..end.max(index + 1) } else { index..index + 1 };
        std::mem::take(&mut self.cells[index])
    }

    /// Ends the line at `length`, whatever lies beyond.
    #[inline(always)]
    pub fn cut(&mut self, length: usize) {
        self.length = length;
        if let Some(padding) = self.cells[length..].first_chunk_mut() {
            *padding = [0; PADDING];
        }
    }

    /// Each run of equal marbles, as its stretch and its number. Gaps end runs.
    pub fn runs(&self) -> impl Iterator<Item = (Range<usize>, u8)> {
        let mut end = 0;
        let runs = self.marbles().chunk_by(u8::eq).map(move |run| {
            end += run.len();
            (end - run.len()..end, run[0])
        });
        runs.filter(|&(_, marble)| marble != 0)
    }
}
