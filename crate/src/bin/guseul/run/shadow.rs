//! A stand-in for the user's folder: a command finds all that it would there, and what it writes
//! lands in a copy.
//!
//! ```text
//! SCRATCH/home/kim/       links to the real entries, but for files of data
//!                  boj/   the user's folder: copies, and links to what is hidden, deep or large
//! ```

use std::collections::VecDeque;
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Component, Path, PathBuf};
use tempfile::TempDir;

const MOST_ENTRIES: usize = 2000;
const MOST_BYTES: u64 = 32 << 20;
const LARGEST_COPY: u64 = 4 << 20;

pub struct Shadow {
    scratch: TempDir,
    /// The stand-in for the user's folder.
    pub folder: PathBuf,
    /// The copies of data files, nearest first.
    pub data_files: Vec<PathBuf>,
}

impl Shadow {
    pub fn of(real: &Path) -> io::Result<Self> {
        let scratch = super::scratch_folder()?;
        let mut shadow = Self { scratch, folder: PathBuf::new(), data_files: Vec::new() };
        shadow.folder = shadow.stand_in(real);
        fs::create_dir_all(&shadow.folder)?;
        for above in real.ancestors().skip(1) {
            for entry in entries(above).take(MOST_ENTRIES).filter(|it| !is_data(&it.path())) {
                // This fails for the one folder that is there already.
                let _ = link(&entry.path(), &shadow.stand_in(&entry.path()));
            }
        }
        shadow.copy(real);
        Ok(shadow)
    }

    /// Breadth first, so that it is the far corners that are only linked. What the user may not
    /// read is left out.
    fn copy(&mut self, folder: &Path) {
        let mut waiting: VecDeque<_> = entries(folder).collect();
        let (mut count, mut bytes) = (waiting.len(), 0);
        while let Some(entry) = waiting.pop_front() {
            let (real, is_link) = (entry.path(), entry.file_type().is_ok_and(|it| it.is_symlink()));
            let (ours, is_data) = (self.stand_in(&real), is_data(&real));
            let is_wanted =
                is_data || !is_link && !entry.file_name().as_encoded_bytes().starts_with(b".");
            let size = fs::metadata(&real).ok().filter(|it| it.is_file()).map(|it| it.len());
            if is_wanted && real.is_dir() {
                let inside: Vec<_> = entries(&real).take(MOST_ENTRIES).collect();
                if count + inside.len() < MOST_ENTRIES && fs::create_dir(&ours).is_ok() {
                    count += inside.len();
                    waiting.extend(inside);
                    continue;
                }
            }
            match size.filter(|size| is_wanted && *size <= LARGEST_COPY && bytes < MOST_BYTES) {
                Some(size) if fs::copy(&real, &ours).is_ok() => {
                    bytes += size;
                    self.data_files.extend(is_data.then_some(ours));
                }
                _ if is_data => {}
                _ => drop(link(&real, &ours)),
            }
        }
    }

    /// Where an absolute path is in the shadow.
    pub fn stand_in(&self, real: &Path) -> PathBuf {
        let mut names = Vec::new();
        for part in real.components() {
            match part {
                Component::Normal(name) => names.push(name),
                Component::ParentDir => drop(names.pop()),
                _ => {}
            }
        }
        self.scratch.path().join(PathBuf::from_iter(names))
    }

    /// Makes the folders of a file in the shadow. False if it lies behind a link, and so is real.
    pub fn make_room_for(&self, file: &Path) -> bool {
        let ours = file.ancestors().skip(1).take_while(|path| path.starts_with(&self.scratch));
        let is_plain = |folder: &Path| {
            let _ = fs::create_dir(folder);
            !folder.is_symlink() && folder.is_dir()
        };
        Vec::from_iter(ours).into_iter().rev().all(is_plain) && !file.is_symlink() && !file.is_dir()
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Whether it is the kind of file that a solution reads or writes. `a.out` is not.
fn is_data(path: &Path) -> bool {
    let has =
        |extension: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
    let is_output = has("out") && which::which(path).is_err();
    (is_output || ["txt", "in", "inp", "ans", "log", "dat"].into_iter().any(has)) && !path.is_dir()
}

#[cfg(unix)]
fn link(real: &Path, ours: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(real, ours)
}

/// Symbolic links need a privilege there.
#[cfg(windows)]
fn link(real: &Path, ours: &Path) -> io::Result<()> {
    if real.is_dir() { junction::create(real, ours) } else { fs::hard_link(real, ours) }
}
