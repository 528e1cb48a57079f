//! The two ways to lay the line out: wound into its spiral, and straight.
//! A place is an index in the line; the shark is at −1.

use crate::base::spiral::Spiral;
use crate::scene::{Camera, Point, View, point};

pub enum Track {
    Wound { spiral: Spiral, camera: Camera },
    Straight { origin: Point, pitch: f32, width: f32 },
}

impl Track {
    /// Shows all of a short line. Of a long one, it shows the stretch round `focus`.
    pub fn straight(spiral: Spiral, focus: f32, view: &View) -> Self {
        const MARGIN: f32 = 10.0;
        let (cells, room) = ((spiral.last() + 1) as f32, (view.width - 2.0 * MARGIN).max(1.0));
        let pitch = (room / cells).clamp(26.0, 36.0);
        let spare = room - cells * pitch;
        let left = if spare >= 0.0 {
            spare / 2.0
        } else {
            (room / 2.0 - (focus + 1.5) * pitch).max(spare).min(0.0)
        };
        Self::Straight {
            origin: point(MARGIN + left + 1.5 * pitch, view.height / 2.0 - 5.0),
            pitch,
            width: view.width,
        }
    }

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
            Self::Wound { spiral, camera } => {
                let number = (place + 1.0).max(0.0);
                let past_end = number - spiral.last() as f32;
                if past_end > 0.0 {
                    // Off the end of the track, a marble flies on and falls.
                    let flown = past_end.min(FALL);
                    return camera.pixel(point(0.5 - 0.6 * flown, 0.5 + 0.16 * flown * flown));
                }
                let [from, to] = [number as usize, number as usize + 1]
                    .map(|number| Point::from(spiral.cell(number)));
                camera.pixel(from.lerp(to, number.fract()))
            }
        }
    }

    pub fn sees(&self, pixel: Point) -> bool {
        match self {
            Self::Wound { camera, .. } => camera.sees(pixel),
            Self::Straight { pitch, width, .. } => (-pitch..width + pitch).contains(&pixel.x),
        }
    }

    /// The way between two places, round every corner.
    pub fn path(&self, from: f32, to: f32) -> Vec<Point> {
        let whole = (from.floor() as i32 + 1..to.ceil() as i32).map(|place| place as f32);
        std::iter::once(from).chain(whole).chain([to]).map(|place| self.pixel(place)).collect()
    }
}

/// How many cells past the end a falling marble takes to vanish.
pub const FALL: f32 = 4.0;
