//! A place in a picture, or a way across it.

use crate::base::grid::{Cell, Direction};
use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn lerp(self, to: Self, share: f32) -> Self {
        self + (to - self) * share
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// A quarter turn, clockwise on the screen.
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }
}

/// A cell's centre, in cells from the board's top-left corner.
impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        point(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
    }
}

impl From<Direction> for Point {
    fn from(direction: Direction) -> Self {
        let (down, right) = direction.offset();
        point(right as f32, down as f32)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}
