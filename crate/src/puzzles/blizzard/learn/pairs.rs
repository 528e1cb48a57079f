//! The regroup, a run at a time.

use super::waves::runs;
use super::{Transition, transitions};
use crate::base::words::fixed;
use crate::puzzle::lesson::{Beat, Cue, Script};
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::rules::Phase;
use crate::puzzles::blizzard::rules::line::Line;
use crate::words;

const MOST_PAIRS: usize = 30;

pub fn regroup(case: &Blizzard, script: &mut Script) {
    let has_pairs = |transition: &Transition| {
        transition.after.phase == Phase::Regroup && transition.after.line.length > 0
    };
    let Some(transition) = transitions(case).find(has_pairs) else { return };
    let Transition { step, ref before, ref after } = transition;
    let pairs = |written: usize, busy| {
        case.list("pairs", &Line::new(after.line.marbles()[..written].to_vec()), busy)
    };
    script.add(|| {
        Beat::new(Cue::Before, step)
            .says(transition.opens_with(fixed(
                "Read from line, and write into a new, empty array.",
                "line에서 읽고, 비어 있는 새 배열에 씁니다.",
            )))
            .lights("blank", "i, k", &[1, 1])
            .shows(case.list("line", &before.line, 1..1).cursor("i", 1))
            .shows(pairs(0, 1..1).cursor("k", 1))
    });
    let kept = after.line.length / 2;
    for (at, (run, marble)) in before.line.runs().take(kept).enumerate() {
        if (MOST_PAIRS..kept - 1).contains(&at) {
            script.skip(1, runs);
            continue;
        }
        script.add(|| {
            let (i, j, k, length) = (run.start + 1, run.end + 1, 2 * at + 1, run.len());
            let mut caption = words!(
                "A run of {marble}s of length {length}: write {length} for how many, then {marble} for which.",
                "{marble}번 구슬 {length}개짜리 그룹입니다. 개수 {length}, 번호 {marble} 순서로 씁니다."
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
