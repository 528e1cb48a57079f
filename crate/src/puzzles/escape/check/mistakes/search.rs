//! Mistakes in what the search remembers, and how deep it goes.

use super::solver::{Habits, Slip};
use crate::base::grid::Cell;
use crate::base::words::fixed;
use crate::puzzle::mistake::Mistake;
use crate::puzzles::escape::rules::Seen;
use crate::puzzles::escape::rules::board::Marbles;
use crate::puzzles::escape::rules::search::NO_LIMIT;
use crate::puzzles::escape::variants::ANY_LENGTH;

pub const VISITED_RED_ONLY: Mistake = Mistake {
    id: "visited-red-only",
    title: fixed("Visited remembers only red", "빨간 구슬 위치만 방문 처리"),
    what: fixed(
        "A position is skipped when red has been on its cell before, even with blue somewhere else.",
        "파란 구슬 위치가 달라도 빨간 구슬이 이미 방문한 칸이면 건너뜁니다.",
    ),
    fix: fixed(
        "Key visited by both marbles: visited[red row][red column][blue row][blue column].",
        "두 구슬의 위치를 함께 기록하세요: visited[빨강 행][빨강 열][파랑 행][파랑 열].",
    ),
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Slip { habits: Habits::Orders, changes: &[|it| it.rules.is_new = red_cell_is_new] },
};

fn red_cell_is_new(seen: &mut Seen, Marbles { red, .. }: Marbles) -> bool {
    seen.insert(Marbles { red, blue: red })
}

pub const VISITED_PER_MARBLE: Mistake = Mistake {
    id: "visited-per-marble",
    title: fixed("Each marble has its own visited grid", "방문 배열을 구슬마다 따로 둠"),
    what: fixed(
        "A new pair of cells is skipped when each marble has been on its cell at some other time.",
        "두 구슬이 각각 방문한 적 있는 칸이면, 처음 나온 조합인데도 건너뜁니다.",
    ),
    fix: fixed(
        "Use one visited set, keyed by the pair of cells.",
        "두 위치의 쌍을 키로 하는 방문 배열 하나를 쓰세요.",
    ),
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Slip {
        habits: Habits::Orders,
        changes: &[|it| it.rules.is_new = either_cell_is_new],
    },
};

fn either_cell_is_new(seen: &mut Seen, Marbles { red, blue }: Marbles) -> bool {
    // No marble is ever in the corner, so these two keys cannot meet.
    let corner = Cell::default();
    seen.insert(Marbles { red, blue: corner }) | seen.insert(Marbles { red: corner, blue })
}

pub const LIMIT_11: Mistake = Mistake {
    id: "limit-11",
    title: fixed("The limit is 11 tilts", "11번까지 기울임"),
    what: fixed(
        "Positions reached after ten tilts are tilted once more, and nothing goes deeper than that.",
        "10번까지만 기울여야 하는데 11번째까지 시도합니다. 제한이 없는 15653에서는 11번째에서 멈춰 버립니다.",
    ),
    fix: fixed(
        "With a limit of 10, stop at count >= 10 before tilting, not at count > 10. In 15653, remove the limit.",
        "기울이기 전에 횟수 > 10이 아니라 횟수 >= 10에서 멈추세요. 15653이라면 제한을 없애세요.",
    ),
    exposed_by: &["tilts-11", "tilts-12"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Slip { habits: Habits::None, changes: &[|it| it.limit = 11] },
};

pub const LIMIT_9: Mistake = Mistake {
    id: "limit-9",
    title: fixed("The limit is 9 tilts", "9번까지만 기울임"),
    what: fixed(
        "The search stops before it tries a tenth tilt.",
        "열 번째 기울이기를 해 보기 전에 탐색을 멈춥니다.",
    ),
    fix: fixed(
        "A win on the tenth tilt counts. Check whether your count starts at 0 or at 1.",
        "열 번째에 빠져도 성공입니다. 횟수를 0부터 세는지 1부터 세는지 확인하세요.",
    ),
    exposed_by: &["tilts-10"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Slip { habits: Habits::None, changes: &[|it| it.limit = 9] },
};

pub const LIMIT_NONE: Mistake = Mistake {
    id: "no-limit",
    title: fixed("There is no limit on tilts", "횟수 제한이 없음"),
    what: fixed(
        "A board that takes more than ten tilts is reported as won.",
        "10번을 넘겨야 풀리는 보드도 성공으로 처리합니다.",
    ),
    fix: fixed("Treat anything over ten tilts as failure.", "10번을 넘으면 실패로 처리하세요."),
    exposed_by: &["tilts-12"],
    telltales: &[],
    is_right_in: |variant| variant == ANY_LENGTH,
    behaviour: &Slip { habits: Habits::None, changes: &[|it| it.limit = NO_LIMIT] },
};

pub const LIMIT_10: Mistake = Mistake {
    id: "limit-10",
    title: fixed("The limit of 10 is still there", "10번 제한이 남아 있음"),
    what: fixed(
        "The search stops after ten tilts, but this variant has no limit.",
        "이 문제에는 횟수 제한이 없는데 10번에서 탐색을 멈춥니다.",
    ),
    fix: fixed(
        "Remove the limit: the visited set ends the search.",
        "제한을 없애세요. 방문 처리만으로 탐색은 끝납니다.",
    ),
    exposed_by: &["tilts-11"],
    telltales: &[],
    is_right_in: |variant| variant != ANY_LENGTH,
    behaviour: &Slip { habits: Habits::None, changes: &[|it| it.limit = 10] },
};
