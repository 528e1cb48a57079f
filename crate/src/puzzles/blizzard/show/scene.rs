//! The snail track and the unrolled line, with a step's animation on them.

use super::animation::{Burst, Marble, Moment, Points, Step};
use super::track::{FALL, Track};
use crate::base::grid::{Cell, Direction};
use crate::base::spiral::Spiral;
use crate::puzzles::blizzard::draw::cast_reaching;
use crate::puzzles::blizzard::rules::Cast;
use crate::scene::ease::{between, lerp, slowing, smooth};
use crate::scene::{Camera, Ink, Point, Scene, Shape, View, point};

const MARBLE_RADIUS: f32 = 0.38;
const SMALLEST_NUMBERED: f32 = 20.0;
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

pub fn cell_at(step: &Step, view: &View, pixel: Point) -> Option<Cell> {
    if !view.diagram {
        return Camera::on_spiral(step.spiral, view).cell_at(pixel);
    }
    let track = Track::straight(step.spiral, step.focus(), view);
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

/// `gaze` is the place that the picture pans from, and the place that it pans to.
pub fn line(step: &Step, gaze: (f32, f32), time: f32, view: &View) -> Scene {
    let spiral = step.spiral;
    let mut track =
        Track::straight(spiral, lerp(gaze.0, gaze.1, smooth(between(time, 0.0, 0.3))), view);
    let wanted =
        view.pointed.or(view.marked.first().copied()).filter(|&cell| spiral.size().contains(cell));
    if let Some(place) = wanted.map(|cell| spiral.number(cell) as f32 - 1.0)
        && !track.sees(track.pixel(place))
    {
        track = Track::straight(spiral, place, view);
    }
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
    let marks = view
        .marked
        .iter()
        .map(|&cell| (cell, Ink::Red))
        .chain(view.pointed.map(|cell| (cell, Ink::Accent)));
    for (cell, ink) in marks.filter(|&(cell, _)| spiral.size().contains(cell)) {
        scene.frame(
            ink,
            track.pixel(spiral.number(cell) as f32 - 1.0),
            track.scale().max(8.0) * 0.94,
        );
    }
}

fn draw_moment(scene: &mut Scene, track: &Track, spiral: Spiral, moment: &Moment) {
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
            let sign = char::from_digit(marble.marble.into(), 10).unwrap_or('+');
            scene.add(ink(marble.marble), alpha, Shape::Marble { centre, radius, sign });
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

/// A trail of frost from the shark, with a crystal at its tip.
fn draw_ice(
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

/// The shark from above.
fn draw_shark(scene: &mut Scene, centre: Point, scale: f32, facing: Direction) {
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
    let way = Point::from(facing) * scale;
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
