//! Each catalogue mistake, as the right rules with one phase replaced.

use crate::puzzles::blizzard::rules::line::Line;
use crate::puzzles::blizzard::rules::phases;
use crate::puzzles::blizzard::rules::phases::EXPLOSIVE_RUN;
use crate::puzzles::blizzard::rules::{Cast, Game, RIGHT, Rules, award};
use std::ops::Range;

/// An uncut line grows without end. Past about four boards' worth, we predict nothing.
pub fn longest_uncut(game: &Game) -> usize {
    game.capacity + (3 * game.capacity + 4).min(10_000)
}

pub fn rules(id: &str) -> Option<Rules> {
    // A mistaken line can hold a run of four anywhere, so every wave looks everywhere.
    let base = Rules { explode: explode_anywhere, ..RIGHT };
    Some(match id {
        "strike-scores" => Rules { strike: score_strikes_the_other_way, ..base },
        "score-reset" => Rules { strike: reset_and_strike, ..base },
        "strike-shifts" => Rules { strike: delete_nearest_first, ..base },
        "last-cell-unread" => Rules { strike: strike_without_last_cell, ..base },
        "three-explode" => {
            Rules { explode: |game| burst(game, |run, _| (run.len() >= 3).then_some(run)), ..base }
        }
        "last-run-survives" => {
            Rules { explode: spare_last_run, regroup: regroup_long_last_run, ..base }
        }
        "no-waves" => Rules {
            explode: |game| burst(game, |run, last| explosive(run).filter(|_| last.is_none())),
            ..base
        },
        "skip-after-explosion" => Rules { explode: skip_one_after_each, ..base },
        "stale-tail" => Rules { regroup: regroup_in_place, ..base },
        "last-group-lost" => Rules { regroup: regroup_without_last_run, ..base },
        "cut-short" => Rules { regroup: |game| regroup_up_to(game, game.capacity - 2), ..base },
        "no-cut" => Rules { regroup: |game| regroup_up_to(game, longest_uncut(game) + 2), ..base },
        _ => return None,
    })
}

fn score_strikes_the_other_way(game: &mut Game, cast: Cast) {
    game.struck_marbles_score ^= true;
    game.strike(cast);
    game.struck_marbles_score ^= true;
}

fn reset_and_strike(game: &mut Game, cast: Cast) {
    game.points = [0; 3];
    game.strike(cast);
}

fn delete_nearest_first(game: &mut Game, cast: Cast) {
    for (deleted, index) in cast.targets().enumerate() {
        game.hit(index + deleted);
    }
}

fn strike_without_last_cell(game: &mut Game, cast: Cast) {
    game.line.remove(game.capacity - 1..game.capacity);
    game.strike(cast);
}

fn explode_anywhere(game: &mut Game) -> bool {
    game.line.unsettle();
    game.explode()
}

fn explosive(run: Range<usize>) -> Option<Range<usize>> {
    (run.len() >= EXPLOSIVE_RUN).then_some(run)
}

/// A wave in which `choose` says what explodes of each run, given where the last explosion ended.
fn burst(
    game: &mut Game,
    choose: impl Fn(Range<usize>, Option<usize>) -> Option<Range<usize>>,
) -> bool {
    let mut last_end = None;
    game.line.unsettled = 0..0;
    for (run, marble) in game.line.runs().collect::<Vec<_>>() {
        if let Some(chosen) = choose(run, last_end) {
            last_end = Some(chosen.end);
            game.line.remove(chosen.clone());
            award(&mut game.points, chosen, marble);
        }
    }
    last_end.is_some()
}

fn spare_last_run(game: &mut Game) -> bool {
    let end = game.line.marbles().len();
    burst(game, |run, _| explosive(run).filter(|run| run.end < end))
}

/// The right regroup counts no further than three.
fn regroup_long_last_run(game: &mut Game) {
    let last_run = game.line.runs().last().map_or(0, |(run, _)| run.len());
    let runs = game.line.runs().count();
    game.regroup();
    if runs > 0 && 2 * runs <= game.capacity {
        game.line.cells[2 * runs - 2] = last_run.min(u8::MAX.into()) as u8;
    }
}

fn skip_one_after_each(game: &mut Game) -> bool {
    burst(game, |run, last_end| {
        explosive(run.start + usize::from(last_end == Some(run.start))..run.end)
    })
}

fn regroup_up_to(game: &mut Game, capacity: usize) {
    phases::regroup(&game.line, &mut game.spare, capacity);
    std::mem::swap(&mut game.line, &mut game.spare);
}

fn regroup_in_place(game: &mut Game) {
    game.regroup();
    let (pairs, old) = (game.line.marbles(), game.spare.marbles());
    game.line = Line::new([pairs, old.get(pairs.len()..).unwrap_or_default()].concat());
}

fn regroup_without_last_run(game: &mut Game) {
    let last_run = game.line.runs().last().map_or(0, |(run, _)| run.start);
    game.line.cut(last_run);
    game.regroup();
}
