//! `guseul check FILE`: build it, hunt, and follow a failure.

use super::following::follow;
use super::hunting::{drive, settings};
use super::problem::announce;
use super::seed::Seed;
use crate::arguments::Check;
use crate::languages::Source;
use crate::report::Checked;
use crate::run::{BuiltRunner, Pool};
use crate::terminal::Stop;
use guseul::hunt::{Hunt, Settings};
use std::path::Path;

/// `failures` are the inputs that its earlier versions failed on, newest first.
pub fn check(path: &Path, check: &Check, failures: &[String]) -> Result<Checked, Stop> {
    let source = Source::read(path)?;
    let built = source.build()?;
    let mut pool = Pool::new(|| BuiltRunner::new(&built))?;
    let seed = Seed::new(check, path);
    let whole_path = std::path::absolute(path)?;
    let settings = Settings {
        finds_variant: check.variant.is_none(),
        finds_style: !check.inputs.exam_style,
        first: failures.to_vec(),
        source: Some(source.code.clone()),
        names: whole_path.iter().rev().take(2).map(|name| name.to_string_lossy().into()).collect(),
        ..settings(check, &seed)
    };
    let mut hunt = Hunt::new(&settings)?;
    drive(&mut hunt, &mut pool, check.timeout, |_, _| false)
        .map_err(Stop::running(&source.name))?;
    drop(pool);
    let report = hunt.report();
    seed.count(&report);
    announce(&source.name, &report, &settings);

    let checked = Checked { report, followed: None };
    let followed = follow(&source, &checked, check.save.as_deref())?;
    Ok(Checked { followed: followed.map(|followed| (followed, source.code.clone())), ..checked })
}
