//! Small harms that a faulty phase can do to an end of the line. A game in which one changes the
//! score exposes any program that does it, however it comes about.

use super::far_end;
use super::patterns::{self, Pattern};
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::generate::unlike;
use crate::puzzles::blizzard::rules::line::Line;
use crate::puzzles::blizzard::rules::{Game, Phase, RIGHT};

pub struct Damage {
    /// The games most likely to show it.
    pub pattern: Pattern,
    /// It is done after the first step in this phase.
    phase: Phase,
    /// Whether the game is then as the damage needs it.
    when: fn(&Game) -> bool,
    /// Changes the cells, gaps included.
    harm: fn(&mut Vec<u8>, &Game),
}

#[rustfmt::skip]
pub const AT_THE_END: &[Damage] = {
    use Phase::{Explode, Regroup, Strike};
    use far_end::{any, full, full_with_a_wave, ice_at_end};
    &[
        Damage { pattern: full, phase: Strike, when: is_fullest, harm: lose_lone_marble },
        Damage { pattern: full, phase: Strike, when: is_fullest, harm: shorten_last_run },
        Damage { pattern: full, phase: Strike, when: is_fullest, harm: repeat_last_marble },
        Damage { pattern: ice_at_end, phase: Strike, when: ends_in_gap, harm: fill_last_gap },
        Damage { pattern: full_with_a_wave, phase: Explode, when: is_fullest, harm: lose_lone_marble },
        Damage { pattern: full_with_a_wave, phase: Explode, when: is_fullest, harm: shorten_last_run },
        Damage { pattern: full_with_a_wave, phase: Explode, when: is_fullest, harm: repeat_last_marble },
        Damage { pattern: any, phase: Regroup, when: fits_exactly, harm: lose_last_pair },
        Damage { pattern: any, phase: Regroup, when: overflows, harm: lose_last_marble },
        Damage { pattern: full, phase: Regroup, when: |_| true, harm: keep_one_old_marble },
    ]
};

pub const AT_THE_START: Damage = Damage {
    pattern: patterns::full,
    phase: Phase::Regroup,
    when: |_| true,
    harm: |cells, _| cells.iter_mut().take(1).for_each(|count| *count = 1),
};

impl Damage {
    pub fn shows_in(&self, case: &Blizzard) -> bool {
        let mut game = case.game();
        while game.phase != self.phase && game.step(&case.casts, &RIGHT) {}
        if game.phase != self.phase || !(self.when)(&game) {
            return false;
        }
        let mut cells = game.line.marbles().to_vec();
        (self.harm)(&mut cells, &game);
        game.line = Line::new(cells);
        game.finish(&case.casts);
        game.score() != case.finished().score()
    }
}

/// The line was full, and the ice has taken one marble.
fn is_fullest(game: &Game) -> bool {
    let cells = game.line.marbles();
    let is_struck = game.phase == Phase::Strike;
    let gone = if is_struck { cells.iter().filter(|&&cell| cell == 0).count() } else { 1 };
    gone == 1 && cells.len() + usize::from(!is_struck) == game.capacity
}

fn ends_in_gap(game: &Game) -> bool {
    game.line.marbles().ends_with(&[0])
}

fn fits_exactly(game: &Game) -> bool {
    2 * game.spare.runs().count() == game.capacity
}

fn overflows(game: &Game) -> bool {
    2 * game.spare.runs().count() > game.capacity
}

fn lose_last_marble(cells: &mut Vec<u8>, _: &Game) {
    cells.pop();
}

fn lose_last_pair(cells: &mut Vec<u8>, _: &Game) {
    cells.truncate(cells.len().saturating_sub(2));
}

fn lose_lone_marble(cells: &mut Vec<u8>, _: &Game) {
    if matches!(cells[..], [.., before, last] if before != last) {
        cells.pop();
    }
}

fn shorten_last_run(cells: &mut Vec<u8>, _: &Game) {
    if matches!(cells[..], [.., before, last] if before == last) {
        cells.pop();
    }
}

fn repeat_last_marble(cells: &mut Vec<u8>, _: &Game) {
    cells.extend(cells.last().copied());
}

fn fill_last_gap(cells: &mut Vec<u8>, _: &Game) {
    cells.push(unlike(&cells[cells.len().saturating_sub(2)..]));
}

fn keep_one_old_marble(cells: &mut Vec<u8>, game: &Game) {
    cells.extend(game.spare.marbles().get(cells.len()));
}
