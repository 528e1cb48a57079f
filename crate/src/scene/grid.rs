//! A board as a ruled table, for the plain theme.

use super::{Camera, Ink, Point, Scene, corners, point};
use crate::base::grid::Size;

/// Below this many pixels a cell, rules would only be a grey haze.
const SMALLEST_RULED: f32 = 6.0;

impl Scene {
    /// Thin rules between the cells, and a heavy one round them all.
    pub fn grid(&mut self, camera: &Camera, size: Size) {
        let extent = point(size.columns as f32, size.rows as f32);
        let across = (1..size.rows).map(|y| [point(0.0, y as f32), point(extent.x, y as f32)]);
        let down = (1..size.columns).map(|x| [point(x as f32, 0.0), point(x as f32, extent.y)]);
        for ends in across.chain(down).filter(|_| camera.scale >= SMALLEST_RULED) {
            self.stroke(Ink::Faint, 0.35, &ends.map(|end| camera.pixel(end)), 1.0);
        }
        let [a, b, c, d] = corners(camera.pixel(Point::default()), camera.pixel(extent));
        self.heavy_rule(camera, &[a, b, c, d, a]);
    }

    pub(super) fn heavy_rule(&mut self, camera: &Camera, points: &[Point]) {
        self.stroke(Ink::WallSide, 1.0, points, (0.05 * camera.scale).clamp(1.0, 2.5));
    }
}
