//! The snail track and the unrolled line, with a step's animation on them.

use super::animation::Step;
use super::figures::{draw_ice, draw_shark};
use super::marbles::{SMALLEST_NUMBERED, draw_moment};
use super::track::Track;
use crate::base::grid::{Cell, Direction};
use crate::base::spiral::Spiral;
use crate::puzzles::blizzard::draw::cast_reaching;
use crate::puzzles::blizzard::rules::Cast;
use crate::scene::ease::{between, lerp, smooth};
use crate::scene::{Camera, Ink, Point, Scene, View, point};

pub fn cell_at(step: &Step, view: &View, pixel: Point) -> Option<Cell> {
    if !view.diagram {
        return Camera::on_spiral(step.spiral, view).cell_at(pixel);
    }
    let track = line_track(step.spiral, step.focus(), view);
    let number = ((pixel.x - track.pixel(-1.0).x) / track.scale()).round();
    (0.0..=step.spiral.last() as f32).contains(&number).then(|| step.spiral.cell(number as usize))
}

pub fn board(step: &Step, time: f32, view: &View) -> Scene {
    let (spiral, moment) = (step.spiral, step.moment(time));
    let camera = Camera::on_spiral(spiral, view);
    let track = Track::Wound { spiral, camera };
    let mut scene = Scene::default();
    scene.track(&camera, &spiral.corners());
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
    let aim = view.pointed.filter(|_| view.aiming).and_then(|cell| cast_reaching(spiral, cell));
    if let Some(cast) = aim {
        draw_ice(&mut scene, &camera, spiral, cast.direction, cast.distance.into(), 0.9);
    }
    let facing = aim.or(step.cast).map_or(Direction::Left, |cast| cast.direction);
    draw_shark(&mut scene, track.pixel(-1.0), camera.scale.max(9.0), facing);
    // A number sits in a corner of its cell, so a longer one needs a larger cell.
    let digits = spiral.last().ilog10() + 1;
    if view.numbers && camera.scale >= SMALLEST_NUMBERED.max(10.0 * digits as f32) {
        for cell in camera.visible_cells().filter(|&cell| cell != spiral.centre()) {
            let corner = camera.pixel(Point::from(cell) + point(-0.24, -0.3));
            scene.callout(
                Ink::Text,
                1.0,
                corner,
                (0.2 * camera.scale).max(8.0),
                &spiral.number(cell).to_string(),
            );
        }
    }
    draw_pointers(&mut scene, &track, spiral, view);
    scene
}

/// The line round `focus`, moved only if a marked cell, and then a pointed one, is out of sight.
fn line_track(spiral: Spiral, focus: f32, view: &View) -> Track {
    let wanted = view.marked.first().into_iter().chain(&view.pointed);
    wanted.filter(|&&cell| spiral.size().contains(cell)).fold(
        Track::straight(spiral, focus, view),
        |track, &cell| {
            let place = spiral.number(cell) as f32 - 1.0;
            if track.sees(track.pixel(place)) {
                track
            } else {
                Track::straight(spiral, place, view)
            }
        },
    )
}

/// `pan` is the place that the picture pans from, and the place that it pans to.
pub fn line(step: &Step, pan: (f32, f32), time: f32, view: &View) -> Scene {
    let spiral = step.spiral;
    let track = line_track(spiral, lerp(pan.0, pan.1, smooth(between(time, 0.0, 0.3))), view);
    let (scale, moment) = (track.scale(), step.moment(time));
    let mut scene = Scene::default();
    let ends = [-1.0, spiral.last() as f32 - 1.0]
        .map(|place| track.pixel(place))
        .map(|end| point(end.x.max(-scale).min(view.width + scale), end.y));
    scene.stroke(Ink::Wall, 1.0, &ends, scale * 1.14);
    scene.stroke(Ink::Floor, 1.0, &ends, scale * 0.94);
    for number in (1..=spiral.last()).filter(|&number| track.sees(track.pixel(number as f32 - 1.0)))
    {
        let centre = track.pixel(number as f32 - 1.0);
        scene.disc(Ink::Wall, 0.6, centre, 1.5);
        if number == 1 || number % 5 == 0 || view.numbers && number < 1000 {
            scene.text(
                Ink::Faint,
                1.0,
                centre + point(0.0, scale * 0.57 + 8.0),
                10.0,
                &number.to_string(),
            );
        }
    }
    let aim = view.pointed.filter(|_| view.aiming).and_then(|cell| cast_reaching(spiral, cell));
    let flown = step
        .cast
        .zip(moment.ice)
        .map(|(cast, flown)| Cast { distance: (flown + 0.3) as u8, ..cast });
    for index in aim.or(flown).into_iter().flat_map(Cast::targets) {
        scene.disc(Ink::Sky, 0.45, track.pixel(index as f32), scale * 0.47);
    }
    draw_moment(&mut scene, &track, spiral, &moment);
    draw_shark(&mut scene, track.pixel(-1.0), scale * 0.9, Direction::Right);
    draw_pointers(&mut scene, &track, spiral, view);
    scene
}

fn draw_pointers(scene: &mut Scene, track: &Track, spiral: Spiral, view: &View) {
    for (cell, ink) in view.outlines().filter(|&(cell, _)| spiral.size().contains(cell)) {
        scene.frame(
            ink,
            track.pixel(spiral.number(cell) as f32 - 1.0),
            track.scale().max(8.0) * 0.94,
        );
    }
}
