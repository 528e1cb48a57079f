//! Debug prints, in the forms that people use, set against the right run.

use crate::solution;
use guseul::base::grid::Cell;
use guseul::base::spiral::Spiral;
use guseul::puzzle::checking::PrintsReport;

const GAME: &str = "5 2\n0 0 0 0 0\n3 3 3 2 1\n1 1 0 2 3\n3 2 2 1 3\n3 1 1 1 2\n3 2\n2 2\n";

type Grid = Vec<Vec<i32>>;
type Form = fn(&Grid) -> String;

fn grids() -> Vec<Grid> {
    let solution = solution(GAME, "21611");
    let row = |row: &str| row.split(' ').map(|cell| cell.parse().unwrap()).collect();
    let run = solution.run();
    (0..run.steps()).map(|step| run.frame(step).board.lines().map(row).collect()).collect()
}

fn check(prints: &str) -> PrintsReport {
    solution(GAME, "21611").case().checkable().unwrap().check_prints(prints).unwrap()
}

/// In snail order, the shark's cell first.
fn unrolled(grid: &Grid) -> Vec<i32> {
    let cells = (0..25).map(|number| Spiral { side: 5 }.cell(number));
    cells.map(|cell| grid[cell.row as usize][cell.column as usize]).collect()
}

fn trimmed(line: &[i32]) -> &[i32] {
    &line[..=line.iter().rposition(|&marble| marble > 0).unwrap()]
}

fn padded(row: &[i32], width: usize) -> String {
    row.iter().map(|cell| format!("{cell:width$} ")).collect()
}

fn rows(grid: &Grid, row: impl Fn(&Vec<i32>) -> String) -> String {
    grid.iter().map(row).collect::<Vec<_>>().join("\n")
}

const FORMS: [Form; 12] = [
    |grid| rows(grid, |row| padded(row, 1)),
    |grid| rows(grid, |row| padded(row, 3)),
    |grid| rows(grid, |row| padded(row, 1).replace(' ', "\t")),
    |grid| rows(grid, |row| format!("{row:?}")),
    |grid| format!("{grid:?}"),
    |grid| format!("{grid:?}").replace("], ", "],\n "),
    |grid| padded(&unrolled(grid), 1),
    |grid| padded(&unrolled(grid)[1..], 1),
    |grid| padded(trimmed(&unrolled(grid)[1..]), 1),
    |grid| format!("{:?}", trimmed(&unrolled(grid))),
    |grid| format!("line: {:?}", trimmed(&unrolled(grid)[1..])),
    |grid| format!("deque({:?})", trimmed(&unrolled(grid)[1..])),
];

const LABELS: [&str; 5] =
    ["\n", "\n\n", "\n-----\n", "\nafter cast 2\n", "\n폭발 후 점수: 12\n3 2\n"];

fn printed(grids: &[Grid], form: Form, label: &str, shark: i32) -> String {
    let marked = grids.iter().cloned().map(|mut grid| {
        grid[2][2] = shark;
        form(&grid) + label
    });
    marked.collect::<String>() + "28\n"
}

#[test]
fn right_prints_match_in_every_form() {
    let grids = grids();
    for (form, label) in FORMS.into_iter().flat_map(|form| LABELS.map(|label| (form, label))) {
        for shark in [0, -1, 4, 5] {
            let prints = printed(&grids, form, label, shark);
            let report = check(&prints);
            assert_eq!((report.found, report.step), (grids.len(), None), "{prints}");
        }
    }
}

#[test]
fn a_wrong_cell_is_marked_in_every_form() {
    for step in 0..grids().len() {
        let mut grids = grids();
        grids[step][3][1] = grids[step][3][1] % 3 + 1;
        for form in FORMS {
            let prints = printed(&grids, form, LABELS[3], 0);
            let report = check(&prints);
            assert_eq!(
                (report.step, report.cells),
                (Some(step), vec![Cell::new(3, 1)]),
                "{prints}"
            );
        }
    }
}

#[test]
fn destroyed_marbles_may_be_marked() {
    let grids = grids();
    for (form, mark) in FORMS.into_iter().flat_map(|form| [-1, 4, 5].map(|mark| (form, mark))) {
        let mut struck = grids[1].clone();
        struck[2][..2].fill(mark);
        let report = check(&form(&struck));
        assert_eq!((report.found, report.step), (1, None), "{}", form(&struck));
    }
}

#[test]
fn any_text_is_safe() {
    let endless = "1 2 ".repeat(200_000);
    for text in
        ["", "[]", "[[", "12", "no prints", "-1 -1 -1", "99999999999999999999 1 1", &endless]
    {
        assert!(check(text).cells.len() <= 24);
    }
}

#[test]
fn a_lone_final_board_is_set_against_the_last_step() {
    let mut grids = grids();
    let mut last = grids.pop().unwrap();
    last[2][1] = last[2][1] % 3 + 1;
    let report = check(&FORMS[0](&last));
    assert_eq!((report.step, report.cells), (Some(grids.len()), vec![Cell::new(2, 1)]));
}

#[test]
fn a_stale_tail_is_set_against_the_regroup() {
    let solution = solution("3 2\n0 0 3\n1 0 3\n1 1 3\n1 1\n1 1\n", "21611");
    let report = solution.case().checkable().unwrap().check_prints("0 0 3\n3 0 3\n1 3 3").unwrap();
    assert_eq!(report.step, Some(2));
    let finding = "Closest: cast 1, regroup. 2 cells differ; cell 5 is 3 but should be 0.";
    assert!(report.words.en.ends_with(finding), "{}", report.words.en);
}
