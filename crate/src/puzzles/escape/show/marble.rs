//! A marble as it rolls.

use super::lens::Lens;
use super::scene::Motion;
use crate::base::grid::Cell;
use crate::puzzles::escape::rules::board::Marbles;
use crate::scene::ease::{between, hump, slowing};
use crate::scene::{Ink, Point, Scene, Shape, point};

const MARBLE_RADIUS: f32 = 0.36;
/// When, within a step, the marbles start to roll, and when the one that goes further arrives.
const ROLL: (f32, f32) = (0.12, 0.68);

pub struct Marble {
    ink: Ink,
    sign: char,
    cell: fn(&Marbles) -> Cell,
    place: Point,
    /// 1 on the board, 0 once it has dropped.
    size: f32,
}

impl Marble {
    pub fn red(motion: &Motion, time: f32) -> Self {
        Self::rolling(motion, time, Ink::Red, 'R', |marbles| marbles.red)
    }

    pub fn blue(motion: &Motion, time: f32) -> Self {
        Self::rolling(motion, time, Ink::Blue, 'B', |marbles| marbles.blue)
    }

    /// Both marbles gather speed alike, so neither runs into the other before that one has stopped.
    fn rolling(
        motion: &Motion,
        time: f32,
        ink: Ink,
        sign: char,
        cell: fn(&Marbles) -> Cell,
    ) -> Self {
        let (before, after) = motion.ends();
        let (from, to) = (cell(&before), cell(&after));
        let distance = from.distance(to) as f32;
        let arrival = ROLL.0 + (ROLL.1 - ROLL.0) * (distance / motion.longest_roll()).sqrt();
        let rolled = if distance == 0.0 { 1.0 } else { between(time, ROLL.0, arrival).powi(2) };
        let since_arrival = between(time, arrival, arrival + 0.2);
        let mut place = Point::from(from).lerp(to.into(), rolled);
        let mut size = 1.0;
        if to == motion.board.hole {
            size = if from == to { 0.0 } else { 1.0 - slowing(since_arrival) };
        } else if let Some(direction) = motion.direction {
            place =
                place - Point::from(direction) * (0.035 * distance.min(4.0) * hump(since_arrival));
        }
        Self { ink, sign, cell, place, size }
    }

    pub fn draw_trail(&self, scene: &mut Scene, motion: &Motion, lens: &Lens) {
        const LONGEST: usize = 200;
        let past = &motion.way[motion.way.len().saturating_sub(LONGEST)..motion.way.len() - 1];
        let lane = point(0.07, 0.07) * if self.ink == Ink::Red { -1.0 } else { 1.0 };
        let places = past.iter().map(|marbles| (self.cell)(marbles).into()).chain([self.place]);
        let points: Vec<_> = places.map(|place| lens.pixel(place + lane, 0.0)).collect();
        if points.len() > 1 {
            scene.stroke(self.ink, 0.3, &points, (0.09 * lens.camera.scale).max(2.5));
        }
    }

    pub fn draw(&self, scene: &mut Scene, lens: &Lens) {
        // On a large board the marbles are what one looks for, so they stay large enough to find.
        let radius = (MARBLE_RADIUS * lens.camera.scale).max(6.0) * self.size;
        if self.size > 0.0 {
            let centre = lens.pixel(self.place, 0.1 * self.size);
            if lens.is_flat {
                // The sign alone would be lost in its trail.
                scene.disc(Ink::Floor, 1.0, centre, radius);
                scene.ring(self.ink, 1.0, centre, radius, (0.1 * radius).max(1.0));
            } else {
                let under = lens.pixel(self.place + point(0.02, 0.06), 0.0);
                scene.disc(Ink::Shadow, 0.2 * self.size, under, radius * 0.96);
            }
            scene.add(
                self.ink,
                (self.size * 2.5).min(1.0),
                Shape::Marble { centre, radius, sign: self.sign },
            );
        }
    }
}
