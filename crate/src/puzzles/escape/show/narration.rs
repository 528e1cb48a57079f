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
        Reason::BlueFirst { .. } => fixed(
            "On any way that takes red to the hole, blue drops first.",
            "빨간 구슬을 구멍으로 보내려 하면 항상 파란 구슬이 먼저 빠집니다.",
        ),
        Reason::Blocked { .. } => fixed(
            "Alone, red could reach the hole, but blue gets in its way.",
            "빨간 구슬만 있다면 구멍에 닿겠지만, 파란 구슬이 길을 막습니다.",
        ),
        Reason::OutOfReach { .. } => fixed(
            "Red can never reach the hole.",
            "빨간 구슬은 어떻게 해도 구멍에 닿을 수 없습니다.",
        ),
    }
}

/// What the last of the tilts that show a reason has kept red from.
pub fn obstacle(reason: &Reason) -> Option<Words> {
    // A lone R would read as the marble.
    let arrows = |way: &[Direction]| way.iter().map(|tilt| tilt.arrow()).collect::<String>();
    match reason {
        Reason::BlueFirst { rest, .. } => {
            let (count, way) = (rest.len(), arrows(rest));
            let more = Count(count, "more tilt");
            Some(words!(
                "Red needed {more}: {way}",
                "빨간 구슬은 {count}번 더 굴러야 했습니다: {way}"
            ))
        }
        Reason::Blocked { way, .. } => {
            let way = arrows(way);
            Some(words!(
                "Blue stops red short. Alone, red would drop after {way}",
                "파란 구슬에 막혔습니다. 빨간 구슬만 있다면 {way} 순서로 빠집니다."
            ))
        }
        _ => None,
    }
}

pub fn start(board: &Board, shows_reach: bool) -> Words {
    if shows_reach {
        return fixed(
            "Red can never reach the hole: it cannot leave the shaded cells.",
            "빨간 구슬은 구멍에 닿을 수 없습니다. 색칠된 칸을 벗어나지 못합니다.",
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
