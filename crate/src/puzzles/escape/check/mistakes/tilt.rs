//! Mistakes in where the marbles stop.

use super::solver::{Habits, Slip, Solver};
use crate::base::grid::{Cell, Direction};
use crate::base::words::fixed;
use crate::puzzle::mistake::Mistake;
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::puzzles::escape::rules::{self, leads};

pub const ZERO_FOR_HOLE: Mistake = Mistake {
    id: "zero-for-hole",
    title: fixed("The hole is compared with the digit 0", "구멍을 숫자 0과 비교"),
    what: fixed(
        "No cell ever counts as the hole, so marbles roll straight over it.",
        "어느 칸도 구멍으로 인식되지 않아 구슬이 그냥 지나갑니다.",
    ),
    fix: fixed("The hole is the capital letter O.", "구멍은 영문 대문자 O입니다."),
    exposed_by: &["small"],
    telltales: &["'0'", "\"0\""],
    is_right_in: |_| false,
    behaviour: &Slip {
        habits: Habits::None,
        changes: &[|it| it.board.set_hole(Cell::new(-1, -1))],
    },
};

pub const START_CELLS_SOLID: Mistake = Mistake {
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
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Slip { habits: Habits::Turning, changes: &[wall_the_start_cells] },
};

fn wall_the_start_cells(solver: &mut Solver) {
    let Marbles { red, blue } = solver.board.start;
    solver.board.set_wall(red, true);
    solver.board.set_wall(blue, true);
}

pub const MARBLES_OVERLAP: Mistake = Mistake {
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
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Slip { habits: Habits::None, changes: &[|it| it.rules.tilt = each_rolls_alone] },
};

fn each_rolls_alone(board: &Board, from: Marbles, direction: Direction) -> Marbles {
    Marbles { red: board.roll(from.red, direction), blue: board.roll(from.blue, direction) }
}

pub const RED_ALWAYS_FIRST: Mistake = Mistake {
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
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Slip { habits: Habits::Turning, changes: &[|it| it.rules.tilt = red_rolls_first] },
};

fn red_rolls_first(board: &Board, from: Marbles, direction: Direction) -> Marbles {
    let alone = board.roll(from.red, direction);
    let is_blocked = leads(from.blue, from.red, direction)
        && from.red.distance(from.blue) + from.blue.distance(alone) == from.red.distance(alone);
    let right = rules::tilt(board, from, direction);
    if is_blocked { Marbles { red: from.blue.towards(direction, -1), ..right } } else { right }
}

pub const WRONG_ONE_STEPS_BACK: Mistake = Mistake {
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
    exposed_by: &["small"],
    telltales: &[],
    is_right_in: |_| false,
    behaviour: &Slip {
        habits: Habits::Turning,
        changes: &[|it| it.rules.tilt = the_leader_steps_back],
    },
};

fn the_leader_steps_back(board: &Board, from: Marbles, direction: Direction) -> Marbles {
    let Marbles { red, blue } = rules::tilt(board, from, direction);
    let alone = each_rolls_alone(board, from, direction);
    if alone.red == alone.blue { Marbles { red: blue, blue: red } } else { alone }
}
