//! The regroup, on the board and in the array, and its seams with the steps on either side.

use super::{examples, game, pictured, view, written};
use guseul::puzzle::run::Run;
use guseul::scene::{Item, Point, Shape, View};
use guseul::{Options, Solution};

/// Right games and mistaken ones: with overflow, with a tail left behind, and with a long run.
fn games() -> Vec<Solution> {
    let (full, casts) = ("123123112312312233", ["1 1", "2 2"]);
    let mut games = examples("blizzard", &Options::default());
    games.extend([
        game(3, "12311323", &["1 0", "2 1"], None),
        game(5, "111222333111222", &casts, Some("stale-tail")),
        game(5, "1122213", &casts, Some("last-group-lost")),
        game(5, full, &casts, Some("no-cut")),
        game(5, full, &casts, Some("cut-short")),
        game(5, "11221213333333", &["3 1"], Some("last-run-survives")),
    ]);
    games
}

fn each_regroup(check: impl Fn(&dyn Run, usize)) {
    for solution in games() {
        let run = solution.run();
        let regroups = (0..run.steps()).filter(|&index| run.frame(index).phase == "regroup");
        regroups.for_each(|index| check(run, index));
    }
}

fn times() -> impl Iterator<Item = f32> {
    (0..=200).map(|tick| tick as f32 / 200.0)
}

/// An array that has room for every marble.
fn wide() -> View {
    View { width: 4000.0, height: 80.0, ..view(true) }
}

fn marbles(run: &dyn Run, index: usize, time: f32, view: &View) -> Vec<(Point, f32, char)> {
    let marble = |item: Item| match item.shape {
        Shape::Marble { centre, radius, sign } => Some((centre, radius, sign)),
        _ => None,
    };
    run.scene(index, time, view).items.into_iter().filter_map(marble).collect()
}

/// The array's marbles from the left, each with its x: those on the shelf, and those in the cells.
fn rows(run: &dyn Run, index: usize, time: f32) -> [Vec<(f32, char)>; 2] {
    let mut rows = [Vec::new(), Vec::new()];
    for (centre, _, sign) in marbles(run, index, time, &wide()) {
        rows[usize::from(centre.y > 20.0)].push((centre.x, sign));
    }
    rows
}

#[test]
fn at_rest_each_run_stands_over_its_pair() {
    for solution in examples("blizzard", &Options::default()) {
        let run = solution.run();
        for index in (0..run.steps()).filter(|&index| run.frame(index).phase == "regroup") {
            let ([shelf, line], [_, before]) = (rows(run, index, 1.0), rows(run, index - 1, 1.0));
            assert!(shelf.iter().map(|it| it.1).eq(before.iter().map(|it| it.1)));
            for (run, pair) in shelf.chunk_by(|one, next| one.1 == next.1).zip(line.chunks(2)) {
                assert_eq!((pair[0].1.to_digit(10), pair[1].1), (Some(run.len() as u32), run[0].1));
                let (first, last) = (run[0].0, run[run.len() - 1].0);
                assert!((first + last - pair[0].0 - pair[1].0).abs() < 0.01);
            }
        }
    }
}

#[test]
fn nothing_moves_sideways_once_the_runs_are_on_the_shelf() {
    each_regroup(|run, index| {
        let [runs, pairs] = rows(run, index, 0.6);
        for time in times().filter(|&time| time >= 0.22) {
            let [shelf, line] = rows(run, index, time);
            assert_eq!(shelf, runs);
            assert!(line.iter().all(|marble| pairs.contains(marble)), "at {time}");
        }
    });
}

#[test]
fn no_two_marbles_overlap() {
    let numbered = View { numbers: true, ..view(false) };
    each_regroup(|run, index| {
        // While the line is lifted, it may peel off old marbles that a mistake leaves in it.
        for (view, from) in [(view(false), 0.0), (numbered.clone(), 0.0), (wide(), 0.07)] {
            for time in times().filter(|&time| time >= from) {
                let marbles = marbles(run, index, time, &view);
                for (at, &(one, radius, _)) in marbles.iter().enumerate() {
                    let is_clear = |&(other, its, _): &(Point, f32, char)| {
                        (one - other).length() >= radius + its
                    };
                    assert!(marbles[..at].iter().all(is_clear), "step {index} at {time}");
                }
            }
        }
    });
}

#[test]
fn the_board_is_filled_in_place_after_the_pairs_are_shown() {
    each_regroup(|run, index| {
        let seats = |time| marbles(run, index, time, &view(false)).into_iter().map(|it| it.0);
        let known: Vec<_> = seats(0.0).chain(seats(1.0)).collect();
        let (before, pairs) = (written(&run.frame(index - 1).board), rows(run, index, 0.6));
        for time in times() {
            assert!(seats(time).all(|seat| known.contains(&seat)));
            if time < 0.6 && rows(run, index, time) != pairs {
                assert_eq!(pictured(run, index, time), before);
            }
        }
        assert_eq!(pictured(run, index, 1.0), written(&run.frame(index).board));
    });
}

#[test]
fn overflow_at_rest_is_in_sight_on_a_phone() {
    let solution = game(7, &"123".repeat(10), &["1 0"], None);
    let phone = View { width: 320.0, height: 76.0, ..view(true) };
    let scene = solution.run().scene(2, 1.0, &phone);
    let texts = scene.items.into_iter().filter_map(|item| match item.shape {
        Shape::Text { centre, text, .. } if (30.0..290.0).contains(&centre.x) => Some(text),
        _ => None,
    });
    // The last cell's number, and then the outlines of the first pair that was lost.
    assert!(texts.collect::<Vec<_>>().join(" ").contains("47 48 1 1"));
}

#[test]
fn every_step_begins_with_the_picture_that_the_last_ended_on() {
    let phone = View { width: 320.0, height: 76.0, ..view(true) };
    let crowded = View { width: 70.0, height: 70.0, ..view(false) };
    for solution in games() {
        let run = solution.run();
        for view in [view(false), crowded.clone(), phone.clone(), wide()] {
            let picture = |index, time| {
                let items = run.scene(index, time, &view).items.into_iter();
                let mut items: Vec<_> = items.map(|item| format!("{item:.2?}")).collect();
                items.sort();
                // A marble that a mistake leaves in its cell is lifted too, so it starts twice.
                items.dedup();
                items
            };
            for index in 1..run.steps() {
                let (end, start) = (picture(index - 1, 1.0), picture(index, 0.0));
                let change = end.iter().zip(&start).find(|(end, start)| end != start);
                assert_eq!((change, end.len()), (None, start.len()), "step {index}");
            }
        }
    }
}
