//! What is wrong with a game, in words.

use crate::base::spiral::Spiral;
use crate::base::words::{Count, Words, fixed};
use crate::puzzle::Variant;
use crate::puzzles::blizzard::MOST_CASTS;
use crate::puzzles::blizzard::variants::TOWER;
use crate::text::{Code, DataLine, Number, Refusal};
use crate::words;

pub fn cast_limit(Number { value, at }: Number) -> Refusal {
    let words = words!(
        "The number of casts must be from 0 to our limit of {MOST_CASTS}.",
        "마법 횟수는 0회부터 한도인 {MOST_CASTS}회까지입니다."
    );
    Refusal::new(if value < 0 { Code::CastCount } else { Code::TooLarge }, at, words)
}

pub fn marble(Number { value, at }: Number) -> Refusal {
    let words = words!(
        "There is no marble {value}. Expected 1, 2 or 3, or 0 for an empty cell.",
        "{value}번 구슬은 없습니다. 구슬은 1, 2, 3이고 빈칸은 0입니다."
    );
    Refusal::new(Code::BadMarble, at, words)
}

pub fn cast_length(line: DataLine) -> Refusal {
    let found = line.numbers.len();
    let words = words!(
        "Expected a cast here: 2 numbers, a direction and a distance. This line has {found}.",
        "여기에는 마법의 방향과 거리, 두 수가 와야 하는데 수가 {found}개입니다."
    );
    Refusal::new(Code::BadCast, line.start(), words)
}

pub fn missing_casts(at: usize, promised: usize, found: usize) -> Refusal {
    let casts = Count(promised, "cast");
    let words = words!(
        "Expected a cast here. The size line promises {casts}, but the text has {found}.",
        "여기에 마법이 와야 합니다. 마법이 {promised}회라고 되어 있는데 {found}회만 적혀 있습니다."
    );
    Refusal::new(Code::CastCount, at, words)
}

pub fn casts_unclear(at: usize) -> Refusal {
    let words = fixed(
        "This board has no size line, and no casts below it. Expected “N M”, the rows, and then a line “d s” for each cast.",
        "크기를 적은 줄도, 보드 아래의 마법도 없습니다. “N M”, 보드의 각 행, 마법 “d s” 순서로 적어 주세요.",
    );
    Refusal::new(Code::CastCount, at, words)
}

pub fn cast_order(line: DataLine) -> Refusal {
    let words = fixed(
        "A cast has its direction first, and then its distance.",
        "마법은 방향을 먼저, 거리를 나중에 적어야 합니다.",
    );
    Refusal::new(Code::BadCast, line.start(), words)
}

pub fn extra_cast(at: usize, promised: usize) -> Refusal {
    let casts = Count(promised, "cast");
    let words = words!(
        "The size line promises {casts}, but more numbers follow here.",
        "마법이 {promised}회라고 되어 있는데 여기에 수가 더 있습니다."
    );
    Refusal::new(Code::CastCount, at, words)
}

pub fn direction(Number { value, at }: Number, variant: Variant) -> Refusal {
    let Words { en, ko } = variant.source;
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
        words!("There is no direction {value} in {en}.", "{ko}에는 {value}번 방향이 없습니다.");
    Refusal::new(Code::BadDirection, at, words.then(expected))
}

pub fn mixed_directions(code: Number) -> Refusal {
    let words = fixed(
        "The casts use both direction 0, which only CodeTree has, and 4, which only BOJ 21611 has. Expected 0 to 3, or 1 to 4.",
        "코드트리에만 있는 0번 방향과 백준 21611에만 있는 4번 방향이 섞여 있습니다. 0~3 또는 1~4 중 한 가지만 써야 합니다.",
    );
    Refusal::new(Code::MixedDirections, code.at, words)
}

pub fn distance(Number { value, at }: Number, spiral: Spiral) -> Refusal {
    let most = spiral.rings();
    let words = words!(
        "The distance is {value}, but on this board it is 0 to {most}.",
        "거리가 {value}인데, 이 보드에서는 0부터 {most}까지만 가능합니다."
    );
    Refusal::new(Code::BadDistance, at, words)
}
