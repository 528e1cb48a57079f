//! The marbles of one moment, with their glows, bursts and points, on either track.

use super::animation::{Burst, Marble, Moment, Points};
use super::track::{FALL, Track};
use crate::base::spiral::Spiral;
use crate::scene::ease::{between, lerp, slowing};
use crate::scene::{Ink, Point, Scene, Shape, point};
use std::ops::Range;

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

/// The outline of a marble that has gone.
fn draw_ghost(scene: &mut Scene, centre: Point, radius: f32, marble: u8, alpha: f32) {
    scene.ring(ink(marble), 0.6 * alpha, centre, 0.9 * radius, (0.07 * radius).max(1.0));
    scene.text(ink(marble), 0.8 * alpha, centre, radius, sign(marble).encode_utf8(&mut [0; 4]));
}

pub fn draw_moment(scene: &mut Scene, track: &Track, spiral: Spiral, moment: &Moment) {
    let (scale, end) = (track.scale(), spiral.last() as f32 - 1.0);
    let is_small = scale < SMALLEST_NUMBERED;
    let in_sight = |place: f32| track.sees(track.pixel(place));
    // A regroup's thousands of glows would only be a haze, and a slow one.
    if !is_small || moment.groups.len() <= 200 {
        for glow in moment.glows.iter().filter(|glow| glow.places.start <= end) {
            let path = track.path(glow.places.start, glow.places.end.min(end) + 0.001);
            if path.iter().any(|&pixel| track.sees(pixel)) {
                let alpha = if is_crowded(track, moment) { 2.0 } else { 0.5 } * glow.strength;
                let width = (2.32 * track.radius()).max(7.0);
                if !is_small && matches!(track, Track::Wound { .. }) {
                    scene.stroke(ink(glow.marble), 0.7 * moment.marked, &path, width + 1.5);
                    scene.stroke(Ink::Floor, moment.marked, &path, width - 1.5);
                }
                scene.stroke(ink(glow.marble), alpha, &path, width);
            }
        }
    }
    let gone = || moment.bursts.iter().filter(|burst| in_sight(burst.place));
    for burst in gone().filter(|_| !is_small) {
        let shown = between(burst.age, 0.3, 1.0);
        draw_ghost(scene, track.seat(burst.place), track.radius(), burst.marble, shown);
    }
    let (idle, active) = moment.marbles.split_at(moment.idle);
    let dimming = if is_small { 0.55 * moment.spotlight } else { 0.0 };
    // Over the rim of the board a marble falls some way before it is gone.
    let fall =
        if matches!(track, Track::Wound { .. }) { lerp(FALL, 1.0, moment.cleared) } else { 1.0 };
    draw_marbles(scene, track, end..end + fall, idle, 1.0 - dimming);
    draw_marbles(scene, track, end..end + fall, active, 1.0);
    for burst in gone().filter(|burst| burst.age < 1.0).take(MOST_EFFECTS) {
        draw_burst(scene, track.seat(burst.place), scale.max(14.0), burst, moment.ice.is_some());
    }
}

fn is_crowded(track: &Track, moment: &Moment) -> bool {
    track.scale() < SMALLEST_NUMBERED && moment.points.len() > MOST_LABELS
}

/// These go over all else, to stay legible.
pub fn draw_scores(scene: &mut Scene, track: &Track, moment: &Moment) {
    let is_small = track.scale() < SMALLEST_NUMBERED;
    let in_sight = |place: f32| track.sees(track.pixel(place));
    if is_crowded(track, moment) {
        let total = moment.points.iter().map(|points| points.points).sum();
        let points = Points { points: total, marble: 0, ..moment.points[0] };
        return draw_points(scene, track.pixel(-1.0) - point(0.0, 28.0), 20.0, &points);
    }
    for points in moment.points.iter().filter(|points| in_sight(points.place)).take(MOST_EFFECTS) {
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

/// Past the last cell a marble fades, over the places `lost`. In the line it leaves a ghost.
fn draw_marbles(
    scene: &mut Scene,
    track: &Track,
    lost: Range<f32>,
    marbles: &[Marble],
    light: f32,
) {
    for &Marble { place, number, size, alpha } in marbles {
        let centre = track.seat(place);
        if !track.sees(centre) {
            continue;
        }
        let radius = track.radius() * size;
        let lost = between(place, lost.start, lost.end);
        if matches!(track, Track::Straight { .. }) && lost > 0.0 {
            draw_ghost(scene, centre, radius, number, lost);
        }
        draw_marble(scene, centre, radius, number, light * alpha * (1.0 - lost));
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
