//! `--watch` checks a file again at each save: first on the inputs that failed, and after a pass
//! on new ones.

use super::file;
use crate::arguments::Check;
use crate::report;
use crate::run::is_interrupted;
use crate::terminal::{Stop, either, say};
use std::io::ErrorKind;
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, thread};

/// Reading a few small files this often is nothing, and works for every editor and file system.
const INTERVAL: Duration = Duration::from_millis(150);

pub fn watch(check: &Check) -> Result<ExitCode, Stop> {
    let mut watched = Vec::new();
    for path in &check.files {
        let bytes = fs::read(path).map_err(Stop::at(path.display()))?;
        watched.push((path, Vec::new(), Some(bytes), None));
    }
    while !is_interrupted() {
        for (path, failures, seen, checked) in &mut watched {
            // An editor may take several steps to save, so a text must be seen twice.
            let before = std::mem::replace(seen, fs::read(&path).ok());
            if seen.is_none() || *seen != before || seen == checked {
                continue;
            }
            *checked = before;
            match file::check(path, check, failures) {
                _ if is_interrupted() => break,
                Ok(checked) => {
                    report::print(&checked, check.json)?;
                    if let Some(failure) = checked.report.failure {
                        failures.insert(0, failure.input);
                    }
                }
                Err(stop) => say(&format!("error: {stop}")),
            }
            say(either(
                "\n── Waiting for a save. Ctrl-C stops. ──\n",
                "\n── 저장하면 다시 검사합니다. 끝내려면 Ctrl-C. ──\n",
            ));
        }
        thread::sleep(INTERVAL);
    }
    Err(Stop::Io(ErrorKind::Interrupted.into()))
}
