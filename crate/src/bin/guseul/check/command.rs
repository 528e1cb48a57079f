//! `guseul check -- COMMAND`. We cannot see which file a command opens, so that is found by trial.

use super::hunting::{drive, settings};
use super::seed::Seed;
use crate::arguments::Check;
use crate::report::Checked;
use crate::run::{CommandRunner, Pool, named_files};
use crate::terminal::{Stop, note};
use guseul::hunt::{Ending, Execution, Hunt};
use guseul::puzzles::variant_named;
use guseul::words;
use std::time::Duration;
use std::{io, path};

/// Enough to have different answers, even where an answer is one bit.
const INPUTS_TO_TRY_IN_FILES: usize = 8;

pub fn check(check: &Check) -> Result<Checked, Stop> {
    let mut words = check.command.clone();
    let name = check.command[0].to_string_lossy();
    words[0] = path::absolute(which::which(&words[0]).map_err(|_| not_found(&name))?)?.into();
    let variant = variant_named(check.variant.as_deref().unwrap_or_default())?;
    let seed = Seed::new(check, &check.command);
    let settings = settings(check, variant.id, check.inputs.exam_style, &seed);
    let mut pool = Pool::new(|| CommandRunner::new(&words))?;
    let mut hunt = Hunt::new(&settings)?;
    let first_inputs = hunt.upcoming(INPUTS_TO_TRY_IN_FILES);

    // A program that reads a file does the same on every input, until one is provided.
    let (mut first, mut is_deaf) = (None, true);
    let until_failure = |hunt: &Hunt, execution: &Execution| {
        is_deaf &= is_alike(first.get_or_insert_with(|| execution.clone()), execution);
        hunt.has_failed()
    };
    drive(&mut hunt, &mut pool, check.timeout, until_failure).map_err(Stop::running(&name))?;
    if let Some(usual) = first.filter(|_| is_deaf && hunt.has_failed()) {
        let files = named_files(&words, &usual.stderr);
        let test = FileTest { inputs: &first_inputs, usual, limit: check.timeout };
        if test.is_helped_by(&files, &mut pool).map_err(Stop::running(&name))? {
            hunt = Hunt::new(&settings)?;
        }
    }
    drive(&mut hunt, &mut pool, check.timeout, |_, _| false).map_err(Stop::running(&name))?;
    let report = hunt.report();
    seed.count(&report);
    Ok(Checked { variant, exam_style: check.inputs.exam_style, report, followed: None })
}

/// A program that has done the `usual` on every input so far.
struct FileTest<'a> {
    inputs: &'a [String],
    usual: Execution,
    limit: Duration,
}

impl FileTest<'_> {
    /// If so, the pool goes on serving the files.
    fn is_helped_by(&self, files: &[String], pool: &mut Pool<CommandRunner>) -> io::Result<bool> {
        if !self.usual.end.was_stopped() && self.first_unusual(pool)?.is_some() {
            return Ok(false);
        }
        pool.runners.iter_mut().for_each(|runner| runner.serve(files));
        if self.first_unusual(pool)?.is_some_and(|execution| execution.end == Ending::Exited) {
            return Ok(true);
        }
        pool.runners.iter_mut().try_for_each(CommandRunner::stop_serving)?;
        if !files.is_empty() && !self.usual.end.was_stopped() {
            let files = files.join(", ");
            note(&words!(
                "It does the same on every input, and names {files}. If it reads such a file and not standard input, that is the trouble: remove that line, or run `guseul check` on the source file, which provides any file.",
                "모든 입력에서 똑같이 동작하고, 코드에 {files}이(가) 나옵니다. 표준 입력 대신 그 파일을 읽는다면 그것이 원인입니다. 그 줄을 지우거나 `guseul check 소스파일`로 검사하세요. 어떤 파일이든 대신 넣어 줍니다.",
            ));
        }
        Ok(false)
    }

    fn first_unusual(&self, pool: &mut Pool<CommandRunner>) -> io::Result<Option<Execution>> {
        let mut unusual = None;
        pool.run_in_order(self.inputs, self.limit, |execution| {
            let was_stopped = execution.end.was_stopped();
            unusual = Some(execution).filter(|it| !is_alike(it, &self.usual));
            unusual.is_none() && !was_stopped
        })?;
        Ok(unusual)
    }
}

fn is_alike(one: &Execution, other: &Execution) -> bool {
    one.end == other.end && (one.end.was_stopped() || one.stdout == other.stdout)
}

fn not_found(name: &str) -> Stop {
    Stop::from(words!(
        "Cannot run “{name}”: no such executable. Give the whole command, unquoted, as in `-- python3 solution.py` or `-- ./a.out`.",
        "“{name}” 실행 파일을 찾을 수 없습니다. `-- python3 solution.py`나 `-- ./a.out`처럼 명령 전체를 따옴표 없이 적어 주세요.",
    ))
}
