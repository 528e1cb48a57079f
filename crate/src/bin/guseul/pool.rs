//! Runs a program on many inputs, on all cores.

use crate::program::{Feed, Program, is_interrupted};
use guseul::hunt::Execution;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::{io, thread};

/// Hands the results to `take` in order, for as long as it returns `true`.
pub fn run_in_order(
    program: &Program,
    inputs: &[String],
    feed: Feed,
    mut take: impl FnMut(Execution) -> bool,
) -> io::Result<()> {
    let (next, is_unwanted) = (AtomicUsize::new(0), AtomicBool::new(false));
    let (senders, results): (Vec<_>, Vec<_>) = inputs.iter().map(|_| mpsc::channel()).unzip();
    let work = || {
        while !is_unwanted.load(Relaxed)
            && let job = next.fetch_add(1, Relaxed)
            && let Some(input) = inputs.get(job)
        {
            // The receivers outlive the workers.
            let _ = senders[job].send(program.run(input, feed, &|| is_unwanted.load(Relaxed)));
        }
    };
    let mut collect = || {
        for result in &results {
            let execution = result.recv().map_err(io::Error::other)??;
            if is_interrupted() || !take(execution) {
                break;
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
        let outcome = collect();
        is_unwanted.store(true, Relaxed);
        outcome
    })
}
