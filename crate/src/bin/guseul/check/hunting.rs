//! Drives the hunt, with a bar that shows how far it is.

use super::seed::Seed;
use crate::arguments::Check;
use crate::run::{Pool, Runner};
use crate::terminal::local;
use guseul::hunt::{Execution, Hunt, Settings, Stage};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io;
use std::time::Duration;

pub fn settings(check: &Check, seed: &Seed) -> Settings {
    Settings {
        variant: check.variant.clone(),
        seed: seed.value,
        runs: check.runs.map(|runs| runs as usize),
        exam_style: check.inputs.exam_style,
        ..Settings::default()
    }
}

/// Runs the hunt to its end, or until `pauses` says so of a result that it has just taken.
pub fn drive(
    hunt: &mut Hunt,
    pool: &mut Pool<impl Runner>,
    limit: Duration,
    mut pauses: impl FnMut(&Hunt, &Execution) -> bool,
) -> io::Result<()> {
    let bar = progress_bar();
    let mut is_paused = false;
    while !is_paused && hunt.progress().stage != Stage::Done {
        pool.run_in_order(&hunt.upcoming(usize::MAX), hunt.time_limit(limit), |execution| {
            let others_stand = hunt.record(execution.clone());
            is_paused = pauses(hunt, &execution);
            let progress = hunt.progress();
            bar.set_message(local(&progress.words).to_owned());
            bar.set_length(progress.planned.max(progress.runs) as u64);
            bar.set_position(progress.runs as u64);
            others_stand && !is_paused
        })?;
    }
    Ok(())
}

fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:21} {wide_bar} {pos}/{len}");
    ProgressBar::no_length()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
