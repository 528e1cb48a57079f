//! Mistakes at the start of a cast.

use super::BASE;
use crate::base::words::fixed;
use crate::puzzle::mistake::Mistake;
use crate::puzzles::blizzard::rules::{Cast, Game, Rules};

pub const STRIKE_SCORES: Mistake = Mistake {
    id: "strike-scores",
    title: fixed("Struck marbles are scored the wrong way", "얼음에 맞은 구슬의 점수 처리가 반대"),
    what: fixed(
        "Marbles destroyed by ice are scored as in the other version of this puzzle.",
        "얼음에 파괴된 구슬을 다른 문제의 규칙대로 계산합니다.",
    ),
    fix: fixed(
        "In BOJ 21611 only explosions score. In CodeTree struck marbles score their number too.",
        "백준 21611에서는 폭발한 구슬만, 코드트리에서는 파괴된 구슬도 점수가 됩니다.",
    ),
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { strike: score_strikes_the_other_way, ..BASE },
};

fn score_strikes_the_other_way(game: &mut Game, cast: Cast) {
    game.struck_marbles_score ^= true;
    game.strike(cast);
    game.struck_marbles_score ^= true;
}

pub const SCORE_RESET: Mistake = Mistake {
    id: "score-reset",
    title: fixed("The score starts again at each cast", "마법마다 점수를 초기화"),
    what: fixed(
        "Only the last cast’s points are printed.",
        "마지막 마법에서 얻은 점수만 출력합니다.",
    ),
    fix: fixed(
        "Set the total to zero once, before the loop over the casts.",
        "점수는 마법 반복문 밖에서 한 번만 0으로 두세요.",
    ),
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { strike: reset_and_strike, ..BASE },
};

fn reset_and_strike(game: &mut Game, cast: Cast) {
    game.points = [0; 3];
    game.strike(cast);
}

pub const STRIKE_SHIFTS: Mistake = Mistake {
    id: "strike-shifts",
    title: fixed("Deleting shifts the later targets", "지우면서 인덱스가 밀림"),
    what: fixed(
        "Ice deletes list items nearest first, so every later target has moved by the time it is hit.",
        "가까운 칸부터 리스트에서 지워서, 그다음 칸의 인덱스가 이미 밀려 있습니다.",
    ),
    fix: fixed(
        "Delete the farthest first, or set the cells to 0 and close the gaps afterwards.",
        "먼 칸부터 지우거나, 0으로 표시해 두었다가 한꺼번에 당기세요.",
    ),
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { strike: delete_nearest_first, ..BASE },
};

fn delete_nearest_first(game: &mut Game, cast: Cast) {
    for (deleted, index) in cast.targets().enumerate() {
        game.hit(index + deleted);
    }
}

pub const LAST_CELL_UNREAD: Mistake = Mistake {
    id: "last-cell-unread",
    title: fixed("The top-left cell is left out", "왼쪽 위 마지막 칸을 빠뜨림"),
    what: fixed(
        "The line is read from the board without its last cell, at every cast.",
        "보드를 1차원 배열로 펼 때마다 마지막 칸을 읽지 않습니다.",
    ),
    fix: fixed(
        "The line has N² − 1 cells and ends in the corner. Read that cell before you stop.",
        "1차원 배열은 N² − 1칸이고 왼쪽 위 구석에서 끝납니다. 그 칸까지 읽은 뒤에 멈추세요.",
    ),
    exposed_by: &["last-cell"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Rules { strike: strike_without_last_cell, ..BASE },
};

fn strike_without_last_cell(game: &mut Game, cast: Cast) {
    game.line.remove(game.capacity - 1..game.capacity);
    game.strike(cast);
}
