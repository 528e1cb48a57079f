//! The marbles of one moment, with their glows, bursts and points, on either track.

use super::moment::{Burst, Glow, Marble, Moment, Moments, Points};
use super::track::Track;
use crate::scene::ease::{between, slowing};
use crate::scene::{Ink, Point, Scene, Shape, point};

/// Below this many pixels a cell, a board is a crowd, in which the action has to be pointed out.
pub const SMALLEST_NUMBERED: f32 = 16.0;
/// Among small cells, the labels of more runs than this would cover each other.
const MOST_LABELS: usize = 4;
const MOST_EFFECTS: usize = 150;

pub fn ink(marble: u8) -> Ink {
    match marble {
        1 => Ink::Amber,
        2 => Ink::Green,
        3 => Ink::Violet,
        _ => Ink::Grey,
    }
}

fn sign(marble: u8) -> char {
    char::from_digit(marble.into(), 10).unwrap_or('+')
}

pub fn draw_marble(scene: &mut Scene, centre: Point, radius: f32, marble: u8, alpha: f32) {
    scene.add(ink(marble), alpha, Shape::Marble { centre, radius, sign: sign(marble) });
}

/// The outline of a marble that has gone. It brings its own floor, so that it can be read on ice.
fn draw_ghost(scene: &mut Scene, track: &Track, &Marble { place, number, alpha, .. }: &Marble) {
    let (centre, radius) = (track.seat(place), 0.9 * track.radius());
    scene.disc(Ink::Floor, alpha, centre, radius);
    scene.ring(ink(number), alpha, centre, radius, (0.08 * radius).max(1.2));
    let size = (1.15 * radius).max(9.0);
    scene.text(Ink::Text, 0.7 * alpha, centre, size, sign(number).encode_utf8(&mut [0; 4]));
}

pub fn draw_glow(scene: &mut Scene, track: &Track, glow: &Glow, alpha: f32) {
    let path = track.path(glow.places.start, glow.places.end + 0.001);
    if path.iter().any(|&pixel| track.sees(pixel)) {
        let width = (2.32 * track.radius()).max(7.0);
        scene.stroke(ink(glow.marble), alpha * glow.strength, &path, width);
    }
}

pub fn draw_moments(scene: &mut Scene, track: &Track, moments: &Moments) {
    let is_small = track.scale() < SMALLEST_NUMBERED;
    moments.draw(scene, &|scene, moment| {
        for glow in &moment.glows {
            draw_glow(scene, track, glow, if is_crowded(track, moment) { 2.0 } else { 0.5 });
        }
        for ghost in moment.ghosts.iter().filter(|ghost| !is_small && track.shows(ghost.place)) {
            draw_ghost(scene, track, ghost);
        }
    });
    let Moments { now, past, lingering } = moments;
    let light = |spotlight: f32| if is_small { 1.0 - 0.55 * spotlight } else { 1.0 };
    let (idle, active) = now.marbles.split_at(now.idle);
    draw_marbles(scene, track, idle, light(now.spotlight + past.spotlight * lingering));
    draw_marbles(scene, track, active, light(past.spotlight * lingering));
    let bursting = now.bursts.iter().filter(|burst| burst.age < 1.0 && track.shows(burst.place));
    for burst in bursting.take(MOST_EFFECTS) {
        draw_burst(
            scene,
            track.seat(burst.place),
            track.scale().max(14.0),
            burst,
            now.ice.is_some(),
        );
    }
}

fn is_crowded(track: &Track, moment: &Moment) -> bool {
    track.scale() < SMALLEST_NUMBERED && moment.points.len() > MOST_LABELS
}

/// These go over all else, to stay legible.
pub fn draw_scores(scene: &mut Scene, track: &Track, moment: &Moment) {
    let is_small = track.scale() < SMALLEST_NUMBERED;
    if is_crowded(track, moment) {
        let total = moment.points.iter().map(|points| points.points).sum();
        let points = Points { points: total, marble: 0, ..moment.points[0] };
        return draw_points(scene, track.pixel(-1.0) - point(0.0, 28.0), 20.0, &points);
    }
    for points in moment.points.iter().filter(|points| track.shows(points.place)).take(MOST_EFFECTS)
    {
        let mut centre = track.beside(points.place);
        if is_small && moment.ice.is_none() {
            let middle = track.pixel(points.place);
            scene.ring(Ink::Text, moment.spotlight, middle, 26.0, 2.0);
            centre = middle + point(0.0, if middle.y < 44.0 { 30.0 } else { -30.0 });
        }
        draw_points(scene, centre, track.label_size(), points);
    }
}

/// A tag in the colour of the marbles that scored.
fn draw_points(scene: &mut Scene, centre: Point, size: f32, points: &Points) {
    let (text, alpha) = (format!("+{}", points.points), between(points.age, 0.0, 0.2));
    let size = size * (0.5 + 0.5 * slowing(between(points.age, 0.0, 0.4)));
    let half = point(0.3 * size * (text.len() as f32 - 1.0), 0.0);
    scene.stroke(Ink::Floor, alpha, &[centre - half, centre + half], 1.35 * size + 3.0);
    scene.stroke(ink(points.marble), alpha, &[centre - half, centre + half], 1.35 * size);
    scene.text(Ink::White, alpha, centre, size, &text);
}

pub fn draw_marbles(scene: &mut Scene, track: &Track, marbles: &[Marble], light: f32) {
    for &Marble { place, height, number, size, alpha } in marbles {
        // The painter renders each size of marble anew, so there are only a few.
        let size = (size * track.room(place) * 16.0).round() / 16.0;
        if number == 0 || size == 0.0 {
            continue;
        }
        let centre = track.seat(place) - point(0.0, height * track.scale());
        if track.sees(centre) {
            draw_marble(scene, centre, track.radius() * size, number, light * alpha);
        }
    }
}

fn draw_burst(scene: &mut Scene, centre: Point, scale: f32, burst: &Burst, is_icy: bool) {
    const SHARDS: [Point; 4] =
        [point(0.92, 0.38), point(0.1, 0.7), point(0.6, -0.8), point(-0.75, 0.3)];
    let (spread, fade) = (slowing(burst.age), 1.0 - burst.age * burst.age);
    let spark = if is_icy { Ink::Sky } else { Ink::Spark };
    scene.ring(spark, fade * 0.8, centre, scale * (0.25 + 0.4 * spread), scale * 0.1 * fade);
    for (index, shard) in SHARDS.into_iter().enumerate() {
        let way = if (burst.place as usize).is_multiple_of(2) { shard } else { shard.turned() }
            * (scale * 0.85 * spread);
        let radius = scale * (0.11 - 0.015 * index as f32) * fade;
        scene.disc(ink(burst.marble), fade, centre + way, radius);
        scene.disc(spark, fade, centre - way * 0.8, radius * 0.7);
    }
}
