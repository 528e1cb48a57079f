//! The numbers spiral outwards, a leg a step.

use super::Snail;
use crate::base::grid::{Cell, Direction};
use crate::base::words::{Count, Words, fixed};
use crate::puzzle::Case;
use crate::puzzle::run::{Frame, Label, Run, Spot};
use crate::scene::ease::{between, smooth};
use crate::scene::{Camera, Ink, Point, Scene, View};
use crate::words;

/// The direction of each leg, by its step modulo 4.
const TURNS: [Direction; 4] = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];

pub struct Legs {
    snail: Snail,
    /// Where each step ends.
    corners: Vec<Cell>,
}

impl Legs {
    pub fn new(snail: Snail) -> Self {
        Self { snail, corners: snail.spiral.corners().into_iter().map(Cell::transposed).collect() }
    }

    /// The last number written before a step, and by it.
    fn span(&self, index: usize) -> (usize, usize) {
        let last = |index: usize| self.snail.number(self.corners[index]);
        (index.checked_sub(1).map_or(0, last), last(index))
    }

    /// The part written so far, with the current leg stronger.
    fn draw_ribbon(&self, scene: &mut Scene, camera: &Camera, index: usize, share: f32) {
        let mut points: Vec<_> =
            self.corners[..=index].iter().map(|&corner| camera.pixel(corner)).collect();
        let head = points[index.saturating_sub(1)].lerp(points[index], share);
        points[index] = head;
        if camera.scale >= 4.0 {
            scene.stroke(Ink::Green, 0.2, &points, 0.82 * camera.scale);
        } else {
            // Rings are finer than pixels: fill the square that they cover.
            let reach = Point { x: 1.0, y: 1.0 } * (index as f32 / 4.0 * camera.scale);
            scene.slab(Ink::Green, 0.2, points[0] - reach, points[0] + reach, 0.0);
        }
        scene.stroke(
            Ink::Green,
            0.5,
            &[points[index.saturating_sub(1)], head],
            (0.82 * camera.scale).max(3.0),
        );
    }
}

impl Run for Legs {
    fn steps(&self) -> usize {
        self.corners.len()
    }

    fn frame(&self, index: usize) -> Frame {
        let (before, last) = self.span(index);
        let (Words { en, ko }, length, first) =
            (TURNS[index % 4].words(), last - before, before + 1);
        let cells = Count(length, "cell");
        let mut caption = match length {
            _ if index == 0 => fixed("1 goes in the centre.", "한가운데에 1을 씁니다."),
            1 => words!("Go {en} 1 cell: {last}.", "{ko}으로 1칸: {last}."),
            _ => words!(
                "Go {en} {cells}: {first} to {last}.",
                "{ko}으로 {length}칸: {first}부터 {last}까지."
            ),
        };
        if (first..=last).contains(&self.snail.target) {
            caption = caption.then(self.snail.explanation());
        }
        Frame {
            phase: if index == 0 { "start" } else { "leg" },
            board: self.snail.table(last),
            score: None,
            caption,
        }
    }

    fn label(&self, index: usize) -> Label {
        let ((before, last), arrow, ring) =
            (self.span(index), TURNS[index % 4].arrow(), index / 4 + 1);
        let name = if index == 0 {
            fixed("Start", "시작")
        } else {
            words!("{arrow} to {last}", "{arrow} {last}까지")
        };
        let heading = (index % 4 == 1 && index + 1 < self.steps())
            .then(|| words!("Ring {ring}", "{ring}바퀴째"));
        Label { heading, name, points: 0, seconds: (0.25 + 0.08 * (last - before) as f32).min(0.9) }
    }

    fn scene(&self, index: usize, time: f32, view: &View) -> Scene {
        let camera = Camera::on_spiral(self.snail.spiral, view);
        let (before, last) = self.span(index);
        let share = smooth(time);
        let written = |number: usize| {
            between(
                (last - before) as f32 * share,
                number as f32 - before as f32 - 0.7,
                number as f32 - before as f32,
            )
        };
        let mut scene = Scene::default();
        scene.track(&camera, &self.corners, view);
        self.draw_ribbon(&mut scene, &camera, index, share);
        let (target, radius) =
            (camera.pixel(self.snail.target_cell()), (0.39 * camera.scale).max(5.0));
        scene.disc(Ink::Red, written(self.snail.target), target, radius);
        scene.ring(Ink::Red, 1.0, target, radius, (0.05 * camera.scale).max(1.5));
        if camera.scale >= 15.0 {
            let awaited = 0.55 * (1.0 - written(self.snail.target));
            scene.number(Ink::Red, awaited, target, 0.85 * camera.scale, self.snail.target);
            for cell in camera.visible_cells() {
                let number = self.snail.number(cell);
                scene.number(
                    if number == self.snail.target { Ink::White } else { Ink::Text },
                    written(number),
                    camera.pixel(cell),
                    0.85 * camera.scale,
                    number,
                );
            }
        }
        if let Some(cell) = view.pointed {
            scene.frame(Ink::Accent, camera.pixel(cell), camera.scale.max(8.0) * 0.94);
        }
        scene
    }

    fn spot(&self, _index: usize, view: &View, point: Point) -> Option<Spot> {
        Camera::on_spiral(self.snail.spiral, view).cell_at(point).map(Spot::Cell)
    }

    fn pixel_of(&self, cell: Cell, view: &View) -> Option<Point> {
        Some(Camera::on_spiral(self.snail.spiral, view).pixel(cell))
    }

    fn describe(&self, _index: usize, cell: Cell) -> Words {
        let number = self.snail.number(cell);
        cell.words().then(words!("· {number}", "· {number}"))
    }
}
