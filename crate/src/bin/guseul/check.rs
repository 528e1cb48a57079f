//! `guseul check` drives the hunt.

use crate::arguments::Check;
use crate::pool::run_in_order;
use crate::program::{self, Feed, Program, is_interrupted};
use crate::terminal::{Stop, local};
use crate::verdict;
use guseul::hunt::{Execution, Hunt, Settings, Stage, Verdict};
use guseul::words;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::io;
use std::process::ExitCode;

const FOUND_FAILURE: u8 = 1;
const STOPPED_BY_USER: u8 = 130;
/// Enough to have different answers, even where an answer is one bit.
const INPUTS_TO_TRY_IN_FILES: usize = 6;

pub fn run(check: &Check) -> Result<ExitCode, Stop> {
    let name = check.command[0].to_string_lossy();
    let cannot_run = |cause: &dyn Display| {
        Stop::from(words!(
            "Cannot run {name}: {cause}",
            "{name} 명령을 실행할 수 없습니다: {cause}"
        ))
    };
    let program = Program {
        executable: which::which(&check.command[0]).map_err(|_| not_found(&name))?,
        arguments: check.command[1..].to_vec(),
        time_limit: check.timeout,
    };
    let settings = Settings {
        variant: check.inputs.variant.clone(),
        seed: check.inputs.seed,
        runs: check.runs.map(|runs| runs as usize),
        exam_style: check.inputs.exam_style,
        ..Settings::default()
    };
    program::stop_on_interrupt().map_err(|error| cannot_run(&error))?;

    let mut feed = Feed::Stdin;
    let report = loop {
        let mut hunt = Hunt::new(&settings)?;
        match drive(&mut hunt, &program, feed).map_err(|error| cannot_run(&error))? {
            Drive::Ended => break hunt.report(),
            Drive::WantsFile => feed = Feed::FileAndStdin,
            Drive::Interrupted => return Ok(ExitCode::from(STOPPED_BY_USER)),
        }
    };
    match verdict::print(&report, check.json) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if report.verdict == Verdict::Passed => Ok(ExitCode::SUCCESS),
        _ => Ok(ExitCode::from(FOUND_FAILURE)),
    }
}

fn not_found(name: &str) -> Stop {
    Stop::from(words!(
        "Cannot run “{name}”: no such executable. Give the whole command, unquoted, as in `-- python3 solution.py` or `-- ./a.out`.",
        "“{name}” 실행 파일을 찾을 수 없습니다. `-- python3 solution.py`나 `-- ./a.out`처럼 명령 전체를 따옴표 없이 적어 주세요.",
    ))
}

enum Drive {
    Ended,
    /// The program failed because it uses files, not standard input and output.
    WantsFile,
    Interrupted,
}

fn drive(hunt: &mut Hunt, program: &Program, feed: Feed) -> io::Result<Drive> {
    let bar = progress_bar();
    // A program that reads a file does the same on every input, until one is provided.
    let (mut may_read_file, mut first_run) = (feed == Feed::Stdin, None);
    let first_inputs = hunt.upcoming(INPUTS_TO_TRY_IN_FILES);
    while hunt.progress().stage != Stage::Done {
        let inputs = hunt.upcoming(usize::MAX);
        run_in_order(program, &inputs, feed, |execution| {
            may_read_file =
                may_read_file && is_alike(first_run.get_or_insert(execution.clone()), &execution);
            let others_stand = hunt.record(execution);
            let progress = hunt.progress();
            bar.set_message(local(&progress.words).to_owned());
            bar.set_length(progress.planned.max(progress.runs) as u64);
            bar.set_position(progress.runs as u64);
            others_stand
        })?;
        if is_interrupted() {
            return Ok(Drive::Interrupted);
        }
        if let Some(usual) = first_run.as_ref().filter(|_| may_read_file && hunt.has_failed()) {
            if reads_file(program, &first_inputs, usual)? {
                return Ok(Drive::WantsFile);
            }
            may_read_file = false;
        }
    }
    Ok(Drive::Ended)
}

fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:21} {wide_bar} {pos}/{len}");
    ProgressBar::no_length()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}

fn is_alike(one: &Execution, other: &Execution) -> bool {
    (one.end, &one.stdout) == (other.end, &other.stdout)
}

/// Whether a program that has only done the `usual` does something else once its input is in a file.
fn reads_file(program: &Program, inputs: &[String], usual: &Execution) -> io::Result<bool> {
    for input in inputs {
        let run = |feed| program.run(input, feed, &|| false);
        let with_file = run(Feed::FileAndStdin)?;
        if !is_alike(&with_file, usual) {
            // Prints that differ from run to run, such as a time, must not pass for that.
            return Ok(is_alike(&run(Feed::Stdin)?, usual));
        }
        if usual.end.was_stopped() {
            break;
        }
    }
    Ok(false)
}
