//! Projects the leaning board. Places and heights are in cells.

use crate::scene::{Camera, Point, Shape, corners, point};

pub struct Lens {
    pub camera: Camera,
    pub centre: Point,
    /// Downhill, as long as the board is steep.
    pub slope: Point,
    pub eye_height: f32,
    /// Seen from straight above, with no lean, no heights and square corners.
    pub is_flat: bool,
}

impl Lens {
    pub fn pixel(&self, place: Point, height: f32) -> Point {
        if self.is_flat {
            return self.camera.pixel(place);
        }
        let from_centre = place - self.centre;
        let drop = from_centre.x * self.slope.x + from_centre.y * self.slope.y;
        let seen = (from_centre + self.slope * (height * 0.9 - drop * 0.5))
            * (self.eye_height / (self.eye_height + drop));
        // The eye is a little south of the board, so that walls show a side even when it lies flat.
        self.camera.pixel(self.centre + seen - point(0.0, 0.4 * height))
    }

    pub fn patches(&self, boxes: &[(Point, Point)], height: f32, rounding: f32) -> Shape {
        let project = |&(from, to): &(Point, Point)| {
            corners(from, to).map(|corner| self.pixel(corner, height))
        };
        Shape::Patches {
            corners: boxes.iter().map(project).collect(),
            rounding: if self.is_flat { 0.0 } else { rounding * self.camera.scale },
        }
    }
}
