//! Mistakes in judging a marble that drops.

use super::solver::{Habits, Slip};
use crate::base::words::fixed;
use crate::puzzle::mistake::Mistake;
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::puzzles::escape::rules::{self, Outcome};

pub const RED_FIRST: Slip =
    Slip { habits: Habits::None, changes: &[|it| it.rules.judge = red_is_tested_first] };

pub const BOTH_DROP_WINS: Mistake = Mistake {
    id: "both-drop-wins",
    title: fixed("Both marbles dropping counts as a win", "두 구슬이 다 빠져도 성공으로 처리"),
    what: fixed(
        "Red’s drop is tested before blue’s, so a tilt that drops both is taken for a win.",
        "빨간 구슬이 빠졌는지를 먼저 확인해서, 두 구슬이 함께 빠진 경우도 성공이 됩니다.",
    ),
    fix: fixed(
        "Test blue first. If it is in the hole, skip this tilt whatever red did.",
        "파란 구슬부터 확인하세요. 파란 구슬이 빠졌다면 빨간 구슬과 상관없이 그 방향은 버립니다.",
    ),
    exposed_by: &["in-line"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &RED_FIRST,
};

fn red_is_tested_first(board: &Board, before: Marbles, after: Marbles) -> Outcome {
    if after.red == board.hole { Outcome::Won } else { rules::judge(board, before, after) }
}

pub const RED_PLUGS_HOLE: Mistake = Mistake {
    id: "red-plugs-hole",
    title: fixed("The tilt ends as soon as red drops", "빨간 구슬이 빠지는 순간 끝냄"),
    what: fixed(
        "Once red is in the hole, blue never finishes its roll, so it cannot follow red in.",
        "빨간 구슬이 빠지면 파란 구슬을 끝까지 굴리지 않아, 뒤따라 빠지는 경우를 놓칩니다.",
    ),
    fix: fixed(
        "Take red off the board, roll blue to its end, and only then judge the tilt.",
        "빠진 빨간 구슬은 보드에서 치우고, 파란 구슬을 끝까지 굴린 다음에 판정하세요.",
    ),
    exposed_by: &["in-line"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Slip { habits: Habits::None, changes: &[|it| it.rules.judge = red_ends_the_tilt] },
};

fn red_ends_the_tilt(board: &Board, before: Marbles, after: Marbles) -> Outcome {
    let red_drops_first = before.red.distance(board.hole) < before.blue.distance(board.hole);
    if after.red == board.hole && red_drops_first {
        Outcome::Won
    } else {
        rules::judge(board, before, after)
    }
}

pub const BLUE_DROP_ABORTS: Mistake = Mistake {
    id: "blue-drop-aborts",
    title: fixed("Blue dropping ends the whole search", "파란 구슬이 빠지면 탐색 전체를 끝냄"),
    what: fixed(
        "The first tilt that drops blue returns failure, although other tilts could still win.",
        "다른 방향으로는 성공할 수 있는데, 파란 구슬이 처음 빠지는 순간 실패를 반환합니다.",
    ),
    fix: fixed(
        "Skip only that tilt: continue, not return or break.",
        "그 방향만 버리세요. return이나 break가 아니라 continue입니다.",
    ),
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Slip {
        habits: Habits::Orders,
        changes: &[|it| it.rules.judge = a_loss_ends_the_search],
    },
};

fn a_loss_ends_the_search(board: &Board, before: Marbles, after: Marbles) -> Outcome {
    if after.blue == board.hole { Outcome::GivenUp } else { rules::judge(board, before, after) }
}

pub const BLUE_ROLLS_ON: Slip = Slip {
    habits: Habits::Turning,
    changes: &[
        |it| it.rules.judge = blue_alone_is_no_loss,
        |it| it.rules.judge = blue_at_rest_is_forgotten,
    ],
};

pub const BLUE_DROP_CONTINUES: Mistake = Mistake {
    id: "blue-drop-continues",
    title: fixed("Play goes on after blue drops", "파란 구슬이 빠져도 계속 진행"),
    what: fixed(
        "A position with blue in the hole is searched further, and blue rolls out again.",
        "파란 구슬이 빠진 상태도 계속 탐색해서, 구슬이 구멍에서 다시 굴러 나옵니다.",
    ),
    fix: fixed(
        "Never queue a position in which blue is in the hole.",
        "파란 구슬이 빠진 상태는 큐에 넣지 마세요.",
    ),
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &BLUE_ROLLS_ON,
};

fn blue_alone_is_no_loss(board: &Board, before: Marbles, after: Marbles) -> Outcome {
    if after.red == board.hole { rules::judge(board, before, after) } else { Outcome::Open }
}

/// The same, in a program that notes a drop while rolling and does not look where blue lies.
fn blue_at_rest_is_forgotten(board: &Board, before: Marbles, after: Marbles) -> Outcome {
    if after.red == board.hole && after.blue == before.blue {
        Outcome::Won
    } else {
        blue_alone_is_no_loss(board, before, after)
    }
}
