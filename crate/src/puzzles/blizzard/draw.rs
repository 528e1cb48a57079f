//! Drawing on a board, and casting by pointing.

use super::rules::Cast;
use super::rules::line::Line;
use super::{Blizzard, LARGEST_SIDE, MOST_CASTS};
use crate::base::grid::{Cell, Direction, Size};
use crate::base::spiral::Spiral;
use crate::puzzle::Case;
use crate::puzzle::drawing::Drawable;

/// The cast whose ice ends on `cell`, if that is in line with the shark.
pub fn cast_reaching(spiral: Spiral, cell: Cell) -> Option<Cast> {
    let distance =
        Some(cell).filter(|&cell| spiral.size().contains(cell))?.distance(spiral.centre());
    let direction = Direction::ALL
        .into_iter()
        .find(|&way| distance > 0 && spiral.centre().towards(way, distance) == cell)?;
    Some(Cast { direction, distance: distance as u8 })
}

impl Drawable for Blizzard {
    fn painted(&self, tool: &str, cell: Cell) -> Option<Box<dyn Case>> {
        let mut case = self.clone();
        let index = self
            .spiral
            .number(Some(cell).filter(|&cell| self.size().contains(cell))?)
            .checked_sub(1)?;
        let marble =
            tool.parse().ok().filter(|&marble| marble <= 3 && marble != self.line.at(index))?;
        let mut cells = self.line.marbles().to_vec();
        cells.resize(self.spiral.last(), 0);
        cells[index] = marble;
        case.line = Line::new(cells);
        Some(Box::new(case))
    }

    fn played(&self, kept: usize, cell: Cell) -> Option<Box<dyn Case>> {
        let mut case = self.clone();
        case.casts.truncate(kept);
        case.casts.push(cast_reaching(self.spiral, cell)?);
        (case.casts.len() <= MOST_CASTS as usize).then(|| Box::new(case) as Box<dyn Case>)
    }

    fn resized(&self, size: Size) -> Box<dyn Case> {
        let spiral = Spiral::near(size.rows, LARGEST_SIDE);
        Box::new(Self::new(spiral, self.line.marbles().to_vec(), self.casts.clone(), self.variant))
    }
}
