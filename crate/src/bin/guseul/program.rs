//! Runs the user's program on one input, with a time limit and a cap on its output.

use guseul::hunt::{Ending, Execution};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, thread};

const OUTPUT_CAP: usize = 16 << 20;
/// What people call the file that they read while testing.
const INPUT_FILES: [&str; 3] = ["input.txt", "sample_input.txt", "in.txt"];
const OUTPUT_FILE: &str = "output.txt";

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The program is in a process group of its own, out of reach of Ctrl-C, so it is ours to stop.
pub fn stop_on_interrupt() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// How the input gets to the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Feed {
    Stdin,
    /// In a scratch folder, so that the user's own `input.txt` is never touched.
    FileAndStdin,
}

pub struct Program {
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    pub time_limit: Duration,
}

impl Program {
    pub fn run(
        &self,
        input: &str,
        feed: Feed,
        is_unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Execution> {
        let mut command = Command::new(&self.executable);
        if feed == Feed::Stdin {
            command.args(&self.arguments);
            return self.execute(command, input, is_unwanted);
        }
        let scratch = tempfile::tempdir()?;
        self.move_to(&mut command, scratch.path(), input)?;
        let mut execution = self.execute(command, input, is_unwanted)?;
        if let Ok(file) = File::open(scratch.path().join(OUTPUT_FILE)) {
            execution.stdout += &text(drain(Some(file)).recv().unwrap_or_default());
        }
        Ok(Execution { read_file: true, ..execution })
    }

    fn execute(
        &self,
        mut command: Command,
        input: &str,
        is_unwanted: &dyn Fn() -> bool,
    ) -> io::Result<Execution> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = Instant::now();
        let mut child = spawn_killable(command)?;
        let (stdin, input) = (child.stdin().take(), input.to_owned());
        // A program may well exit without reading it all.
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        let (stdout, stderr) = (drain(child.stdout().take()), drain(child.stderr().take()));

        let must_stop = || started.elapsed() > self.time_limit || is_unwanted() || is_interrupted();
        let waited = wait(&mut *child, &stdout, must_stop);
        let millis = started.elapsed().as_secs_f64() * 1000.0;
        // Also ends whatever it started and left running, which would hold the pipes open.
        let _ = child.kill();
        let (status, printed) = waited?;
        let rest =
            |pipe: Receiver<_>| pipe.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
        let (stdout, mut stderr) = (printed.unwrap_or_else(|| rest(stdout)), text(rest(stderr)));
        let end = match status {
            _ if stdout.len() > OUTPUT_CAP => Ending::Flooded,
            None => Ending::Timeout,
            Some(status) if status.success() => Ending::Exited,
            Some(status) => {
                stderr = format!("{}\n{status}", stderr.trim_end()).trim_start().to_owned();
                Ending::Crashed
            }
        };
        Ok(Execution { end, stdout: text(stdout), stderr, millis, read_file: false })
    }

    /// Sets the command to run in `folder`, still finding the files that its arguments name.
    fn move_to(&self, command: &mut Command, folder: &Path, input: &str) -> io::Result<()> {
        INPUT_FILES.iter().try_for_each(|name| fs::write(folder.join(name), input))?;
        let here = env::current_dir()?;
        let anchored = |argument: &OsString| {
            path::absolute(argument)
                .ok()
                .filter(|path| path.exists())
                .map_or_else(|| argument.clone(), Into::into)
        };
        command.args(self.arguments.iter().map(anchored)).current_dir(folder);
        command.env("CLASSPATH", env::var_os("CLASSPATH").unwrap_or(here.into()));
        Ok(())
    }
}

/// The exit status, or `None` if the program must be stopped; and its output, if that has ended.
fn wait(
    child: &mut dyn ChildWrapper,
    stdout: &Receiver<Vec<u8>>,
    must_stop: impl Fn() -> bool,
) -> io::Result<(Option<ExitStatus>, Option<Vec<u8>>)> {
    let mut printed = None;
    loop {
        match &printed {
            None => printed = stdout.recv_timeout(Duration::from_millis(20)).ok(),
            // With its output closed, it is about to exit.
            Some(_) => thread::sleep(Duration::from_micros(100)),
        }
        let status = child.try_wait()?;
        let is_flooding = printed.as_ref().is_some_and(|printed| printed.len() > OUTPUT_CAP);
        if status.is_some() || is_flooding || must_stop() {
            return Ok((status, printed));
        }
    }
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).into_owned()
}

fn spawn_killable(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

/// Reads a pipe on a thread of its own, and sends what it held at its end or just past the cap.
fn drain(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut bytes) = (pipe?, Vec::new());
        pipe.by_ref().take(OUTPUT_CAP as u64 + 1).read_to_end(&mut bytes).ok()?;
        sender.send(bytes).ok()?;
        io::copy(&mut pipe, &mut io::sink()).ok()
    });
    receiver
}
