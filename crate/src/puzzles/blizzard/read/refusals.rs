//! What is wrong with a game, in words.

use crate::base::spiral::Spiral;
use crate::base::words::{Count, fixed};
use crate::puzzle::Variant;
use crate::puzzles::blizzard::about::TOWER;
use crate::puzzles::blizzard::{LARGEST_SIDE, MOST_CASTS};
use crate::text::{Code, DataLine, Fault, Number, fault};
use crate::words;

pub fn side(value: i32, at: usize) -> Fault {
    if value > LARGEST_SIDE {
        return fault!(
            TooLarge,
            at,
            "N is past our limit of {LARGEST_SIDE}.",
            "N이 한도인 {LARGEST_SIDE}보다 큽니다."
        );
    }
    fault!(
        BadSize,
        at,
        "N must be odd and at least 3, so that the shark has a centre to stand on, but it is {value}.",
        "상어가 한가운데 서려면 N은 3 이상의 홀수여야 하는데 {value}입니다."
    )
}

pub fn cast_limit(value: i32, at: usize) -> Fault {
    if value < 0 {
        return fault!(
            CastCount,
            at,
            "The number of casts cannot be negative.",
            "마법 횟수는 음수일 수 없습니다."
        );
    }
    fault!(
        TooLarge,
        at,
        "There are more casts than our limit of {MOST_CASTS}.",
        "마법 횟수가 한도인 {MOST_CASTS}회를 넘습니다."
    )
}

pub fn row_count(at: usize, value: usize, found: usize) -> Fault {
    fault!(
        RowCount,
        at,
        "The board should have {value} rows, but it ends after {found}.",
        "보드는 {value}행이어야 하는데 {found}행에서 끝납니다."
    )
}

pub fn row_length(line: DataLine, width: usize) -> Fault {
    let found = line.numbers.len();
    let numbers = Count(found, "number");
    fault!(
        RowLength,
        line.start(),
        "This row has {numbers}; expected {width}.",
        "이 행에는 수가 {width}개 있어야 하는데 {found}개입니다."
    )
}

pub fn marble(number: Number) -> Fault {
    let (value, at) = (number.value, number.at());
    fault!(
        BadMarble,
        at,
        "There is no marble {value}. Expected 1, 2 or 3, or 0 for an empty cell.",
        "{value}번 구슬은 없습니다. 구슬은 1, 2, 3이고 빈칸은 0입니다."
    )
}

pub fn cast_length(line: DataLine) -> Fault {
    let found = line.numbers.len();
    fault!(
        BadCast,
        line.start(),
        "Expected a cast here: 2 numbers, a direction and a distance. This line has {found}.",
        "여기에는 마법의 방향과 거리, 두 수가 와야 하는데 수가 {found}개입니다."
    )
}

pub fn missing_casts(number: Number, found: usize) -> Fault {
    let (value, at) = (number.value, number.at());
    let casts = Count(value as usize, "cast");
    fault!(
        CastCount,
        at,
        "The size line promises {casts}, but the text has {found}.",
        "마법이 {value}회라고 되어 있는데 {found}회만 적혀 있습니다."
    )
}

pub fn casts_unclear(at: usize) -> Fault {
    fault!(
        CastCount,
        at,
        "This board has no size line, and no casts below it. Expected “N M”, the rows, and then a line “d s” for each cast.",
        "크기를 적은 줄도, 보드 아래의 마법도 없습니다. “N M”, 보드의 각 행, 마법 “d s” 순서로 적어 주세요."
    )
}

pub fn cast_order(line: DataLine) -> Fault {
    fault!(
        BadCast,
        line.start(),
        "A cast has its direction first, and then its distance.",
        "마법은 방향을 먼저, 거리를 나중에 적어야 합니다."
    )
}

pub fn extra_cast(at: usize, promised: usize) -> Fault {
    let casts = Count(promised, "cast");
    fault!(
        CastCount,
        at,
        "The size line promises {casts}, but more numbers follow here.",
        "마법이 {promised}회라고 되어 있는데 여기에 수가 더 있습니다."
    )
}

pub fn direction(number: Number, variant: Variant) -> Fault {
    let (value, at) = (number.value, number.at());
    let id = variant.id;
    let expected = if variant == TOWER {
        fixed(
            "Expected 0 right, 1 down, 2 left or 3 up.",
            "방향은 0 오른쪽, 1 아래, 2 왼쪽, 3 위입니다.",
        )
    } else {
        fixed(
            "Expected 1 up, 2 down, 3 left or 4 right.",
            "방향은 1 위, 2 아래, 3 왼쪽, 4 오른쪽입니다.",
        )
    };
    let words =
        words!("There is no direction {value} in {id}.", "{id}에는 {value}번 방향이 없습니다.");
    Fault::new(Code::BadDirection, at, words.then(expected))
}

pub fn mixed_directions(code: Number) -> Fault {
    fault!(
        MixedDirections,
        code.at(),
        "The casts use both direction 0, which only tower-defense has, and 4, which only 21611 has. Expected 0 to 3, or 1 to 4.",
        "코드트리에만 있는 0번 방향과 백준 21611에만 있는 4번 방향이 섞여 있습니다. 0~3 또는 1~4 중 한 가지만 써야 합니다."
    )
}

pub fn distance(number: Number, spiral: Spiral) -> Fault {
    let (value, at) = (number.value, number.at());
    let most = spiral.rings();
    fault!(
        BadDistance,
        at,
        "The distance is {value}, but on this board it is 0 to {most}.",
        "거리가 {value}인데, 이 보드에서는 0부터 {most}까지만 가능합니다."
    )
}
