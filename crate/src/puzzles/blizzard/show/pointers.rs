//! The cells that are pointed at or marked, on either track.

use super::track::Track;
use crate::base::spiral::Spiral;
use crate::puzzles::blizzard::draw::cast_reaching;
use crate::puzzles::blizzard::rules::Cast;
use crate::scene::{Scene, View};

/// The cast that picking the pointed cell would make.
pub fn aim(spiral: Spiral, view: &View) -> Option<Cast> {
    view.pointed.filter(|_| view.aiming).and_then(|cell| cast_reaching(spiral, cell))
}

pub fn draw_pointers(scene: &mut Scene, track: &Track, spiral: Spiral, view: &View) {
    for (cell, ink) in view.outlines().filter(|&(cell, _)| spiral.size().contains(cell)) {
        scene.frame(
            ink,
            track.pixel(spiral.number(cell) as f32 - 1.0),
            track.scale().max(8.0) * 0.94,
        );
    }
}
