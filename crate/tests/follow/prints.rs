//! Debug prints, in the forms that people use, set against the right run.

use crate::solution;
use guseul::base::grid::Cell;
use guseul::base::spiral::Spiral;
use guseul::follow::{Followed, follow_prints};

const GAME: &str = "5 2\n0 0 0 0 0\n3 3 3 2 1\n1 1 0 2 3\n3 2 2 1 3\n3 1 1 1 2\n3 2\n2 2\n";

type Grid = Vec<Vec<i32>>;
type Form = fn(&Grid) -> String;

fn grids() -> Vec<Grid> {
    let solution = solution(GAME, "21611");
    let row = |row: &str| row.split(' ').map(|cell| cell.parse().unwrap()).collect();
    let run = solution.run();
    (0..run.steps()).map(|step| run.frame(step).board.lines().map(row).collect()).collect()
}

fn follow(input: &str, variant: &str, prints: &str) -> Followed {
    follow_prints(solution(input, variant).case(), prints).unwrap()
}

fn check(prints: &str) -> Followed {
    follow(GAME, "21611", prints)
}

fn wrong_cells(followed: &Followed) -> Vec<Cell> {
    followed.parting.as_ref().map_or(Vec::new(), |parting| parting.cells.clone())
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

const FORMS: [Form; 15] = [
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
    |grid| format!("7 {:?}", trimmed(&unrolled(grid)[1..])),
    |grid| format!("{:?}\n[0, 0, 4, 0]", trimmed(&unrolled(grid)[1..])),
    |grid| {
        format!(
            "0 0 0 0 0 0 0\n{}\n0 0 0 0 0 0 0",
            rows(grid, |row| format!("0 {}0", padded(row, 1)))
        )
    },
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
fn right_prints_agree_in_every_form() {
    let grids = grids();
    for (form, label) in FORMS.into_iter().flat_map(|form| LABELS.map(|label| (form, label))) {
        for shark in [0, -1, 4, 5] {
            let prints = printed(&grids, form, label, shark);
            let Followed { agrees_to_end, words, .. } = check(&prints);
            assert!(agrees_to_end, "{prints}\n{}", words.en);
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
            let followed = check(&prints);
            assert_eq!(
                wrong_cells(&followed),
                [Cell::new(3, 1)],
                "{prints}\n{}",
                followed.words.en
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
        let Followed { parting, playback, words, .. } = check(&form(&struck));
        assert!(parting.is_none() && playback.is_some(), "{}\n{}", form(&struck), words.en);
    }
}

#[test]
fn a_printed_four_is_told_as_a_four() {
    let mut grids = grids();
    let regroup = (0..).find(|&it| solution(GAME, "21611").run().frame(it).phase == "regroup");
    grids.truncate(regroup.unwrap() + 1);
    grids.last_mut().unwrap()[2][1] = 4;
    let words = check(&printed(&grids, FORMS[0], LABELS[1], 0)).words.en;
    assert!(words.contains("has a 4 in cell 1"), "{words}");
}

#[test]
fn swapped_directions_are_put_down_to_the_strike() {
    let rng = &mut guseul::base::random::Rng::with_seed(1);
    let mut told = 0;
    for _ in 0..60 {
        let mut grid: Grid = vec![vec![0; 7]; 7];
        for number in 1..49 {
            let cell = Spiral { side: 7 }.cell(number);
            grid[cell.row as usize][cell.column as usize] = rng.i32(1..=3);
        }
        let game = |aim| format!("7 2\n{}\n{aim} 2\n1 1\n", FORMS[0](&grid));
        let swapped = solution(&game(4), "21611");
        let frames = (0..swapped.run().steps()).map(|step| swapped.run().frame(step));
        let prints: Vec<_> = frames.skip(1).map(|frame| frame.board).collect();
        let words = follow(&game(3), "21611", &prints.join("\n\n")).words.en;
        told += usize::from(words.starts_with("In cast 1, after the strike, the print on line 1 "));
    }
    assert_eq!(told, 60);
}

#[test]
fn text_with_no_marbles_is_said_to_have_none() {
    let endless = "1 2 ".repeat(200_000);
    for text in
        ["", "[]", "[[", "12", "no prints", "-1 -1 -1", "99999999999999999999 1 1", &endless]
    {
        for followed in [check(text), follow(ESCAPE, "13460", text)] {
            assert!(
                followed.words.en.starts_with("No marbles were found"),
                "{}",
                followed.words.en
            );
        }
    }
}

#[test]
fn a_lone_final_board_is_set_against_the_last_step() {
    let mut last = grids().pop().unwrap();
    last[2][1] = last[2][1] % 3 + 1;
    assert_eq!(wrong_cells(&check(&FORMS[0](&last))), [Cell::new(2, 1)]);
}

#[test]
fn a_stale_tail_is_set_against_the_regroup() {
    let input = "3 2\n0 0 3\n1 0 3\n1 1 3\n1 1\n1 1\n";
    assert_eq!(
        follow(input, "21611", "0 0 3\n3 0 3\n1 3 3").words.en,
        "In cast 1, after the regroup, the print on line 1 has a 3 in cell 5, which should be empty."
    );
}

const ESCAPE: &str = "6 7\n#######\n#.B.R.#\n#.#...#\n#...#.#\n#O#...#\n#######\n";

#[test]
fn positions_are_checked_tilt_by_tilt() {
    let right = [[1, 4, 1, 2], [2, 4, 1, 2], [1, 2, 1, 1], [1, 5, 1, 4], [2, 3, 1, 1]];
    let forms: [fn([i32; 4]) -> String; 4] = [
        |it| padded(&it, 1),
        |it| format!("{it:?} 3"),
        |[a, b, c, d]| format!("red: ({a}, {b}) blue: ({c}, {d})"),
        |[a, b, c, d]| format!("{d} {c} {b} {a}"),
    ];
    for form in forms {
        let followed = follow(ESCAPE, "13460", &right.map(form).join("\n"));
        assert_eq!(followed.words.en, "All 5 positions that it takes up agree with the rules.");
        let mut wrong = right;
        wrong[3] = [1, 5, 1, 5];
        let words = follow(ESCAPE, "13460", &wrong.map(form).join("\n")).words.en;
        assert!(
            words.starts_with("Tilting right from here, you put blue at row 2, column 6"),
            "{words}"
        );
    }
}

#[test]
fn a_wrong_first_position_is_told_as_the_start() {
    let prints = "1 4 3 3\n1 4 1 2\n2 4 1 2\n1 2 1 1\n1 5 1 4\n2 3 1 1";
    let words = follow(ESCAPE, "13460", prints).words.en;
    assert!(words.starts_with("Your search starts with blue in the wrong place"), "{words}");
}
