//! One process, with a time limit and a cap on its output.
//!
//! A plain program does one run, and exits. A *host* runs a program again for each byte that it is
//! sent, on the file `given`. When it is ready, and after each run, it prints [`MARK`] and the exit
//! status as one byte, on both streams. It may also exit, and that ends the run just as well.

use super::{Limit, is_interrupted};
use guseul::hunt::{Ending, Execution};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

const OUTPUT_CAP: usize = 16 << 20;
const MARK: &[u8] = b"\0guseul\0";
/// A run that is no longer wanted gets this long, since a host is slow to start again.
const GRACE: Duration = Duration::from_millis(250);
const STDOUT: usize = 0;
const STDERR: usize = 1;

type Printed = [Vec<u8>; 2];

pub struct Process {
    child: Box<dyn ChildWrapper>,
    chunks: Receiver<(usize, Vec<u8>)>,
    pub is_running: bool,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(child.stdout().take(), STDOUT, sender.clone());
        forward(child.stderr().take(), STDERR, sender);
        Ok(Self { child, chunks, is_running: true })
    }

    /// A plain program's one run.
    pub fn run_once(mut self, input: &str, limit: Limit) -> io::Result<Execution> {
        let (stdin, input) = (self.child.stdin().take(), input.to_owned());
        // A program may well exit without reading it all.
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        self.wait(limit)
    }

    /// A host's next run.
    pub fn run_again(&mut self, limit: Limit) -> io::Result<Execution> {
        self.child.stdin().iter_mut().try_for_each(|stdin| stdin.write_all(b"\n"))?;
        self.wait(limit)
    }

    pub fn wait(&mut self, limit: Limit) -> io::Result<Execution> {
        let started = Instant::now();
        let mut printed = Printed::default();
        let (end, failure) = loop {
            match self.chunks.recv_timeout(Duration::from_millis(20)) {
                Ok(chunk) => keep(&mut printed, chunk),
                Err(RecvTimeoutError::Timeout) => {}
                // With its output closed, it is about to exit.
                Err(RecvTimeoutError::Disconnected) => thread::sleep(Duration::from_micros(100)),
            }
            if let Some(status) = take_marks(&mut printed) {
                break (Ending::Exited, (status != 0).then(|| format!("exit status: {status}")));
            }
            let is_unwanted = limit.is_unwanted.load(Ordering::Relaxed);
            let time = if is_unwanted { limit.time.min(GRACE) } else { limit.time };
            let is_late = started.elapsed() > time || is_interrupted();
            let ending = match self.child.try_wait()? {
                Some(status) => (Ending::Exited, (!status.success()).then(|| status.to_string())),
                None if is_late || printed[STDOUT].len() > OUTPUT_CAP => (Ending::Timeout, None),
                None => continue,
            };
            self.is_running = false;
            break ending;
        };
        let millis = started.elapsed().as_secs_f64() * 1000.0;
        if !self.is_running {
            // Also ends whatever it started and left running, which would hold the pipes open.
            let _ = self.child.kill();
            let deadline = Instant::now() + Duration::from_secs(1);
            while let Some(left) = deadline.checked_duration_since(Instant::now())
                && let Ok(chunk) = self.chunks.recv_timeout(left)
            {
                keep(&mut printed, chunk);
            }
        }
        let end = match failure {
            _ if printed[STDOUT].len() > OUTPUT_CAP => Ending::Flooded,
            Some(_) => Ending::Crashed,
            None => end,
        };
        let [stdout, mut stderr] =
            printed.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        if let Some(status) = failure {
            stderr = format!("{}\n{status}", stderr.trim_end()).trim_start().to_owned();
        }
        Ok(Execution { end, stdout, stderr, millis, ..Execution::default() })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.is_running {
            let _ = self.child.kill();
        }
    }
}

/// What a program wrote to a file, up to the cap; nothing if it is not there.
pub fn read_output(file: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(file).and_then(|file| file.take(OUTPUT_CAP as u64).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}

fn keep(printed: &mut Printed, (stream, bytes): (usize, Vec<u8>)) {
    let kept = &mut printed[stream];
    // Standard error may be any length, and its end is what matters.
    if stream == STDERR && kept.len() > OUTPUT_CAP {
        kept.drain(..OUTPUT_CAP / 2);
    }
    if kept.len() <= OUTPUT_CAP {
        kept.extend(bytes);
    }
}

/// The exit status, once both streams end with a mark.
fn take_marks(printed: &mut Printed) -> Option<u8> {
    let status = *printed[STDOUT].last()?;
    let is_marked = |bytes: &Vec<u8>| bytes.split_last().is_some_and(|(_, it)| it.ends_with(MARK));
    printed.iter().all(is_marked).then(|| {
        printed.iter_mut().for_each(|bytes| bytes.truncate(bytes.len() - MARK.len() - 1));
        status
    })
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: usize,
    sender: SyncSender<(usize, Vec<u8>)>,
) {
    thread::spawn(move || {
        let (mut pipe, mut buffer) = (pipe?, [0; 16 << 10]);
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            sender.send((stream, buffer[..length].to_vec())).ok()?;
        }
        Some(())
    });
}
