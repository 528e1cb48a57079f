//! Scenes are plain data, so what the animation promises can be checked without a canvas.
#![allow(clippy::unwrap_used)]

mod outlines;
mod regroup;

use guseul::base::grid::Cell;
use guseul::base::spiral::Spiral;
use guseul::puzzle::options::{Contrast, Strategy};
use guseul::puzzle::run::{Run, Spot};
use guseul::scene::{Point, Shape, View};
use guseul::{Options, PUZZLES, Solution};

const TIMES: [f32; 9] = [0.0, 0.1, 0.25, 0.4, 0.5, 0.6, 0.75, 0.9, 1.0];

fn view(diagram: bool) -> View {
    View { diagram, width: 640.0, height: if diagram { 200.0 } else { 480.0 }, ..View::default() }
}

fn examples(puzzle: &str, options: &Options) -> Vec<Solution> {
    let examples = PUZZLES.iter().find(|known| known.id == puzzle).unwrap().examples;
    examples
        .iter()
        .map(|example| Solution::new(example.text.into(), options.clone()).unwrap())
        .collect()
}

/// A Blizzard game whose `line` is written as digits, cell 1 first.
fn game(side: i32, line: &str, casts: &[&str], mistake: Option<&str>) -> Solution {
    let spiral = Spiral { side };
    let sign = |cell| format!("0{line}").chars().nth(spiral.number(cell)).unwrap_or('0');
    let row = |row| (0..side).flat_map(move |column| [sign(Cell::new(row, column)), ' ']);
    let rows: String = (0..side).flat_map(|index| row(index).chain(['\n'])).collect();
    let text = format!("{side} {}\n{rows}{}\n", casts.len(), casts.join("\n"));
    let contrast = mistake.map(|id| Contrast { mistake: id.into(), form: 0, mistaken: true });
    Solution::new(text, Options { contrast, ..Options::default() }).unwrap()
}

fn marbles(run: &dyn Run, index: usize, time: f32) -> Vec<(Point, f32, char)> {
    let shapes = run.scene(index, time, &view(false)).items.into_iter().map(|item| item.shape);
    shapes
        .filter_map(|shape| {
            if let Shape::Marble { centre, radius, sign } = shape {
                Some((centre, radius, sign))
            } else {
                None
            }
        })
        .collect()
}

fn cell_under(run: &dyn Run, index: usize, pixel: Point) -> Option<Cell> {
    if let Spot::Cell(cell) = run.spot(index, &view(false), pixel)? { Some(cell) } else { None }
}

/// The marbles of a picture as (row, column, sign), in reading order.
fn pictured(run: &dyn Run, index: usize, time: f32) -> Vec<(i32, i32, char)> {
    let place = |(centre, _, sign)| {
        cell_under(run, index, centre).map(|Cell { row, column }| (row, column, sign)).unwrap()
    };
    let mut marbles: Vec<_> = marbles(run, index, time).into_iter().map(place).collect();
    marbles.sort_unstable();
    marbles
}

fn written(board: &str) -> Vec<(i32, i32, char)> {
    let cells = (0..).zip(board.lines()).flat_map(|(row, line)| {
        (0..)
            .zip(line.chars().filter(|&sign| sign != ' '))
            .map(move |(column, sign)| (row, column, sign))
    });
    cells.filter(|(_, _, sign)| !"#.O0".contains(*sign)).collect()
}

#[test]
fn a_step_starts_on_the_board_before_it_and_ends_on_its_own() {
    for solution in
        ["escape", "blizzard"].into_iter().flat_map(|puzzle| examples(puzzle, &Options::default()))
    {
        let run = solution.run();
        for index in 0..run.steps() {
            assert_eq!(
                pictured(run, index, 0.0),
                written(&run.frame(index.saturating_sub(1)).board)
            );
            assert_eq!(pictured(run, index, 1.0), written(&run.frame(index).board));
        }
    }
}

#[test]
fn writing_back_ends_on_the_board_that_the_cast_leaves() {
    let options = Options { chapter: Some("write-back".into()), ..Options::default() };
    let games = examples("blizzard", &Options::default());
    for (chapter, game) in examples("blizzard", &options).iter().zip(&games) {
        let (run, game) = (chapter.run(), game.run());
        for index in 0..run.steps() {
            assert_eq!(pictured(run, index, 1.0), written(&run.frame(index).board));
        }
        let board = run.frame(run.steps() - 1).board;
        let mut frames = (0..game.steps()).map(|index| game.frame(index));
        assert!(frames.any(|frame| frame.phase == "regroup" && frame.board == board));
    }
}

#[test]
fn sliding_marbles_keep_to_the_track() {
    let solution = &examples("blizzard", &Options::default())[0];
    let run = solution.run();
    let slide = (0..run.steps()).find(|&index| run.frame(index).phase == "slide").unwrap();
    let side = solution.case().size().rows;
    let spiral = Spiral { side };
    let numbers = |time| -> Vec<_> {
        marbles(run, slide, time)
            .iter()
            .map(|marble| spiral.number(cell_under(run, slide, marble.0).unwrap()))
            .collect()
    };
    for tick in 0..100 {
        let (now, next) = (numbers(tick as f32 / 100.0), numbers((tick + 1) as f32 / 100.0));
        // Across a wall, the number would jump by a whole ring.
        assert!(now.iter().zip(&next).all(|(now, next)| now == next || *now == next + 1));
    }
}

#[test]
fn an_explosion_at_rest_shows_what_went() {
    let solution = &examples("blizzard", &Options::default())[0];
    let items = solution.run().scene(3, 1.0, &view(false)).items.into_iter();
    let texts = items.filter_map(|item| match item.shape {
        Shape::Text { text, .. } => Some(text),
        _ => None,
    });
    assert_eq!(texts.collect::<Vec<_>>(), ["1", "1", "1", "1", "+4"]);
}

#[test]
fn a_search_shows_its_current_node_however_short_the_picture() {
    let options = Options { search: Some(Strategy::Breadth), ..Options::default() };
    let solution = &examples("escape", &options)[0];
    let run = solution.run();
    for (index, height) in (0..run.steps()).zip([60.0, 100.0, 130.0].into_iter().cycle()) {
        let items = run.scene(index, 1.0, &View { height, ..view(true) }).items;
        let is_ringed = items.iter().any(|item| {
            matches!(item.shape, Shape::Ring { centre, radius, .. } if radius > 10.0 && centre.y < height)
        });
        assert!(is_ringed, "step {index} in {height} pixels");
    }
}

#[test]
fn rolling_marbles_never_pass_through_each_other() {
    for solution in examples("escape", &Options::default()) {
        let run = solution.run();
        for (index, tick) in
            (0..run.steps()).flat_map(|index| (0..=50).map(move |tick| (index, tick)))
        {
            if let [(red, radius, _), (blue, other, _)] =
                marbles(run, index, tick as f32 / 50.0)[..]
            {
                assert!((red - blue).length() > 0.9 * radius.min(other) * 2.0 || radius != other);
            }
        }
    }
}

#[test]
fn every_picture_is_finite_at_any_time_and_size() {
    let searches = [Strategy::Breadth, Strategy::Depth].map(|strategy| {
        examples("escape", &Options { search: Some(strategy), ..Options::default() })
    });
    let runs = PUZZLES.iter().map(|puzzle| examples(puzzle.id, &Options::default()));
    let chapters = ["snail", "unroll", "write-back"].map(|chapter| {
        examples("blizzard", &Options { chapter: Some(chapter.into()), ..Options::default() })
    });
    for solution in runs.chain(searches).chain(chapters).flatten() {
        let run = solution.run();
        let tiny = |diagram| View {
            width: 1.0,
            height: 1.0,
            numbers: true,
            pointed: Some(Cell::new(-5, 99)),
            ..view(diagram)
        };
        for index in (0..run.steps()).step_by(run.steps() / 8 + 1) {
            for (time, view) in TIMES
                .into_iter()
                .zip([view(false), view(true), tiny(false), tiny(true)].iter().cycle())
            {
                let picture = format!("{:?}", run.scene(index, time, view));
                assert!(
                    picture.len() > 100 && !picture.contains("NaN") && !picture.contains("inf"),
                    "step {index} at {time}"
                );
            }
        }
    }
}

#[test]
fn a_plain_board_lies_still_while_its_marbles_roll() {
    let solution = &examples("escape", &Options::default())[0];
    let patches = |plain, time| -> Vec<_> {
        let scene = solution.run().scene(1, time, &View { plain, ..view(false) });
        scene.items.into_iter().filter(|item| matches!(item.shape, Shape::Patches { .. })).collect()
    };
    assert_ne!(patches(false, 0.5), patches(false, 1.0));
    assert_eq!(patches(true, 0.5), patches(true, 1.0));
}
