//! Runs a program that we built, and whose files we therefore redirect.
//!
//! docs/checking.md gives the rule. The program runs in a subfolder of the build's, with these:
//!
//! | File | Is |
//! | --- | --- |
//! | `given` | the input |
//! | `opened` | there if the program read the input as a file that a judge would not have |
//! | `written/0`, `written/1`, … | the files that it wrote, in the order that it first opened them |
//! | `printed` | what Java wrote to standard output's descriptor, which it must not get to close |

use super::process::{Process, read_output};
use super::{Limit, Runner, is_interrupted};
use guseul::hunt::Execution;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, io};
use tempfile::TempDir;

const TIME_TO_START: Duration = Duration::from_secs(60);
const TIME_TO_RECORD: Duration = Duration::from_secs(5);

/// How to start a program.
pub struct Launch {
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    /// Whether one process does many runs.
    pub is_host: bool,
}

pub struct Built<'a> {
    pub folder: &'a Path,
    pub launch: Launch,
    /// The name of our copy of the source, and the name that the user knows it by.
    pub names: (&'a str, &'a str),
}

pub struct BuiltRunner<'a> {
    built: &'a Built<'a>,
    /// Before the folder, so that it ends before that goes.
    host: Option<Process>,
    folder: TempDir,
}

impl<'a> BuiltRunner<'a> {
    pub fn new(built: &'a Built) -> io::Result<Self> {
        let folder = tempfile::tempdir_in(built.folder)?;
        fs::create_dir(folder.path().join("written"))?;
        Ok(Self { built, host: None, folder })
    }

    /// Runs a program that was built to record itself. Its recorder reads `most_events`, and writes
    /// `recording`.
    pub fn record(&mut self, input: &str, most_events: usize) -> io::Result<(Execution, String)> {
        fs::write(self.folder.path().join("most_events"), most_events.to_string())?;
        let limit = Limit { time: TIME_TO_RECORD, is_unwanted: &AtomicBool::new(false) };
        let execution = self.run(input, limit)?;
        if is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let cut = if execution.end.was_stopped() { "{\"cut\":null}\n" } else { "" };
        Ok((execution, read_output(&self.folder.path().join("recording")) + cut))
    }

    fn start(&self) -> io::Result<Process> {
        let mut command = Command::new(&self.built.launch.executable);
        command.args(&self.built.launch.arguments).current_dir(&self.folder);
        Process::start(command)
    }

    fn start_host(&self) -> io::Result<Process> {
        let mut host = self.start()?;
        let start =
            host.wait(Limit { time: TIME_TO_START, is_unwanted: &AtomicBool::new(false) })?;
        if !host.is_running {
            let (errors, _status) = start.stderr.rsplit_once('\n').unwrap_or((&start.stderr, ""));
            return Err(io::Error::other(self.renamed(errors)));
        }
        Ok(host)
    }

    fn renamed(&self, message: &str) -> String {
        message.replace(self.built.names.0, self.built.names.1)
    }
}

impl Runner for BuiltRunner<'_> {
    fn run(&mut self, input: &str, limit: Limit) -> io::Result<Execution> {
        let [given, opened, written, printed] =
            ["given", "opened", "written", "printed"].map(|name| self.folder.path().join(name));
        fs::write(given, input)?;
        let mut execution = if self.built.launch.is_host {
            let mut host = self.host.take().map_or_else(|| self.start_host(), Ok)?;
            let execution = host.run_again(limit)?;
            self.host = host.is_running.then_some(host);
            execution
        } else {
            self.start()?.run_once(input, limit)?
        };
        execution.stdout.insert_str(0, &take(&printed)?);
        execution.stderr = self.renamed(&execution.stderr);
        execution.read_file = fs::remove_file(opened).is_ok();
        let last_written = take_last(&written)?;
        if execution.stdout.is_empty() && !last_written.is_empty() {
            execution.stdout = last_written;
            execution.read_file = true;
        }
        Ok(execution)
    }
}

/// Takes all the numbered files of a folder, and gives the last that is not empty.
fn take_last(folder: &Path) -> io::Result<String> {
    let mut files =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    files.sort_by_key(|file| file.file_name()?.to_str()?.parse::<usize>().ok());
    let mut last = String::new();
    for file in files {
        let text = take(&file)?;
        if !text.is_empty() {
            last = text;
        }
    }
    Ok(last)
}

/// Reads a file, and leaves nothing of it for the next run.
fn take(file: &Path) -> io::Result<String> {
    let text = read_output(file);
    // Windows does not remove a file that a host still has open.
    if file.exists() && fs::remove_file(file).is_err() {
        fs::write(file, "")?;
    }
    Ok(text)
}
