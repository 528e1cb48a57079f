//! Numbering the snail, and unrolling it. Each beat is a step of `show::unrolling`.

use crate::base::grid::Cell;
use crate::puzzle::lesson::{Beat, Cue, List, ListLook, Script};
use crate::puzzles::blizzard::Blizzard;
use std::ops::Range;

pub fn number(case: &Blizzard, script: &mut Script) {
    let spiral = case.spiral;
    let tables = |beat: Beat, busy: Range<usize>| {
        let [rows, columns] = places(case, busy.end, busy);
        beat.shows(rows).shows(columns)
    };
    script.add(|| {
        let beat = Beat::new(Cue::During, 0).lights("middle", "x, y", &[spiral.rings(); 2]);
        tables(beat, 1..1)
    });
    for (index, leg) in (0..).zip(spiral.legs()) {
        script.add(|| {
            let (end, last) = (leg.end(), spiral.number(leg.end()));
            let beat = Beat::new(Cue::During, index as usize + 1)
                .lights("turn", "leg, turn", &[index, index % 4])
                .lights("length", "length", &[leg.length])
                .lights("walk", "x, y", &[end.row, end.column])
                .lights("number", "number[x][y]", &[last as i32]);
            tables(beat, spiral.number(leg.from) + 1..last + 1)
        });
    }
}

pub fn unroll(case: &Blizzard, script: &mut Script) {
    let cells = case.spiral.last() + 1;
    for i in 0..cells {
        script.add(|| {
            let (Cell { row, column }, busy) = (case.spiral.cell(i), i.max(1)..i + 1);
            let marble = |at: usize| if at <= i { case.line.in_cell(at) } else { 0 };
            let [rows, columns] = places(case, cells, busy.clone());
            let line =
                List::new("line", ListLook::Marbles, cells, busy, &|at| marble(at).to_string());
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
