//! The judges' versions of the puzzle.

use crate::base::words::fixed;
use crate::puzzle::Variant;

/// The first is the default.
pub static VARIANTS: &[Variant] = &[SHARK, TOWER];

pub static SHARK: Variant = Variant {
    id: "21611",
    name: &fixed("Wizard Shark and Blizzard", "마법사 상어와 블리자드"),
    source: &fixed("BOJ 21611", "백준 21611"),
    address: "https://www.acmicpc.net/problem/21611",
    gist: &fixed("only explosions score", "폭발한 구슬만 점수"),
    rule: &fixed(
        "Directions are 1 up, 2 down, 3 left, 4 right. The answer is the score of all the explosions.",
        "방향은 1 위, 2 아래, 3 왼쪽, 4 오른쪽입니다. 답은 폭발한 구슬의 점수를 모두 더한 값입니다.",
    ),
};
pub static TOWER: Variant = Variant {
    id: "tower-defense",
    name: &fixed("Maze Tower Defense", "미로 타워 디펜스"),
    source: &fixed("CodeTree", "코드트리"),
    address: "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/maze-tower-defense/description",
    gist: &fixed("struck marbles score too", "파괴된 구슬도 점수"),
    rule: &fixed(
        "Directions are 0 right, 1 down, 2 left, 3 up. The answer is the score of all the marbles struck or exploded.",
        "방향은 0 오른쪽, 1 아래, 2 왼쪽, 3 위입니다. 답은 파괴되거나 폭발한 구슬의 점수를 모두 더한 값입니다.",
    ),
};
