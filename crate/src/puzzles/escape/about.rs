//! Marble Escape's name, rules and examples, and what it offers.

use super::check::{aims, mistakes};
use super::variants::VARIANTS;
use super::{generate, read};
use crate::base::words::fixed;
use crate::puzzle::checking::Checking;
use crate::puzzle::drawing::{Bounds, Drawing, Moves, Tool};
use crate::puzzle::{Example, Play, Puzzle, Reader};
use crate::scene::Ink;

pub static PUZZLE: Puzzle = Puzzle {
    id: "escape",
    name: fixed("Marble Escape", "구슬 탈출"),
    goal: fixed(
        "Tilt the board so that red drops into the hole, and blue does not.",
        "보드를 기울여 빨간 구슬만 구멍에 빠뜨리세요.",
    ),
    rules: &[
        fixed(
            "Tilt the board up, down, left or right. Both marbles roll until a wall or the other marble stops them.",
            "보드를 상하좌우로 기울이면 두 구슬이 벽이나 다른 구슬에 막힐 때까지 함께 구릅니다.",
        ),
        fixed(
            "A marble that rolls over the hole drops, and does not plug it.",
            "구멍 위를 지나는 구슬은 빠집니다. 빠진 구슬이 구멍을 막지는 않습니다.",
        ),
        fixed(
            "You win if red drops alone. If blue drops, even behind red in the same tilt, you lose.",
            "빨간 구슬만 빠지면 성공입니다. 파란 구슬이 빠지면 빨간 구슬을 뒤따라 빠졌더라도 실패입니다.",
        ),
    ],
    variants: VARIANTS,
    examples: &[
        Example {
            name: fixed("The long way round", "돌아가는 길"),
            text: "7 8\n########\n#...#O.#\n##..R#.#\n#....#.#\n#.#....#\n##.#..B#\n########\n",
        },
        Example {
            name: fixed("Blue as a stopper", "파란 구슬을 벽 삼아"),
            text: "5 7\n#######\n#R...B#\n#.##.##\n####O##\n#######\n",
        },
        Example {
            name: fixed("Blue always follows", "따라 빠지는 파란 구슬"),
            text: "3 8\n########\n#BR..O.#\n########\n",
        },
        Example {
            name: fixed("Over the limit", "10번으로는 모자라요"),
            text: "7 8\n########\n##.###.#\n#...#.##\n#.....R#\n#.B#.###\n#.O...##\n########\n",
        },
        Example {
            name: fixed("Nothing to stop at", "멈출 곳이 없어요"),
            text: "7 7\n#######\n#R....#\n#.....#\n#..O..#\n#.....#\n#....B#\n#######\n",
        },
    ],
    reader: Reader {
        looks_like: fixed(
            "Marble Escape is a line “N M”, then N rows like “#R.O.B#”.",
            "구슬 탈출은 “N M” 다음에 “#R.O.B#” 같은 행이 N줄 옵니다.",
        ),
        find_row: Some(read::rows::find),
        likeness: read::shape::likeness,
        read: read::read,
    },
    play: Some(Play::Moves),
    drawing: Some(Drawing {
        tools: &[
            Tool { id: "wall", name: fixed("Wall", "벽"), sign: '#', ink: Ink::Wall },
            Tool { id: "floor", name: fixed("Floor", "빈칸"), sign: '.', ink: Ink::Floor },
            Tool { id: "red", name: fixed("Red", "빨강"), sign: 'R', ink: Ink::Red },
            Tool { id: "blue", name: fixed("Blue", "파랑"), sign: 'B', ink: Ink::Blue },
            Tool { id: "hole", name: fixed("Hole", "구멍"), sign: 'O', ink: Ink::Hole },
        ],
        is_square: false,
        sides: Bounds { least: 3, most: super::rules::board::LARGEST_SIDE, step: 1 },
        moves: Some(Moves {
            name: fixed("Fewest tilts", "최소 기울이기 횟수"),
            bounds: Bounds { least: 1, most: 30, step: 1 },
            usual: 6,
            note: Some(fixed(
                "Over 10 tilts is past the limit, except in 15653: such a board cannot be won, and its answer is -1 (0 in 13459).",
                "10번을 넘으면 제한에 걸려서 답이 -1(13459에서는 0)인 보드가 됩니다. 15653에는 제한이 없습니다.",
            )),
        }),
        invent: generate::invent,
    }),
    checking: Some(Checking { aims: aims::AIMS, mistakes: mistakes::MISTAKES, runs: 1500 }),
};
