//! Snail: count outwards from the centre, and say where one number lands.
//! It is Blizzard's spiral transposed, counted from 1.
//!
//! ```text
//! 9 2 3
//! 8 1 4
//! 7 6 5
//! ```

mod about;
mod aims;
mod read;
mod steps;
mod variants;

use crate::base::grid::{Cell, Size};
use crate::base::random::Rng;
use crate::base::spiral::Spiral;
use crate::base::words::Words;
use crate::puzzle::checking::Checkable;
use crate::puzzle::drawing::{Drawable, NewCase};
use crate::puzzle::options::Show;
use crate::puzzle::run::Run;
use crate::puzzle::{Case, Variant, VariantOutput};
use crate::words;
pub use about::PUZZLE;
use variants::VARIANTS;

const LARGEST_SIDE: i32 = 999;

#[derive(Clone, Copy)]
pub struct Snail {
    spiral: Spiral,
    target: usize,
}

impl Snail {
    fn number(&self, cell: Cell) -> usize {
        self.spiral.number(cell.transposed()) + 1
    }

    fn target_cell(&self) -> Cell {
        self.spiral.cell(self.target - 1).transposed()
    }

    /// The table with the numbers up to `last` in it, and 0 for the rest.
    fn table(&self, last: usize) -> String {
        self.size().number_table(&|cell| {
            let number = self.number(cell);
            if number <= last { number as u32 } else { 0 }
        })
    }
}

fn invent(rng: &mut Rng, _: Variant, wanted: NewCase) -> Option<Box<dyn Case>> {
    let spiral = Spiral::near(wanted.size.rows, LARGEST_SIDE);
    Some(Box::new(Snail { spiral, target: rng.u32(1..=spiral.size().area() as u32) as usize }))
}

impl Case for Snail {
    fn variant(&self) -> Variant {
        VARIANTS[0]
    }

    fn size(&self) -> Size {
        self.spiral.size()
    }

    fn text(&self) -> String {
        format!("{}\n{}\n", self.spiral.side, self.target)
    }

    fn answer(&self, output: &mut String) {
        let Cell { row, column } = self.target_cell();
        output.push_str(&self.table(usize::MAX));
        output.reserve_exact(16);
        output.push_str(&format!("\n{} {}", row + 1, column + 1));
    }

    fn notes(&self) -> Vec<Words> {
        Vec::new()
    }

    fn explanation(&self) -> Words {
        let (target, Words { en, ko }) = (self.target, self.target_cell().words());
        words!("{target} is at {en}.", "{target}의 위치는 {ko}입니다.")
    }

    fn readings(&self) -> Vec<VariantOutput> {
        Vec::new()
    }

    fn drawable(&self) -> Option<&dyn Drawable> {
        Some(self)
    }

    fn checkable(&self) -> Option<Box<dyn Checkable>> {
        Some(Box::new(*self))
    }

    fn run(&self, _show: &Show) -> Box<dyn Run> {
        Box::new(steps::Legs::new(*self))
    }
}

impl Drawable for Snail {
    fn painted(&self, _tool: &str, cell: Cell) -> Option<Box<dyn Case>> {
        let is_new = self.size().contains(cell) && cell != self.target_cell();
        is_new.then(|| Box::new(Self { target: self.number(cell), ..*self }) as Box<dyn Case>)
    }

    fn resized(&self, size: Size) -> Box<dyn Case> {
        let spiral = Spiral::near(size.rows, LARGEST_SIDE);
        Box::new(Self { spiral, target: self.target.min(spiral.size().area()) })
    }
}
