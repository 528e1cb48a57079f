//! The hunt, set on programs that are right, that have a catalogue mistake, and that have others.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod catalogue;
mod invent;
mod judging;
mod limits;
mod one_offs;
mod problem;
mod programs;
mod symptoms;

use guseul::hunt::{Ending, Execution, Hunt, Report, Settings, Verdict, Warning};
use guseul::{Options, Solution};
use programs::Program;

const ESCAPES: [&str; 4] = ["13460", "13459", "15644", "15653"];
const BLIZZARDS: [&str; 2] = ["21611", "tower-defense"];

/// `SEEDS=20 cargo test --test hunt -- --nocapture` tries harder, and prints what each fault took.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

fn solution(text: &str, variant: &str) -> Solution {
    Solution::new(text.into(), Options { variant: Some(variant.into()), ..Options::default() })
        .unwrap()
}

fn settings(variant: &str, seed: u64) -> Settings {
    Settings { variant: Some(variant.into()), seed, ..Settings::default() }
}

fn execution(output: Option<String>) -> Execution {
    let end = if output.is_some() { Ending::Exited } else { Ending::Crashed };
    Execution { end, stdout: output.unwrap_or_default(), ..Execution::default() }
}

fn drive(settings: &Settings, mut run: impl FnMut(&str) -> Execution) -> Report {
    let mut hunt = Hunt::new(settings).unwrap();
    while let Some(input) = hunt.upcoming(1).pop() {
        hunt.record(run(&input));
    }
    let report = hunt.report();
    let has_crashed = hunt.failing_execution().is_some_and(|run| run.end == Ending::Crashed);
    assert_eq!(has_crashed, report.verdict == Verdict::Crashed, "the run is not the report's");
    report
}

fn hunt(program: &impl Program, seed: u64) -> Report {
    // It has every telltale, so the answers alone decide.
    let source = Some("cell == '0'".into());
    drive(&Settings { source, ..settings(program.variant(), seed) }, |input| {
        execution(program.run(input, false))
    })
}

/// How many inputs were tried up to the first failure.
fn probes(report: &Report) -> usize {
    report.kinds.iter().map(|(_, count)| count).sum()
}

fn warnings(report: &Report) -> Vec<Warning> {
    report.warnings.iter().map(|&(warning, _)| warning).collect()
}
