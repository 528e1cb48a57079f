//! Python: one interpreter for many runs, with a new `__main__` for each.

use super::tools::{Toolchain, host};
use super::{Files, Language, Source};
use crate::run::Launch;
use crate::terminal::Stop;

pub const PYTHON: Language =
    Language { extensions: &["py"], build, build_recorded: Some(build_recorded) };

const INTERPRETER: Toolchain = Toolchain {
    name: "Python 3",
    // On Windows `python3` is usually a stub that opens the Store.
    commands: if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] },
    install: [
        "winget install Python.Python.3.13",
        "brew install python",
        "sudo apt install python3",
    ],
};

const HOST: Files = embedded!["python": "host.py", "files.py", "running.py"];
const RECORDER: Files = embedded!["python":
    "recorder/__init__.py",
    "recorder/events.py",
    "recorder/mirrors.py",
    "recorder/rewriter.py"
];

fn build(source: &Source) -> Result<Launch, Stop> {
    source.write_all(HOST)?;
    Ok(host(INTERPRETER.find()?, &["../host.py", &source.copy]))
}

fn build_recorded(source: &Source) -> Result<Launch, Stop> {
    source.write_all(RECORDER)?;
    Ok(host(INTERPRETER.find()?, &["../host.py", &source.copy, "record"]))
}
