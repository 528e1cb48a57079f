//! Sets someone's debug prints, grids or unrolled lines, against the steps of the right run.

use super::Blizzard;
use super::line::Line;
use super::rules::{Phase, RIGHT};
use super::steps::Playing;
use crate::grid::spiral::Spiral;
use crate::hunt::{PrintsReport, fingerprint};
use crate::input::{Kind, Lines, Place};
use crate::timeline::Timeline;
use crate::words;
use crate::words::{Count, Words, fixed};

/// One board or line from the prints.
struct Print {
    at: usize,
    /// Each way to read it as a line of marbles.
    readings: Vec<Vec<u8>>,
}

fn without_trailing_gaps(marbles: &[u8]) -> &[u8] {
    &marbles[..marbles.iter().rposition(|&marble| marble != 0).map_or(0, |last| last + 1)]
}

fn find(text: &str, spiral: Spiral) -> Vec<Print> {
    let side = spiral.side as usize;
    let lines = Lines::find(text, 0..text.len());
    // People mark the shark and destroyed marbles with -1, 4 or 5.
    let marbles = |line: &crate::input::Line| {
        line.numbers(text)
            .map(|number| if (0..=3).contains(&number.value) { number.value as u8 } else { 0 })
            .collect::<Vec<_>>()
    };
    let unrolled = |grid: &[u8]| Line::unrolled(grid, spiral).marbles().to_vec();
    let (mut prints, mut rest) = (Vec::new(), &lines[..]);
    while let [first, after @ ..] = rest {
        if let Some(rows) = rest.get(..side).filter(|rows| rows.iter().all(|row| row.holds(side))) {
            prints.push(Print {
                at: first.start(),
                readings: vec![unrolled(&rows.iter().flat_map(marbles).collect::<Vec<_>>())],
            });
            rest = &rest[side..];
            continue;
        }
        // A number or two is a score or a cast, unless it is printed as a list.
        let is_list = first.count() > 2 || first.margin(text).ends_with(b"[");
        if first.kind == Kind::Numbers
            && is_list
            && first.numbers(text).all(|number| (-1..=9).contains(&number.value))
        {
            let cells = marbles(first);
            let mut readings = vec![cells.clone()];
            if cells.first() == Some(&0) {
                readings.insert(0, cells[1..].to_vec());
            }
            readings.extend((cells.len() == side * side).then(|| unrolled(&cells)));
            prints.push(Print { at: first.start(), readings });
        }
        rest = after;
    }
    prints
}

fn differences(printed: &[u8], right: &Line, spiral: Spiral) -> Vec<usize> {
    let length = without_trailing_gaps(printed).len().max(right.marbles().len());
    let differs = |&index: &usize| printed.get(index).copied().unwrap_or(0) != right.at(index);
    (0..length).filter(differs).map(|index| index.min(spiral.last() - 1)).collect()
}

pub fn check(case: &Blizzard, text: &str) -> PrintsReport {
    let prints = find(text, case.spiral);
    let mut steps = Vec::new();
    let timeline = Timeline::record(Playing::new(case, RIGHT), |playing| {
        steps.push((
            fingerprint(without_trailing_gaps(playing.game.line.marbles())),
            playing.game.phase,
        ));
    });
    let mut reached = 0;
    for (index, print) in prints.iter().enumerate() {
        let fingerprints: Vec<_> = print
            .readings
            .iter()
            .map(|reading| fingerprint(without_trailing_gaps(reading)))
            .collect();
        let matches = |step: &usize| fingerprints.contains(&steps[*step].0);
        if let Some(step) = (reached..steps.len()).chain(0..reached).find(matches) {
            reached = reached.max(step);
            continue;
        }
        // It belongs after the last print that matched, and no later than the end of the next cast.
        let from = (reached + usize::from(index > 0)).min(steps.len() - 1);
        let to = (from..steps.len()).find(|&step| steps[step].1 == Phase::Regroup).unwrap_or(from);
        let pairs =
            (from..=to).flat_map(|step| print.readings.iter().map(move |reading| (step, reading)));
        let compared = pairs.map(|(step, reading)| {
            (step, reading, differences(reading, &timeline.seek(step).game.line, case.spiral))
        });
        if let Some((step, reading, wrong)) = compared.min_by_key(|(_, _, wrong)| wrong.len()) {
            let first = wrong.first().copied().unwrap_or(0);
            let words = mismatch(
                index + 1,
                Place::of(text, print.at).line,
                step,
                wrong.len(),
                first + 1,
                [reading.get(first).copied().unwrap_or(0), timeline.seek(step).game.line.at(first)],
            );
            return PrintsReport {
                found: prints.len(),
                words,
                step: Some(step),
                cells: wrong.iter().map(|index| case.spiral.cell(index + 1)).collect(),
            };
        }
    }
    PrintsReport {
        found: prints.len(),
        words: all_match(prints.len()),
        step: None,
        cells: Vec::new(),
    }
}

fn mismatch(
    number: usize,
    line: usize,
    step: usize,
    count: usize,
    cell: usize,
    [printed, right]: [u8; 2],
) -> Words {
    let cells = Count(count, "cell");
    words!(
        "Print {number} (line {line}) matches no step. The nearest is step {step}, from which it differs in {cells}, first in cell {cell}: {printed} where {right} should be.",
        "{number}번째 출력({line}번째 줄)과 일치하는 단계가 없습니다. 가장 가까운 {step}단계와 {count}칸이 다릅니다. 처음 다른 곳은 {cell}번 칸으로, 맞는 값은 {right}, 출력된 값은 {printed}입니다.",
    )
}

fn all_match(found: usize) -> Words {
    if found == 0 {
        return fixed(
            "No board or line of marbles was found in these prints.",
            "출력에서 보드나 구슬 줄을 찾지 못했습니다.",
        );
    }
    words!(
        "Every print matches a step of the right run ({found} found).",
        "출력 {found}개가 모두 올바른 진행의 한 단계와 일치합니다."
    )
}
