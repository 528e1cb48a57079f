//! Finds and runs a compiler.

use super::Source;
use crate::run::Launch;
use crate::terminal::Stop;
use guseul::words;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Toolchain {
    /// What to install.
    pub name: &'static str,
    /// The first that is found is used.
    pub commands: &'static [&'static str],
    /// The command that installs it on Windows, on macOS, and on Debian or Ubuntu.
    pub install: [&'static str; 3],
}

impl Toolchain {
    pub fn find(&self) -> Result<PathBuf, Stop> {
        self.commands.iter().find_map(|it| which::which(it).ok()).ok_or_else(|| self.missing())
    }

    pub fn missing(&self) -> Stop {
        let [windows, macos, linux] = self.install;
        let (name, install) = match std::env::consts::OS {
            "windows" => (self.name, windows),
            "macos" => (self.name, macos),
            _ => (self.name, linux),
        };
        Stop::from(words!(
            "This needs {name}, which is not on the PATH. Install it: {install}",
            "PATH에서 {name}을(를) 찾지 못했습니다. 설치해 주세요: {install}",
        ))
    }
}

impl Source {
    /// Runs a compiler in the scratch folder. If it fails, what it says is the error.
    pub(super) fn compile(&self, tool: &Path, arguments: &[&str]) -> Result<(), Stop> {
        let mut command = Command::new(tool);
        command.args(arguments).current_dir(&self.folder).stdin(Stdio::null());
        let output = command.output().map_err(Stop::at(tool.display()))?;
        if output.status.success() {
            return Ok(());
        }
        let name = &self.name;
        let errors = String::from_utf8_lossy(&output.stderr).replace(&self.copy, name);
        let errors = errors.trim_end();
        Err(words!("{name} does not compile.\n{errors}", "{name}: 컴파일 에러입니다.\n{errors}")
            .into())
    }
}

pub fn host(executable: PathBuf, arguments: &[&str]) -> Launch {
    Launch { executable, arguments: arguments.iter().map(Into::into).collect(), is_host: true }
}
