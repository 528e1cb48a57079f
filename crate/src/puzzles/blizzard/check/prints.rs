//! Sets someone's debug prints, grids or unrolled lines, against the steps of the right run.

use crate::base::spiral::Spiral;
use crate::base::timeline::{Advance, Timeline};
use crate::base::words::{Words, fixed};
use crate::puzzle::checking::PrintsReport;
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::rules::line::Line;
use crate::puzzles::blizzard::rules::{Game, Phase, RIGHT};
use crate::puzzles::blizzard::show::Playing;
use crate::puzzles::blizzard::show::narration;
use crate::text::{DataLine, Place, Sheet};
use crate::words;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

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
    let sheet = Sheet::new(text, |_, _| None);
    let lines: Vec<_> = sheet.lines().collect();
    // People mark the shark and destroyed marbles with -1, 4 or 5.
    let marbles = |line: &DataLine| {
        line.numbers
            .iter()
            .map(|number| if (0..=3).contains(&number.value) { number.value as u8 } else { 0 })
            .collect::<Vec<_>>()
    };
    let unrolled = |grid: &[u8]| Line::unrolled(grid, spiral).marbles().to_vec();
    let (mut prints, mut rest) = (Vec::new(), &lines[..]);
    while let [first, after @ ..] = rest {
        if let Some(rows) =
            rest.get(..side).filter(|rows| rows.iter().all(|row| row.numbers.len() == side))
        {
            prints.push(Print {
                at: sheet.as_pasted(first.start()),
                readings: vec![unrolled(&rows.iter().flat_map(marbles).collect::<Vec<_>>())],
            });
            rest = &rest[side..];
            continue;
        }
        // A number or two is a score or a cast, unless it is printed as a list.
        let is_list = first.numbers.len() > 2 || first.margin().ends_with(b"[");
        if is_list && first.numbers.iter().all(|number| (-1..=9).contains(&number.value)) {
            let mut cells = marbles(first);
            // What lies far past the board tells nothing more, and would slow each comparison.
            cells.truncate(2 * side * side);
            let mut readings = vec![cells.clone()];
            if cells.first() == Some(&0) {
                readings.insert(0, cells[1..].to_vec());
            }
            readings.extend((cells.len() == side * side).then(|| unrolled(&cells)));
            prints.push(Print { at: sheet.as_pasted(first.start()), readings });
        }
        rest = after;
    }
    prints
}

/// The indices at which a print is not the right line.
fn differences<'a>(printed: &'a [u8], right: &'a Line) -> impl Iterator<Item = usize> + 'a {
    let length = printed.len().max(right.marbles().len());
    (0..length).filter(|&index| printed.get(index).copied().unwrap_or(0) != right.at(index))
}

pub fn check(case: &Blizzard, text: &str) -> PrintsReport {
    let prints = find(text, case.spiral);
    let hash = |marbles: &[u8]| {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(without_trailing_gaps(marbles))
    };
    let mut steps = Vec::new();
    let timeline = Timeline::record(Playing::new(case, RIGHT), |playing| {
        steps.push(hash(playing.game.line.marbles()));
    });
    let mut reached = 0;
    for (index, print) in prints.iter().enumerate() {
        let hashes: Vec<_> = print.readings.iter().map(|reading| hash(reading)).collect();
        let mut onwards_then_back = (reached..steps.len()).chain((0..reached).rev());
        if let Some(step) = onwards_then_back.find(|&step| hashes.contains(&steps[step])) {
            reached = reached.max(step);
            continue;
        }
        let from = (reached + usize::from(index > 0)).min(steps.len() - 1);
        let (step, reading) = nearest(print, from, timeline.seek(from));
        let right = timeline.seek(step).game;
        let mut wrong: Vec<_> = differences(reading, &right.line).collect();
        let place = (index + 1, Place::of(text, print.at).line);
        let words = mismatch(place, &wrong, reading, &right);
        wrong.retain(|&index| index < case.spiral.last());
        let cells = wrong.iter().map(|index| case.spiral.cell(index + 1)).collect();
        return PrintsReport { found: prints.len(), words, step: Some(step), cells };
    }
    PrintsReport {
        found: prints.len(),
        words: all_match(prints.len()),
        step: None,
        cells: Vec::new(),
    }
}

/// How near a print is to a right line.
#[derive(Clone, Copy)]
struct Likeness {
    /// How many cells agree before the first that does not.
    prefix: usize,
    differing: usize,
}

impl Likeness {
    const NONE: Self = Self { prefix: 0, differing: usize::MAX };

    fn of(printed: &[u8], right: &Line) -> Self {
        let mut wrong = differences(printed, right);
        Self { prefix: wrong.next().unwrap_or(usize::MAX), differing: 1 + wrong.count() }
    }

    /// The prefix counts most, since one slip in a line spoils all that follows it.
    fn rivals(self, other: Self) -> bool {
        (self.prefix, other.differing) >= (other.prefix, self.differing)
    }

    fn clearly_beats(self, other: Self) -> bool {
        2 * self.differing < other.differing
            || self.prefix > other.prefix && self.differing <= other.differing
    }
}

/// The step, from that of `playing` on, and the reading that are most alike. A print belongs to
/// the cast at hand, unless the end of a later one is clearly closer: some print only the final board.
fn nearest(print: &Print, from: usize, mut playing: Playing) -> (usize, &[u8]) {
    let (mut best, mut closest, mut is_later) = ((from, &[][..]), Likeness::NONE, false);
    for step in from.. {
        let ends_cast = playing.game.phase == Phase::Regroup;
        for reading in print.readings.iter().filter(|_| ends_cast || !is_later) {
            let likeness = Likeness::of(reading, &playing.game.line);
            let is_closer =
                if is_later { likeness.clearly_beats(closest) } else { likeness.rivals(closest) };
            if is_closer {
                (best, closest) = ((step, &reading[..]), likeness);
            }
        }
        is_later |= ends_cast;
        if !playing.advance() {
            break;
        }
    }
    best
}

/// A step as the list of steps shows it: “cast 1, regroup”.
fn step_name(game: &Game) -> Words {
    let (cast, Words { en, ko }) = (game.casts_begun, narration::phase(game.phase));
    if game.phase == Phase::Start {
        return Words { en, ko };
    }
    words!("cast {cast}, {en}", "마법 {cast}, {ko}")
}

fn mismatch(
    (number, line): (usize, usize),
    wrong: &[usize],
    printed: &[u8],
    right: &Game,
) -> Words {
    let (count, first) = (wrong.len(), wrong.first().copied().unwrap_or(0));
    let (cells_differ, cell) =
        (if count == 1 { "cell differs" } else { "cells differ" }, first + 1);
    let Words { en, ko } = step_name(right);
    let (printed, right) = (printed.get(first).copied().unwrap_or(0), right.line.at(first));
    words!(
        "Print {number} (line {line}) matches no step. Closest: {en}. {count} {cells_differ}; cell {cell} is {printed} but should be {right}.",
        "{number}번째 출력({line}번째 줄)과 일치하는 단계가 없습니다. 가장 가까운 단계: {ko}. {count}칸이 다릅니다. {cell}번 칸의 값은 {printed}인데 맞는 값은 {right}입니다.",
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
