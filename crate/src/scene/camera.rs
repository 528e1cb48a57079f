//! From cells to pixels and back, with zoom and pan.

use super::{Point, View, point};
use crate::base::grid::{Cell, Size};

#[derive(Clone, Copy)]
pub struct Camera {
    /// A cell's side in pixels.
    pub scale: f32,
    origin: Point,
    picture: Point,
    size: Size,
}

impl Camera {
    /// Fits the board, with `margin` cells to spare on every side.
    pub fn fit(size: Size, margin: f32, view: &View) -> Self {
        const LARGEST_CELL: f32 = 92.0;
        const EDGE: f32 = 12.0;
        let (columns, rows) = (size.columns as f32, size.rows as f32);
        let fitting = ((view.width - EDGE) / (columns + 2.0 * margin))
            .min((view.height - EDGE) / (rows + 2.0 * margin));
        let scale = (fitting.min(LARGEST_CELL) * view.zoom.max(1.0)).max(0.01);
        let picture = point(view.width, view.height);
        let origin = picture * 0.5 + view.pan - point(columns, rows) * (0.5 * scale);
        Self { scale, origin, picture, size }
    }

    pub fn pixel(&self, place: impl Into<Point>) -> Point {
        self.origin + place.into() * self.scale
    }

    fn nearest(&self, pixel: Point) -> Cell {
        let place = (pixel - self.origin) * (1.0 / self.scale);
        Cell::new(place.y.floor() as i32, place.x.floor() as i32)
    }

    pub fn cell_at(&self, pixel: Point) -> Option<Cell> {
        Some(self.nearest(pixel)).filter(|&cell| self.size.contains(cell))
    }

    pub fn sees(&self, pixel: Point) -> bool {
        (-self.scale..self.picture.x + self.scale).contains(&pixel.x)
            && (-self.scale..self.picture.y + self.scale).contains(&pixel.y)
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> {
        let (first, last) = (self.nearest(Point::default()), self.nearest(self.picture));
        let first =
            Cell::new(first.row.clamp(0, self.size.rows), first.column.clamp(0, self.size.columns));
        let rows = last.row.clamp(-1, self.size.rows - 1) + 1 - first.row;
        let columns = last.column.clamp(-1, self.size.columns - 1) + 1 - first.column;
        Size::new(rows.max(0), columns.max(0))
            .cells()
            .map(move |cell| Cell::new(first.row + cell.row, first.column + cell.column))
    }
}
