//! `guseul check` drives the hunt on all cores; `guseul gen` writes its first inputs to files.

use crate::arguments::{Check, Inputs};
use crate::program::{Feed, INTERRUPTED, Program};
use crate::terminal::{Stop, local, say};
use crate::verdict;
use guseul::hunt::{self, Ending, Execution, Hunt, Settings, Stage, Verdict};
use guseul::puzzle::Variant;
use guseul::words;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{fs, io, thread};

const FOUND_FAILURE: u8 = 1;
const STOPPED_BY_USER: u8 = 130;

pub fn write_cases(inputs: &Inputs, folder: &Path, count: usize) -> Result<ExitCode, Stop> {
    fs::create_dir_all(folder).map_err(Stop::at(folder.display()))?;
    let mut written = 0;
    for case in hunt::test_cases(Variant::named(&inputs.variant)?, inputs.seed, inputs.exam_style)
        .take(count)
    {
        for (extension, text) in [("in", case.input), ("out", case.output)] {
            let file = folder.join(format!("{}.{extension}", case.name));
            fs::write(&file, text).map_err(Stop::at(file.display()))?;
        }
        written += 1;
    }
    let folder = folder.display();
    say(local(&words!(
        "Wrote {written} cases to {folder}.",
        "{folder}에 케이스 {written}개를 썼습니다."
    )));
    Ok(ExitCode::SUCCESS)
}

pub fn run(check: &Check) -> Result<ExitCode, Stop> {
    let name = check.command[0].to_string_lossy();
    let executable = which::which(&check.command[0])
        .map_err(|error| Stop::Because(format!("cannot run {name}: {error}")))?;
    let program =
        Program { executable, arguments: check.command[1..].to_vec(), time_limit: check.timeout };
    let Inputs { variant, seed, exam_style } = &check.inputs;
    let runs = check.runs.map(|runs| runs as usize);
    let settings = Settings {
        variant: variant.clone(),
        seed: *seed,
        runs,
        exam_style: *exam_style,
        first: Vec::new(),
    };
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
        .map_err(|error| Stop::Because(error.to_string()))?;

    let failed_to_run = || Stop::at(format!("cannot run {name}"));
    let mut hunt = Hunt::new(&settings)?;
    if drive(&mut hunt, &program, Feed::Stdin).map_err(failed_to_run())? == Drive::WantsFile {
        hunt = Hunt::new(&settings)?;
        drive(&mut hunt, &program, Feed::FileAndStdin).map_err(failed_to_run())?;
    }
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Ok(ExitCode::from(STOPPED_BY_USER));
    }
    let report = hunt.report();
    verdict::print(&report, check.json).or_else(|error| {
        if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
    })?;
    Ok(if report.verdict == Verdict::Passed {
        ExitCode::SUCCESS
    } else {
        ExitCode::from(FOUND_FAILURE)
    })
}

#[derive(PartialEq, Eq)]
enum Drive {
    Ended,
    /// The program failed because it reads a file, not standard input.
    WantsFile,
}

fn drive(hunt: &mut Hunt, program: &Program, feed: Feed) -> io::Result<Drive> {
    let style = ProgressStyle::with_template("{msg:21} {wide_bar} {pos}/{len}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(hunt.progress().planned as u64)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear);
    while hunt.progress().stage != Stage::Done && !INTERRUPTED.load(Ordering::Relaxed) {
        let mut first_failure = None;
        run_in_order(program, &hunt.upcoming(usize::MAX), feed, |input, execution| {
            let (was_probing, seen) = (
                hunt.progress().stage == Stage::Probing,
                (execution.end, execution.stdout.clone()),
            );
            let goes_on = hunt.record(execution);
            let progress = hunt.progress();
            if was_probing && hunt.has_failed() {
                first_failure = Some((input.to_owned(), seen));
            }
            bar.set_message(local(&progress.words).to_owned());
            bar.set_length(progress.planned.max(progress.runs) as u64);
            bar.set_position(progress.runs as u64);
            goes_on
        })?;
        if let Some((input, seen)) = first_failure
            && feed == Feed::Stdin
            && reads_file(program, &input, &seen)?
        {
            return Ok(Drive::WantsFile);
        }
    }
    Ok(Drive::Ended)
}

/// Whether the program does something else when the input is in a file, and then ignores stdin.
fn reads_file(program: &Program, input: &str, on_stdin: &(Ending, String)) -> io::Result<bool> {
    let with_both = program.run(input, Feed::FileAndStdin, &INTERRUPTED)?;
    let differs = with_both.end == Ending::Exited
        && (on_stdin.0 != Ending::Exited || with_both.stdout != on_stdin.1);
    Ok(differs && program.run(input, Feed::File, &INTERRUPTED)?.stdout == with_both.stdout)
}

/// Runs the inputs on all cores, and hands the results to `take` in order, until it says to stop.
fn run_in_order(
    program: &Program,
    inputs: &[String],
    feed: Feed,
    mut take: impl FnMut(&str, Execution) -> bool,
) -> io::Result<()> {
    let (next, is_unwanted) = (AtomicUsize::new(0), AtomicBool::new(false));
    let (senders, results): (Vec<_>, Vec<_>) = inputs.iter().map(|_| mpsc::channel()).unzip();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                let jobs = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                jobs.take_while(|&job| job < inputs.len() && !is_unwanted.load(Ordering::Relaxed))
                    .try_for_each(|job| {
                        senders[job].send(program.run(&inputs[job], feed, &is_unwanted))
                    })
            });
        }
        let mut in_order = inputs.iter().zip(&results);
        let outcome = loop {
            let Some((input, Ok(result))) =
                in_order.next().map(|(input, result)| (input, result.recv()))
            else {
                break Ok(());
            };
            match result
                .map(|execution| !INTERRUPTED.load(Ordering::Relaxed) && take(input, execution))
            {
                Ok(true) => {}
                stopped => break stopped.map(drop),
            }
        };
        is_unwanted.store(true, Ordering::Relaxed);
        outcome
    })
}
