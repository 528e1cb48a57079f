//! What the command line takes.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Args, Parser, Subcommand};
use guseul::hunt::TEST_CASES;
use guseul::puzzle::Variant;
use guseul::puzzles;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  guseul solve input.txt
  guseul steps --variant 21611 < input.txt
  guseul gen --variant 13460 --out test
  guseul check --variant 21611 -- python3 solution.py
  javac Main.java && guseul check --variant 13460 -- java Main

Exit status: 0 fine, 1 `check` found a failure, 2 bad input or usage.";

/// Solve Marble Escape, Blizzard and Snail, and find the input that your solution gets wrong.
#[derive(Parser)]
#[command(name = "guseul", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print what the judge expects
    #[command(after_help = "Example:\n  guseul solve --variant 15644 input.txt")]
    Solve(Source),
    /// Print every step, to diff against your debug prints
    #[command(after_help = "Example:\n  guseul steps input.txt > right.txt")]
    Steps(Source),
    /// Write aimed test cases as NAME.in and NAME.out
    #[command(
        after_help = "Example:\n  guseul gen --variant 13460 --out test && oj test -c ./a.out"
    )]
    Gen {
        #[command(flatten)]
        hunt: Inputs,
        /// The folder to write to
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// How many cases to write
        #[arg(long, value_name = "N", default_value_t = TEST_CASES)]
        count: usize,
    },
    /// Hunt for an input that COMMAND gets wrong
    #[command(
        after_help = "Examples:\n  guseul check --variant 21611 -- ./a.out\n  guseul check --variant 13460 --exam-style -- java Solution"
    )]
    Check(Check),
}

#[derive(Args)]
pub struct Source {
    /// The puzzle's variant; detected if left out
    #[arg(long, value_name = "V", value_parser = variants())]
    pub variant: Option<String>,
    /// The input; standard input if left out, or `-`
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Inputs {
    /// The puzzle's variant
    #[arg(long, value_name = "V", value_parser = variants())]
    pub variant: String,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Inputs begin with a count of cases, and answers look like `#1 28`
    #[arg(long)]
    pub exam_style: bool,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub inputs: Inputs,
    /// How many inputs must pass [default: 1500; 100 for 1913]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub runs: Option<u32>,
    /// The time limit for each input
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub timeout: Duration,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    /// The program and its arguments, run directly and not through a shell
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

fn variants() -> PossibleValuesParser {
    let value = |variant: Variant| {
        PossibleValue::new(variant.id)
            .help(format!("{}: {}", variant.puzzle.name.en, variant.gist.en))
    };
    PossibleValuesParser::new(puzzles::variants().map(value))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("expected a number of seconds above 0")
}
