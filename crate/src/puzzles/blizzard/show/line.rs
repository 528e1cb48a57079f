//! The board unrolled into one array, which scrolls. Over it is a shelf, for points and for runs.
//!
//! ```text
//! │1 1 1│  2  │     +12
//! │ 3 1 │ 1 2 │   ◌ ◌ ◌ ◌  2 1  +23 ›
//!   1 2   3 4     5 6 7 8  9 10
//! ```

use super::animation::{OPENING, Step};
use super::figures::draw_shark;
use super::marbles::{draw_marbles, draw_moments, draw_scores, ink};
use super::moment::{Glow, Ice, Length, Moment};
use super::pointers::{aim, draw_pointers};
use super::regroup::{SHELF, TURNING};
use super::track::Track;
use crate::base::grid::{Cell, Direction};
use crate::base::spiral::Spiral;
use crate::puzzles::blizzard::rules::Cast;
use crate::scene::ease::{between, during, lerp};
use crate::scene::{Ink, Point, Scene, Scroll, View, point};

/// The room at either end, and that of the row of indices, in pixels.
const MARGIN: f32 = 4.0;
const INDICES: f32 = 15.0;

struct Strip {
    track: Track,
    scroll: Scroll,
    cells: usize,
}

impl Strip {
    fn new(cells: usize, scroll: Scroll, view: &View) -> Self {
        let pitch = ((view.height - INDICES) / 2.15).clamp(8.0, 44.0);
        let left = MARGIN.max((view.width - (cells + 1) as f32 * pitch) / 2.0) - scroll.at;
        let origin = point(left + 1.5 * pitch, view.height - INDICES - 0.6 * pitch);
        Self { track: Track::Straight { origin, pitch, width: view.width }, scroll, cells }
    }

    /// The number of the cell at `x`, between two if `x` is.
    fn number_at(&self, x: f32) -> f32 {
        (x - self.track.pixel(-1.0).x) / self.track.scale()
    }

    fn draw_cells(&self, scene: &mut Scene, view: &View) {
        let (track, pitch, cells) = (&self.track, self.track.scale(), self.cells);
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
            [self.number_at(pitch), self.cells as f32 + 1.0 - self.number_at(view.width - pitch)];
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
            let count = hidden as usize;
            let size = pitch * if count < 1000 { 0.33 } else { 0.27 };
            if count > 0 {
                scene.text(Ink::Accent, shown, under, size, &format!("+{count}"));
            }
        }
    }

    /// A card that holds each run and its pair, a bar before the overflow, and the runs.
    fn draw_shelf(&self, scene: &mut Scene, moment: &Moment) {
        let (track, pitch) = (&self.track, self.track.scale());
        let at = |place: f32, height: f32| track.pixel(place) - point(0.0, height * pitch);
        for &Glow { ref places, marble, strength } in &moment.groups {
            if track.shows(places.start) || track.shows(places.end) {
                let (from, to) =
                    (at(places.start - 0.45, SHELF + 0.4), at(places.end + 0.45, -0.45));
                scene.slab(ink(marble), 0.2 * strength, from, to, 0.36 * pitch);
            }
        }
        if let Some(overflow) = moment.groups.get(self.cells / 2) {
            let brink = [SHELF + 0.35, -0.55].map(|height| at(self.cells as f32 - 0.5, height));
            scene.stroke(Ink::Text, 2.0 * overflow.strength, &brink, 2.0);
        }
        draw_marbles(scene, track, &moment.shelf, 1.0);
        for &Length { place, length, alpha } in &moment.lengths {
            scene.text(Ink::Text, alpha, at(place, SHELF), 0.44 * pitch, &format!("×{length}"));
        }
    }
}

/// Shows the stretch round `focus`, unless the view has been scrolled, or a marked cell, and then
/// a pointed one, would be out of sight.
fn scroll_to(focus: f32, step: &Step, view: &View) -> Scroll {
    let track = Strip::new(step.spiral.last(), Scroll { at: 0.0, most: 0.0 }, view).track;
    let (x, half) = (|place: f32| track.pixel(place).x, track.scale() / 2.0);
    let places = step.spiral.last().max(step.paired()).max(step.after.line.length);
    let most = (x(places as f32) - half + MARGIN - view.width).max(0.0);
    let centred = |place: f32| (x(place) - view.width / 2.0).min(most).max(0.0);
    let mut at = view.scroll.map_or(centred(focus), |at| at.max(0.0).min(most));
    let marked = view.marked.first().filter(|_| view.scroll.is_none());
    for &cell in marked.into_iter().chain(&view.pointed) {
        if step.spiral.size().contains(cell) {
            let place = step.spiral.number(cell) as f32 - 1.0;
            let is_in_sight = (-half..view.width + half).contains(&(x(place) - at));
            at = if is_in_sight { at } else { centred(place) };
        }
    }
    Scroll { at, most }
}

/// The array pans from where the `previous` step left it to this one's action, and on to its end.
pub fn scroll(step: &Step, previous: &Step, time: f32, view: &View) -> Scroll {
    let pan = |from: Scroll, to: Scroll, share| Scroll {
        at: lerp(from.at, to.at, share),
        most: lerp(from.most, to.most, share),
    };
    let left = scroll_to(previous.last_focus(), previous, view);
    let opened = pan(left, scroll_to(step.focus(), step, view), during(OPENING, time));
    pan(opened, scroll_to(step.last_focus(), step, view), during(TURNING, time))
}

pub fn cell_at(spiral: Spiral, scroll: Scroll, view: &View, pixel: Point) -> Option<Cell> {
    let number = Strip::new(spiral.last(), scroll, view).number_at(pixel.x).round();
    (0.0..=spiral.last() as f32).contains(&number).then(|| spiral.cell(number as usize))
}

pub fn draw(step: &Step, previous: &Step, scroll: Scroll, time: f32, view: &View) -> Scene {
    let (spiral, moments) = (step.spiral, step.moments(previous, time, view));
    let strip = Strip::new(spiral.last(), scroll, view);
    let (track, pitch) = (&strip.track, strip.track.scale());
    let mut scene = Scene { scroll: Some(scroll), ..Scene::default() };
    strip.draw_cells(&mut scene, view);
    let aim = aim(spiral, view);
    let draw_frost = |scene: &mut Scene, cast: Cast| {
        for index in cast.targets() {
            scene.disc(Ink::Sky, 0.45, track.pixel(index as f32), pitch * 0.47);
        }
    };
    if let Some(cast) = aim {
        draw_frost(&mut scene, cast);
    }
    moments.draw(&mut scene, &|scene, moment| {
        if let (None, Some(Ice { cast, flown, .. })) = (aim, &moment.ice) {
            draw_frost(scene, Cast { distance: (flown + 0.3) as u8, ..*cast });
        }
        strip.draw_shelf(scene, moment);
    });
    draw_moments(&mut scene, track, &moments);
    draw_shark(&mut scene, track.pixel(-1.0), pitch * 0.9, Direction::Right);
    draw_pointers(&mut scene, track, spiral, view);
    moments.draw(&mut scene, &|scene, moment| draw_scores(scene, track, moment));
    strip.draw_ends(&mut scene, view);
    scene
}
