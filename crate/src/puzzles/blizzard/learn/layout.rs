//! Numbering the snail, unrolling it, and writing it back. The steps are those of `show::unrolling`.

use crate::base::grid::Cell;
use crate::base::words::{Count, fixed};
use crate::puzzle::lesson::{Beat, Cue, List, ListLook, PinLook, Script, cells, skipping};
use crate::puzzles::blizzard::Blizzard;
use crate::puzzles::blizzard::show::write_back::WriteBack;
use crate::words;
use std::ops::Range;

pub fn number(case: &Blizzard, script: &mut Script) {
    let spiral = case.spiral;
    let tables = |beat: Beat, busy: Range<usize>| {
        let [rows, columns] = places(case, busy.end, busy);
        beat.shows(rows).shows(columns)
    };
    script.add(|| {
        let beat = Beat::new(Cue::During, 0).lights("middle", "x, y", &[spiral.rings(); 2]);
        tables(beat.lights("zero", "i", &[0]), 1..1)
    });
    for (index, leg) in (0..).zip(spiral.legs()) {
        script.add(|| {
            let (end, last) = (leg.end(), spiral.number(leg.end()));
            let beat = Beat::new(Cue::During, index as usize + 1)
                .lights("turn", "leg, turn", &[index, index % 4])
                .lights("length", "length", &[leg.length])
                .lights("walk", "x, y", &[end.row, end.column])
                .lights("next", "i", &[last as i32])
                .lights("number", "number[x][y]", &[last as i32])
                .lights("note", "row[i], col[i]", &[end.row, end.column]);
            tables(beat, spiral.number(leg.from) + 1..last + 1)
        });
    }
}

pub fn unroll(case: &Blizzard, script: &mut Script) {
    let count = case.spiral.last() + 1;
    for i in 0..count {
        script.add(|| {
            let (Cell { row, column }, busy) = (case.spiral.cell(i), i.max(1)..i + 1);
            let marble = |at: usize| if at <= i { case.line.in_cell(at) } else { 0 };
            let [rows, columns] = places(case, count, busy.clone());
            let line =
                List::new("line", ListLook::Marbles, count, busy, &|at| marble(at).to_string());
            let beat = Beat::new(Cue::During, i).shows(rows).shows(columns);
            if i == 0 {
                return beat.shows(line);
            }
            beat.shows(line.cursor("i", i))
                .lights("place", "i, x, y", &[i as i32, row, column])
                .lights("copy", "line[i]", &[marble(i).into()])
        });
    }
}

pub fn write_back(case: &Blizzard, script: &mut Script) {
    /// How many passes of each loop are shown, besides its last.
    const MOST_PASSES: usize = 8;
    if case.casts.is_empty() {
        return;
    }
    let (writing, last) = (WriteBack::of(case), case.spiral.last());
    let (cast, end) = (writing.cast, writing.line.length);
    let at = |cue, i: usize| {
        let busy = i.max(1)..i + 1;
        let [rows, columns] = places(case, last + 1, busy.clone());
        let line = case.list("line", &writing.line, busy).cursor("i", i.max(1));
        Beat::new(cue, i).shows(rows).shows(columns).shows(line)
    };
    script.add(|| {
        let skipped = skipping(words!("to the end of cast {cast}", "{cast}번째 마법의 끝까지"));
        let sentence = writing.caption(case.spiral, 0);
        at(Cue::During, 0).lights("rewind", "i", &[1]).says(skipped.then(sentence))
    });
    for i in 1..=last {
        let (pass, tags) = match i <= end {
            true => (i, ["home", "lay"]),
            false => (i - end, ["behind", "wipe"]),
        };
        if pass > MOST_PASSES && i != end && i != last {
            script.skip(1, cells);
            continue;
        }
        script.add(|| {
            let cell = case.spiral.cell(i);
            at(Cue::During, i)
                .says(writing.caption(case.spiral, i))
                .lights(tags[0], "i, x, y", &[i as i32, cell.row, cell.column])
                .lights(tags[1], "board[x][y]", &[writing.line.in_cell(i).into()])
                .pins(PinLook::Cursor, "x, y", cell)
        });
    }
    script.add(|| {
        let count = writing.stale().count();
        let marbles = Count(count, "old marble");
        at(Cue::After, last).says(match count {
            0 => fixed(
                "No old marble lay behind the line this time, so leaving out the second loop would go unnoticed.",
                "이번에는 마지막 구슬 뒤에 이전 구슬이 없어서, 두 번째 반복문을 빠뜨려도 티가 나지 않습니다.",
            ),
            _ => words!(
                "Without the second loop, {marbles} would have stayed on the board.",
                "두 번째 반복문이 없었다면 이전 구슬 {count}개가 보드에 그대로 남았을 것입니다."
            ),
        })
    });
}

/// `row` and `col`, written from index 1 up to `written`.
fn places(case: &Blizzard, written: usize, busy: Range<usize>) -> [List; 2] {
    let table = |name, part: fn(Cell) -> i32| {
        let item = |at| match (1..written).contains(&at) {
            true => part(case.spiral.cell(at)).to_string(),
            false => String::new(),
        };
        List::new(name, ListLook::Numbers, case.spiral.last() + 1, busy.clone(), &item)
    };
    [table("row", |cell| cell.row), table("col", |cell| cell.column)]
}
