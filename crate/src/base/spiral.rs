//! The snail order of a square with an odd side. The centre is number 0.
//!
//! ```text
//! 24 23 22 21 20
//!  9  8  7  6 19
//! 10  1  0  5 18
//! 11  2  3  4 17
//! 12 13 14 15 16
//! ```

use super::grid::{Cell, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spiral {
    pub side: i32,
}

/// A straight stretch of the spiral: `length` cells, the first of them next to `from`.
#[derive(Clone, Copy)]
pub struct Leg {
    pub from: Cell,
    pub direction: Direction,
    pub length: i32,
}

impl Leg {
    pub const fn end(self) -> Cell {
        self.from.towards(self.direction, self.length)
    }
}

/// The number of the cell that lies `distance` from the centre in a straight line.
pub const fn spoke(direction: Direction, distance: i32) -> usize {
    let lead = [3, -1, -3, 1][direction as usize];
    (distance * (4 * distance + lead)) as usize
}

impl Spiral {
    /// The spiral whose side is nearest to `side`, within 3 and `largest`.
    pub fn near(side: i32, largest: i32) -> Self {
        Self { side: side.clamp(3, largest) | 1 }
    }

    pub const fn size(self) -> Size {
        Size::square(self.side)
    }

    pub const fn rings(self) -> i32 {
        self.side / 2
    }

    pub const fn centre(self) -> Cell {
        Cell::new(self.rings(), self.rings())
    }

    /// The number of the top-left corner.
    pub const fn last(self) -> usize {
        self.size().area() - 1
    }

    pub fn number(self, cell: Cell) -> usize {
        let (down, right) = (cell.row - self.rings(), cell.column - self.rings());
        let ring = down.abs().max(right.abs());
        let (side, past_spoke) = match () {
            _ if down == -ring => (Direction::Up, -right),
            _ if right == -ring => (Direction::Left, down),
            _ if down == ring => (Direction::Down, right),
            _ => (Direction::Right, -down),
        };
        spoke(side, ring).saturating_add_signed(past_spoke as isize)
    }

    pub fn cell(self, number: usize) -> Cell {
        let ring = (number.isqrt() as i32 + 1) / 2;
        let past = |side| number as i32 - spoke(side, ring) as i32;
        let (side, along) = match () {
            _ if past(Direction::Left) <= ring => (Direction::Left, Direction::Down),
            _ if past(Direction::Down) <= ring => (Direction::Down, Direction::Right),
            _ if past(Direction::Right) <= ring => (Direction::Right, Direction::Up),
            _ => (Direction::Up, Direction::Left),
        };
        self.centre().towards(side, ring).towards(along, past(side))
    }

    /// The centre, then the end of each leg.
    pub fn corners(self) -> Vec<Cell> {
        std::iter::once(self.centre()).chain(self.legs().map(Leg::end)).collect()
    }

    /// Legs of 1, 1, 2, 2, 3, 3, … cells; the last is cut short by the corner.
    pub fn legs(self) -> impl Iterator<Item = Leg> {
        const TURNS: [Direction; 4] =
            [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
        let mut from = self.centre();
        (0..2 * self.side - 1).map(move |turn| {
            let length = (turn / 2 + 1).min(self.side - 1);
            let leg = Leg { from, direction: TURNS[turn as usize % 4], length };
            from = leg.end();
            leg
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walking_the_legs_visits_the_numbers_in_order() {
        for side in [3, 5, 7, 49] {
            let spiral = Spiral { side };
            let walk = spiral
                .legs()
                .flat_map(|leg| (1..=leg.length).map(move |k| leg.from.towards(leg.direction, k)));
            let cells: Vec<_> = std::iter::once(spiral.centre()).chain(walk).collect();
            assert_eq!(cells.len(), spiral.last() + 1);
            assert_eq!(cells.last(), Some(&Cell::new(0, 0)));
            for (number, cell) in cells.into_iter().enumerate() {
                assert_eq!((spiral.number(cell), spiral.cell(number)), (number, cell));
            }
        }
    }
}
