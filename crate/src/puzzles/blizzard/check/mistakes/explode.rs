//! Mistakes in the explosions.

use super::BASE;
use crate::base::words::fixed;
use crate::puzzle::mistake::Mistake;
use crate::puzzles::blizzard::rules::phases::EXPLOSIVE_RUN;
use crate::puzzles::blizzard::rules::{Game, Rules, award};
use std::ops::Range;

pub const THREE_EXPLODE: Mistake = Mistake {
    id: "three-explode",
    title: fixed("Runs of three explode", "3개만 이어져도 폭발"),
    what: fixed(
        "The program explodes runs of only three.",
        "같은 구슬이 3개만 이어져도 터뜨립니다.",
    ),
    fix: fixed(
        "It takes four. Check that your count includes the run’s first marble once, not twice.",
        "4개부터 폭발합니다. 그룹의 첫 구슬을 두 번 세고 있지 않은지 확인하세요.",
    ),
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { explode: explode_threes, ..BASE },
};

fn explode_threes(game: &mut Game) -> bool {
    burst(game, |run, _| (run.len() >= 3).then_some(run))
}

pub const LAST_RUN_SURVIVES: Mistake = Mistake {
    id: "last-run-survives",
    title: fixed("The last run never explodes", "마지막 그룹이 터지지 않음"),
    what: fixed(
        "A run is examined only when a different marble follows it, and none follows the last.",
        "다른 구슬이 나올 때만 그룹을 검사해서, 맨 끝 그룹은 검사하지 않습니다.",
    ),
    fix: fixed(
        "Examine the run once more after the loop, or put a 0 at the end of the line.",
        "반복문이 끝난 뒤 한 번 더 검사하거나, 배열 끝에 0을 하나 붙이세요.",
    ),
    exposed_by: &["end-run"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { explode: spare_last_run, regroup: regroup_long_last_run, ..BASE },
};

fn spare_last_run(game: &mut Game) -> bool {
    let end = game.line.marbles().len();
    burst(game, |run, _| explosive(run).filter(|run| run.end < end))
}

/// The right regroup counts no further than three.
fn regroup_long_last_run(game: &mut Game) {
    let last_run = game.line.runs().last().map_or(0, |(run, _)| run.len());
    let runs = game.line.runs().count();
    game.regroup();
    if runs > 0 && 2 * runs <= game.capacity {
        game.line.cells[2 * runs - 2] = last_run.min(u8::MAX.into()) as u8;
    }
}

pub const NO_WAVES: Mistake = Mistake {
    id: "no-waves",
    title: fixed("Runs explode one at a time", "그룹을 하나씩 터뜨림"),
    what: fixed(
        "The line slides after each run, so a run of the same wave swallows marbles that should have stayed.",
        "한 그룹을 터뜨릴 때마다 당겨서, 동시에 터져야 할 그룹이 남아야 할 구슬과 합쳐져 함께 터집니다.",
    ),
    fix: fixed(
        "Mark every run of four or more first, remove them all, and then slide.",
        "4개 이상인 그룹을 모두 찾아 한꺼번에 지운 다음에 당기세요.",
    ),
    exposed_by: &["neighbours"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { explode: explode_first_run, ..BASE },
};

fn explode_first_run(game: &mut Game) -> bool {
    burst(game, |run, last_end| explosive(run).filter(|_| last_end.is_none()))
}

pub const SKIP_AFTER_EXPLOSION: Mistake = Mistake {
    id: "skip-after-explosion",
    title: fixed("The marble after an explosion is skipped", "폭발 바로 뒤 구슬을 건너뜀"),
    what: fixed(
        "The scan resumes one marble too far, so that marble is not counted in its own run.",
        "폭발 뒤에 한 칸 더 건너뛰고 검사해서, 그 구슬을 그룹의 개수에서 빠뜨립니다.",
    ),
    fix: fixed(
        "Start the next run at the marble that ended the last one, with a count of 1.",
        "그룹을 끊은 그 구슬부터 개수 1로 새 그룹을 시작하세요.",
    ),
    exposed_by: &["neighbours"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { explode: skip_one_after_each, ..BASE },
};

fn skip_one_after_each(game: &mut Game) -> bool {
    burst(game, |run, last_end| {
        explosive(run.start + usize::from(last_end == Some(run.start))..run.end)
    })
}

fn explosive(run: Range<usize>) -> Option<Range<usize>> {
    (run.len() >= EXPLOSIVE_RUN).then_some(run)
}

/// A wave in which `choose` says what explodes of each run, given where the last explosion ended.
fn burst(
    game: &mut Game,
    choose: impl Fn(Range<usize>, Option<usize>) -> Option<Range<usize>>,
) -> bool {
    let mut last_end = None;
    game.line.unsettled = 0..0;
    for (run, marble) in game.line.runs().collect::<Vec<_>>() {
        if let Some(chosen) = choose(run, last_end) {
            last_end = Some(chosen.end);
            game.line.remove(chosen.clone());
            award(&mut game.points, chosen, marble);
        }
    }
    last_end.is_some()
}
