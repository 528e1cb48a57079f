//! Mistakes in the regroup.

use super::{BASE, longest_uncut};
use crate::base::words::fixed;
use crate::puzzle::mistake::Mistake;
use crate::puzzles::blizzard::rules::line::Line;
use crate::puzzles::blizzard::rules::{Game, Rules, phases};

pub const STALE_TAIL: Mistake = Mistake {
    id: "stale-tail",
    title: fixed("Old marbles stay behind after the regroup", "변화 뒤에 이전 구슬이 남음"),
    what: fixed(
        "The pairs are written over the old line. Where they are fewer, the old marbles beyond them remain.",
        "새 구슬을 기존 배열 위에 덮어써서, 구슬이 줄어들면 뒤쪽에 이전 구슬이 그대로 남습니다.",
    ),
    fix: fixed(
        "Write the pairs into a fresh line, or clear everything past the last pair.",
        "새 배열에 쓰거나, 마지막 쌍 뒤의 칸을 모두 0으로 지우세요.",
    ),
    exposed_by: &["shrinking", "regrouped-end"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { regroup: regroup_in_place, ..BASE },
};

fn regroup_in_place(game: &mut Game) {
    game.regroup();
    let (pairs, old) = (game.line.marbles(), game.spare.marbles());
    game.line = Line::new([pairs, old.get(pairs.len()..).unwrap_or_default()].concat());
}

pub const LAST_GROUP_LOST: Mistake = Mistake {
    id: "last-group-lost",
    title: fixed("The regroup loses the last run", "변화에서 마지막 그룹을 빠뜨림"),
    what: fixed(
        "A pair is written only when a different marble follows, so the last run gets none.",
        "다른 구슬이 나올 때만 쌍을 기록해서, 맨 끝 그룹이 사라집니다.",
    ),
    fix: fixed(
        "Write the pending pair after the loop.",
        "반복문이 끝난 뒤 남아 있는 그룹도 기록하세요.",
    ),
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { regroup: regroup_without_last_run, ..BASE },
};

fn regroup_without_last_run(game: &mut Game) {
    let last_run = game.line.runs().last().map_or(0, |(run, _)| run.start);
    game.line.cut(last_run);
    game.regroup();
}

pub const CUT_SHORT: Mistake = Mistake {
    id: "cut-short",
    title: fixed("The line is cut one pair early", "한 쌍 일찍 자름"),
    what: fixed(
        "The regroup stops while there is still room for one more pair.",
        "한 쌍이 더 들어갈 자리가 있는데 변화를 멈춥니다.",
    ),
    fix: fixed(
        "Exactly N² − 1 marbles fit. Look for a < that should be <=.",
        "구슬은 정확히 N² − 1개까지 들어갑니다. <=를 써야 할 곳에 <를 쓰지 않았는지 확인하세요.",
    ),
    exposed_by: &["overflow", "regrouped-end"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { regroup: |game| regroup_up_to(game, game.capacity - 2), ..BASE },
};

pub const NO_CUT: Mistake = Mistake {
    id: "no-cut",
    title: fixed("The line is never cut", "넘친 구슬을 버리지 않음"),
    what: fixed(
        "Marbles that do not fit on the board stay in the list, and later slide back in or explode.",
        "보드를 넘친 구슬이 리스트에 남아, 나중에 다시 들어오거나 폭발합니다.",
    ),
    fix: fixed(
        "Cut the line to N² − 1 marbles after every regroup.",
        "변화가 끝날 때마다 N² − 1개까지만 남기세요.",
    ),
    exposed_by: &["overflow", "regrouped-end"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { regroup: |game| regroup_up_to(game, longest_uncut(game) + 2), ..BASE },
};

fn regroup_up_to(game: &mut Game, capacity: usize) {
    phases::regroup(&game.line, &mut game.spare, capacity);
    std::mem::swap(&mut game.line, &mut game.spare);
}
