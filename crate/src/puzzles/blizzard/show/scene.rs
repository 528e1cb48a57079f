//! The snail track, with a step's animation on it.

use super::animation::Step;
use super::figures::{draw_ice, draw_shark, turning};
use super::marbles::{SMALLEST_NUMBERED, draw_glow, draw_moments, draw_scores};
use super::moment::Ice;
use super::pointers::{aim, draw_pointers};
use super::track::Track;
use crate::base::grid::Direction;
use crate::base::spiral::Spiral;
use crate::scene::ease::{between, lerp};
use crate::scene::{Camera, Ink, Point, Scene, View, point};

pub fn board(step: &Step, previous: &Step, time: f32, view: &View) -> Scene {
    let (spiral, moments) = (step.spiral, step.moments(previous, time, view));
    let camera = Camera::on_spiral(spiral, view);
    let digits = spiral.last().ilog10() + 1;
    let numbered = view.numbers && camera.scale >= (6.0 * digits as f32).max(22.0);
    let track = Track::Wound { spiral, camera, numbered };
    let mut scene = Scene::default();
    scene.track(&camera, &spiral.corners(), view);
    let is_small = camera.scale < SMALLEST_NUMBERED;
    moments.draw(&mut scene, &|scene, moment| {
        if let Some(Ice { cast, flown, melted }) = moment.ice {
            let alpha =
                between(flown, 0.0, 0.2) * if is_small { 1.0 } else { lerp(1.0, 0.4, melted) };
            draw_ice(scene, &camera, spiral, cast.direction, flown, alpha);
        }
        // Among small cells, thousands of groups would only be a haze, and a slow one.
        for group in moment.groups.iter().filter(|group| !is_small && group.strength > 0.0) {
            draw_glow(scene, &track, group, 0.42);
        }
    });
    draw_moments(&mut scene, &track, &moments);
    if numbered {
        draw_numbers(&mut scene, &camera, spiral);
    }
    let aim = aim(spiral, view);
    if let Some(cast) = aim {
        draw_ice(&mut scene, &camera, spiral, cast.direction, cast.distance.into(), 0.9);
    }
    let [from, to] = [previous, step]
        .map(|step| aim.or(step.cast).map_or(Direction::Left, |cast| cast.direction));
    let facing = turning(from, to, 1.0 - moments.lingering);
    draw_shark(&mut scene, track.pixel(-1.0), camera.scale.max(9.0), facing);
    draw_pointers(&mut scene, &track, spiral, view);
    moments.draw(&mut scene, &|scene, moment| draw_scores(scene, &track, moment));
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
