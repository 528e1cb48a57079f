//! Which marble goes where in a step, as places along the line. The board and the unrolled line
//! draw the same motion, so they cannot fall out of step.

use super::regroup::{self, Group};
use crate::base::spiral::Spiral;
use crate::puzzles::blizzard::rules::{Cast, Game, Phase};
use crate::scene::ease::{between, lerp, slowing, smooth};
use std::ops::Range;

pub struct Step {
    pub spiral: Spiral,
    pub cast: Option<Cast>,
    pub before: Game,
    pub after: Game,
    /// What someone's program scores for the marbles that it removes is not known.
    pub shows_points: bool,
}

/// A marble at one moment. Its `place` is its index in the line, between two while it moves.
pub struct Marble {
    pub place: f32,
    pub number: u8,
    pub size: f32,
    pub alpha: f32,
}

/// A run lit up from behind.
pub struct Glow {
    pub places: Range<f32>,
    pub marble: u8,
    pub strength: f32,
}

/// A marble going: its shards fly apart as `age` goes from 0 to 1, and leave its outline.
pub struct Burst {
    pub place: f32,
    pub marble: u8,
    pub age: f32,
}

pub struct Points {
    pub place: f32,
    pub marble: u8,
    pub points: usize,
    pub age: f32,
}

#[derive(Default)]
pub struct Moment {
    pub marbles: Vec<Marble>,
    pub glows: Vec<Glow>,
    pub bursts: Vec<Burst>,
    pub points: Vec<Points>,
    pub groups: Vec<Group>,
    /// How clearly the groups are marked.
    pub marked: f32,
    /// How far the marbles that went over the end have been cleared away.
    pub cleared: f32,
    /// How many cells from the shark the ice has flown.
    pub ice: Option<f32>,
    /// The first `idle` marbles take no part, and a crowded board dims them by `spotlight`.
    pub idle: usize,
    pub spotlight: f32,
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

    pub fn moment(&self, time: f32) -> Moment {
        let mut moment = Moment::default();
        match self.after.phase {
            Phase::Slide if time < 1.0 => {
                for (from, to, marble) in self.slides() {
                    moment.add_marble(lerp(from as f32, to as f32, smooth(time)), marble, 1.0, 1.0);
                }
            }
            Phase::Regroup => regroup::animate(self, &mut moment, time),
            phase => {
                for (index, &marble) in self.after.line.marbles().iter().enumerate() {
                    moment.add_marble(index as f32, marble, 1.0, 1.0);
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
        moment.spotlight = between(time, 0.0, 0.15);
        moment.ice = Some(reach * between(time, 0.0, FLIGHT)).filter(|_| reach > 0.0);
        for (run, marble) in self.removed() {
            for index in run {
                let ring = self.spiral.cell(index + 1).distance(self.spiral.centre()) as f32;
                let hit = FLIGHT * ((ring - 0.3) / reach).min(1.0);
                let age = between(time, hit, hit + 0.42);
                moment.shatter(index, marble, 1.0, age);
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
        moment.spotlight = between(time, 0.0, 0.15);
        for (run, marble) in self.removed() {
            let strength = swell * (1.0 - 0.72 * slowing(age));
            moment.glows.push(Glow {
                places: run.start as f32..(run.end - 1) as f32,
                marble,
                strength,
            });
            moment.points.push(Points {
                place: middle(&run),
                marble,
                points: run.len() * usize::from(marble),
                age,
            });
            for index in run {
                moment.shatter(index, marble, 1.0 + 0.16 * swell, age);
            }
        }
    }
}

impl Moment {
    pub fn add_marble(&mut self, place: f32, marble: u8, size: f32, alpha: f32) {
        // The painter renders each size of marble anew, so there are only a few.
        let size = (size * 16.0).round() / 16.0;
        if marble != 0 && size > 0.0 {
            self.marbles.push(Marble { place, number: marble, size, alpha });
        }
    }

    fn shatter(&mut self, index: usize, marble: u8, size: f32, age: f32) {
        self.add_marble(index as f32, marble, size * (1.0 - between(age, 0.0, 0.22)), 1.0);
        if age > 0.0 {
            self.bursts.push(Burst { place: index as f32, marble, age });
        }
    }
}
