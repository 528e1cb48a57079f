//! The command line: `solve`, `steps`, `gen` and `check`.

mod arguments;
mod check;
mod generate;
mod pool;
mod program;
mod solve;
mod terminal;
mod verdict;

use arguments::{Arguments, Command};
use clap::Parser;
use std::io::ErrorKind;
use std::process::ExitCode;
use terminal::{Stop, say};

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Solve(source) => solve::answers(&source),
        Command::Steps(source) => solve::steps(&source),
        Command::Gen { hunt, out, count } => generate::write_cases(&hunt, &out, count),
        Command::Check(arguments) => check::run(&arguments),
    };
    match outcome {
        Ok(status) => status,
        Err(Stop::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(stop) => {
            say(&format!("error: {stop}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}
