//! Blizzard's name, rules and examples, and what it offers.

use super::check::{aims, mistakes};
use super::variants::VARIANTS;
use super::{generate, read};
use crate::base::words::fixed;
use crate::puzzle::checking::Checking;
use crate::puzzle::drawing::{Bounds, Drawing, Moves, Tool};
use crate::puzzle::{Example, Play, Puzzle, Reader};
use crate::scene::Ink;

pub static PUZZLE: Puzzle = Puzzle {
    id: "blizzard",
    name: fixed("Blizzard", "블리자드"),
    goal: fixed(
        "Strike, slide, explode and regroup the marbles, and add up the score.",
        "파괴, 이동, 폭발, 변화를 반복해 점수를 구하세요.",
    ),
    rules: &[
        fixed(
            "Marbles 1, 2 and 3 lie in one line that winds outwards from the shark: left, down, right, up. Each cast “d s” has four phases.",
            "1, 2, 3번 구슬이 상어의 왼쪽 칸부터 반시계 방향의 달팽이 모양으로 놓여 있습니다. 마법 “d s” 한 번은 네 단계입니다.",
        ),
        fixed(
            "Strike: ice destroys the marbles in the s nearest cells in direction d.",
            "파괴: d 방향으로 얼음을 던져 s칸까지의 구슬을 파괴합니다.",
        ),
        fixed(
            "Slide: the marbles move inwards until no gap is left.",
            "이동: 빈칸이 없어질 때까지 구슬이 안쪽으로 당겨집니다.",
        ),
        fixed(
            "Explode: all runs of four or more go at once, each marble scoring its number. Slide, and repeat while any is left.",
            "폭발: 4개 이상 연속하는 같은 구슬이 한꺼번에 폭발하고, 구슬마다 그 번호만큼 점수를 얻습니다. 더 터질 것이 없을 때까지 이동과 폭발을 반복합니다.",
        ),
        fixed(
            "Regroup: each run becomes two marbles, its length and its number. What does not fit is lost.",
            "변화: 같은 번호가 연속하는 그룹마다 (개수, 번호) 두 구슬로 바뀝니다. 칸이 모자라 넘치는 구슬은 사라집니다.",
        ),
    ],
    variants: VARIANTS,
    examples: &[
        Example {
            name: fixed("A chain reaction", "연쇄 폭발"),
            text: "7 2\n0 0 1 3 3 2 3\n3 3 2 2 3 1 2\n3 3 1 1 1 1 2\n1 3 3 0 2 3 2\n3 3 2 2 3 3 3\n2 1 1 2 1 1 3\n3 2 2 2 1 2 3\n2 3\n4 2\n",
        },
        Example {
            name: fixed("The smallest game", "가장 작은 판"),
            text: "3 1\n3 2 2\n1 0 3\n1 2 2\n4 1\n",
        },
        Example {
            name: fixed("Two runs in one wave", "동시에 터지는 두 그룹"),
            text: "5 1\n2 1 2 3 1\n1 2 2 2 3\n3 2 0 3 2\n1 3 3 2 3\n3 3 1 3 3\n4 2\n",
        },
        Example {
            name: fixed("Overflow", "넘치는 구슬"),
            text: "5 1\n1 3 2 1 3\n3 2 1 3 2\n1 1 0 2 1\n2 2 3 1 3\n3 1 2 3 2\n4 1\n",
        },
        Example {
            name: fixed("Tower defense", "미로 타워 디펜스"),
            text: "5 2\n0 0 0 0 0\n1 2 2 2 0\n1 3 0 1 1\n1 3 1 2 2\n2 2 2 3 2\n0 2\n1 2\n",
        },
    ],
    reader: Reader {
        looks_like: fixed(
            "Blizzard is a line “N M”, then N rows of N numbers, then M lines “d s”.",
            "블리자드는 “N M” 다음에 수 N개짜리 행이 N줄, “d s”가 M줄 옵니다.",
        ),
        find_row: None,
        likeness: read::shape::likeness,
        read: read::read,
    },
    play: Some(Play::Cells),
    drawing: Some(Drawing {
        tools: &[
            Tool { id: "1", name: fixed("Marble 1", "1번 구슬"), sign: '1', ink: Ink::Amber },
            Tool { id: "2", name: fixed("Marble 2", "2번 구슬"), sign: '2', ink: Ink::Green },
            Tool { id: "3", name: fixed("Marble 3", "3번 구슬"), sign: '3', ink: Ink::Violet },
            Tool { id: "0", name: fixed("Empty", "빈칸"), sign: '0', ink: Ink::Floor },
        ],
        is_square: true,
        sides: Bounds { least: 3, most: super::LARGEST_SIDE, step: 2 },
        moves: Some(Moves {
            name: fixed("Casts", "마법 횟수"),
            bounds: Bounds { least: 0, most: super::MOST_CASTS, step: 1 },
            usual: 3,
            note: None,
        }),
        invent: generate::invent,
    }),
    checking: Some(Checking { aims: aims::AIMS, mistakes: mistakes::MISTAKES, runs: 1000 }),
};
