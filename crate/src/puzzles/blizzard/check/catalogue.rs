//! The mistakes that Blizzard solutions make, in words. `mistakes` has their behaviour.

use crate::base::words::fixed;
use crate::hunt::Mistake;

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "strike-scores",
        title: fixed(
            "Struck marbles are scored the wrong way",
            "얼음에 맞은 구슬의 점수 처리가 반대",
        ),
        what: fixed(
            "Marbles destroyed by ice are scored as in the other version of this puzzle.",
            "얼음에 파괴된 구슬을 다른 버전의 규칙대로 계산합니다.",
        ),
        fix: fixed(
            "In 21611 only explosions score. In tower-defense struck marbles score their number too.",
            "21611에서는 폭발한 구슬만, tower-defense에서는 맞은 구슬도 점수가 됩니다.",
        ),
        forms: 1,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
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
        forms: 1,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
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
        forms: 1,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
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
        forms: 1,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
        id: "last-run-survives",
        title: fixed("The last run never explodes", "마지막 그룹이 터지지 않음"),
        what: fixed(
            "A run is examined only when a different marble follows it, and none follows the last.",
            "다른 구슬이 나올 때만 그룹을 검사해서, 맨 끝 그룹은 검사하지 않습니다.",
        ),
        fix: fixed(
            "Examine the run once more after the loop, or put a 0 at the end of the line.",
            "반복문이 끝난 뒤 한 번 더 검사하거나, 줄 끝에 0을 하나 붙이세요.",
        ),
        forms: 1,
        exposed_by: &["end-run"],
        right_in: &[],
    },
    Mistake {
        id: "last-cell-unread",
        title: fixed("The top-left cell is left out", "왼쪽 위 마지막 칸을 빠뜨림"),
        what: fixed(
            "The line is read from the board without its last cell, at every cast.",
            "보드를 한 줄로 펼 때마다 마지막 칸을 읽지 않습니다.",
        ),
        fix: fixed(
            "The line has N² − 1 cells and ends in the corner. Read that cell before you stop.",
            "줄은 N² − 1칸이고 (1, 1)에서 끝납니다. 그 칸까지 읽은 뒤에 멈추세요.",
        ),
        forms: 1,
        exposed_by: &["last-cell"],
        right_in: &[],
    },
    Mistake {
        id: "stale-tail",
        title: fixed("Old marbles stay behind after the regroup", "변화 뒤에 이전 구슬이 남음"),
        what: fixed(
            "The pairs are written over the old line. Where they are fewer, the old marbles beyond them remain.",
            "새 구슬을 기존 줄 위에 덮어써서, 줄이 짧아지면 뒤쪽에 이전 구슬이 그대로 남습니다.",
        ),
        fix: fixed(
            "Write the pairs into a fresh line, or clear everything past the last pair.",
            "새 배열에 쓰거나, 마지막 쌍 뒤의 칸을 모두 0으로 지우세요.",
        ),
        forms: 1,
        exposed_by: &["shrinking", "regrouped-end"],
        right_in: &[],
    },
    Mistake {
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
        forms: 1,
        exposed_by: &["small"],
        right_in: &[],
    },
    Mistake {
        id: "cut-short",
        title: fixed("The line is cut one pair early", "한 쌍 일찍 자름"),
        what: fixed(
            "The regroup stops while there is still room for one more pair.",
            "한 쌍이 더 들어갈 자리가 있는데 변화를 멈춥니다.",
        ),
        fix: fixed(
            "Exactly N² − 1 marbles fit. Look for a < that should be <=.",
            "구슬은 정확히 N² − 1개까지 들어갑니다. <=여야 할 < 가 없는지 확인하세요.",
        ),
        forms: 1,
        exposed_by: &["overflow", "regrouped-end"],
        right_in: &[],
    },
    Mistake {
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
        forms: 1,
        exposed_by: &["overflow", "regrouped-end"],
        right_in: &[],
    },
    Mistake {
        id: "no-waves",
        title: fixed("Runs explode one at a time", "그룹을 하나씩 터뜨림"),
        what: fixed(
            "The line slides after each run, so a run of the same wave swallows marbles that should have stayed.",
            "한 그룹을 터뜨릴 때마다 당겨서, 동시에 터져야 할 그룹이 남아야 할 구슬까지 삼킵니다.",
        ),
        fix: fixed(
            "Mark every run of four or more first, remove them all, and then slide.",
            "4개 이상인 그룹을 모두 찾아 한꺼번에 지운 다음에 당기세요.",
        ),
        forms: 1,
        exposed_by: &["neighbours"],
        right_in: &[],
    },
    Mistake {
        id: "skip-after-explosion",
        title: fixed("The marble after an explosion is skipped", "폭발 바로 뒤 구슬을 건너뜀"),
        what: fixed(
            "The scan resumes one marble too far, so that marble is not counted in its own run.",
            "폭발 뒤에 한 칸 더 건너뛰고 검사해서, 그 구슬이 자기 그룹에 세어지지 않습니다.",
        ),
        fix: fixed(
            "Start the next run at the marble that ended the last one, with a count of 1.",
            "그룹을 끊은 그 구슬부터 개수 1로 새 그룹을 시작하세요.",
        ),
        forms: 1,
        exposed_by: &["neighbours"],
        right_in: &[],
    },
];
