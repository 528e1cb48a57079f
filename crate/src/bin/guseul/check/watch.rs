//! `--watch` checks a file again at each save: first on the inputs that failed, and after a pass
//! on new ones.

use super::file;
use crate::arguments::Check;
use crate::report;
use crate::run::is_interrupted;
use crate::terminal::{Stop, either, say};
use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, thread};

/// Reading a few small files this often is nothing, and works for every editor and file system.
const INTERVAL: Duration = Duration::from_millis(150);

struct Watched<'a> {
    path: &'a Path,
    /// The inputs that its earlier versions failed on, newest first.
    failures: Vec<String>,
    last_seen: Option<Vec<u8>>,
    last_checked: Option<Vec<u8>>,
}

impl<'a> Watched<'a> {
    fn new(path: &'a Path) -> Result<Self, Stop> {
        let bytes = fs::read(path).map_err(Stop::at(path.display()))?;
        Ok(Self { path, failures: Vec::new(), last_seen: Some(bytes), last_checked: None })
    }

    /// An editor may take several steps to save, so a text must be seen twice.
    fn take_new_version(&mut self) -> bool {
        let before = std::mem::replace(&mut self.last_seen, fs::read(self.path).ok());
        let is_new = before.is_some() && before == self.last_seen && before != self.last_checked;
        if is_new {
            self.last_checked = before;
        }
        is_new
    }
}

pub fn watch(check: &Check) -> Result<ExitCode, Stop> {
    let files = check.files.iter().map(|path| Watched::new(path));
    let mut files: Vec<_> = files.collect::<Result<_, _>>()?;
    while !is_interrupted() {
        for watched in &mut files {
            if !watched.take_new_version() {
                continue;
            }
            match file::check(watched.path, check, &watched.failures) {
                _ if is_interrupted() => break,
                Ok(checked) => {
                    report::print(&checked, check.json)?;
                    if let Some(failure) = checked.report.failure {
                        watched.failures.insert(0, failure.input);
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
