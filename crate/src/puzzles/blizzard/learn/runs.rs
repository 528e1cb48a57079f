//! The explosions and the regroup, a run at a time.

use super::{Transition, transitions};
use crate::base::words::{Count, fixed};
use crate::puzzle::lesson::{Beat, Cue, Script};
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::rules::Phase;
use crate::puzzles::blizzard::rules::line::Line;
use crate::words;

const MOST_WAVES: usize = 3;
const MOST_EXPLOSIONS: usize = 6;
/// How many runs are shown on the way to each that explodes.
const LEAD_IN: usize = 3;
const MOST_PAIRS: usize = 30;

/// The waves of the first cast in which anything explodes, with the slides between them.
pub fn waves(case: &Blizzard, script: &mut Script) {
    let chain = transitions(case)
        .skip_while(|transition| transition.after.phase != Phase::Explode)
        .take_while(|transition| transition.after.phase != Phase::Regroup);
    for transition in chain.take(2 * MOST_WAVES) {
        if transition.after.phase == Phase::Explode {
            wave(case, transition, script);
            continue;
        }
        script.add(|| {
            Beat::new(Cue::During, transition.step)
                .says(fixed(
                    "Something exploded, so the loop calls slide, and then explode again.",
                    "폭발이 있었으니 slide로 빈칸을 메우고 explode를 다시 호출합니다.",
                ))
                .shows(case.list("line", &transition.after.line, 0..0))
        });
    }
}

fn wave(case: &Blizzard, Transition { step, before, after }: Transition, script: &mut Script) {
    let (mut line, mut score) = (before.line.clone(), before.score() as usize);
    script.add(|| {
        Beat::new(Cue::Before, step)
            .says(fixed(
                "A wave begins. Measure each run, from cell 1.",
                "1번 칸부터 그룹의 길이를 하나씩 잽니다.",
            ))
            .lights("scan", "i, score", &[1, score as i32])
            .shows(case.list("line", &line, 1..1).cursor("i", 1))
    });
    let runs: Vec<_> = before.line.runs().collect();
    let explodes: Vec<_> = runs.iter().map(|(run, _)| after.line.at(run.start) == 0).collect();
    let is_shown = |&at: &usize| explodes[at..].iter().take(LEAD_IN + 1).any(|&goes| goes);
    let mut busy = 0..0;
    for at in (0..runs.len()).filter(is_shown).take(MOST_EXPLOSIONS * (LEAD_IN + 1)) {
        let (run, marble) = runs[at].clone();
        let (i, j, length) = (run.start + 1, run.end + 1, run.len());
        busy = i..j;
        script.add(|| {
            let verdict = match explodes[at] {
                true => fixed("Four or more!", "4개 이상입니다!"),
                false => fixed("Too short.", "4개가 안 되니 넘어갑니다."),
            };
            let found = words!(
                "From cell {i}, a run of {marble}s of length {length}.",
                "{i}번 칸부터 {marble}번 구슬이 {length}개 이어집니다."
            );
            let beat = Beat::new(Cue::Before, step)
                .says(found.then(verdict))
                .lights("run", "i, j", &[i as i32, j as i32])
                .lights("long", "j - i", &[length as i32]);
            let beat = case.with_writes(beat, &before.line, &line);
            case.with_cursors(beat, case.list("line", &line, i..j), i, j)
        });
        if !explodes[at] {
            continue;
        }
        let points = length * usize::from(marble);
        score += points;
        line.remove(run);
        script.add(|| {
            let beat = Beat::new(Cue::Before, step)
                .says(words!(
                    "Score {marble} × {length} = {points}, and write 0s. Nothing slides yet.",
                    "{marble} × {length} = {points}점을 더하고 0으로 지웁니다. 아직 당기지는 않습니다."
                ))
                .lights("score", "score", &[score as i32])
                .lights("clear", "", &[]);
            let beat = case.with_writes(beat, &before.line, &line);
            case.with_cursors(beat, case.list("line", &line, i..j), i, j)
        });
    }
    script.add(|| {
        Beat::new(Cue::During, step)
            .lights("wave", "score", &[after.score() as i32])
            .shows(case.list("line", &after.line, busy))
    });
}

pub fn regroup(case: &Blizzard, script: &mut Script) {
    let has_pairs = |transition: &Transition| {
        transition.after.phase == Phase::Regroup && transition.after.line.length > 0
    };
    let Some(Transition { step, before, after }) = transitions(case).find(has_pairs) else {
        return;
    };
    let pairs = |written: usize, busy| {
        case.list("pairs", &Line::new(after.line.marbles()[..written].to_vec()), busy)
    };
    script.add(|| {
        Beat::new(Cue::Before, step)
            .says(fixed(
                "Read from line, and write into a new, empty array.",
                "line에서 읽고, 비어 있는 새 배열에 씁니다.",
            ))
            .lights("blank", "i, k", &[1, 1])
            .shows(case.list("line", &before.line, 1..1).cursor("i", 1))
            .shows(pairs(0, 1..1).cursor("k", 1))
    });
    let kept = after.line.length / 2;
    let is_shown = |&(at, _): &(usize, _)| at < MOST_PAIRS || at + 1 == kept;
    for (at, (run, marble)) in before.line.runs().take(kept).enumerate().filter(is_shown) {
        script.add(|| {
            let (i, j, k, length) = (run.start + 1, run.end + 1, 2 * at + 1, run.len());
            let marbles = Count(length, "marble");
            let mut caption = words!(
                "{marbles} numbered {marble} → ({length}, {marble}).",
                "{marble}번 구슬 {length}개 → ({length}, {marble})."
            );
            if k + 1 == before.capacity {
                caption = caption.then(fixed(
                    "The new array is full, so the loop ends.",
                    "새 배열이 가득 차서 반복을 끝냅니다.",
                ));
            }
            let beat = Beat::new(Cue::Before, step)
                .says(caption)
                .lights("group", "i, j", &[i as i32, j as i32])
                .lights("how-many", "k, pairs[k]", &[k as i32, length as i32])
                .lights("which", "pairs[k + 1]", &[marble.into()]);
            case.with_cursors(beat, case.list("line", &before.line, i..j), i, j)
                .shows(pairs(k + 1, k..k + 2).cursor("k", k))
        });
    }
    script.add(|| {
        Beat::new(Cue::During, step)
            .lights("replace", "", &[])
            .shows(case.list("line", &after.line, 1..1))
            .shows(pairs(after.line.length, 1..1))
    });
}
