//! A spiral as a groove cut in a slab, so that its walls show.

use super::{Camera, Ink, Point, Scene, View, point};
use crate::grid::Cell;
use crate::grid::spiral::Spiral;

impl Camera {
    pub fn on_spiral(spiral: Spiral, view: &View) -> Self {
        Self::fit(spiral.size(), 0.3, view)
    }
}

impl Scene {
    /// `corners` run from the centre to the top left.
    pub fn maze(&mut self, camera: &Camera, corners: &[Cell]) {
        let scale = camera.scale;
        let side = corners.first().map_or(0.0, |centre| 2.0 * centre.row as f32 + 1.0);
        let rim = point(0.14, 0.14) * scale + point(1.0, 1.0);
        let (from, to) =
            (camera.pixel(Point::default()) - rim, camera.pixel(point(side, side)) + rim);
        let (depth, rounding) = (point(0.0, (0.1 * scale).max(3.0)), 0.58 * scale);
        self.slab(Ink::WallSide, 1.0, from + depth, to + depth, rounding);
        if scale < 4.0 {
            return self.slab(Ink::Floor, 1.0, from, to, rounding);
        }
        self.slab(Ink::Wall, 1.0, from, to, rounding);
        let mut groove: Vec<_> = corners.iter().map(|&corner| camera.pixel(corner)).collect();
        if scale >= 16.0 {
            self.stroke(Ink::WallSide, 1.0, &groove, 0.86 * scale);
            groove.iter_mut().for_each(|corner| corner.y += 0.025 * scale);
        }
        self.stroke(Ink::Floor, 1.0, &groove, 0.82 * scale);
    }
}
