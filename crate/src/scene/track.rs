//! A spiral track: a slab with a floor, and one wall that winds between the lanes.

use super::{Camera, Ink, Point, Scene, View, point};
use crate::base::grid::{Cell, Size};
use crate::base::spiral::Spiral;

/// Below this many pixels a cell, walls would only be noise.
const SMALLEST_WALLED: f32 = 4.0;

impl Camera {
    pub fn on_spiral(spiral: Spiral, view: &View) -> Self {
        Self::fit(spiral.size(), 0.3, view)
    }
}

impl Scene {
    /// `corners` are those of the track, from the centre to the top left.
    pub fn track(&mut self, camera: &Camera, corners: &[Cell], view: &View) {
        let wall = || inner_wall(corners).into_iter().map(|corner| camera.pixel(corner)).collect();
        let wall: Vec<_> = if camera.scale < SMALLEST_WALLED { Vec::new() } else { wall() };
        let side = 2 * corners[0].row + 1;
        if view.plain {
            self.grid(camera, Size::new(side, side));
            self.heavy_rule(camera, &wall);
        } else {
            self.raised_track(camera, side as f32, &wall);
        }
    }

    fn raised_track(&mut self, camera: &Camera, side: f32, wall: &[Point]) {
        let scale = camera.scale;
        let (from, to) = (camera.pixel(Point::default()), camera.pixel(point(side, side)));
        let (rim, half_wall) = (point(1.0, 1.0) * (0.18 * scale + 2.0), point(0.06, 0.06) * scale);
        let (depth, shade) = (point(0.0, (0.1 * scale).max(3.0)), point(0.0, 0.03 * scale));
        self.slab(Ink::WallSide, 1.0, from - rim + depth, to + rim + depth, 0.5 * scale + 2.0);
        self.slab(Ink::Wall, 1.0, from - rim, to + rim, 0.5 * scale + 2.0);
        self.slab(Ink::Floor, 1.0, from + half_wall, to - half_wall, 0.3 * scale);
        if scale >= 16.0 {
            let mut lowered: Vec<_> = wall.iter().map(|&corner| corner + shade).collect();
            // The shade stops at the rim.
            if let [.., before, end] = &mut lowered[..] {
                *end = end.lerp(*before, 0.1 / (side - 1.0));
            }
            self.stroke(Ink::WallSide, 1.0, &lowered, 0.125 * scale);
        }
        self.stroke(Ink::Wall, 1.0, wall, (0.13 * scale).max(1.0));
    }
}

/// Goes round the centre cell, then along the outside of each turn, until it meets the rim.
fn inner_wall(corners: &[Cell]) -> Vec<Point> {
    let half_step = |leg: usize| {
        let way = Point::from(corners[leg + 1]) - corners[leg].into();
        way * (0.5 / way.length())
    };
    let (centre, ahead, across) = (Point::from(corners[0]), half_step(0), half_step(1));
    let mut wall = vec![centre + ahead + across, centre - ahead + across, centre - ahead - across];
    let turns = 1..corners.len() - 4;
    wall.extend(
        turns.map(|turn| Point::from(corners[turn]) + half_step(turn - 1) - half_step(turn)),
    );
    wall
}
