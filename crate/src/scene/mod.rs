//! A picture as plain data: shapes in CSS pixels, back to front, in named inks.

mod camera;
pub mod ease;
mod grid;
mod palette;
mod point;
mod track;
mod view;

pub use camera::Camera;
pub use palette::{Colour, Finish, Ink, Theme};
pub use point::{Point, point};
pub use view::{Scroll, View};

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
    /// A ball with a character on it, in the view's finish.
    Marble {
        centre: Point,
        radius: f32,
        sign: char,
    },
    Text {
        centre: Point,
        size: f32,
        text: String,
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
    pub scroll: Option<Scroll>,
}

impl Scene {
    pub fn add(&mut self, ink: Ink, alpha: f32, shape: Shape) {
        if alpha > 0.004 {
            self.items.push(Item { shape, ink, alpha: alpha.min(1.0) });
        }
    }

    pub fn disc(&mut self, ink: Ink, alpha: f32, centre: Point, radius: f32) {
        self.add(ink, alpha, Shape::Disc { centre, radius });
    }

    pub fn ring(&mut self, ink: Ink, alpha: f32, centre: Point, radius: f32, width: f32) {
        self.add(ink, alpha, Shape::Ring { centre, radius, width });
    }

    pub fn stroke(&mut self, ink: Ink, alpha: f32, points: &[Point], width: f32) {
        self.add(ink, alpha, Shape::Stroke { points: points.to_vec(), width });
    }

    pub fn polygon(&mut self, ink: Ink, alpha: f32, points: &[Point]) {
        self.add(ink, alpha, Shape::Polygon { points: points.to_vec() });
    }

    pub fn text(&mut self, ink: Ink, alpha: f32, centre: Point, size: f32, text: &str) {
        self.add(ink, alpha, Shape::Text { centre, size, text: text.to_owned() });
    }

    /// A number that fits in a cell `room` wide.
    pub fn number(&mut self, ink: Ink, alpha: f32, centre: Point, room: f32, number: usize) {
        let text = number.to_string();
        self.text(ink, alpha, centre, room * (1.2 / text.len() as f32).min(0.44), &text);
    }

    /// A box with rounded corners that fills `from` to `to`.
    pub fn slab(&mut self, ink: Ink, alpha: f32, from: Point, to: Point, rounding: f32) {
        self.add(ink, alpha, Shape::Patches { corners: vec![corners(from, to)], rounding });
    }

    /// An outline round a cell `side` wide.
    pub fn frame(&mut self, ink: Ink, centre: Point, side: f32) {
        let half = point(side, side) * 0.5;
        let [a, b, c, d] = corners(centre - half, centre + half);
        self.stroke(ink, 1.0, &[a, b, c, d, a], (side * 0.07).clamp(2.0, 3.5));
    }

    /// An arrowhead pointing `along`, which gives its size too.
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
