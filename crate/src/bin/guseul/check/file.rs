//! `guseul check FILE`: build it, work out its problem, hunt, and follow a failure.

use super::following::follow;
use super::hints::Hints;
use super::hunting::{drive, settings};
use super::problem::{self, Problem};
use crate::arguments::Check;
use crate::languages::Source;
use crate::report::Outcome;
use crate::run::{BuiltRunner, Pool};
use crate::terminal::Stop;
use guseul::hunt::Hunt;
use std::path::Path;

/// What the checks of a file's earlier versions found.
#[derive(Default)]
pub struct Earlier {
    /// The inputs that failed, newest first.
    pub failures: Vec<String>,
    pub passes: u64,
}

pub fn check(path: &Path, check: &Check, earlier: &Earlier) -> Result<Outcome, Stop> {
    let source = Source::read(path)?;
    let built = source.build()?;
    let mut pool = Pool::new(|| BuiltRunner::new(&built))?;
    let hints = Hints::new(path, &source.code);
    let problem =
        problem::identify(&mut pool, &hints, check).map_err(Stop::running(&source.name))?;
    problem.announce(&source.name);

    let mut settings = settings(check, problem.variant.id, problem.exam_style);
    settings.source = Some(source.code.clone());
    settings.first = earlier.failures.clone();
    settings.seed = settings.seed.wrapping_add(earlier.passes);
    let mut hunt = Hunt::new(&settings)?;
    drive(&mut hunt, &mut pool, check.timeout, |_, _| false)
        .map_err(Stop::running(&source.name))?;
    drop(pool);

    let Problem { variant, exam_style, .. } = problem;
    let outcome = Outcome { variant, exam_style, report: hunt.report(), followed: None };
    let followed = follow(&source, &outcome, check.save.as_deref())?;
    Ok(Outcome { followed: followed.map(|followed| (followed, source.code.clone())), ..outcome })
}
