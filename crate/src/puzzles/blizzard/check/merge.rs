//! Chains of one length, from several seams, that leave only marbles of one number: a run of 7, 8, …
//!
//! ```text
//! 1 1 3 3 | 3 3 1 1 1 3 3 | 3 3 1 1     the 3s go together, and seven 1s meet
//! ```

use super::draft::Draft;
use super::games::Plan;
use crate::base::random::Rng;
use crate::puzzle::Variant;
use crate::puzzles::blizzard::Blizzard;

pub struct Merge {
    /// How many seams, nearest the shark, explode just once.
    pub lone: usize,
    /// The seam of the first chain.
    pub from: usize,
    /// How many threes lie between chains, if the board has the seams for them.
    pub threes: usize,
    /// How many marbles lie before the first chain, and after the last.
    pub ends: [usize; 2],
    pub marble: u8,
}

pub fn any(rng: &mut Rng, draft: &mut Draft) {
    let rings = draft.spiral.rings() as usize;
    let from = rng.usize(rings / 4..rings - 1);
    let merge = Merge {
        lone: rng.usize(..=2 * from).min(from),
        from,
        threes: [1, 1, 2, 2, 3, 9, 9, 9][rng.usize(..8)],
        ends: [(); 2].map(|()| rng.usize(1..=5).min(3)),
        marble: rng.u8(1..=3),
    };
    merge.shape(rng, draft);
}

impl Merge {
    /// A wanted game of this merge, on the smallest board that has its seams.
    pub fn game(
        &self,
        rng: &mut Rng,
        variant: Variant,
        is_wanted: &dyn Fn(&Blizzard) -> bool,
    ) -> Option<Blizzard> {
        let side = 2 * (self.from + self.threes) as i32 + 3;
        let pattern = &|rng: &mut Rng, draft: &mut Draft| self.shape(rng, draft);
        Plan { variant, side, pattern, further_casts: 0 }.game(rng, is_wanted)
    }

    fn shape(&self, rng: &mut Rng, draft: &mut Draft) {
        draft.reach_the_edge();
        draft.fill(rng, usize::MAX, 50);
        let seams = draft.seams();
        for &seam in &seams[..self.lone] {
            draft.chain_outwards(rng, seam, 1);
        }
        let seams = &seams[self.from..];
        let waves = (seams[1] - seams[0] - 3) / 4;
        draft.write_inwards(seams[0], &stretch(waves, self.marble, self.ends[0], 0));
        let mut end = seams[0];
        for &next in seams[1..].iter().take(self.threes) {
            let spare = next - end - 3 - 4 * waves;
            if spare <= 2 * waves {
                draft.write(end, &stretch(waves, self.marble, 3, spare));
                end = next;
            }
        }
        draft.write(end, &stretch(waves, self.marble, self.ends[1], 0));
    }
}

/// What lies between two such seams: a two for each wave, `count` of `kept`, and the twos
/// backwards. The first `spare` twos are threes.
fn stretch(waves: usize, kept: u8, count: usize, spare: usize) -> Vec<u8> {
    let mut marbles = Vec::new();
    for (index, wave) in (0..waves).chain((0..waves).rev()).enumerate() {
        if index == waves {
            marbles.resize(marbles.len() + count, kept);
        }
        marbles.resize(
            marbles.len() + 2 + usize::from(index < spare),
            (kept + wave as u8 % 2) % 3 + 1,
        );
    }
    marbles
}
