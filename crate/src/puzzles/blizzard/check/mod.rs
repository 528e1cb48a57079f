//! Blizzard for the hunt.

pub mod aims;
pub mod damage;
pub mod draft;
pub mod far_end;
pub mod games;
pub mod largest;
pub mod merge;
pub mod mistakes;
pub mod patterns;
pub mod shrink;

use super::Blizzard;
use crate::puzzle::Case;
use crate::puzzle::checking::{Checkable, boxed};

impl Checkable for Blizzard {
    fn smaller(&self) -> Vec<Box<dyn Checkable>> {
        boxed(shrink::smaller(self))
    }

    /// The board's size first, then casts, marbles, and how far the ice flies.
    fn weight(&self) -> usize {
        let reach: usize = self.casts.iter().map(|cast| usize::from(cast.distance)).sum();
        1000 * self.spiral.last() + 100 * self.casts.len() + 4 * self.line.marbles().len() + reach
    }

    fn is_fair(&self) -> bool {
        self.notes().is_empty() && self.spiral.side <= games::largest_side(self.variant)
    }
}
