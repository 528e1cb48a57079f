//! A program's run in sentences.

use super::fault::Work;
use super::pauses::Site;
use super::right::RightStep;
use crate::base::words::{Words, fixed};
use crate::puzzles::blizzard::rules::Phase;
use crate::words;

/// “In cast 1, after `explode()` on line 61,”
pub fn when(cast: usize, work: Option<&Work>) -> Words {
    let Words { en, ko } = match work {
        Some(Work { site: Site::Call(name), line, .. }) => {
            words!(" after `{name}()` on line {line},", " {line}번째 줄의 `{name}()` 실행 뒤,")
        }
        Some(Work { site: Site::Loop(line), .. }) => {
            words!(" after the loop on line {line},", " {line}번째 줄의 반복문이 끝난 뒤,")
        }
        Some(Work { line, .. }) => words!(" after line {line},", " {line}번째 줄 실행 뒤,"),
        None => Words::default(),
    };
    match cast {
        0 => words!("Before the first cast,{en}", "첫 마법 전에{ko}"),
        _ => words!("In cast {cast},{en}", "{cast}번째 마법에서{ko}"),
    }
}

/// “In cast 1, after the strike, the print on line 7”
pub fn printed(step: &RightStep, line: u32) -> Words {
    let (cast, Words { en, ko }) = (step.cast, phase(step.phase));
    match cast {
        0 => words!(
            "At the start, the print on line {line}",
            "처음 보드를 찍은 {line}번째 줄 출력의"
        ),
        _ => words!(
            "In cast {cast}, after {en}, the print on line {line}",
            "{cast}번째 마법의 {ko} 뒤를 찍은 {line}번째 줄 출력의"
        ),
    }
}

pub fn strange_print(line: u32) -> Words {
    words!(
        "The print on line {line} is like no step of the right run. The nearest is beside it.",
        "{line}번째 줄 출력은 올바른 진행의 어느 단계와도 많이 다릅니다. 가장 비슷한 단계를 옆에 놓았습니다."
    )
}

pub fn variable(name: &str) -> Words {
    words!("your `{name}`", "`{name}`의")
}

/// What follows the name of a board, about the cell at `index`.
pub fn wrong_cell(index: usize, own: i32, step: &RightStep) -> Words {
    let (cell, right) = (index + 1, step.cells.get(index).copied().unwrap_or(0));
    match (own, right, step.phase) {
        (_, 0, Phase::Strike) => words!(
            "still has a {own} in cell {cell}. The ice should have destroyed it.",
            "{cell}번 칸에 {own}번 구슬이 남아 있습니다. 얼음에 파괴되어야 합니다."
        ),
        (_, 0, Phase::Explode) => words!(
            "still has a {own} in cell {cell}. It should have exploded.",
            "{cell}번 칸에 {own}번 구슬이 남아 있습니다. 폭발했어야 합니다."
        ),
        (_, 0, _) => words!(
            "has a {own} in cell {cell}, which should be empty.",
            "{cell}번 칸에 {own}번 구슬이 있습니다. 빈칸이어야 합니다."
        ),
        (0, _, Phase::Slide) => words!(
            "has nothing in cell {cell}, where a {right} should be after the slide.",
            "{cell}번 칸이 비어 있습니다. 당기고 나면 {right}번 구슬이 있어야 합니다."
        ),
        (0, ..) => words!(
            "has nothing in cell {cell}, where a {right} should be.",
            "{cell}번 칸이 비어 있습니다. {right}번 구슬이 있어야 합니다."
        ),
        _ => words!(
            "has a {own} in cell {cell}, where a {right} should be.",
            "{cell}번 칸에 {own}번 구슬이 있습니다. {right}번 구슬이어야 합니다."
        ),
    }
}

pub fn wrong_table(name: &str, cell: usize, place: Words) -> Words {
    let Words { en, ko } = place;
    words!(
        "Before the first cast, your `{name}` leaves the snail order at cell {cell}, which is at {en}.",
        "첫 마법 전에 만든 `{name}`의 달팽이 순서가 {cell}번 칸부터 다릅니다. {cell}번 칸은 {ko}입니다."
    )
}

pub fn wrong_score(name: &str, (cast, own, right): (usize, i32, u32)) -> Words {
    words!(
        "The marbles agree, but after cast {cast} your `{name}` comes to {own} points. The score should be {right}.",
        "구슬은 맞지만 {cast}번째 마법이 끝났을 때 `{name}`의 점수가 {own}점입니다. {right}점이어야 합니다."
    )
}

pub const WRONG_TOTAL: Words = fixed(
    "The marbles agree to the end, so the slip is in adding up the score, or in printing it.",
    "구슬은 끝까지 맞습니다. 점수를 더하거나 출력하는 부분을 확인하세요.",
);

pub fn phase(phase: Phase) -> Words {
    match phase {
        Phase::Start => fixed("reading", "입력"),
        Phase::Strike => fixed("the strike", "파괴"),
        Phase::Slide => fixed("the slide", "이동"),
        Phase::Explode => fixed("the explosion", "폭발"),
        Phase::Regroup => fixed("the regroup", "변화"),
    }
}

/// “Reading, the snail and the strike agree; the slide is next.”
pub fn progress(done: &[Words], next: &Words) -> Words {
    let (en, ko): (Vec<_>, Vec<_>) = done.iter().map(|words| (&*words.en, &*words.ko)).unzip();
    let mut list = match &en[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last} agree", most.join(", ")),
        _ => format!("{} agrees", en.concat()),
    };
    list.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    let (ko, Words { en: next, ko: next_ko }) = (ko.join(", "), next);
    words!("{list}; {next} is next.", "{ko}까지 맞습니다. 다음은 {next_ko} 차례입니다.")
}

pub fn agrees_up_to(step: &RightStep) -> Words {
    let (cast, Words { en, ko }) = (step.cast, phase(step.phase));
    match cast {
        0 => fixed("The board is read right.", "입력은 맞게 읽었습니다."),
        _ => words!(
            "The marbles agree up to {en} of cast {cast}.",
            "{cast}번째 마법의 {ko}까지는 구슬이 맞습니다."
        ),
    }
}

pub const AGREES_TO_END: Words =
    fixed("The marbles agree with the right run to the end.", "구슬이 끝까지 모두 맞습니다.");

pub fn agreeing_step(name: Option<&str>, line: u32) -> Words {
    match name {
        Some(name) => words!(
            "By line {line}, your `{name}` agrees.",
            "{line}번째 줄까지 실행한 `{name}`의 값이 맞습니다."
        ),
        None => words!("The print on line {line} agrees.", "{line}번째 줄의 출력이 맞습니다."),
    }
}

pub fn later_step(line: u32) -> Words {
    words!(
        "By line {line}, your program has gone on to this.",
        "{line}번째 줄까지 실행한 내 프로그램의 보드입니다."
    )
}
