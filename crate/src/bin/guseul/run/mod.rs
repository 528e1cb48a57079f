//! Runs someone's program on inputs, on all cores, and away from their files.

mod built;
mod command;
mod pool;
mod process;
mod shadow;

pub use built::{Built, BuiltRunner, Launch};
pub use command::{CommandRunner, named_files};
pub use pool::Pool;

use guseul::hunt::Execution;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Runs the program on one input at a time, in a folder of its own.
pub trait Runner: Send {
    fn run(&mut self, input: &str, limit: Limit) -> io::Result<Execution>;
}

/// When a run is stopped.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    time: Duration,
    is_unwanted: &'a AtomicBool,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The program is in a process group of its own, out of reach of Ctrl-C, so it is ours to stop.
pub fn stop_on_interrupt() -> io::Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// A folder that only the user can read, and that goes when it is dropped.
pub fn scratch_folder() -> io::Result<tempfile::TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix(".guseul").tempdir()
}
