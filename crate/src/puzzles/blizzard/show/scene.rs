//! The snail track, with a step's animation on it.

use super::animation::Step;
use super::figures::{draw_ice, draw_shark};
use super::marbles::{SMALLEST_NUMBERED, draw_moment, draw_scores};
use super::track::Track;
use crate::base::grid::{Cell, Direction};
use crate::base::spiral::Spiral;
use crate::puzzles::blizzard::draw::cast_reaching;
use crate::puzzles::blizzard::rules::Cast;
use crate::scene::ease::{between, lerp};
use crate::scene::{Camera, Ink, Point, Scene, View, point};

pub fn cell_at(step: &Step, view: &View, pixel: Point) -> Option<Cell> {
    if view.diagram {
        return super::line::cell_at(step, view, pixel);
    }
    Camera::on_spiral(step.spiral, view).cell_at(pixel)
}

pub fn board(step: &Step, time: f32, view: &View) -> Scene {
    let (spiral, moment) = (step.spiral, step.moment(time));
    let camera = Camera::on_spiral(spiral, view);
    let digits = spiral.last().ilog10() + 1;
    let numbered = view.numbers && camera.scale >= (6.0 * digits as f32).max(22.0);
    let track = Track::Wound { spiral, camera, numbered };
    let mut scene = Scene::default();
    scene.track(&camera, &spiral.corners(), view);
    if let (Some(cast), Some(flown)) = (step.cast, moment.ice) {
        draw_ice(
            &mut scene,
            &camera,
            spiral,
            cast.direction,
            flown,
            lerp(
                1.0,
                if camera.scale < SMALLEST_NUMBERED { 1.0 } else { 0.4 },
                between(time, 0.6, 1.0),
            ),
        );
    }
    draw_moment(&mut scene, &track, spiral, &moment);
    if numbered {
        draw_numbers(&mut scene, &camera, spiral);
    }
    let aim = aim(spiral, view);
    if let Some(cast) = aim {
        draw_ice(&mut scene, &camera, spiral, cast.direction, cast.distance.into(), 0.9);
    }
    let facing = aim.or(step.cast).map_or(Direction::Left, |cast| cast.direction);
    draw_shark(&mut scene, track.pixel(-1.0), camera.scale.max(9.0), facing);
    draw_pointers(&mut scene, &track, spiral, view);
    draw_scores(&mut scene, &track, &moment);
    scene
}

/// Each over its marble.
fn draw_numbers(scene: &mut Scene, camera: &Camera, spiral: Spiral) {
    for cell in camera.visible_cells().filter(|&cell| cell != spiral.centre()) {
        let above = camera.pixel(Point::from(cell) - point(0.0, 0.28));
        let size = (0.2 * camera.scale).max(7.5);
        scene.text(Ink::Text, 0.75, above, size, &spiral.number(cell).to_string());
    }
}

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
