//! Without `--seed`, a program's seed is how often it has passed. So a check after a pass tries new
//! inputs, and a fix is held to the inputs that found the fault.

use crate::arguments::Check;
use crate::cache::cache_folder;
use crate::terminal::note;
use guseul::hunt::{Report, Verdict};
use guseul::words;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

pub struct Seed {
    pub value: u64,
    /// Where the passes are counted.
    file: Option<PathBuf>,
}

impl Seed {
    /// `program` is a file's path or a command, as typed in this folder.
    pub fn new(check: &Check, program: impl Hash) -> Self {
        if let Some(value) = check.inputs.seed {
            return Self { value, file: None };
        }
        let mut key = DefaultHasher::new();
        (env::current_dir().ok(), program).hash(&mut key);
        let file = cache_folder().map(|cache| cache.join(format!("passes-{:x}", key.finish())));
        let passes = file.as_ref().and_then(|file| fs::read_to_string(file).ok()?.parse().ok());
        let value = passes.unwrap_or(0);
        if value > 0 {
            note(&words!(
                "It has passed before, so the inputs are new (--seed {value}).",
                "전에 통과한 적이 있어서 새 입력으로 검사합니다 (--seed {value})."
            ));
        }
        Self { value, file }
    }

    pub fn count(&self, report: &Report) {
        if let Some(file) = self.file.as_ref().filter(|_| report.verdict == Verdict::Passed) {
            // If this fails, the next check only repeats this one.
            fs::write(file, self.value.wrapping_add(1).to_string()).ok();
        }
    }
}
