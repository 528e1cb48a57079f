//! A program's search in sentences.

use super::fault::Kind;
use crate::base::grid::{Cell, Direction};
use crate::base::words::{Count, Words, fixed};
use crate::puzzles::escape::Escape;
use crate::puzzles::escape::rules::board::{Board, Marbles};
use crate::words;

/// `right` is what the tilt gives, and `answer` what the program printed.
pub fn fault(
    case: &Escape,
    kind: Kind,
    direction: Option<Direction>,
    right: Marbles,
    answer: &str,
) -> Words {
    let (board, limit) = (&case.board, case.limit());
    let Words { en: way, ko: way_ko } = direction.map_or(Words::default(), Direction::words);
    let answer: String =
        answer.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(24).collect();
    match kind {
        Kind::WrongStart(own) => {
            let (Words { en, ko }, cell) = match own.red == right.red {
                true => (fixed("blue", "파란 구슬"), right.blue),
                false => (fixed("red", "빨간 구슬"), right.red),
            };
            let Words { en: place, ko: place_ko } = cell.words();
            words!(
                "Your search starts with {en} in the wrong place. In the input it is at {place}.",
                "탐색을 시작할 때 {ko}의 위치가 틀렸습니다. 입력에서는 {place_ko}에 있습니다."
            )
        }
        Kind::WrongPosition(own) => {
            let Words { en, ko } = wrong_marble(board, own, right, direction);
            words!("Tilting {way} from here, {en}", "여기서 {way_ko}으로 기울일 때 {ko}")
        }
        Kind::PlaysOnAfterLoss(_) => words!(
            "Tilting {way} from here drops blue, which loses. Your program tilts on from there.",
            "여기서 {way_ko}으로 기울이면 파란 구슬이 빠져 실패인데, 그 상태에서 계속 기울입니다."
        ),
        Kind::NeverAdded => words!(
            "Tilting {way} from here gives a position on a shortest way to win. Your program never takes it up.",
            "여기서 {way_ko}으로 기울인 상태는 최단 경로 위에 있는데, 내 프로그램은 그 상태를 탐색하지 않습니다."
        ),
        Kind::NeverTilted => words!(
            "Your program reaches this position, but never tilts from it. A shortest way to win goes on {way}.",
            "이 상태까지는 오지만 여기서 기울여 보지 않습니다. 최단 경로는 여기서 {way_ko}으로 이어집니다."
        ),
        Kind::MissedWin => words!(
            "Tilting {way} from here drops red alone, which wins. Your program’s answer does not count that win.",
            "여기서 {way_ko}으로 기울이면 빨간 구슬만 빠져 성공인데, 내 프로그램의 답에는 이 성공이 빠져 있습니다."
        ),
        Kind::FalseWin if right.blue == board.hole => words!(
            "Tilting {way} from here drops blue, which loses. Your program takes it for a win.",
            "여기서 {way_ko}으로 기울이면 파란 구슬이 빠져 실패인데, 성공으로 처리합니다."
        ),
        Kind::FalseWin if direction.is_some() => words!(
            "Tilting {way} from here does not drop red. Your program takes it for a win.",
            "여기서 {way_ko}으로 기울여도 빨간 구슬은 빠지지 않는데, 성공으로 처리합니다."
        ),
        Kind::FalseWin => words!(
            "Your program settles on {answer} here, though no tilt from here drops red.",
            "여기서는 어느 쪽으로 기울여도 빨간 구슬이 빠지지 않는데, 여기서 답({answer})을 정합니다."
        ),
        Kind::OverLimit(made) => words!(
            "Tilting {way} from here drops red, but that is tilt {made}, past the limit of {limit}. Your program counts it as a win.",
            "여기서 {way_ko}으로 기울이면 빨간 구슬이 빠지지만 {made}번째라서 {limit}번 제한을 넘는데, 성공으로 처리합니다."
        ),
        Kind::Miscounted(made) => {
            let tilts = Count(made, "tilt");
            words!(
                "Tilting {way} from here drops red after {tilts} in all. Your program prints {answer}.",
                "여기서 {way_ko}으로 기울이면 모두 {made}번 만에 빨간 구슬이 빠집니다. 내 프로그램의 답은 {answer}입니다."
            )
        }
        Kind::Misprinted if answer.is_empty() => fixed(
            "Every position of the search agrees; printing the answer is next.",
            "탐색한 상태는 모두 맞습니다. 다음은 답을 출력할 차례입니다.",
        ),
        Kind::Misprinted => words!(
            "Every position that it takes up agrees, yet it prints {answer}. Look at how it decides on a win, and counts.",
            "탐색한 상태는 모두 맞는데 답({answer})이 틀립니다. 성공을 판정하고 횟수를 세는 부분을 확인하세요."
        ),
    }
}

/// “you put blue at row 4, column 2; it stops at row 3, column 2, behind red.”
fn wrong_marble(
    board: &Board,
    own: Marbles,
    right: Marbles,
    direction: Option<Direction>,
) -> Words {
    let (red, blue) = (fixed("red", "빨간 구슬"), fixed("blue", "파란 구슬"));
    let is_red = own.red != right.red && (own.blue == right.blue || right.blue != board.hole);
    let (Words { en: name, ko: name_ko }, Words { en: other, ko: other_ko }) =
        if is_red { (red, blue) } else { (blue, red) };
    let [own, stop, ahead]: [Cell; 3] =
        if is_red { [own.red, right.red, right.blue] } else { [own.blue, right.blue, right.red] };
    let Words { en: put, ko: put_ko } = match own {
        _ if own == board.hole => fixed("in the hole", "구멍"),
        _ if board.size.contains(own) => {
            let Words { en, ko } = own.words();
            words!("at {en}", "{ko}")
        }
        _ => fixed("off the board", "보드 밖"),
    };
    let Words { en: place, ko: place_ko } = stop.words();
    let Words { en, ko } = match stop {
        _ if stop == board.hole => fixed("it drops into the hole.", "실제로는 구멍에 빠집니다."),
        _ if direction.is_some_and(|it| stop.towards(it, 1) == ahead) => words!(
            "it stops at {place}, behind {other}.",
            "실제로는 {other_ko}에 막혀 {place_ko}에 멈춥니다."
        ),
        _ => words!(
            "it stops at {place}, against the wall.",
            "실제로는 벽에 막혀 {place_ko}에 멈춥니다."
        ),
    };
    words!("you put {name} {put}; {en}", "{name_ko}을 {put_ko}에 둡니다. {ko}")
}

pub fn agreement(count: usize) -> Words {
    match count {
        1 => fixed(
            "It finds both marbles, and takes up no other position.",
            "두 구슬의 시작 위치는 맞고, 다른 상태는 탐색하지 않습니다.",
        ),
        _ => words!(
            "All {count} positions that it takes up agree with the rules.",
            "탐색한 상태 {count}개가 모두 규칙에 맞습니다."
        ),
    }
}

pub fn added(way: &str, line: u32) -> Words {
    match way {
        "" => {
            words!("By line {line}, it has the start.", "{line}번째 줄에서 시작 상태를 넣습니다.")
        }
        _ => words!(
            "Line {line} takes up the position after {way}.",
            "{line}번째 줄에서 {way} 순서로 기울인 상태를 넣습니다."
        ),
    }
}

pub fn added_wrong(line: u32) -> Words {
    words!(
        "Line {line} takes up a position that no tilt gives.",
        "{line}번째 줄에서 규칙으로는 나올 수 없는 상태를 넣습니다."
    )
}
