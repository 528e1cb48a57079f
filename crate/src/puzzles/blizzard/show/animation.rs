//! Which marble goes where in a step, as places along the line. The board and the unrolled line
//! draw the same motion, so they cannot fall out of step.

use super::track::FALL;
use crate::base::spiral::Spiral;
use crate::puzzles::blizzard::rules::{Cast, Game, Phase};
use crate::scene::ease::{between, hump, lerp, slowing, smooth};
use std::ops::Range;

pub struct Step {
    pub spiral: Spiral,
    pub cast: Option<Cast>,
    pub before: Game,
    pub after: Game,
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
    pub size: f32,
}

/// Shards flying apart; `age` goes from 0 to 1.
pub struct Burst {
    pub place: f32,
    pub marble: u8,
    pub age: f32,
}

pub struct Points {
    pub place: f32,
    pub points: usize,
    pub age: f32,
}

#[derive(Default)]
pub struct Moment {
    pub marbles: Vec<Marble>,
    pub glows: Vec<Glow>,
    pub bursts: Vec<Burst>,
    pub points: Vec<Points>,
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
            Phase::Regroup if time < 1.0 => self.regroup(&mut moment, time),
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
                    moment.points.push(Points { place: index as f32, points: marble.into(), age });
                }
            }
        }
    }

    fn wave(&self, moment: &mut Moment, time: f32) {
        let (swell, age) = (smooth(between(time, 0.0, 0.4)), between(time, 0.45, 1.0));
        moment.spotlight = between(time, 0.0, 0.15);
        for (run, marble) in self.removed() {
            let strength = swell * (1.0 - 0.7 * slowing(age));
            moment.glows.push(Glow {
                places: run.start as f32..(run.end - 1) as f32,
                marble,
                strength,
                size: 1.0,
            });
            moment.points.push(Points {
                place: middle(&run),
                points: run.len() * usize::from(marble),
                age,
            });
            for index in run {
                moment.shatter(index, marble, 1.0 + 0.16 * swell, age);
            }
        }
    }

    /// Each run lights up, gathers into one marble, splits into its pair, and the pairs move out.
    fn regroup(&self, moment: &mut Moment, time: f32) {
        let (gathered, split, moved) = (
            smooth(between(time, 0.1, 0.3)),
            smooth(between(time, 0.3, 0.46)),
            smooth(between(time, 0.44, 0.8)),
        );
        let fallen = between(time, 0.72, 1.0).powi(2) * FALL;
        let strength = between(time, 0.0, 0.1) * (1.0 - between(time, 0.85, 1.0)) * 0.6;
        let kept = self.after.line.marbles().len();
        let mut paired = 0;
        for (run, marble) in self.before.line.runs() {
            let overflows = paired >= kept.max(self.after.capacity);
            let centre = lerp(middle(&run), paired as f32 + 0.5, moved)
                + if overflows { fallen } else { 0.0 };
            // A pair that a mistake loses fades where it is.
            let alpha = if paired < kept || overflows { 1.0 } else { 1.0 - moved };
            let half = lerp(
                (run.len() - 1) as f32 / 2.0 * (1.0 - gathered),
                lerp(0.27, 0.5, moved),
                split,
            );
            let size = lerp(1.0 + 0.12 * hump(split), lerp(0.62, 1.0, moved), split);
            moment.glows.push(Glow {
                places: centre - half..centre + half,
                marble,
                strength: strength * alpha,
                size,
            });
            if split == 0.0 {
                for index in run {
                    moment.add_marble(lerp(index as f32, centre, gathered), marble, size, 1.0);
                }
            } else {
                moment.add_marble(
                    centre - half,
                    run.len().min(u8::MAX.into()) as u8,
                    size * split,
                    alpha,
                );
                moment.add_marble(centre + half, marble, size, alpha);
            }
            paired += 2;
        }
        // Only a mistake leaves marbles that no run accounts for.
        for index in paired..kept {
            moment.add_marble(index as f32, self.after.line.at(index), 1.0, moved);
        }
    }
}

impl Moment {
    fn add_marble(&mut self, place: f32, marble: u8, size: f32, alpha: f32) {
        if marble != 0 && size > 0.0 {
            self.marbles.push(Marble { place, number: marble, size, alpha });
        }
    }

    fn shatter(&mut self, index: usize, marble: u8, size: f32, age: f32) {
        self.add_marble(index as f32, marble, size * (1.0 - between(age, 0.0, 0.22)), 1.0);
        if 0.0 < age && age < 1.0 {
            self.bursts.push(Burst { place: index as f32, marble, age });
        }
    }
}
