//! The command line: `solve`, `steps`, `gen` and `check`.

mod arguments;
mod cache;
mod check;
mod generate;
mod languages;
mod report;
mod run;
mod solve;
mod terminal;
mod usage;

use arguments::Command;
use std::io::ErrorKind;
use std::process::ExitCode;
use terminal::{BAD_INPUT, Stop, say};

const STOPPED_BY_USER: u8 = 130;

fn main() -> ExitCode {
    let outcome = match arguments::parse() {
        Command::Solve(input) => solve::answers(&input),
        Command::Steps(input) => solve::steps(&input),
        Command::Gen(arguments) => generate::write_cases(&arguments),
        Command::Check(arguments) => check::run(&arguments),
    };
    match outcome {
        Ok(status) => status,
        Err(_) if run::is_interrupted() => ExitCode::from(STOPPED_BY_USER),
        Err(Stop::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(stop) => {
            say(&format!("error: {stop}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}
