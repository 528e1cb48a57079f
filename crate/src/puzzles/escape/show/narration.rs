//! Marble Escape in sentences.

use crate::base::grid::{Cell, Direction};
use crate::base::words::{Count, Words, fixed};
use crate::puzzles::escape::rules::Outcome;
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::puzzles::escape::rules::reason::Reason;
use crate::puzzles::escape::rules::search::letters;
use crate::words;

pub fn reason(reason: &Reason, limit: usize) -> Words {
    let (count, way) = (reason.tilts().len(), letters(reason.tilts()));
    let tilts = Count(count, "tilt");
    match reason {
        Reason::Won(_) if count > limit => words!(
            "It takes {tilts}, over the limit of {limit}.",
            "{count}번 기울여야 해서 {limit}번 제한을 넘습니다."
        ),
        Reason::Won(_) => words!(
            "Red drops alone after {tilts}: {way}",
            "{count}번 기울이면 빨간 구슬만 빠집니다: {way}"
        ),
        Reason::BothDrop(_) => fixed(
            "Red can drop, but blue always drops too.",
            "빨간 구슬은 빠질 수 있지만 파란 구슬도 항상 함께 빠집니다.",
        ),
        Reason::OutOfReach { blue_can_drop: true, .. } => fixed(
            "Red can never reach the hole while blue is on the board.",
            "파란 구슬을 빠뜨리지 않고는 빨간 구슬이 구멍에 닿을 수 없습니다.",
        ),
        Reason::OutOfReach { .. } => fixed(
            "Red can never reach the hole.",
            "빨간 구슬은 어떻게 해도 구멍에 닿을 수 없습니다.",
        ),
    }
}

pub fn start(board: &Board, shows_reach: bool) -> Words {
    if shows_reach {
        return fixed(
            "Red can never reach the hole: it can only reach the shaded cells.",
            "빨간 구슬은 구멍에 닿을 수 없습니다. 색칠된 칸이 갈 수 있는 곳의 전부입니다.",
        );
    }
    let [Words { en: red, ko: red_ko }, Words { en: blue, ko: blue_ko }] =
        [board.start.red, board.start.blue].map(Cell::words);
    words!(
        "Red starts at {red}, and blue at {blue}.",
        "빨간 구슬은 {red_ko}, 파란 구슬은 {blue_ko}에서 시작합니다."
    )
}

pub fn tilt(
    board: &Board,
    direction: Direction,
    before: Marbles,
    after: Marbles,
    outcome: Outcome,
) -> Words {
    let Words { en: way, ko: way_ko } = direction.words();
    let (red, blue) =
        (before.red.distance(after.red) as usize, before.blue.distance(after.blue) as usize);
    let (red_cells, blue_cells) = (Count(red, "cell"), Count(blue, "cell"));
    let motion = match (after.red == board.hole, after.blue == board.hole) {
        (true, true) => fixed("both marbles drop into the hole", "두 구슬이 모두 구멍에 빠집니다"),
        (true, false) => words!(
            "red rolls {red_cells} and drops into the hole",
            "빨간 구슬이 {red}칸 굴러 구멍에 빠집니다"
        ),
        (false, true) => words!(
            "blue rolls {blue_cells} and drops into the hole",
            "파란 구슬이 {blue}칸 굴러 구멍에 빠집니다"
        ),
        _ if red == 0 && blue == 0 => {
            fixed("neither marble can move", "두 구슬 모두 움직이지 못합니다")
        }
        _ if red == 0 => words!(
            "red stays, and blue rolls {blue_cells}",
            "빨간 구슬은 그대로이고 파란 구슬이 {blue}칸 구릅니다"
        ),
        _ if blue == 0 => words!(
            "red rolls {red_cells}, and blue stays",
            "빨간 구슬이 {red}칸 구르고 파란 구슬은 그대로입니다"
        ),
        _ => words!(
            "red rolls {red_cells}, and blue {blue}",
            "빨간 구슬은 {red}칸, 파란 구슬은 {blue}칸 구릅니다"
        ),
    };
    let Words { en, ko } = motion;
    match outcome {
        Outcome::Open => words!("Tilt {way}: {en}.", "{way_ko}으로 기울이면 {ko}."),
        Outcome::Won => {
            words!("Tilt {way}: {en}, which wins.", "{way_ko}으로 기울이면 {ko}. 성공!")
        }
        Outcome::Lost => {
            words!("Tilt {way}: {en}, which loses.", "{way_ko}으로 기울이면 {ko}. 실패입니다.")
        }
        Outcome::GivenUp => words!(
            "Tilt {way}: {en}, and the whole search is given up.",
            "{way_ko}으로 기울이면 {ko}. 여기서 탐색 전체를 그만둡니다."
        ),
    }
}

pub fn over_limit(limit: usize) -> Words {
    words!("This is past the limit of {limit}.", "{limit}번 제한을 넘었습니다.")
}

/// The tilt that would have won, had it not come after the limit.
pub fn late_drop(direction: Direction, made: usize, limit: usize) -> Words {
    let Words { en, ko } = direction.words();
    words!(
        "Tilt {en}: red drops, but on tilt {made}, past the limit of {limit}.",
        "{ko}으로 기울이면 빨간 구슬이 빠지지만 {made}번째라서 {limit}번 제한을 넘습니다."
    )
}

pub fn cell(board: &Board, marbles: Marbles, cell: Cell) -> Words {
    let Words { en, ko } = match board.sign(cell, marbles) {
        'R' => fixed("red", "빨간 구슬"),
        'B' => fixed("blue", "파란 구슬"),
        'O' => fixed("the hole", "구멍"),
        '#' => fixed("wall", "벽"),
        _ => fixed("floor", "빈칸"),
    };
    cell.words().then(words!("· {en}", "· {ko}"))
}
