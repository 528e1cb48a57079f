//! What is on show at one time, at places along the line.

use crate::puzzles::blizzard::rules::Cast;
use crate::scene::Scene;
use std::ops::Range;

pub struct Marble {
    /// Its index in the line, between two while it moves.
    pub place: f32,
    /// In cells, over the array.
    pub height: f32,
    /// A gap has the number 0.
    pub number: u8,
    pub size: f32,
    pub alpha: f32,
}

impl Marble {
    pub fn at(index: usize, number: u8) -> Self {
        Self { place: index as f32, height: 0.0, number, size: 1.0, alpha: 1.0 }
    }
}

/// A run or a pair, lit up from behind.
pub struct Glow {
    /// Of its first marble and its last.
    pub places: Range<f32>,
    pub marble: u8,
    pub strength: f32,
}

impl Glow {
    pub fn over(run: &Range<usize>, marble: u8, strength: f32) -> Self {
        Self { places: run.start as f32..(run.end - 1) as f32, marble, strength }
    }
}

/// A marble going: its shards fly apart as `age` goes from 0 to 1.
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

/// The length of a run that is too long for the shelf.
pub struct Length {
    pub place: f32,
    pub length: usize,
    pub alpha: f32,
}

pub struct Ice {
    pub cast: Cast,
    /// How many cells from the shark it has flown.
    pub flown: f32,
    pub melted: f32,
}

#[derive(Default)]
pub struct Moment {
    pub marbles: Vec<Marble>,
    /// The outlines of those that have gone.
    pub ghosts: Vec<Marble>,
    pub glows: Vec<Glow>,
    pub bursts: Vec<Burst>,
    pub points: Vec<Points>,
    pub ice: Option<Ice>,
    /// A regroup's runs and pairs.
    pub groups: Vec<Glow>,
    pub shelf: Vec<Marble>,
    pub lengths: Vec<Length>,
    /// The first `idle` marbles take no part, and a crowded board dims them by `spotlight`.
    pub idle: usize,
    pub spotlight: f32,
}

/// A step's moment, and the end of the step before, whose traces fade as this one begins.
pub struct Moments {
    pub now: Moment,
    pub past: Moment,
    pub lingering: f32,
}

impl Moments {
    /// Draws one layer of traces, of both.
    pub fn draw(&self, scene: &mut Scene, layer: &dyn Fn(&mut Scene, &Moment)) {
        let mut past = Scene::default();
        layer(&mut past, &self.past);
        for item in past.items {
            scene.add(item.ink, item.alpha * self.lingering, item.shape);
        }
        layer(scene, &self.now);
    }
}
