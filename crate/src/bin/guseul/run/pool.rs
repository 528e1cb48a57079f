//! Runs a program on many inputs, on all cores.

use super::{Limit, Runner, is_interrupted};
use guseul::hunt::Execution;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

/// Each may be a JVM, and more would not get through a batch of inputs any sooner.
const MOST_RUNNERS: usize = 8;

pub struct Pool<R> {
    pub runners: Vec<R>,
}

impl<R: Runner> Pool<R> {
    pub fn new(runner: impl Fn() -> io::Result<R>) -> io::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let runners = (0..cores.min(MOST_RUNNERS)).map(|_| runner()).collect::<Result<_, _>>()?;
        Ok(Self { runners })
    }

    /// Hands the results to `take` in order, for as long as it returns `true`.
    pub fn run_in_order(
        &mut self,
        inputs: &[String],
        time: Duration,
        mut take: impl FnMut(Execution) -> bool,
    ) -> io::Result<()> {
        let (next, is_unwanted) = (AtomicUsize::new(0), &AtomicBool::new(false));
        let (senders, results): (Vec<_>, Vec<_>) = inputs.iter().map(|_| mpsc::channel()).unzip();
        let work = |runner: &mut R| {
            while !is_unwanted.load(Relaxed)
                && let job = next.fetch_add(1, Relaxed)
                && let Some(input) = inputs.get(job)
            {
                // The receivers outlive the workers.
                let _ = senders[job].send(runner.run(input, Limit { time, is_unwanted }));
            }
        };
        let mut collect = || {
            for result in &results {
                let execution = result.recv().map_err(io::Error::other)?;
                if is_interrupted() {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                if !take(execution?) {
                    break;
                }
            }
            Ok(())
        };
        thread::scope(|scope| {
            for runner in &mut self.runners {
                scope.spawn(|| work(runner));
            }
            let outcome = collect();
            is_unwanted.store(true, Relaxed);
            outcome
        })
    }
}
