//! `guseul check`: of one source file, of several, at each save, or of any command.

mod command;
mod file;
mod following;
mod hunting;
mod problem;
mod seed;
mod watch;

use crate::arguments::Check;
use crate::report::{self, Checked};
use crate::run;
use crate::terminal::{BAD_INPUT, Stop, say};
use guseul::base::words::fixed;
use guseul::hunt::Verdict;
use std::io::ErrorKind;
use std::process::ExitCode;

const FOUND_FAILURE: u8 = 1;

pub fn run(check: &Check) -> Result<ExitCode, Stop> {
    run::stop_on_interrupt()?;
    if let Some(file) = &check.save {
        if check.files.len() > 1 {
            return Err(fixed(
                "--save takes one program.",
                "--save는 파일 하나에만 쓸 수 있습니다.",
            )
            .into());
        }
        following::refuse_to_overwrite(file)?;
    }
    if check.watch {
        return watch::watch(check);
    }
    let (status, printed) = match &check.files[..] {
        [] | [_] => {
            let checked = match check.files.first() {
                Some(path) => file::check(path, check, &[])?,
                None => command::check(check)?,
            };
            (status(&checked), report::print(&checked, check.json))
        }
        paths => {
            let mut rows = Vec::new();
            for path in paths {
                let checked = file::check(path, check, &[]);
                if run::is_interrupted() {
                    return Err(Stop::Io(ErrorKind::Interrupted.into()));
                }
                checked.as_ref().err().into_iter().for_each(|it| say(&format!("error: {it}")));
                rows.push((path.display().to_string(), checked));
            }
            let statuses = rows.iter().map(|(_, it)| it.as_ref().map_or(BAD_INPUT, status));
            (statuses.max().unwrap_or_default(), report::print_table(&rows, check.json))
        }
    };
    match printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(status)),
    }
}

fn status(checked: &Checked) -> u8 {
    if checked.report.verdict == Verdict::Passed { 0 } else { FOUND_FAILURE }
}
