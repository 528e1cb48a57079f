//! The shark and its ice.

use crate::base::grid::Direction;
use crate::base::spiral::Spiral;
use crate::scene::ease::hump;
use crate::scene::{Camera, Ink, Point, Scene};

/// A trail of frost from the shark, with a crystal at its tip.
pub fn draw_ice(
    scene: &mut Scene,
    camera: &Camera,
    spiral: Spiral,
    direction: Direction,
    flown: f32,
    alpha: f32,
) {
    let scale = camera.scale.max(8.0);
    let (start, way) = (camera.pixel(spiral.centre()), Point::from(direction));
    let tip = start + way * (flown * camera.scale);
    scene.stroke(Ink::Sky, 0.4 * alpha, &[start, tip], 0.72 * scale);
    scene.stroke(Ink::White, 0.7 * alpha, &[start, tip], 0.1 * scale);
    let (along, across) = (way * (0.42 * scale), way.turned() * (0.2 * scale));
    scene.polygon(Ink::Sky, alpha, &[tip + along, tip + across, tip - along, tip - across]);
    scene.polygon(Ink::White, 0.75 * alpha, &[tip + along, tip + across * 0.6, tip - along * 0.6]);
}

/// The way that the shark faces when it has turned by `share` from one direction to another.
pub fn turning(from: Direction, to: Direction, share: f32) -> Point {
    let (from, to) = (Point::from(from), Point::from(to));
    let swerve = if from == to * -1.0 { 0.5 * hump(share) } else { 0.0 };
    let way = from.lerp(to, share) + from.turned() * swerve;
    way * (1.0 / way.length())
}

/// The shark from above.
pub fn draw_shark(scene: &mut Scene, centre: Point, scale: f32, facing: impl Into<Point>) {
    /// One side of its outline, from the nose to the notch of the tail: along, and across.
    const FLANK: [(f32, f32); 13] = [
        (0.45, 0.0),
        (0.42, 0.06),
        (0.34, 0.125),
        (0.23, 0.165),
        (0.13, 0.175),
        (0.04, 0.3),
        (-0.1, 0.37),
        (-0.04, 0.16),
        (-0.16, 0.105),
        (-0.28, 0.045),
        (-0.36, 0.13),
        (-0.46, 0.18),
        (-0.39, 0.0),
    ];
    let way = facing.into() * scale;
    let at = |along: f32, across: f32| centre + way * along + way.turned() * across;
    let right = FLANK.iter().map(|&(along, across)| at(along, across));
    let outline: Vec<_> =
        right.chain(FLANK.iter().rev().map(|&(along, across)| at(along, -across))).collect();
    scene.polygon(Ink::Slate, 1.0, &outline);
    scene.stroke(Ink::Slate, 1.0, &outline, 0.03 * scale);
    scene.polygon(
        Ink::White,
        0.45,
        &[at(0.14, 0.0), at(0.04, 0.04), at(-0.17, 0.0), at(0.04, -0.04)],
    );
    for side in [-0.085, 0.085] {
        scene.disc(Ink::White, 1.0, at(0.28, side), 0.042 * scale);
        scene.disc(Ink::Hole, 1.0, at(0.29, side), 0.023 * scale);
    }
}
