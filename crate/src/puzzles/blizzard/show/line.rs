//! The board unrolled into one array, which scrolls. Over it is a shelf, for what was there before.
//!
//! ```text
//!  1 1 1    2     +12
//!  ╰─┬─╯  ╰─┬─╯
//!  ( 3 1 )( 1 2 ) ◌ ◌ ◌ ◌  2 1  +23 ›
//!    1 2    3 4   5 6 7 8  9 10
//! ```

use super::animation::Step;
use super::figures::draw_shark;
use super::marbles::{draw_marble, draw_moment, draw_scores, ink};
use super::regroup::Group;
use super::scene::{aim, draw_pointers};
use super::track::Track;
use crate::base::grid::{Cell, Direction};
use crate::puzzles::blizzard::rules::{Cast, Phase};
use crate::scene::ease::{between, lerp, smooth};
use crate::scene::{Ink, Point, Scene, Scroll, View, point};

/// The room at either end, and that of the row of indices, in pixels.
const MARGIN: f32 = 4.0;
const INDICES: f32 = 15.0;

struct Strip {
    track: Track,
    scroll: Scroll,
    /// The number of the last cell, counting those that a regroup's overflow would need.
    last: usize,
}

impl Strip {
    /// Shows the stretch round `focus`, unless the view has been scrolled, or a marked cell, and
    /// then a pointed one, would be out of sight.
    fn new(step: &Step, focus: f32, view: &View) -> Self {
        let paired = if step.after.phase == Phase::Regroup {
            2 * step.before.line.runs().count()
        } else {
            0
        };
        let last = step.spiral.last().max(paired);
        let pitch = ((view.height - INDICES) / 2.15).clamp(8.0, 44.0);
        let spare = view.width - 2.0 * MARGIN - (last + 1) as f32 * pitch;
        let most = (-spare).max(0.0);
        let centred = |place: f32| ((place + 1.5) * pitch - view.width / 2.0).min(most).max(0.0);
        let mut at = view.scroll.map_or(centred(focus), |at| at.max(0.0).min(most));
        let marked = view.marked.first().filter(|_| view.scroll.is_none());
        for &cell in marked.into_iter().chain(&view.pointed) {
            if step.spiral.size().contains(cell) {
                let place = step.spiral.number(cell) as f32 - 1.0;
                let x = MARGIN + (place + 1.5) * pitch - at;
                let is_in_sight = (-pitch / 2.0..view.width + pitch / 2.0).contains(&x);
                at = if is_in_sight { at } else { centred(place) };
            }
        }
        let left = MARGIN + spare.max(0.0) / 2.0 - at;
        let origin = point(left + 1.5 * pitch, view.height - INDICES - 0.6 * pitch);
        let track = Track::Straight { origin, pitch, width: view.width };
        Self { track, scroll: Scroll { at, most }, last }
    }

    /// The number of the cell at `x`, between two if `x` is.
    fn number_at(&self, x: f32) -> f32 {
        (x - self.track.pixel(-1.0).x) / self.track.scale()
    }

    fn draw_cells(&self, scene: &mut Scene, cells: usize, view: &View) {
        let (track, pitch) = (&self.track, self.track.scale());
        let ends = [-1.0, cells as f32 - 1.0]
            .map(|place| track.pixel(place))
            .map(|end| point(end.x.max(-pitch).min(view.width + pitch), end.y));
        scene.stroke(Ink::Wall, 1.0, &ends, pitch * 1.16);
        scene.stroke(Ink::Floor, 1.0, &ends, pitch * 1.0);
        let first = (self.number_at(0.0) as usize).max(1);
        for number in first..=cells.min(self.number_at(view.width) as usize + 1) {
            let centre = track.pixel(number as f32 - 1.0);
            scene.disc(Ink::Wall, 0.6, centre, 1.5);
            if number < 1000 || number % 2 == 0 {
                let under = centre + point(0.0, 0.6 * pitch + INDICES / 2.0);
                scene.text(Ink::Faint, 1.0, under, (0.33 * pitch).max(9.0), &number.to_string());
            }
        }
    }

    /// Where the line goes on, it fades out under an arrow, and the count of the cells beyond.
    fn draw_ends(&self, scene: &mut Scene, view: &View) {
        const STRIPES: usize = 3;
        let (pitch, y) = (self.track.scale(), self.track.pixel(0.0).y);
        let Scroll { at, most } = self.scroll;
        let hidden =
            [self.number_at(pitch), self.last as f32 + 1.0 - self.number_at(view.width - pitch)];
        for (edge, inwards, beyond, hidden) in
            [(0.0, 1.0, at, hidden[0]), (view.width, -1.0, most - at, hidden[1])]
        {
            let shown = between(beyond, 0.0, pitch);
            for stripe in 0..=STRIPES {
                let reach = pitch * (1.0 + 0.17 * stripe as f32);
                let alpha = shown / (1 + stripe) as f32;
                let (from, to) = (point(edge - reach, 0.0), point(edge + reach, view.height));
                scene.slab(Ink::Paper, alpha, from, to, 0.0);
            }
            let middle = point(edge + inwards * 0.52 * pitch, y);
            scene.chevron(Ink::Accent, shown, middle, point(-inwards * 0.18 * pitch, 0.0));
            let under = middle + point(0.0, 0.6 * pitch + INDICES / 2.0);
            let count = (hidden as usize).max(1);
            let size = pitch * if count < 1000 { 0.33 } else { 0.27 };
            scene.text(Ink::Accent, shown, under, size, &format!("+{count}"));
        }
    }

    /// A bracket over the run, and on it the run's marbles, which rise there as it turns.
    fn draw_group(&self, scene: &mut Scene, group: &Group, marked: f32) {
        let pitch = self.track.scale();
        let [from, to] =
            [group.places.start, group.places.end].map(|place| self.track.pixel(place));
        if !self.track.sees(from) && !self.track.sees(to) {
            return;
        }
        let at = |end: Point, x: f32, y: f32| end + point(x, -y) * pitch;
        let bracket =
            [at(from, -0.4, 0.68), at(from, -0.32, 0.8), at(to, 0.32, 0.8), at(to, 0.4, 0.68)];
        scene.stroke(ink(group.marble), marked, &bracket, 0.06 * pitch);
        // Only a mistake leaves a run too long for its place on the shelf.
        let gap = (1.8 / group.length as f32).min(0.56);
        for index in 0..group.length.min(9) {
            let offset = index as f32 - (group.length.min(9) - 1) as f32 / 2.0;
            let rise = lerp(0.5, 1.18, group.turned);
            let centre = at(from.lerp(to, 0.5), offset * lerp(1.0, gap, group.turned), rise);
            draw_marble(scene, centre, 0.27 * pitch, group.marble, between(group.turned, 0.1, 0.7));
        }
    }
}

pub fn cell_at(step: &Step, view: &View, pixel: Point) -> Option<Cell> {
    let number = Strip::new(step, step.focus(), view).number_at(pixel.x).round();
    (0.0..=step.spiral.last() as f32).contains(&number).then(|| step.spiral.cell(number as usize))
}

/// `pan` is the place that the picture pans from, and the place that it pans to.
pub fn draw(step: &Step, pan: (f32, f32), time: f32, view: &View) -> Scene {
    let (spiral, moment) = (step.spiral, step.moment(time));
    let strip = Strip::new(step, lerp(pan.0, pan.1, smooth(between(time, 0.0, 0.15))), view);
    let (track, pitch) = (&strip.track, strip.track.scale());
    let mut scene = Scene { scroll: Some(strip.scroll), ..Scene::default() };
    strip.draw_cells(&mut scene, spiral.last(), view);
    let flown = step
        .cast
        .zip(moment.ice)
        .map(|(cast, flown)| Cast { distance: (flown + 0.3) as u8, ..cast });
    for index in aim(spiral, view).or(flown).into_iter().flat_map(Cast::targets) {
        scene.disc(Ink::Sky, 0.45, track.pixel(index as f32), pitch * 0.47);
    }
    for group in &moment.groups {
        strip.draw_group(&mut scene, group, moment.marked);
    }
    draw_moment(&mut scene, track, spiral, &moment);
    draw_shark(&mut scene, track.pixel(-1.0), pitch * 0.9, Direction::Right);
    draw_pointers(&mut scene, track, spiral, view);
    draw_scores(&mut scene, track, &moment);
    strip.draw_ends(&mut scene, view);
    scene
}
