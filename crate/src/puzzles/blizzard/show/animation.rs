//! Which marble goes where in a step, as places along the line. The board and the unrolled line
//! draw the same motion, so they cannot fall out of step. Only in a regroup has each its own part.

use super::moment::{Burst, Glow, Ice, Marble, Moment, Moments, Points};
use super::regroup;
use crate::base::spiral::Spiral;
use crate::puzzles::blizzard::rules::{Cast, Game, Phase};
use crate::scene::View;
use crate::scene::ease::{between, during, lerp, slowing, smooth};
use std::ops::Range;

/// The part of a step in which it takes over from the one before.
pub const OPENING: Range<f32> = 0.0..0.15;

pub struct Step {
    pub spiral: Spiral,
    pub cast: Option<Cast>,
    pub before: Game,
    pub after: Game,
    /// What someone's program scores for the marbles that it removes is not known.
    pub shows_points: bool,
}

fn middle(run: &Range<usize>) -> f32 {
    (run.start + run.end - 1) as f32 / 2.0
}

impl Step {
    /// The marbles that a strike or a wave took out, in runs.
    pub fn removed(&self) -> Vec<(Range<usize>, u8)> {
        let mut runs: Vec<(Range<usize>, u8)> = Vec::new();
        for (index, &marble) in self.before.line.marbles().iter().enumerate() {
            match runs.last_mut() {
                _ if marble == 0 || self.after.line.at(index) != 0 => {}
                Some((run, last)) if run.end == index && *last == marble => run.end += 1,
                _ => runs.push((index..index + 1, marble)),
            }
        }
        runs
    }

    /// For each marble of a slide: where it was, where it goes, and its number.
    pub fn slides(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        let marbles =
            self.before.line.marbles().iter().enumerate().filter(|&(_, &marble)| marble != 0);
        marbles.enumerate().map(|(to, (from, &marble))| (from, to, marble))
    }

    /// The place where the step's action begins.
    pub fn focus(&self) -> f32 {
        match self.after.phase {
            Phase::Start | Phase::Strike | Phase::Regroup => 0.0,
            Phase::Slide => {
                self.before.line.marbles().iter().position(|&marble| marble == 0).unwrap_or(0)
                    as f32
            }
            Phase::Explode => self.removed().first().map_or(0.0, |(run, _)| middle(run)),
        }
    }

    /// The place to look at when the step is over.
    pub fn last_focus(&self) -> f32 {
        let cells = self.spiral.last();
        if self.paired() > cells { cells as f32 - 2.0 } else { self.focus() }
    }

    /// How many marbles a regroup's pairs come to, with the overflow. In other steps, none.
    pub fn paired(&self) -> usize {
        if self.after.phase == Phase::Regroup { 2 * self.before.line.runs().count() } else { 0 }
    }

    pub fn moments(&self, previous: &Self, time: f32, view: &View) -> Moments {
        let lingering = 1.0 - during(OPENING, time);
        let past = if lingering > 0.0 { previous.moment(1.0, view) } else { Moment::default() };
        Moments { now: self.moment(time, view), past, lingering }
    }

    fn moment(&self, time: f32, view: &View) -> Moment {
        let mut moment = Moment::default();
        match self.after.phase {
            Phase::Slide if time < 1.0 => {
                for (from, to, marble) in self.slides() {
                    let place = lerp(from as f32, to as f32, smooth(time));
                    moment.marbles.push(Marble { place, ..Marble::at(to, marble) });
                }
            }
            Phase::Regroup if view.diagram => regroup::in_array(self, &mut moment, time),
            Phase::Regroup => regroup::on_board(self, &mut moment, time),
            phase => {
                for (index, &marble) in self.after.line.marbles().iter().enumerate() {
                    moment.marbles.push(Marble::at(index, marble));
                }
                moment.idle = moment.marbles.len();
                match phase {
                    Phase::Strike => self.strike(&mut moment, time),
                    Phase::Explode => self.wave(&mut moment, time),
                    _ => {}
                }
            }
        }
        moment.points.retain(|_| self.shows_points);
        moment
    }

    fn strike(&self, moment: &mut Moment, time: f32) {
        const FLIGHT: f32 = 0.55;
        let reach = self.cast.map_or(0.0, |cast| f32::from(cast.distance));
        let (flown, melted) = (reach * between(time, 0.0, FLIGHT), between(time, 0.6, 1.0));
        moment.spotlight = during(OPENING, time);
        moment.ice = self.cast.filter(|_| flown > 0.0).map(|cast| Ice { cast, flown, melted });
        for (run, marble) in self.removed() {
            for index in run {
                let ring = self.spiral.cell(index + 1).distance(self.spiral.centre()) as f32;
                let hit = FLIGHT * ((ring - 0.3) / reach).min(1.0);
                let age = between(time, hit, hit + 0.42);
                shatter(moment, index, marble, 1.0, age);
                if self.after.score() > self.before.score() {
                    moment.points.push(Points {
                        place: index as f32,
                        marble,
                        points: marble.into(),
                        age,
                    });
                }
            }
        }
    }

    fn wave(&self, moment: &mut Moment, time: f32) {
        let (swell, age) = (smooth(between(time, 0.0, 0.4)), between(time, 0.45, 1.0));
        moment.spotlight = during(OPENING, time);
        for (run, marble) in self.removed() {
            let strength = swell * (1.0 - 0.72 * slowing(age));
            moment.glows.push(Glow::over(&run, marble, strength));
            moment.points.push(Points {
                place: middle(&run),
                marble,
                points: run.len() * usize::from(marble),
                age,
            });
            for index in run {
                shatter(moment, index, marble, 1.0 + 0.16 * swell, age);
            }
        }
    }
}

fn shatter(moment: &mut Moment, index: usize, marble: u8, size: f32, age: f32) {
    let size = size * (1.0 - between(age, 0.0, 0.22));
    moment.marbles.push(Marble { size, ..Marble::at(index, marble) });
    if age > 0.0 {
        moment.bursts.push(Burst { place: index as f32, marble, age });
        moment.ghosts.push(Marble { alpha: between(age, 0.3, 1.0), ..Marble::at(index, marble) });
    }
}
