//! Blizzard in sentences.

use super::animation::Step;
use super::regroup::LONGEST_SHOWN;
use crate::base::grid::Cell;
use crate::base::spiral::Spiral;
use crate::base::words::{Count, Words, fixed};
use crate::puzzles::blizzard::rules::line::Line;
use crate::puzzles::blizzard::rules::{Cast, Phase};
use crate::words;
use std::cmp::Reverse;

pub fn heading(number: u16, Cast { direction, distance }: Cast) -> Words {
    let arrow = direction.arrow();
    words!("Cast {number} ({arrow} {distance})", "{number}번째 마법 ({arrow} {distance}칸)")
}

pub fn phase(phase: Phase) -> Words {
    match phase {
        Phase::Start => fixed("Start", "시작"),
        Phase::Strike => fixed("strike", "파괴"),
        Phase::Slide => fixed("slide", "이동"),
        Phase::Explode => fixed("explode", "폭발"),
        Phase::Regroup => fixed("regroup", "변화"),
    }
}

/// A regroup's example is one of its first so many runs.
const SAMPLED_RUNS: usize = 24;

pub fn caption(step: &Step, casts: usize) -> Words {
    let gained = step.after.score().saturating_sub(step.before.score());
    match (step.after.phase, step.cast) {
        (Phase::Start, _) | (_, None) => {
            let count = step.after.line.runs().map(|(run, _)| run.len()).sum();
            let (marbles, to_come) = (Count(count, "marble"), Count(casts, "cast"));
            words!(
                "The line starts with {marbles}, and {to_come} to come.",
                "구슬 {count}개로 시작해서 마법을 {casts}번 시전합니다."
            )
        }
        (Phase::Strike, Some(cast)) => strike(step, cast, gained),
        (Phase::Slide, _) => {
            let count = step.slides().filter(|(from, to, _)| from != to).count();
            let gap = step.focus() as usize + 1;
            let marbles = Count(count, "marble");
            words!(
                "The line closes up from cell {gap}, moving {marbles} inwards.",
                "{gap}번 칸부터 빈칸을 메우며 구슬 {count}개가 안쪽으로 당겨집니다."
            )
        }
        (Phase::Explode, _) => wave(step, gained),
        (Phase::Regroup, _) => regroup(step),
    }
}

fn strike(step: &Step, cast: Cast, gained: u32) -> Words {
    let (Words { en, ko }, distance) = (cast.direction.words(), usize::from(cast.distance));
    let hit = step.removed().iter().map(|(run, _)| run.len()).sum();
    let (cells, marbles) = (Count(distance, "cell"), Count(hit, "marble"));
    let in_path = cast.targets().filter(|&index| step.before.line.at(index) != 0).count();
    match (hit, gained) {
        // Only a mistake loses more marbles than the ice meets.
        _ if hit > in_path => words!(
            "Ice flies {cells} {en} and hits {in_path}, but the line loses {marbles}.",
            "얼음이 {ko}으로 {distance}칸 날아가 {in_path}개를 맞혔는데 구슬 {hit}개가 사라집니다."
        ),
        _ if distance == 0 => {
            fixed("The distance is 0, so no ice flies.", "거리가 0이라서 얼음이 날아가지 않습니다.")
        }
        (0, _) => words!(
            "Ice flies {cells} {en} and hits nothing.",
            "얼음이 {ko}으로 {distance}칸 날아가지만 맞는 구슬이 없습니다."
        ),
        (_, 0) => words!(
            "Ice flies {cells} {en} and destroys {marbles}.",
            "얼음이 {ko}으로 {distance}칸 날아가 구슬 {hit}개를 파괴합니다."
        ),
        _ => words!(
            "Ice flies {cells} {en} and destroys {marbles}: +{gained}",
            "얼음이 {ko}으로 {distance}칸 날아가 구슬 {hit}개를 파괴합니다: +{gained}"
        ),
    }
}

fn wave(step: &Step, gained: u32) -> Words {
    let runs = step.removed();
    let count: usize = runs.iter().map(|(run, _)| run.len()).sum();
    if let [(run, marble)] = &runs[..] {
        let (first, last) = (run.start + 1, run.end);
        let spelled = ["Three", "Four", "Five", "Six"].get(count.wrapping_sub(3));
        let spelled = spelled.map_or(format!("{count} adjacent"), |&word| word.to_owned());
        return words!(
            "{spelled} {marble}s explode at cells {first}–{last}: +{gained}",
            "{first}~{last}번 칸의 {marble}번 구슬 {count}개가 폭발합니다: +{gained}"
        );
    }
    let runs = runs.len();
    words!(
        "{runs} runs explode in one wave, {count} marbles in all: +{gained}",
        "그룹 {runs}개(구슬 {count}개)가 동시에 폭발합니다: +{gained}"
    )
}

fn regroup(step: &Step) -> Words {
    let (count, kept) = (step.before.line.runs().count(), step.after.line.marbles().len());
    let (runs, lost) = (Count(count, "run"), (2 * count).saturating_sub(kept));
    // A long run shows the rule best, but (3, 3) would not tell the length from the number.
    let early = step.before.line.runs().take(SAMPLED_RUNS);
    let sample =
        early.min_by_key(|(run, marble)| (run.len() == usize::from(*marble), Reverse(run.len())));
    let sample = sample.map_or(String::new(), |(run, marble)| {
        let length = run.len();
        let run = if length > LONGEST_SHOWN {
            format!("{marble}\u{a0}×{length}\u{a0}")
        } else {
            format!("{marble}\u{a0}").repeat(length)
        };
        format!("{run}→\u{a0}({length},\u{a0}{marble})")
    });
    match (count, lost) {
        (0, _) if kept == 0 => {
            fixed("No marble is left to regroup.", "남은 구슬이 없어 바뀔 것도 없습니다.")
        }
        // Only a mistake leaves more than the pairs, or drops some that there is room for.
        _ if kept > 2 * count => {
            let (paired, stale) = (2 * count, kept - 2 * count);
            let (old, stay) =
                (Count(stale, "old marble"), if stale == 1 { "stays" } else { "stay" });
            words!(
                "The regroup writes {paired} marbles from {runs}, but {old} {stay} behind.",
                "그룹 {count}개가 구슬 {paired}개로 바뀌지만, 그 뒤에 이전 구슬 {stale}개가 그대로 남습니다."
            )
        }
        (_, 1..) if kept < step.after.capacity => words!(
            "The regroup writes {kept} marbles from {runs}, and loses {lost}.",
            "그룹 {count}개에서 구슬 {kept}개만 기록하고 {lost}개는 빠뜨립니다."
        ),
        (_, 0) => words!(
            "Each run becomes its length and its number, as in {sample}: {kept} marbles from {runs}.",
            "그룹 {count}개가 각각 (개수, 번호)로 바뀌어 구슬 {kept}개가 됩니다. 예:\u{a0}{sample}"
        ),
        _ => words!(
            "Each run becomes its length and its number, as in {sample}: {kept} marbles stay, and {lost} fall off the end.",
            "그룹이 각각 (개수, 번호)로 바뀌고, 넘치는 구슬 {lost}개는 사라집니다. 예:\u{a0}{sample}",
        ),
    }
}

pub fn cell(spiral: Spiral, line: &Line, cell: Cell) -> Words {
    let number = spiral.number(cell);
    cell.words().then(match number.checked_sub(1).map(|index| line.at(index)) {
        None => fixed("· the shark", "· 상어"),
        Some(0) => words!("· cell {number} · empty", "· {number}번 칸 · 빈칸"),
        Some(marble) => {
            words!("· cell {number} · marble {marble}", "· {number}번 칸 · {marble}번 구슬")
        }
    })
}
