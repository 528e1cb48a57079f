//! A user's folder, with `guseul` run in it.

use serde_json::Value;
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::{env, fs};
use tempfile::TempDir;

pub const GUSEUL: &str = env!("CARGO_BIN_EXE_guseul");
pub const BOARD: &str = "4 5\n#####\n#R.B#\n#.#O#\n#####\n";
pub const WON: &str = "3 5\n#####\n#BOR#\n#####\n";
pub const GAME: &str = "3 1\n0 0 0\n2 0 2\n2 1 2\n2 1\n";

/// A folder to work in.
pub struct Desk(pub TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let file = self.0.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// `words` are split at spaces, and `rest` is not.
    pub fn command(&self, words: &str, rest: &[&str]) -> Command {
        let mut command = Command::new(GUSEUL);
        command.args(words.split_whitespace()).args(rest).current_dir(self.0.path());
        command.env("GUSEUL", GUSEUL).env("DESK", self.0.path()).env("LANGUAGE", "en");
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, words: &str, rest: &[&str]) -> Outcome {
        Outcome::of(self.command(words, rest).spawn().unwrap())
    }

    /// Checks a source file on a few inputs, and gives the JSON.
    pub fn check(&self, name: &str, code: impl AsRef<[u8]>, options: &str) -> Value {
        self.write(name, code);
        let few = if options.contains("--runs") { "" } else { "--runs 12" };
        let outcome = self.run(&format!("check --json {few} {options}"), &[name]);
        assert!(matches!(outcome.status, Some(0 | 1)), "{}", outcome.stderr);
        outcome.json()
    }

    pub fn pipe(&self, input: &str, words: &str) -> Outcome {
        let mut child = self.command(words, &[]).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        Outcome::of(child)
    }
}

/// Whether a test must be skipped, since this tool is not there. If so, it says that.
pub fn lacks(tool: &str) -> bool {
    let tool = if cfg!(windows) && tool == "python3" { "py" } else { tool };
    // macOS has stubs that only offer to install a tool.
    let asked = if tool == "javac" { "-version" } else { "--version" };
    if Command::new(tool).arg(asked).output().is_ok_and(|output| output.status.success()) {
        return false;
    }
    assert!(env::var_os("GUSEUL_NO_SKIP").is_none(), "{tool} is missing");
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    // `eprintln!` would be hidden in a test that passes.
    let _ = writeln!(io::stderr(), "SKIPPED {test}: it needs {tool}");
    true
}

#[track_caller]
pub fn assert_passed(json: &Value, warnings: &[&str]) {
    assert_eq!(json["verdict"], "passed", "{json}");
    assert_eq!(json["warnings"], Value::from(warnings), "{json}");
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no “{part}” in:\n{text}");
}
