//! A picture as plain data: shapes in CSS pixels, back to front, in named inks.

mod camera;
pub mod ease;
mod palette;
mod track;

pub use camera::Camera;
pub use palette::{Colour, Ink, Theme};

use crate::base::grid::Cell;
use serde::Deserialize;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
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

impl From<crate::base::grid::Direction> for Point {
    fn from(direction: crate::base::grid::Direction) -> Self {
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

/// How someone is looking at a step.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct View {
    /// The second picture, not the board.
    pub diagram: bool,
    pub width: f32,
    pub height: f32,
    /// At 1 or less the whole board fits.
    pub zoom: f32,
    /// How far the board's centre is from the picture's, in pixels.
    pub pan: Point,
    pub dark: bool,
    /// Show each cell's number.
    pub numbers: bool,
    /// The cell being pointed at.
    pub pointed: Option<Cell>,
    /// Preview the cast that would reach the pointed cell.
    pub aiming: bool,
    /// Cells to ring, as wrong.
    pub marked: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Four-cornered patches with rounded corners, filled as one.
    Patches {
        corners: Vec<[Point; 4]>,
        rounding: f32,
    },
    /// A line with round ends and joints.
    Stroke {
        points: Vec<Point>,
        width: f32,
    },
    Polygon {
        points: Vec<Point>,
    },
    Disc {
        centre: Point,
        radius: f32,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
    },
    /// A glossy ball with a character on it.
    Marble {
        centre: Point,
        radius: f32,
        sign: char,
    },
    Text {
        centre: Point,
        size: f32,
        text: String,
        halo: Option<Ink>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub shape: Shape,
    pub ink: Ink,
    pub alpha: f32,
}

#[derive(Debug, Default)]
pub struct Scene {
    pub items: Vec<Item>,
}

impl Scene {
    #[inline(never)]
    pub fn add(&mut self, ink: Ink, alpha: f32, shape: Shape) {
        if alpha > 0.004 {
            self.items.push(Item { shape, ink, alpha: alpha.min(1.0) });
        }
    }

    #[inline(never)]
    pub fn disc(&mut self, ink: Ink, alpha: f32, centre: Point, radius: f32) {
        self.add(ink, alpha, Shape::Disc { centre, radius });
    }

    #[inline(never)]
    pub fn ring(&mut self, ink: Ink, alpha: f32, centre: Point, radius: f32, width: f32) {
        self.add(ink, alpha, Shape::Ring { centre, radius, width });
    }

    #[inline(never)]
    pub fn stroke(&mut self, ink: Ink, alpha: f32, points: &[Point], width: f32) {
        self.add(ink, alpha, Shape::Stroke { points: points.to_vec(), width });
    }

    #[inline(never)]
    pub fn polygon(&mut self, ink: Ink, alpha: f32, points: &[Point]) {
        self.add(ink, alpha, Shape::Polygon { points: points.to_vec() });
    }

    #[inline(never)]
    pub fn text(&mut self, ink: Ink, alpha: f32, centre: Point, size: f32, text: &str) {
        self.add(ink, alpha, Shape::Text { centre, size, text: text.to_owned(), halo: None });
    }

    /// Text that stays legible over anything.
    #[inline(never)]
    pub fn callout(&mut self, ink: Ink, alpha: f32, centre: Point, size: f32, text: &str) {
        self.add(
            ink,
            alpha,
            Shape::Text { centre, size, text: text.to_owned(), halo: Some(Ink::Paper) },
        );
    }

    /// A number that fits in a cell `room` wide.
    #[inline(never)]
    pub fn number(&mut self, ink: Ink, alpha: f32, centre: Point, room: f32, number: usize) {
        let text = number.to_string();
        self.text(ink, alpha, centre, room * (1.35 / text.len() as f32).min(0.44), &text);
    }

    /// A box with rounded corners that fills `from` to `to`.
    #[inline(never)]
    pub fn slab(&mut self, ink: Ink, alpha: f32, from: Point, to: Point, rounding: f32) {
        self.add(ink, alpha, Shape::Patches { corners: vec![corners(from, to)], rounding });
    }

    /// An outline round a cell `side` wide.
    #[inline(never)]
    pub fn frame(&mut self, ink: Ink, centre: Point, side: f32) {
        let half = point(side, side) * 0.5;
        let [a, b, c, d] = corners(centre - half, centre + half);
        self.stroke(ink, 1.0, &[a, b, c, d, a], (side * 0.07).clamp(2.0, 3.5));
    }

    /// An arrowhead pointing `along`, which gives its size too.
    #[inline(never)]
    pub fn chevron(&mut self, ink: Ink, alpha: f32, centre: Point, along: Point) {
        let back = centre - along * 0.5;
        self.stroke(
            ink,
            alpha,
            &[back + along.turned(), centre + along * 0.5, back - along.turned()],
            along.length() * 0.55,
        );
    }
}

pub fn corners(from: Point, to: Point) -> [Point; 4] {
    [from, point(to.x, from.y), to, point(from.x, to.y)]
}
