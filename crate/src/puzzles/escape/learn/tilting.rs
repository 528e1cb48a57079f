//! What happens within one tilt: a roll, two marbles on one line, and the hole.

use super::{Tilt, Tuple, play_steps, tilt_at, tilts};
use crate::base::grid::Cell;
use crate::base::words::{Count, Words, fixed};
use crate::puzzle::lesson::{Beat, Cue, PinLook, Script, cells, skipping};
use crate::puzzles::escape::rules::board::Board;
use crate::puzzles::escape::show::tree::Tree;
use crate::words;

/// The first tilt of each kind, in the order of the search.
fn one_of_each<Kind: PartialEq>(tree: &Tree, kind_of: impl Fn(&Tilt) -> Kind) -> Vec<Tilt> {
    let mut kinds = Vec::new();
    let is_first = |tilt: &Tilt| {
        let kind = kind_of(tilt);
        let is_new = !kinds.contains(&kind);
        kinds.extend(is_new.then_some(kind));
        is_new
    };
    tilts(tree).filter(is_first).collect()
}

fn play(tree: &Tree, chosen: &[Tilt], script: &mut Script, beats: impl Fn(Tilt, &mut Script)) {
    play_steps(chosen.iter().map(|tilt| tilt.step), script, |step, script| {
        tilt_at(tree, step).into_iter().for_each(|tilt| beats(tilt, script))
    });
}

/// Where red and blue would end, each alone on the board.
fn alone(board: &Board, tilt: &Tilt) -> [Cell; 2] {
    [tilt.before.red, tilt.before.blue].map(|from| board.roll(from, tilt.direction))
}

pub fn rolls(board: &Board, tree: &Tree, script: &mut Script) {
    let kind_of = |tilt: &Tilt| {
        let [end, _] = alone(board, tilt);
        (tilt.before.red.distance(end).min(2), end == board.hole)
    };
    let mut chosen = one_of_each(tree, kind_of);
    if chosen.len() > 1 {
        chosen.retain(|tilt| kind_of(tilt).0 > 0);
    }
    play(tree, &chosen, script, |tilt, script| roll(board, tilt, script));
}

fn roll(board: &Board, tilt: Tilt, script: &mut Script) {
    const MOST_CELLS: i32 = 10;
    let (from, [end, _]) = (tilt.before.red, alone(board, &tilt));
    let (Words { en, ko }, distance) = (tilt.direction.words(), from.distance(end));
    let at = |cell| Beat::new(Cue::Before, tilt.step).pins(PinLook::Red, "R", cell);
    let (start, stop) = (Tuple::of(from), Tuple::of(end));
    script.add(|| {
        at(from)
            .says(words!(
                "Roll red {en} from {start}, as if it were alone.",
                "{start}에 있는 빨간 구슬만 {ko}으로 굴려 봅니다."
            ))
            .lights("set-off", "x, y, d", &[from.row, from.column, tilt.direction as i32])
    });
    for dist in 1..=distance {
        if (MOST_CELLS..distance).contains(&dist) {
            script.skip(1, cells);
            continue;
        }
        let cell = from.towards(tilt.direction, dist);
        let place = Tuple::of(cell);
        script.add(|| {
            at(cell)
                .says(words!(
                    "The next cell is no wall, so move to {place}.",
                    "다음 칸 {place}에 벽이 없으니 한 칸 갑니다."
                ))
                .lights("move", "x, y", &place.0)
                .lights("count", "dist", &[dist])
        });
    }
    script.add(|| {
        let beat = if end == board.hole {
            at(end).lights("drop", "", &[]).says(words!(
                "{stop} is the hole. Stop here, whatever lies beyond.",
                "{stop} 칸은 구멍입니다. 뒤에 길이 남아 있어도 여기서 멈춥니다."
            ))
        } else {
            at(end).pins(PinLook::Cursor, "#", end.towards(tilt.direction, 1)).says(words!(
                "The next cell is a wall, so it stops at {stop}.",
                "다음 칸이 벽이라서 {stop}에 멈춥니다."
            ))
        };
        beat.lights("stop", "x, y, dist", &[end.row, end.column, distance])
    });
    script.add(|| {
        let real = match tilt.after.red == end {
            true => words!(
                "In the real tilt {en}, red ends just there.",
                "실제로 {ko}으로 기울여도 빨간 구슬은 거기까지 갑니다."
            ),
            false => words!(
                "In the real tilt {en}, blue stops red one cell short. The next chapter mends that.",
                "실제로 {ko}으로 기울이면 파란 구슬에 막혀 한 칸 덜 갑니다. 다음 장에서 바로잡습니다."
            ),
        };
        let blues = skipping(fixed("the same call for blue", "파란 구슬을 굴리는 호출"));
        Beat::new(Cue::During, tilt.step).says(blues.then(real))
    });
}

pub fn pairs(board: &Board, tree: &Tree, script: &mut Script) {
    let collides = |tilt: &Tilt| alone(board, tilt) != [tilt.after.red, tilt.after.blue];
    let kind_of = |tilt: &Tilt| {
        let [red, blue] = alone(board, tilt);
        let moves = red != tilt.before.red || blue != tilt.before.blue;
        (collides(tilt) && moves).then_some(red == tilt.after.red)
    };
    let mut chosen = one_of_each(tree, kind_of);
    chosen.retain(|tilt| kind_of(tilt).is_some());
    play(tree, &chosen, script, |tilt, script| pair(board, tilt, script));
}

fn pair(board: &Board, tilt: Tilt, script: &mut Script) {
    let Tilt { step, direction, before, after } = tilt;
    let ([end, _], Words { en, ko }) = (alone(board, &tilt), direction.words());
    let [rdist, bdist] = [before.red, before.blue].map(|from| from.distance(end));
    let [red_cells, blue_cells] = [rdist, bdist].map(|dist| Count(dist as usize, "cell"));
    let place = Tuple::of(end);
    let at = |red, blue| {
        Beat::new(Cue::Before, step).pins(PinLook::Red, "R", red).pins(PinLook::Blue, "B", blue)
    };
    script.add(|| {
        at(before.red, before.blue).says(words!(
            "Tilt {en}, with both marbles on one line.",
            "두 구슬이 일직선에 있을 때 {ko}으로 기울여 봅니다."
        ))
    });
    script.add(|| {
        at(end, before.blue).lights("red", "rx, ry, rdist", &[end.row, end.column, rdist]).says(
            words!(
                "Alone, red would roll {red_cells}, to {place}.",
                "빨간 구슬은 혼자라면 {rdist}칸 굴러 {place}에 멈춥니다."
            ),
        )
    });
    script.add(|| {
        at(end, end)
            .lights("blue", "bx, by, bdist", &[end.row, end.column, bdist])
            .lights("same", "", &[])
            .says(words!(
                "Alone, blue would roll {blue_cells}, to the same cell.",
                "파란 구슬도 혼자라면 {bdist}칸 굴러 같은 칸에 멈춥니다."
            ))
    });
    script.add(|| {
        let beat = at(after.red, after.blue).lights("further", "rdist, bdist", &[rdist, bdist]);
        if after.blue == end {
            beat.lights("red-back", "rx, ry", &Tuple::of(after.red).0).says(fixed(
                "Red rolled further, so it started behind. It steps back one cell.",
                "더 많이 구른 빨간 구슬이 뒤에 있던 구슬입니다. 한 칸 되돌립니다.",
            ))
        } else {
            beat.lights("blue-back", "bx, by", &Tuple::of(after.blue).0).says(fixed(
                "Blue rolled further, so it started behind. It steps back one cell.",
                "더 많이 구른 파란 구슬이 뒤에 있던 구슬입니다. 한 칸 되돌립니다.",
            ))
        }
    });
    script.add(|| {
        Beat::new(Cue::During, step).says(fixed(
            "The real tilt ends just there.",
            "실제로 기울여도 정확히 그 자리에 멈춥니다.",
        ))
    });
}

pub fn drops(board: &Board, tree: &Tree, script: &mut Script) {
    let dropped = |tilt: &Tilt| (tilt.after.red == board.hole, tilt.after.blue == board.hole);
    let mut chosen = one_of_each(tree, |tilt| (tilt.before != tilt.after).then(|| dropped(tilt)));
    if chosen.iter().all(|tilt| dropped(tilt) == (false, false)) {
        return;
    }
    chosen.retain(|tilt| tilt.before != tilt.after);
    play(tree, &chosen, script, |tilt, script| {
        let Words { en, ko } = tilt.direction.words();
        script.add(|| {
            Beat::new(Cue::Before, tilt.step).says(words!(
                "From here, tilt {en}. Does it win, lose, or neither?",
                "여기서 {ko}으로 기울입니다. 성공일까요, 실패일까요, 둘 다 아닐까요?"
            ))
        });
        script.add(|| judged(tilt, dropped(&tilt)));
    });
}

fn judged(Tilt { step, after, .. }: Tilt, (red_drops, blue_drops): (bool, bool)) -> Beat {
    let beat = Beat::new(Cue::During, step).lights("blue-in", "bx, by", &Tuple::of(after.blue).0);
    let about_red = |beat: Beat| beat.lights("red-in", "rx, ry", &Tuple::of(after.red).0);
    match (red_drops, blue_drops) {
        (true, true) => beat.lights("lost", "", &[]).says(fixed(
            "Both drop. Blue is tested first, so this is a loss.",
            "둘 다 빠집니다. 파란 구슬을 먼저 검사하니 실패입니다.",
        )),
        (false, true) => beat.lights("lost", "", &[]).says(fixed(
            "Blue drops. This tilt loses, but others may still win.",
            "파란 구슬이 빠집니다. 이번 기울이기만 실패이고, 다른 방법은 남아 있을 수 있습니다.",
        )),
        (true, false) => about_red(beat).lights("won", "", &[]).says(fixed(
            "Blue stays and red drops: a win.",
            "파란 구슬은 남고 빨간 구슬만 빠집니다. 성공!",
        )),
        (false, false) => about_red(beat).lights("open", "", &[]).says(fixed(
            "Neither drops, so the game goes on.",
            "아무것도 빠지지 않았으니 계속합니다.",
        )),
    }
}
