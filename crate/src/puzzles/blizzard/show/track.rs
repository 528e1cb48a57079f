//! The two ways to lay the line out: wound into its spiral, and straight.
//! A place is an index in the line; the shark is at −1.

use crate::base::spiral::Spiral;
use crate::scene::{Camera, Point, point};

pub enum Track {
    /// Where cells are `numbered`, their marbles make room for that.
    Wound {
        spiral: Spiral,
        camera: Camera,
        numbered: bool,
    },
    Straight {
        origin: Point,
        pitch: f32,
        width: f32,
    },
}

impl Track {
    /// A cell's side in pixels.
    pub fn scale(&self) -> f32 {
        match self {
            Self::Wound { camera, .. } => camera.scale,
            Self::Straight { pitch, .. } => *pitch,
        }
    }

    pub fn pixel(&self, place: f32) -> Point {
        match self {
            Self::Straight { origin, pitch, .. } => *origin + point(place * pitch, 0.0),
            Self::Wound { spiral, camera, .. } => {
                let number = (place + 1.0).max(0.0);
                let past_end = number - spiral.last() as f32;
                if past_end > 0.0 {
                    return camera.pixel(point(0.5 - past_end, 0.5));
                }
                let [from, to] = [number as usize, number as usize + 1]
                    .map(|number| Point::from(spiral.cell(number)));
                camera.pixel(from.lerp(to, number.fract()))
            }
        }
    }

    /// The centre of a marble.
    pub fn seat(&self, place: f32) -> Point {
        let lowered = if self.is_numbered() { 0.115 * self.scale() } else { 0.0 };
        self.pixel(place) + point(0.0, lowered)
    }

    /// Of a marble.
    pub fn radius(&self) -> f32 {
        self.scale() * if self.is_numbered() { 0.27 } else { 0.345 } + 0.4
    }

    /// How much there is of a marble at `place`. Only a mistake keeps any past the last cell, and
    /// on the board those come and go at the rim.
    pub fn room(&self, place: f32) -> f32 {
        match self {
            Self::Wound { spiral, .. } => {
                (2.0 * (spiral.last() as f32 - place) - 1.0).clamp(0.0, 1.0)
            }
            Self::Straight { .. } => 1.0,
        }
    }

    fn is_numbered(&self) -> bool {
        matches!(self, Self::Wound { numbered: true, .. })
    }

    /// A spot for a label that covers no marble: over the line, or at the nearest corner of four
    /// cells on the outer wall. Small cells have no room there, so it takes the cell itself.
    pub fn beside(&self, place: f32) -> Point {
        match self {
            Self::Straight { pitch, .. } => self.pixel(place) - point(0.0, *pitch),
            Self::Wound { camera, .. } if camera.scale < 46.0 => self.seat(place.floor()),
            Self::Wound { spiral, .. } => {
                let place = place.floor().min(spiral.last() as f32 - 2.0);
                let (from, to) = (self.pixel(place), self.pixel(place + 1.0));
                from.lerp(to, 0.5) + (to - from).turned() * 0.5
            }
        }
    }

    pub fn label_size(&self) -> f32 {
        match self {
            Self::Straight { pitch, .. } => 0.46 * pitch,
            Self::Wound { camera, .. } => (0.25 * camera.scale).max(10.0),
        }
    }

    pub fn sees(&self, pixel: Point) -> bool {
        match self {
            Self::Wound { camera, .. } => camera.sees(pixel),
            Self::Straight { pitch, width, .. } => (-pitch..width + pitch).contains(&pixel.x),
        }
    }

    pub fn shows(&self, place: f32) -> bool {
        self.room(place) > 0.0 && self.sees(self.pixel(place))
    }

    /// A marble's way between two places, round every corner, as far as the track goes.
    pub fn path(&self, from: f32, to: f32) -> Vec<Point> {
        let whole = (from.floor() as i32 + 1..to.ceil() as i32).map(|place| place as f32);
        let places = std::iter::once(from).chain(whole).chain([to]);
        places.filter(|&place| self.room(place) > 0.0).map(|place| self.seat(place)).collect()
    }
}
