//! A tree with a row for each depth.
//! Where it outgrows the picture, its root stays, and a window follows the current tilt.

use super::tree::{Mark, Tree};
use crate::scene::ease::{between, slowing};
use crate::scene::{Ink, Point, Scene, View, point};

const ROW: f32 = 25.0;
const PITCH: f32 = 22.0;
const GUTTER: f32 = 50.0;
const DIAMOND: [Point; 4] = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)];

struct Row<'a> {
    depth: usize,
    nodes: &'a [usize],
    y: f32,
    /// How many nodes are out of sight on the left, and on the right.
    hidden: (usize, usize),
}

pub struct Layout<'a> {
    tree: &'a Tree,
    current: usize,
    path: Vec<usize>,
    rows: Vec<Row<'a>>,
    view: &'a View,
}

/// Where a window of `room` over `length` things starts, to have `focus` near its middle.
fn window(length: usize, room: usize, focus: usize) -> usize {
    focus.saturating_sub(room / 2).min(length.saturating_sub(room))
}

impl<'a> Layout<'a> {
    pub fn new(tree: &'a Tree, current: usize, view: &'a View) -> Self {
        let path = tree.path_to(current);
        let row_count = ((view.height / ROW) as usize).max(2).min(tree.layers.len());
        let room = (((view.width - 2.0 * GUTTER) / PITCH) as usize).max(1);
        let below_root = row_count - 1;
        let first = 1 + window(tree.layers.len() - 1, below_root, path.len().saturating_sub(2));
        let depths = std::iter::once(0).chain(first..first + below_root);
        let spacing = (view.height / row_count as f32).min(2.0 * ROW);
        let row = |(place, depth): (usize, usize)| {
            let layer = &tree.layers[depth];
            let focus = path.get(depth).copied().unwrap_or(current);
            let start = window(layer.len(), room, layer.partition_point(|&node| node < focus));
            let end = layer.len().min(start + room);
            Row {
                depth,
                nodes: &layer[start..end],
                y: (place as f32 + 0.5) * spacing,
                hidden: (start, layer.len() - end),
            }
        };
        let rows = depths.enumerate().map(row).collect();
        Self { tree, current, path, rows, view }
    }

    fn place_in(&self, row: &Row, slot: usize) -> Point {
        let pitch = ((self.view.width - 2.0 * GUTTER) / row.nodes.len() as f32).min(3.0 * PITCH);
        point(
            self.view.width / 2.0 + (slot as f32 + 0.5 - row.nodes.len() as f32 / 2.0) * pitch,
            row.y,
        )
    }

    fn in_tree(&self) -> impl Iterator<Item = (usize, Point)> {
        self.rows.iter().flat_map(move |row| {
            row.nodes.iter().enumerate().map(move |(slot, &node)| (node, self.place_in(row, slot)))
        })
    }

    pub fn node_at(&self, pixel: Point) -> Option<usize> {
        self.in_tree()
            .find(|&(_, place)| (place - pixel).length() <= PITCH / 2.0 + 1.0)
            .map(|(node, _)| node)
    }

    pub fn draw(&self, time: f32) -> Scene {
        let mut scene = Scene::default();
        let width = self.view.width;
        for pair in self.rows.windows(2) {
            if pair[0].depth + 1 == pair[1].depth {
                self.draw_edges(&mut scene, &pair[0], &pair[1]);
            } else {
                self.draw_gap(&mut scene, &pair[0], &pair[1]);
            }
        }
        for row in &self.rows {
            scene.text(Ink::Faint, 1.0, point(9.0, row.y), 11.0, &row.depth.to_string());
            for (hidden, x) in [(row.hidden.0, GUTTER - 15.0), (row.hidden.1, width - GUTTER / 2.0)]
            {
                scene.text(
                    Ink::Faint,
                    f32::from(hidden > 0),
                    point(x, row.y),
                    9.0,
                    &format!("+{hidden}"),
                );
            }
        }
        self.draw_repeat(&mut scene, time);
        for (node, place) in self.in_tree() {
            self.draw_node(&mut scene, node, place, time);
        }
        scene
    }

    /// Ties a position that was already visited to the node that it repeats.
    fn draw_repeat(&self, scene: &mut Scene, time: f32) {
        let place_of = |wanted| self.in_tree().find(|&(node, _)| node == wanted).map(|it| it.1);
        if self.tree.nodes[self.current].mark == Mark::Seen
            && let Some(from) = place_of(self.current)
            && let Some(to) = place_of(self.tree.first_visit(self.current))
        {
            let shown = slowing(between(time, 0.3, 1.0));
            scene.stroke(Ink::Amber, 1.0, &[from, from.lerp(to, shown)], 4.0);
            scene.disc(Ink::Amber, shown, to, 14.0);
        }
    }

    /// Dots stand for the way down through the rows that there is no room for.
    fn draw_gap(&self, scene: &mut Scene, root: &Row, row: &Row) {
        let slot = row.nodes.iter().position(|node| self.path.get(row.depth) == Some(node));
        let (from, to) = (self.place_in(root, 0), self.place_in(row, slot.unwrap_or(0)));
        let dots = ((to - from).length() / 6.0) as usize;
        for dot in 1..dots {
            scene.disc(Ink::Text, 0.9, from.lerp(to, dot as f32 / dots as f32), 1.4);
        }
    }

    fn draw_edges(&self, scene: &mut Scene, above: &Row, row: &Row) {
        for (slot, &node) in row.nodes.iter().enumerate() {
            let Ok(parent) = above.nodes.binary_search(&(self.tree.nodes[node].parent as usize))
            else {
                continue;
            };
            let ends = [self.place_in(above, parent), self.place_in(row, slot)];
            if self.path.get(row.depth) == Some(&node) {
                scene.stroke(Ink::Text, 0.9, &ends, 2.5);
            } else {
                scene.stroke(Ink::Faint, if node <= self.current { 0.5 } else { 0.1 }, &ends, 1.0);
            }
        }
    }

    /// Each mark has a shape of its own as well as a colour.
    fn draw_node(&self, scene: &mut Scene, index: usize, place: Point, time: f32) {
        let node = self.tree.nodes[index];
        if index > self.current {
            return scene.disc(Ink::Faint, 0.3, place, 3.0);
        }
        let radius = 9.0
            * if index == self.current {
                0.4 + 0.6 * slowing(between(time, 0.0, 0.4))
            } else {
                1.0
            };
        let half = point(radius, radius);
        match node.mark {
            Mark::New => scene.disc(Ink::Accent, 1.0, place, radius),
            Mark::Lost => scene.slab(Ink::Red, 1.0, place - half * 0.9, place + half * 0.9, 2.0),
            Mark::Won => scene.polygon(
                Ink::Green,
                1.0,
                &DIAMOND.map(|corner| place + corner * (radius * 1.45)),
            ),
            Mark::Wrong => {
                scene.disc(Ink::Paper, 1.0, place, radius);
                scene.ring(Ink::Red, 1.0, place, radius, 3.0);
            }
            Mark::Seen => {
                scene.disc(Ink::Paper, 1.0, place, radius * 0.8);
                scene.ring(Ink::Faint, 0.7, place, radius * 0.8, 1.0);
            }
        }
        if let Some(direction) = node.direction {
            scene.chevron(
                match node.mark {
                    Mark::Seen => Ink::Faint,
                    Mark::Wrong => Ink::Red,
                    _ => Ink::Paper,
                },
                1.0,
                place,
                Point::from(direction) * (radius * 0.38),
            );
        }
        if index == self.current {
            scene.ring(Ink::Text, 1.0, place, radius + 4.0, 2.0);
        }
    }
}
