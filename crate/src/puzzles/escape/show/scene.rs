//! The board in perspective, leaning, and the marbles rolling on it.

use super::lens::Lens;
use super::marble::Marble;
use crate::base::grid::{Cell, Direction};
use crate::puzzles::escape::rules::Outcome;
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::scene::ease::{between, hump, slowing, smooth};
use crate::scene::{Camera, Ink, Point, Scene, View, point};

const WALL_HEIGHT: f32 = 0.3;
/// Below this many pixels a cell, its number cannot be read.
const SMALLEST_NUMBERED: f32 = 14.0;

/// One tilt, and the way that led to it.
pub struct Motion<'a> {
    pub board: &'a Board,
    /// Every position from the start to the one after this tilt.
    pub way: &'a [Marbles],
    pub direction: Option<Direction>,
    pub outcome: Outcome,
    /// Cells to tint as red's.
    pub reach: &'a [Cell],
}

impl Motion<'_> {
    pub fn ends(&self) -> (Marbles, Marbles) {
        let last = self.way.len() - 1;
        (self.way[last.saturating_sub(1)], self.way[last])
    }

    pub fn longest_roll(&self) -> f32 {
        let (from, to) = self.ends();
        from.red.distance(to.red).max(from.blue.distance(to.blue)).max(1) as f32
    }

    pub fn seconds(&self) -> f32 {
        0.45 + 0.17 * self.longest_roll().sqrt()
    }
}

pub fn camera(board: &Board, view: &View) -> Camera {
    Camera::fit(board.size, 0.25 + 0.025 * board.size.rows.max(board.size.columns) as f32, view)
}

pub fn draw(motion: &Motion, time: f32, view: &View) -> Scene {
    let board = motion.board;
    let extent = point(board.size.columns as f32, board.size.rows as f32);
    let steepness =
        0.2 * smooth(between(time, 0.0, 0.25)) * (1.0 - smooth(between(time, 0.72, 1.0)));
    let slope = motion.direction.map_or(Point::default(), Point::from) * steepness;
    let lens = Lens {
        camera: camera(board, view),
        centre: extent * 0.5,
        slope,
        eye_height: 1.7 * extent.x.max(extent.y),
        is_flat: view.plain,
    };
    let mut scene = Scene::default();

    if !view.plain {
        draw_slab(&mut scene, &lens, extent);
    }
    draw_floor(&mut scene, motion, &lens, view);
    draw_hole(&mut scene, motion, &lens, time, view);
    let marbles = [Marble::red(motion, time), Marble::blue(motion, time)];
    for marble in &marbles {
        marble.draw_trail(&mut scene, motion, &lens);
    }
    let walls = wall_boxes(board);
    scene.add(Ink::WallSide, f32::from(!view.plain), lens.patches(&walls, 0.0, 0.16));
    scene.add(Ink::Wall, 1.0, lens.patches(&walls, WALL_HEIGHT, 0.16));
    if view.plain {
        scene.grid(&lens.camera, board.size);
    }
    if let Some(direction) = motion.direction {
        let way = Point::from(direction);
        let rim = lens.centre + point(way.x * (extent.x - 1.0), way.y * (extent.y - 1.0)) * 0.5;
        scene.chevron(
            Ink::Text,
            0.3 + 2.5 * steepness,
            lens.pixel(rim, WALL_HEIGHT),
            way * (0.2 * lens.camera.scale),
        );
    }
    if view.numbers && !view.ruled && lens.camera.scale >= SMALLEST_NUMBERED {
        draw_numbers(&mut scene, board, &lens);
    }
    for marble in &marbles {
        marble.draw(&mut scene, &lens);
    }
    for (cell, ink) in view.outlines().filter(|&(cell, _)| board.size.contains(cell)) {
        scene.frame(
            ink,
            lens.pixel(cell.into(), if board.is_wall(cell) { WALL_HEIGHT } else { 0.0 }),
            lens.camera.scale * 0.94,
        );
    }
    scene
}

fn draw_slab(scene: &mut Scene, lens: &Lens, extent: Point) {
    let slab = [(Point::default(), extent)];
    scene.add(
        Ink::Shadow,
        0.07,
        lens.patches(&[(point(-0.08, 0.0), extent + point(0.08, 0.04))], -0.75, 0.34),
    );
    scene.add(Ink::WallSide, 1.0, lens.patches(&slab, -0.35, 0.2));
    scene.add(
        Ink::Floor,
        1.0,
        lens.patches(&[(point(0.5, 0.5), extent - point(0.5, 0.5))], 0.0, 0.0),
    );
}

fn draw_floor(scene: &mut Scene, motion: &Motion, lens: &Lens, view: &View) {
    let scale = lens.camera.scale;
    let tile =
        |cell: Cell| (Point::from(cell) - point(0.46, 0.46), Point::from(cell) + point(0.46, 0.46));
    if !view.plain && (scale >= 14.0 || view.zoom > 1.0) {
        let dark_squares = lens
            .camera
            .visible_cells()
            .filter(|&cell| (cell.row + cell.column) % 2 == 0 && !motion.board.is_wall(cell));
        let squares: Vec<_> = dark_squares
            .map(|cell| (Point::from(cell) - point(0.5, 0.5), Point::from(cell) + point(0.5, 0.5)))
            .collect();
        scene.add(Ink::Wall, 0.13, lens.patches(&squares, 0.0, 0.0));
    }
    let reach: Vec<_> = motion.reach.iter().copied().map(tile).collect();
    scene.add(Ink::Red, 0.2, lens.patches(&reach, 0.0, 0.0));
}

fn draw_hole(scene: &mut Scene, motion: &Motion, lens: &Lens, time: f32, view: &View) {
    // In the middle of what a wall in front of it leaves in sight.
    let centre = lens.pixel(motion.board.hole.into(), WALL_HEIGHT / 2.0);
    let scale = lens.camera.scale;
    scene.disc(if view.dark { Ink::Faint } else { Ink::WallSide }, 1.0, centre, 0.39 * scale);
    scene.disc(Ink::Hole, 1.0, centre + point(0.0, 0.02 * scale), 0.345 * scale);
    let verdict = match motion.outcome {
        Outcome::Open => return,
        Outcome::Won => Ink::Green,
        Outcome::Lost | Outcome::GivenUp => Ink::Red,
    };
    let shown = between(time, 0.78, 1.0);
    scene.ring(
        verdict,
        hump(shown) * 0.7,
        centre,
        (0.45 + 0.7 * slowing(shown)) * scale,
        0.08 * scale,
    );
    scene.ring(verdict, shown, centre, 0.355 * scale, 0.07 * scale);
    let mut mark = |path: &[(f32, f32)]| {
        let points: Vec<_> = path.iter().map(|&(x, y)| centre + point(x, y) * scale).collect();
        scene.stroke(verdict, shown, &points, 0.08 * scale);
    };
    if motion.outcome == Outcome::Won {
        mark(&[(-0.15, 0.02), (-0.04, 0.13), (0.16, -0.11)]);
    } else {
        mark(&[(-0.12, -0.11), (0.12, 0.13)]);
        mark(&[(0.12, -0.11), (-0.12, 0.13)]);
    }
}

/// Column numbers along the top wall, and row numbers down the left one.
fn draw_numbers(scene: &mut Scene, board: &Board, lens: &Lens) {
    for cell in lens.camera.visible_cells().filter(|cell| cell.row == 0 || cell.column == 0) {
        if board.size.contains(cell) {
            scene.number(
                Ink::Text,
                0.7,
                lens.pixel(cell.into(), WALL_HEIGHT),
                lens.camera.scale * 0.8,
                (cell.row + cell.column + 1) as usize,
            );
        }
    }
}

/// Each longest row and column of walls as one box. They overlap, so that only outer corners round.
fn wall_boxes(board: &Board) -> Vec<(Point, Point)> {
    let is_wall = |cell| board.size.contains(cell) && board.is_wall(cell);
    let mut boxes = Vec::new();
    for cell in board.size.cells().filter(|&cell| is_wall(cell)) {
        for direction in [Direction::Right, Direction::Down] {
            if is_wall(cell.towards(direction, -1)) {
                continue;
            }
            let length = (1..)
                .take_while(|&distance| is_wall(cell.towards(direction, distance)))
                .count() as i32;
            if length > 0 || direction == Direction::Right {
                boxes.push((
                    Point::from(cell) - point(0.5, 0.5),
                    Point::from(cell.towards(direction, length)) + point(0.5, 0.5),
                ));
            }
        }
        // Where four walls meet, fill the pinhole that their rounded corners would leave.
        let diagonal = Cell::new(cell.row + 1, cell.column + 1);
        if [cell.towards(Direction::Right, 1), cell.towards(Direction::Down, 1), diagonal]
            .into_iter()
            .all(is_wall)
        {
            boxes.push((cell.into(), diagonal.into()));
        }
    }
    boxes
}
