//! A command can reach past its shadow, by an absolute path. Such files of output are put back.

use super::named_files;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Backup(Vec<(PathBuf, Vec<u8>)>);

impl Backup {
    /// Only files of output, since the user may well be editing an input meanwhile.
    pub fn for_command(words: &[OsString]) -> Self {
        let mut names = named_files(words, "");
        names.retain(|name| {
            let name = Path::new(name).file_name().unwrap_or_default().to_string_lossy();
            ["out", "ans", "result"].iter().any(|part| name.to_lowercase().contains(part))
        });
        names.push("output.txt".into());
        let beside = words.iter().map(Path::new).filter(|it| it.is_file()).filter_map(Path::parent);
        let folders = beside.chain([Path::new("")]);
        let files = folders.flat_map(|folder| names.iter().map(|name| folder.join(name)));
        Self(files.filter_map(|file| Some((file.clone(), fs::read(file).ok()?))).collect())
    }
}

impl Drop for Backup {
    fn drop(&mut self) {
        for (file, bytes) in &self.0 {
            if !fs::read(file).is_ok_and(|now| now == *bytes) {
                let _ = fs::write(file, bytes);
            }
        }
    }
}
