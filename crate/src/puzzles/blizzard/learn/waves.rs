//! The explosions of one cast, a run at a time, down to the call that finds nothing.

use super::{Transition, transitions};
use crate::base::words::{Count, Words, fixed};
use crate::puzzle::lesson::{Beat, Cue, Script};
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::rules::Phase;
use crate::puzzles::blizzard::rules::phases::EXPLOSIVE_RUN;
use crate::words;
use std::ops::Range;

const MOST_WAVES: usize = 3;
/// How many runs are shown on the way to each that explodes, or at the start of a call with none.
const LEAD_IN: usize = 3;
const MOST_RUNS: usize = 24;

pub fn runs(count: usize) -> Words {
    let runs = Count(count, "run");
    words!("{runs}", "그룹 {count}개")
}

fn waves(count: usize) -> Words {
    let waves = Count(count, "wave");
    words!("{waves}", "폭발 {count}회")
}

/// The first cast in which anything explodes.
pub fn chain(case: &Blizzard, script: &mut Script) {
    let mut count = 0;
    for transition in transitions(case).skip_while(|it| it.after.phase != Phase::Explode) {
        let phase = transition.after.phase;
        count += usize::from(phase == Phase::Explode);
        match phase {
            Phase::Regroup => return call(case, &transition, false, script),
            _ if count > MOST_WAVES => script.skip(usize::from(phase == Phase::Explode), waves),
            Phase::Explode => call(case, &transition, count == 1, script),
            _ => script.add(|| {
                Beat::new(Cue::During, transition.step)
                    .says(fixed(
                        "Something exploded, so the main loop calls slide to close the gaps.",
                        "폭발이 있었으니 slide를 호출해 빈칸을 메웁니다.",
                    ))
                    .shows(case.list("line", &transition.after.line, 0..0))
            }),
        }
    }
}

/// One call of `explode`, on the line as it is before a step.
fn call(case: &Blizzard, transition: &Transition, is_first: bool, script: &mut Script) {
    let &Transition { step, ref before, .. } = transition;
    let (mut line, mut score) = (before.line.clone(), before.score() as usize);
    script.add(|| {
        Beat::new(Cue::Before, step)
            .says(opening(transition, is_first))
            .lights("scan", "i, score", &[1, score as i32])
            .shows(case.list("line", &line, 1..1).cursor("i", 1))
    });
    let all: Vec<_> = before.line.runs().collect();
    let is_long = |(run, _): &(Range<usize>, u8)| run.len() >= EXPLOSIVE_RUN;
    let exploding = all.iter().filter(|run| is_long(run)).count();
    let is_chosen = |at: usize| match exploding {
        0 => at < LEAD_IN || at + 1 == all.len(),
        _ => all[at..].iter().take(LEAD_IN + 1).any(is_long),
    };
    let shown: Vec<_> = (0..all.len()).filter(|&at| is_chosen(at)).take(MOST_RUNS).collect();
    let mut busy = 0..0;
    for (at, (run, marble)) in all.iter().cloned().enumerate() {
        let (i, j, length) = (run.start + 1, run.end + 1, run.len());
        let is_shown = shown.contains(&at);
        let on_line = |beat, line: &_| {
            let beat = case.with_writes(beat, &before.line, line);
            case.with_cursors(beat, case.list("line", line, i..j), i, j)
        };
        if is_shown {
            busy = i..j;
            script.add(|| on_line(measuring(step, i..j, marble), &line));
        } else {
            script.skip(1, runs);
        }
        if length >= EXPLOSIVE_RUN {
            score += length * usize::from(marble);
            line.remove(run);
            if is_shown {
                script.add(|| on_line(clearing(step, length, marble, score), &line));
            }
        }
    }
    script.add(|| {
        let cue = if exploding > 0 { Cue::During } else { Cue::Before };
        Beat::new(cue, step)
            .says(closing(exploding, score - before.score() as usize))
            .lights("wave", "score", &[score as i32])
            .shows(case.list("line", &line, busy))
    });
}

fn opening(transition: &Transition, is_first: bool) -> Words {
    let measure =
        fixed("Measure each run, from cell 1.", "1번 칸부터 그룹의 길이를 하나씩 잽니다.");
    let again = match transition.before.phase {
        _ if is_first => return transition.opens_with(measure),
        Phase::Explode => fixed(
            "slide finds no gap to close, and explode is called again.",
            "slide는 메울 빈칸이 없고, explode를 다시 호출합니다.",
        ),
        _ => fixed("explode is called again.", "explode를 다시 호출합니다."),
    };
    again.then(measure)
}

fn measuring(step: usize, Range { start: i, end: j }: Range<usize>, marble: u8) -> Beat {
    let length = j - i;
    let found = words!(
        "From cell {i}, a run of {marble}s of length {length}.",
        "{i}번 칸부터 {marble}번 구슬이 {length}개 이어집니다."
    );
    let verdict = match length >= EXPLOSIVE_RUN {
        true => fixed("Four or more!", "4개 이상입니다!"),
        false => fixed("Too short.", "4개가 안 되니 넘어갑니다."),
    };
    Beat::new(Cue::Before, step)
        .says(found.then(verdict))
        .lights("run-start", "j", &[i as i32])
        .lights("run-on", "", &[])
        .lights("run-end", "j", &[j as i32])
        .lights("run", "i, j", &[i as i32, j as i32])
        .lights("long", "j - i", &[length as i32])
}

fn clearing(step: usize, length: usize, marble: u8, score: usize) -> Beat {
    let points = length * usize::from(marble);
    Beat::new(Cue::Before, step)
        .says(words!(
            "Score {marble} × {length} = {points}, number times length, and write 0s. Nothing slides yet.",
            "번호 {marble} × {length}개 = {points}점을 더하고 0으로 지웁니다. 아직 당기지는 않습니다."
        ))
        .lights("score", "score", &[score as i32])
        .lights("clear", "", &[])
        .lights("went-off", "", &[])
}

fn closing(count: usize, points: usize) -> Words {
    let runs = Count(count, "run");
    match count {
        0 => fixed(
            "No run was long enough, so explode returns false, and the explosions are over.",
            "4개 이상인 그룹이 없으니 explode는 거짓을 반환하고, 폭발은 여기서 끝납니다.",
        ),
        _ => words!(
            "This wave took {runs}, for {points} points, so explode returns true.",
            "이번에 그룹 {count}개가 터져 {points}점을 얻었으니 explode는 참을 반환합니다."
        ),
    }
}
