//! The judges' versions of the puzzle.

use crate::base::words::fixed;
use crate::puzzle::Variant;

/// The first is the default.
pub static VARIANTS: &[Variant] = &[FEWEST, POSSIBLE, WITH_PATH, ANY_LENGTH];

pub static FEWEST: Variant = Variant {
    id: "13460",
    name: &fixed("Marble Escape 2", "구슬 탈출 2"),
    source: &fixed("BOJ 13460", "백준 13460"),
    address: "https://www.acmicpc.net/problem/13460",
    gist: &fixed("fewest, up to 10", "최소 횟수 (10번까지)"),
    rule: &fixed(
        "The answer is the fewest tilts that win, or -1 if ten are not enough.",
        "답은 성공에 필요한 최소 횟수이고, 10번 안에 안 되면 -1입니다.",
    ),
};
pub static POSSIBLE: Variant = Variant {
    id: "13459",
    name: &fixed("Marble Escape", "구슬 탈출"),
    source: &fixed("BOJ 13459", "백준 13459"),
    address: "https://www.acmicpc.net/problem/13459",
    gist: &fixed("possible in 10?", "10번 안에 가능한지"),
    rule: &fixed(
        "The answer is 1 if ten tilts or fewer can win, and 0 if not.",
        "답은 10번 안에 성공할 수 있으면 1, 없으면 0입니다.",
    ),
};
pub static WITH_PATH: Variant = Variant {
    id: "15644",
    name: &fixed("Marble Escape 3", "구슬 탈출 3"),
    source: &fixed("BOJ 15644", "백준 15644"),
    address: "https://www.acmicpc.net/problem/15644",
    gist: &fixed("with the path", "횟수와 경로"),
    rule: &fixed(
        "The answer is the fewest tilts that win, and on the next line those tilts as L, R, U and D; or only -1 if ten are not enough.",
        "답은 성공에 필요한 최소 횟수와, 다음 줄에 L, R, U, D로 적은 그 순서입니다. 10번 안에 안 되면 -1만 출력합니다.",
    ),
};
pub static ANY_LENGTH: Variant = Variant {
    id: "15653",
    name: &fixed("Marble Escape 4", "구슬 탈출 4"),
    source: &fixed("BOJ 15653", "백준 15653"),
    address: "https://www.acmicpc.net/problem/15653",
    gist: &fixed("fewest, no limit", "최소 횟수 (제한 없음)"),
    rule: &fixed(
        "The answer is the fewest tilts that win, however many, or -1 if no way wins.",
        "답은 성공에 필요한 최소 횟수입니다. 횟수 제한은 없고, 성공할 수 없으면 -1입니다.",
    ),
};
