//! The mistakes that Marble Escape solutions make, in words. `mistakes` has their behaviour.

use super::mistakes::{ORDERS, TURNINGS};
use crate::base::words::fixed;
use crate::hunt::Mistake;

pub const MISTAKES: &[Mistake] = &[
    Mistake {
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
        forms: 1,
        exposed_by: &["in-line"],
        right_in: &[],
    },
    Mistake {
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
        forms: 1,
        exposed_by: &["in-line"],
        right_in: &[],
    },
    Mistake {
        id: "zero-for-hole",
        title: fixed("The hole is compared with the digit 0", "구멍을 숫자 0과 비교"),
        what: fixed(
            "No cell ever counts as the hole, so marbles roll straight over it.",
            "어느 칸도 구멍으로 인식되지 않아 구슬이 그냥 지나갑니다.",
        ),
        fix: fixed("The hole is the capital letter O.", "구멍은 영문 대문자 O입니다."),
        forms: 1,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
        id: "start-cells-solid",
        title: fixed("The start cells stay blocked", "시작 칸이 계속 막혀 있음"),
        what: fixed(
            "R and B are left in the grid, and marbles roll only over “.”, so both start cells act as walls.",
            "격자에 R과 B가 남아 있고 “.” 위로만 굴러서, 두 시작 칸이 벽처럼 됩니다.",
        ),
        fix: fixed(
            "Replace R and B with “.” when you read the board, or stop only at “#”.",
            "입력을 읽을 때 R과 B를 “.”으로 바꾸거나, “#”에서만 멈추게 하세요.",
        ),
        forms: TURNINGS,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
        id: "marbles-overlap",
        title: fixed("The marbles can share a cell", "두 구슬이 한 칸에 겹침"),
        what: fixed(
            "Each marble rolls as if it were alone, so both can end on the same cell.",
            "구슬을 따로따로 굴리기만 해서 둘이 같은 칸에 멈출 수 있습니다.",
        ),
        fix: fixed(
            "When both end on one cell other than the hole, move the one that rolled further back by one.",
            "구멍이 아닌 같은 칸에 멈췄다면 더 많이 구른 구슬을 한 칸 되돌리세요.",
        ),
        forms: 1,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
        id: "red-always-first",
        title: fixed("Red always rolls first", "항상 빨간 구슬부터 굴림"),
        what: fixed(
            "Red stops against the cell where blue was, although blue rolls away in the same tilt.",
            "파란 구슬도 함께 굴러가는데, 빨간 구슬이 파란 구슬의 원래 자리에 막혀 멈춥니다.",
        ),
        fix: fixed(
            "Roll first the marble that is ahead in the direction of the tilt.",
            "기울이는 방향으로 앞에 있는 구슬부터 굴리세요.",
        ),
        forms: TURNINGS,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
        id: "wrong-one-steps-back",
        title: fixed("The wrong marble steps back", "엉뚱한 구슬을 되돌림"),
        what: fixed(
            "When both reach one cell, the one in front is moved back, so they swap places.",
            "같은 칸에 멈췄을 때 앞에 있던 구슬을 되돌려서 두 구슬의 순서가 뒤바뀝니다.",
        ),
        fix: fixed(
            "The marble that rolled further was behind: move that one back.",
            "더 많이 구른 구슬이 뒤에 있던 구슬입니다. 그 구슬을 되돌리세요.",
        ),
        forms: TURNINGS,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
        id: "visited-red-only",
        title: fixed("Visited remembers only red", "빨간 구슬 위치만 방문 처리"),
        what: fixed(
            "A position is skipped when red has been on its cell before, even with blue somewhere else.",
            "파란 구슬 위치가 달라도 빨간 구슬이 와 본 칸이면 건너뜁니다.",
        ),
        fix: fixed(
            "Key visited by both marbles: visited[red row][red column][blue row][blue column].",
            "두 구슬의 위치를 함께 기록하세요: visited[빨강 행][빨강 열][파랑 행][파랑 열].",
        ),
        forms: ORDERS,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
        id: "visited-per-marble",
        title: fixed("Each marble has its own visited grid", "방문 배열을 구슬마다 따로 둠"),
        what: fixed(
            "A new pair of cells is skipped when each marble has been on its cell at some other time.",
            "각 구슬이 따로 와 본 칸이면, 처음 나온 조합인데도 건너뜁니다.",
        ),
        fix: fixed(
            "Use one visited set, keyed by the pair of cells.",
            "두 위치의 쌍을 키로 하는 방문 배열 하나를 쓰세요.",
        ),
        forms: ORDERS,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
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
        forms: ORDERS,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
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
        forms: 2 * TURNINGS,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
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
        forms: 1,
        exposed_by: &["tilts-11", "tilts-12"],
        right_in: &[],
    },
    Mistake {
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
        forms: 1,
        exposed_by: &["tilts-10"],
        right_in: &[],
    },
    Mistake {
        id: "no-limit",
        title: fixed("There is no limit on tilts", "횟수 제한이 없음"),
        what: fixed(
            "A board that takes more than ten tilts is reported as won.",
            "10번을 넘겨야 풀리는 보드도 성공으로 처리합니다.",
        ),
        fix: fixed("Treat anything over ten tilts as failure.", "10번을 넘으면 실패로 처리하세요."),
        forms: 1,
        exposed_by: &["tilts-12"],
        right_in: &["15653"],
    },
    Mistake {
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
        forms: 1,
        exposed_by: &["tilts-11"],
        right_in: &["13459", "13460", "15644"],
    },
];
