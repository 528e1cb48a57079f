//! Blizzard's lesson. Tags and names are those of `www/src/learn/listings/blizzard.*`, whose
//! `line` has the shark at index 0, so that an index is a cell's number.

mod layout;
mod phases;
mod runs;

use super::rules::line::Line;
use super::rules::{Game, Phase, RIGHT};
use super::show::Playing;
use super::{Blizzard, code_of};
use crate::base::timeline::Advance;
use crate::puzzle::Case;
use crate::puzzle::lesson::{Beat, Cue, List, ListLook, PinLook, Script};
use std::ops::Range;

pub fn teach(case: &dyn Case, chapter: &str, script: &mut Script) {
    let Some(case) = case.own::<Blizzard>() else { return };
    match chapter {
        "snail" => layout::number(case, script),
        "unroll" => layout::unroll(case, script),
        "strike" => phases::strikes(case, script),
        "slide" => phases::slide(case, script),
        "explode" => runs::waves(case, script),
        "regroup" => runs::regroup(case, script),
        "all" => whole_loop(case, script),
        _ => {}
    }
}

/// A step of the game.
struct Transition {
    step: usize,
    before: Game,
    after: Game,
}

fn transitions(case: &Blizzard) -> impl Iterator<Item = Transition> {
    let mut playing = Playing::new(case, RIGHT);
    (1..).map_while(move |step| {
        let before = playing.game.clone();
        playing.advance().then(|| Transition { step, before, after: playing.game.clone() })
    })
}

impl Blizzard {
    fn list(&self, name: &'static str, line: &Line, busy: Range<usize>) -> List {
        let item = |number| line.in_cell(number).to_string();
        List::new(name, ListLook::Marbles, self.spiral.last() + 1, busy, &item)
    }

    /// The board waits at the start of a step, so what the listing has changed since is laid over it.
    fn with_writes(&self, beat: Beat, before: &Line, now: &Line) -> Beat {
        let changed = (0..before.length).filter(|&at| now.at(at) != before.at(at));
        changed.fold(beat, |beat, at| {
            let digit = ["0", "1", "2", "3"].get(usize::from(now.at(at))).unwrap_or(&"");
            beat.pins(PinLook::Written, digit, self.spiral.cell(at + 1))
        })
    }

    /// Shows `line` with `i` and `j` on it, and those two on the board.
    fn with_cursors(&self, beat: Beat, list: List, i: usize, j: usize) -> Beat {
        let cursors = [(PinLook::Cursor, "i", i), (PinLook::Other, "j", j)];
        let on_board = cursors.into_iter().filter(|&(.., number)| number <= self.spiral.last());
        on_board.fold(beat.shows(list.cursor("i", i).cursor("j", j)), |beat, (look, name, at)| {
            beat.pins(look, name, self.spiral.cell(at))
        })
    }

    /// `d` and `s` of the cast that a game is in.
    fn cast_in(&self, game: &Game) -> [i32; 2] {
        let cast = self.casts[game.casts_begun - 1];
        [code_of(cast.direction, self.variant), cast.distance.into()]
    }
}

fn whole_loop(case: &Blizzard, script: &mut Script) {
    let mut playing = Playing::new(case, RIGHT);
    let mut last_phase = Phase::Start;
    for step in 0.. {
        let game = &playing.game;
        script.add(|| {
            let beat = Beat::new(Cue::During, step).shows(case.list("line", &game.line, 0..0));
            let score = [game.score() as i32];
            let beat = match game.phase {
                Phase::Start => beat.lights("ready", "", &[]),
                Phase::Strike => beat.lights("strike", "d, s", &case.cast_in(game)),
                Phase::Slide if last_phase == Phase::Strike => beat.lights("slide", "", &[]),
                Phase::Slide => beat.lights("slide-again", "", &[]),
                Phase::Explode => beat.lights("explode", "score", &score),
                Phase::Regroup => beat.lights("regroup", "", &[]),
            };
            let is_last = matches!(game.phase, Phase::Start | Phase::Regroup)
                && game.casts_begun == case.casts.len();
            if is_last { beat.lights("print", "score", &score) } else { beat }
        });
        last_phase = game.phase;
        if !playing.advance() {
            return;
        }
    }
}
