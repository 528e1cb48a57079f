//! `guseul check FILE`: build it, work out its problem, hunt, and follow a failure.

use super::following::follow;
use super::hints::Hints;
use super::hunting::{drive, settings};
use super::problem::{self, Problem};
use super::seed::Seed;
use crate::arguments::Check;
use crate::languages::Source;
use crate::report::Checked;
use crate::run::{BuiltRunner, Pool};
use crate::terminal::Stop;
use guseul::hunt::Hunt;
use std::path::Path;

/// `failures` are the inputs that its earlier versions failed on, newest first.
pub fn check(path: &Path, check: &Check, failures: &[String]) -> Result<Checked, Stop> {
    let source = Source::read(path)?;
    let built = source.build()?;
    let mut pool = Pool::new(|| BuiltRunner::new(&built))?;
    let hints = Hints::new(path, &source.code);
    let problem =
        problem::identify(&mut pool, &hints, check).map_err(Stop::running(&source.name))?;
    problem.announce(&source.name);

    let seed = Seed::new(check, path);
    let mut settings = settings(check, problem.variant.id, problem.exam_style, &seed);
    settings.source = Some(source.code.clone());
    settings.first = failures.to_vec();
    let mut hunt = Hunt::new(&settings)?;
    drive(&mut hunt, &mut pool, check.timeout, |_, _| false)
        .map_err(Stop::running(&source.name))?;
    drop(pool);
    let report = hunt.report();
    seed.count(&report);

    let Problem { variant, exam_style, .. } = problem;
    let checked = Checked { variant, exam_style, report, followed: None };
    let followed = follow(&source, &checked, check.save.as_deref())?;
    Ok(Checked { followed: followed.map(|followed| (followed, source.code.clone())), ..checked })
}
