//! Snail's name, rules and examples, and what it offers.

use super::variants::VARIANTS;
use super::{aims, invent, read};
use crate::base::words::fixed;
use crate::puzzle::checking::Checking;
use crate::puzzle::drawing::{Bounds, Drawing, Tool};
use crate::puzzle::{Example, Puzzle, Reader};
use crate::scene::Ink;

pub static PUZZLE: Puzzle = Puzzle {
    id: "snail",
    name: fixed("Snail", "달팽이"),
    goal: fixed(
        "Fill a table in a spiral from its centre, and find one number.",
        "표를 가운데부터 달팽이 모양으로 채우고, 주어진 수의 좌표를 구하세요.",
    ),
    rules: &[fixed(
        "Put 1 in the centre of an N × N table and 2 above it. Go on right, down, left and up, in legs of 1, 1, 2, 2, 3, 3, …",
        "N × N 표의 한가운데에 1, 그 위에 2를 쓰고 오른쪽, 아래, 왼쪽, 위 순서로 1, 1, 2, 2, 3, 3, …칸씩 돌며 채웁니다.",
    )],
    variants: VARIANTS,
    examples: &[
        Example { name: fixed("Leg by leg", "한 변씩"), text: "7\n31\n" },
        Example { name: fixed("The centre is 1", "한가운데는 1"), text: "3\n1\n" },
        Example {
            name: fixed("Odd squares end each ring", "한 바퀴의 끝은 홀수의 제곱"),
            text: "11\n81\n",
        },
    ],
    reader: Reader {
        looks_like: fixed(
            "Snail is two numbers on two lines.",
            "달팽이는 두 줄에 수를 하나씩 적습니다.",
        ),
        find_row: None,
        likeness: read::likeness,
        read: read::read,
    },
    play: None,
    drawing: Some(Drawing {
        tools: &[Tool {
            id: "target",
            name: fixed("Number to find", "찾을 수"),
            sign: '?',
            ink: Ink::Red,
        }],
        is_square: true,
        sides: Bounds { least: 3, most: super::LARGEST_SIDE, step: 2 },
        moves: None,
        invent,
    }),
    checking: Some(Checking { aims: aims::AIMS, mistakes: &[], runs: 100 }),
};
