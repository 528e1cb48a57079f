//! Blizzard's lesson. Tags and names are those of `www/src/learn/listings/blizzard.*`, whose
//! `line` has the shark at index 0, so that an index is a cell's number.

mod layout;
mod pairs;
mod phases;
mod waves;

use super::rules::line::Line;
use super::rules::{Game, Phase, RIGHT};
use super::show::Playing;
use super::{Blizzard, code_of};
use crate::base::timeline::Advance;
use crate::base::words::{Words, fixed};
use crate::puzzle::Case;
use crate::puzzle::lesson::{Beat, Cue, List, ListLook, PinLook, Script, skipping};
use crate::words;
use std::ops::Range;

pub fn teach(case: &dyn Case, chapter: &str, script: &mut Script) {
    let Some(case) = case.own::<Blizzard>() else { return };
    match chapter {
        "snail" => layout::number(case, script),
        "unroll" => layout::unroll(case, script),
        "strike" => phases::strikes(case, script),
        "slide" => phases::slide(case, script),
        "explode" => waves::chain(case, script),
        "regroup" => pairs::regroup(case, script),
        "write-back" => layout::write_back(case, script),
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

impl Transition {
    /// The first sentence about it, in a chapter that has not shown the step before.
    fn opens_with(&self, sentence: Words) -> Words {
        let Words { en, ko } = match self.after.phase {
            _ if self.step == 1 => return sentence,
            Phase::Start | Phase::Strike => fixed("strike", "파괴"),
            Phase::Slide => fixed("slide", "이동"),
            Phase::Explode => fixed("explosions", "폭발"),
            Phase::Regroup => fixed("regroup", "변화"),
        };
        let cast = self.after.casts_begun;
        skipping(words!("to the {en} of cast {cast}", "{cast}번째 마법의 {ko} 직전까지"))
            .then(sentence)
    }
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
    /// So is the 0 of each gap, where the board still has the outline of a marble.
    fn with_writes(&self, beat: Beat, before: &Line, now: &Line) -> Beat {
        let covered =
            (0..before.length).filter(|&at| now.at(at) != before.at(at) || now.at(at) == 0);
        covered.fold(beat, |beat, at| {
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
        let beat = |cue| Beat::new(cue, step).shows(case.list("line", &game.line, 0..0));
        script.add(|| loop_lines(case, beat(Cue::During), last_phase, game));
        let is_last = matches!(game.phase, Phase::Start | Phase::Regroup)
            && game.casts_begun == case.casts.len();
        if is_last {
            let score = game.score();
            return script.add(|| {
                beat(Cue::After).lights("print", "score", &[score as i32]).says(words!(
                    "No cast is left. The answer is {score}.",
                    "남은 마법이 없습니다. 답은 {score}입니다."
                ))
            });
        }
        last_phase = game.phase;
        playing.advance();
    }
}

/// Lights the lines of the main loop that lead from one phase to the game's own.
fn loop_lines(case: &Blizzard, beat: Beat, last_phase: Phase, game: &Game) -> Beat {
    // A slide is always called, but one that moves nothing is no step.
    let beat = match last_phase {
        Phase::Strike => beat.lights("slide", "", &[]),
        Phase::Explode => beat.lights("slide-again", "", &[]),
        _ => beat,
    };
    let exploding = |beat: Beat| beat.lights("explode", "score", &[game.score() as i32]);
    match game.phase {
        Phase::Start => beat.lights("ready", "", &[]),
        Phase::Strike => beat.lights("strike", "d, s", &case.cast_in(game)),
        Phase::Slide => beat,
        Phase::Explode => exploding(beat),
        Phase::Regroup => exploding(beat).lights("regroup", "", &[]).says(match last_phase {
            Phase::Slide => fixed(
                "explode finds no run of four, so the inner loop ends, and regroup runs.",
                "explode가 터뜨릴 그룹을 찾지 못해 안쪽 반복을 끝내고 regroup을 호출합니다.",
            ),
            _ => fixed(
                "slide finds no gap, and explode no run of four. So the inner loop ends, and regroup runs.",
                "slide는 메울 빈칸이 없고 explode는 터뜨릴 그룹이 없습니다. 안쪽 반복을 끝내고 regroup을 호출합니다.",
            ),
        }),
    }
}
