//! The marbles of one moment, with their glows, bursts and points, on either track.

use super::animation::{Burst, Marble, Moment, Points};
use super::track::{FALL, Track};
use crate::base::spiral::Spiral;
use crate::scene::ease::{between, slowing};
use crate::scene::{Ink, Point, Scene, Shape, point};

const MARBLE_RADIUS: f32 = 0.38;
pub const SMALLEST_NUMBERED: f32 = 20.0;
/// Among small cells, the labels of more runs than this would cover each other.
const MOST_LABELS: usize = 4;

fn ink(marble: u8) -> Ink {
    match marble {
        1 => Ink::Amber,
        2 => Ink::Green,
        3 => Ink::Violet,
        _ => Ink::Grey,
    }
}

pub fn draw_moment(scene: &mut Scene, track: &Track, spiral: Spiral, moment: &Moment) {
    let (scale, end) = (track.scale(), spiral.last() as f32 - 1.0);
    let is_crowded = scale < SMALLEST_NUMBERED && moment.points.len() > MOST_LABELS;
    // A regroup's thousands of glows would only be a haze, and a slow one.
    let shows_glows = scale >= SMALLEST_NUMBERED || is_crowded || moment.glows.len() <= 200;
    for glow in moment.glows.iter().filter(|glow| shows_glows && glow.places.start <= end) {
        let path = track.path(glow.places.start, glow.places.end.min(end) + 0.001);
        if path.iter().any(|&pixel| track.sees(pixel)) {
            scene.stroke(
                ink(glow.marble),
                if is_crowded { 2.0 } else { 0.5 } * glow.strength,
                &path,
                (0.9 * scale * glow.size).max(7.0),
            );
        }
    }
    let (idle, active) = moment.marbles.split_at(moment.idle);
    let dimming = if scale < SMALLEST_NUMBERED { 0.55 * moment.spotlight } else { 0.0 };
    draw_marbles(scene, track, end, idle, 1.0 - dimming);
    draw_marbles(scene, track, end, active, 1.0);
    const MOST_EFFECTS: usize = 150;
    for burst in
        moment.bursts.iter().filter(|burst| track.sees(track.pixel(burst.place))).take(MOST_EFFECTS)
    {
        draw_burst(scene, track.pixel(burst.place), scale.max(14.0), burst, moment.ice.is_some());
    }
    if is_crowded {
        let total = moment.points.iter().map(|points| points.points).sum();
        let points = Points { points: total, ..moment.points[0] };
        return draw_points(scene, track.pixel(-1.0) - point(0.0, 24.0), 28.0, &points);
    }
    for points in moment
        .points
        .iter()
        .filter(|points| track.sees(track.pixel(points.place)))
        .take(MOST_EFFECTS)
    {
        if dimming > 0.0 && moment.ice.is_none() {
            scene.ring(Ink::Text, moment.spotlight, track.pixel(points.place), 26.0, 2.5);
        }
        draw_points(scene, track.pixel(points.place), (0.5 * scale).max(15.0), points);
    }
}

fn draw_points(scene: &mut Scene, centre: Point, size: f32, &Points { points, age, .. }: &Points) {
    let size = size * (0.5 + 0.5 * slowing(between(age, 0.0, 0.4)));
    scene.callout(Ink::Text, between(age, 0.0, 0.2), centre, size, &format!("+{points}"));
}

/// `end` is the place of the last cell.
fn draw_marbles(scene: &mut Scene, track: &Track, end: f32, marbles: &[Marble], light: f32) {
    let scale = track.scale();
    for marble in marbles {
        let centre = track.pixel(marble.place);
        if track.sees(centre) {
            let alpha = light * marble.alpha * (1.0 - between(marble.place - end, 2.0, FALL));
            let radius = (MARBLE_RADIUS * scale + 0.4) * marble.size;
            let sign = char::from_digit(marble.number.into(), 10).unwrap_or('+');
            scene.add(ink(marble.number), alpha, Shape::Marble { centre, radius, sign });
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
