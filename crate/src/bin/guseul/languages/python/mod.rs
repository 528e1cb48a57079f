//! Python: one interpreter for many runs, with a new `__main__` for each.

use super::tools::{Tool, host};
use super::{Language, Source};
use crate::run::Launch;
use crate::terminal::Stop;

pub const PYTHON: Language =
    Language { extensions: &["py"], build, build_recorded: Some(build_recorded) };

const INTERPRETER: Tool = Tool {
    name: "Python 3",
    // On Windows `python3` is usually a stub that opens the Store.
    commands: if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
    install: [
        "winget install Python.Python.3.13",
        "brew install python",
        "sudo apt install python3",
    ],
};

/// The page's own.
const RECORDER: &str = include_str!("../../../../../../www/src/check/runner/python/recorder.py");

fn build(source: &Source) -> Result<Launch, Stop> {
    source.write("host.py", include_str!("host.py"))?;
    Ok(host(INTERPRETER.find()?, &["../host.py", &source.copy]))
}

fn build_recorded(source: &Source) -> Result<Launch, Stop> {
    source.write("recorder.py", RECORDER)?;
    Ok(host(INTERPRETER.find()?, &["../host.py", &source.copy, "record"]))
}
