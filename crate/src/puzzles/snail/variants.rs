//! The judges' versions of the puzzle.

use crate::base::words::fixed;
use crate::puzzle::Variant;

pub static VARIANTS: &[Variant] = &[Variant {
    id: "1913",
    name: &fixed("Snail", "달팽이"),
    source: &fixed("BOJ 1913", "백준 1913"),
    address: "https://www.acmicpc.net/problem/1913",
    gist: &fixed("the table, then the place", "표와 좌표"),
    rule: &fixed(
        "Print the table, then the row and column of the number asked for.",
        "표를 출력한 다음, 찾는 수의 행과 열을 출력합니다.",
    ),
}];
