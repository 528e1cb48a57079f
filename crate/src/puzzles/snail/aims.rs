//! Snails aimed at the edges of the rules, and smaller ones like a given one.

use super::{LARGEST_SIDE, Snail};
use crate::base::random::Rng;
use crate::base::spiral::Spiral;
use crate::base::words::fixed;
use crate::puzzle::Case;
use crate::puzzle::checking::{Aim, Checkable, boxed};

pub const AIMS: &[Aim] = &[
    Aim {
        id: "ends",
        name: fixed("asking for the first or the last number", "첫 수나 마지막 수를 찾는 입력"),
        shots: 1,
        make: |_, _, round| ends(round),
    },
    Aim {
        id: "corner",
        name: fixed(
            "asking for a number at or beside a corner",
            "꼭짓점이나 그 옆의 수를 찾는 입력",
        ),
        shots: 8,
        make: |rng, _, round| corner(rng, round),
    },
    Aim {
        id: "large",
        name: fixed("large tables, up to 999", "999까지의 큰 표"),
        shots: 1,
        make: |rng, _, round| large(rng, round),
    },
];

fn snail(side: i32, target: usize) -> Snail {
    let spiral = Spiral::near(side, LARGEST_SIDE);
    Snail { spiral, target: target.clamp(1, spiral.size().area()) }
}

fn ends(round: usize) -> Vec<Box<dyn Checkable>> {
    boxed([1, 2, usize::MAX].map(|target| snail(3 + 2 * round as i32, target)))
}

fn corner(rng: &mut Rng, round: usize) -> Vec<Box<dyn Checkable>> {
    let table = snail(rng.i32(3..=5 + 4 * round as i32), 1);
    let corners = table.spiral.corners();
    let corner = corners[rng.usize(..corners.len())];
    boxed([snail(table.spiral.side, table.spiral.number(corner) + rng.usize(..3))])
}

fn large(rng: &mut Rng, round: usize) -> Vec<Box<dyn Checkable>> {
    // The largest table is 7 MB of output, so it has just one round.
    let side = if round == 3 { LARGEST_SIDE } else { rng.i32(33..=201) };
    let in_last_ring = (side * side - rng.i32(1..4 * side)) as usize;
    boxed([usize::MAX, in_last_ring, 1].map(|target| snail(side, target)))
}

impl Checkable for Snail {
    fn smaller(&self) -> Vec<Box<dyn Checkable>> {
        let (side, from_end) = (self.spiral.side, self.spiral.size().area() - self.target);
        let tables =
            [3, 5, 7, side / 2, side * 3 / 4, side - 2].map(|side| snail(side, self.target));
        let same_ring = tables
            .map(|table| snail(table.spiral.side, table.size().area().saturating_sub(from_end)));
        boxed(
            tables
                .into_iter()
                .chain(same_ring)
                .chain([1, self.target / 2].map(|target| snail(side, target))),
        )
    }

    fn weight(&self) -> usize {
        1000 * self.spiral.side as usize + self.target.isqrt()
    }
}
