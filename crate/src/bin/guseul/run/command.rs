//! Runs any command, in a shadow of the user's folder.

use super::process::{Process, read_output};
use super::shadow::Shadow;
use super::{Limit, Runner};
use guseul::hunt::Execution;
use regex_lite::Regex;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// What people call the files that they use while testing.
const USUAL_FILES: [&str; 4] = ["input.txt", "sample_input.txt", "in.txt", "output.txt"];
/// Each is written for every run.
const MOST_SERVED: usize = 40;

pub struct CommandRunner {
    words: Vec<OsString>,
    here: PathBuf,
    shadow: Shadow,
    /// The files that hold the input too.
    served: Vec<PathBuf>,
}

impl CommandRunner {
    /// The first word is the executable's absolute path.
    pub fn new(words: &[OsString]) -> io::Result<Self> {
        let here = env::current_dir()?;
        Ok(Self { words: words.to_vec(), shadow: Shadow::of(&here)?, here, served: Vec::new() })
    }

    /// A program may look for files beside itself, so it is the copy that runs.
    fn in_shadow(&self, word: &OsString) -> OsString {
        let is_here = Path::new(word).starts_with(&self.here);
        let copy = is_here.then(|| self.shadow.stand_in(word.as_ref()));
        copy.filter(|copy| copy.is_file()).map_or_else(|| word.clone(), Into::into)
    }

    /// From now on puts the input in these files, the usual ones and those that the user has.
    pub fn serve(&mut self, names: &[String]) {
        let names = USUAL_FILES.into_iter().chain(names.iter().map(String::as_str));
        let named = names.filter(|name| Path::new(name).is_relative());
        let named = named.map(|name| self.shadow.stand_in(&self.here.join(name)));
        for file in named.chain(self.shadow.data_files.iter().cloned()) {
            let is_new = self.served.len() < MOST_SERVED && !self.served.contains(&file);
            if is_new && self.shadow.make_room_for(&file) {
                self.served.push(file);
            }
        }
    }

    /// Starts again from the user's own files.
    pub fn stop_serving(&mut self) -> io::Result<()> {
        *self = Self::new(&self.words)?;
        Ok(())
    }
}

impl Runner for CommandRunner {
    fn run(&mut self, input: &str, limit: Limit) -> io::Result<Execution> {
        for file in &self.served {
            // It may be read-only, or a link to a real file.
            let _ = fs::remove_file(file);
            fs::write(file, input)?;
        }
        let mut command = Command::new(self.in_shadow(&self.words[0]));
        command.args(self.words[1..].iter().map(|word| self.in_shadow(word)));
        command.current_dir(&self.shadow.folder).env("PWD", &self.shadow.folder);
        let mut execution = Process::start(command)?.run_once(input, limit)?;
        for text in self.served.iter().map(|file| read_output(file)) {
            execution.stdout += text.strip_prefix(input).unwrap_or(&text);
        }
        Ok(Execution { read_file: !self.served.is_empty(), ..execution })
    }
}

/// The data files that a command names: in its words, in the scripts and programs that those name,
/// or in its `errors`.
pub fn named_files(words: &[OsString], errors: &str) -> Vec<String> {
    const NAME: &str = r"(?i)(\b[a-z]:)?[\w./\\가-힣-]*[\w가-힣]\.(txt|inp?|out|ans)\b";
    let mut texts = vec![errors.to_owned()];
    for word in words {
        texts.push(word.to_string_lossy().into_owned());
        let class = word.to_string_lossy().replace('.', "/") + ".class";
        let is_small =
            |file: &&Path| file.metadata().is_ok_and(|it| it.is_file() && it.len() < 1 << 19);
        texts.extend([word.as_ref(), class.as_ref()].into_iter().filter(is_small).map(read_output));
    }
    let Ok(name) = Regex::new(NAME) else { return Vec::new() };
    let found = texts.iter().flat_map(|text| name.find_iter(text)).map(|it| it.as_str().to_owned());
    let mut names: Vec<_> =
        found.filter(|name| which::which(Path::new(".").join(name)).is_err()).collect();
    names.sort();
    names.dedup();
    names
}
