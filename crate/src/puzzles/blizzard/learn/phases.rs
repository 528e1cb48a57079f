//! The strike and the slide, a cell at a time.

use super::{Transition, transitions};
use crate::base::words::{Words, fixed};
use crate::puzzle::lesson::{Beat, Cue, PinLook, Script, cells};
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::rules::Phase;
use crate::words;

const MOST_STRIKES: usize = 3;
/// How many passes of a loop are shown in a row.
const MOST_PASSES: usize = 16;

pub fn strikes(case: &Blizzard, script: &mut Script) {
    let all = transitions(case).filter(|transition| transition.after.phase == Phase::Strike);
    all.take(MOST_STRIKES).for_each(|transition| strike(case, &transition, script));
}

fn strike(case: &Blizzard, transition: &Transition, script: &mut Script) {
    let &Transition { step, ref before, ref after } = transition;
    let mut game = before.clone();
    let (number, [d, s]) = (after.casts_begun, case.cast_in(after));
    let (cast, centre) = (case.casts[number - 1], case.spiral.centre());
    let Words { en, ko } = cast.direction.words();
    script.add(|| {
        Beat::new(Cue::Before, step)
            .says(transition.opens_with(words!(
                "Cast {number} has d = {d}, which is {en}, and the distance s = {s}. Start at the shark.",
                "{number}번째 마법은 방향 d = {d}({ko}), 거리 s = {s}입니다. 상어 칸에서 출발합니다."
            )))
            .lights("shark", "x, y, d, s", &[centre.row, centre.column, d, s])
            .pins(PinLook::Cursor, "x, y", centre)
            .shows(case.list("line", &game.line, 0..0))
    });
    for (distance, index) in (1..).zip(cast.targets()) {
        let (i, marble) = (index + 1, game.line.at(index));
        let cell = case.spiral.cell(i);
        let (x, y) = (cell.row, cell.column);
        game.hit(index);
        if (MOST_PASSES..usize::from(cast.distance)).contains(&distance) {
            script.skip(1, cells);
            continue;
        }
        script.add(|| {
            let effect = match marble {
                0 => fixed("It is empty already.", "이미 빈칸입니다."),
                _ if game.struck_marbles_score => words!(
                    "The {marble} in it is added to the score, and becomes 0.",
                    "{marble}번 구슬을 점수에 더하고 0으로 바꿉니다."
                ),
                _ => words!("The {marble} in it becomes 0.", "{marble}번 구슬을 0으로 바꿉니다."),
            };
            let mut beat = Beat::new(Cue::Before, step)
                .says(
                    words!("({x}, {y}) is cell {i}.", "({x}, {y}) 칸은 {i}번입니다.").then(effect),
                )
                .lights("fly", "x, y", &[x, y])
                .lights("find", "i", &[i as i32]);
            if game.struck_marbles_score {
                beat = beat.lights("bounty", "score", &[game.score() as i32]);
            }
            case.with_writes(beat, &before.line, &game.line)
                .lights("destroy", "line[i]", &[0])
                .pins(PinLook::Cursor, "x, y", cell)
                .shows(case.list("line", &game.line, i..i + 1).cursor("i", i))
        });
    }
    script.add(|| Beat::new(Cue::During, step).shows(case.list("line", &after.line, 0..0)));
}

pub fn slide(case: &Blizzard, script: &mut Script) {
    let Some(transition) = transitions(case).find(|it| it.after.phase == Phase::Slide) else {
        return;
    };
    let Transition { step, ref before, ref after } = transition;
    let mut line = before.line.clone();
    let gap = line.marbles().iter().take_while(|&&marble| marble != 0).count() + 1;
    script.add(|| {
        let sentence = transition.opens_with(words!(
            "i reads, and j writes. They keep together as far as the first gap, at cell {gap}.",
            "i는 읽는 칸, j는 쓰는 칸입니다. 첫 빈칸인 {gap}번 칸까지는 둘이 나란히 갑니다."
        ));
        let beat = Beat::new(Cue::Before, step).lights("front", "j", &[1]).says(sentence);
        let beat = case.with_writes(beat, &line, &line);
        case.with_cursors(beat, case.list("line", &line, 1..1), 1, 1)
    });
    let mut j = gap.saturating_sub(2).max(1);
    let shown = j..(j + MOST_PASSES).min(line.length + 1);
    for i in 1..=case.spiral.last() {
        if !shown.contains(&i) {
            script.skip(1, cells);
            continue;
        }
        let marble = std::mem::take(&mut line.cells[i - 1]);
        line.cells[j - 1] = marble;
        script.add(|| {
            let beat = Beat::new(Cue::Before, step)
                .lights("take", "i, marble", &[i as i32, marble.into()])
                .lights("is-marble", "", &[])
                .says(slid(i, j, marble));
            let (beat, busy) = match marble {
                0 => (beat, i),
                _ => {
                    let beat = beat.lights("lift", "", &[]);
                    let beat = beat.lights("put", "j, line[j]", &[j as i32, marble.into()]);
                    (beat.lights("move-up", "", &[]), j)
                }
            };
            let beat = case.with_writes(beat, &before.line, &line);
            case.with_cursors(beat, case.list("line", &line, busy..busy + 1), i, j)
        });
        j += usize::from(marble != 0);
    }
    script.add(|| {
        Beat::new(Cue::During, step).shows(case.list("line", &after.line, j..j)).says(fixed(
            "The loop is over, and no gap is left. Here is the whole slide at once.",
            "반복이 끝나면 빈칸이 모두 메워집니다. 이동 전체를 한 번에 보면 이렇습니다.",
        ))
    });
}

fn slid(i: usize, j: usize, marble: u8) -> Words {
    match marble {
        0 => words!(
            "Cell {i} is empty. i goes on, and j waits at cell {j}.",
            "{i}번 칸은 비어 있습니다. i만 나아가고 j는 {j}번 칸에서 기다립니다."
        ),
        _ if i == j => words!(
            "No gap yet: the {marble} in cell {i} is put back where it was.",
            "아직 빈칸이 없어서 {i}번 칸의 {marble}번 구슬은 제자리에 다시 놓입니다."
        ),
        _ => words!(
            "The {marble} in cell {i} moves to cell {j}.",
            "{i}번 칸의 {marble}번 구슬을 {j}번 칸으로 옮깁니다."
        ),
    }
}
