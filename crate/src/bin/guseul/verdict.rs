//! Prints a hunt's report: the result on standard output, notes on standard error.

use crate::terminal::{local, say};
use guseul::base::words::{Words, fixed};
use guseul::hunt::{Failure, Report, Warning};
use guseul::words;
use serde_json::json;
use std::io::{self, Write};

pub fn print(report: &Report, as_json: bool) -> io::Result<()> {
    for (warning, words) in &report.warnings {
        let advice = if *warning == Warning::ExamStyle { " (--exam-style)" } else { "" };
        say(&format!("note: {}{advice}", local(words)));
    }
    let (millis, size) =
        (report.slowest.millis, report.slowest.input.lines().next().unwrap_or_default());
    say(&format!(
        "note: {}",
        local(&words!(
            "The slowest input, which begins “{size}”, took {millis} ms.",
            "가장 느린 입력(첫 줄 “{size}”)은 {millis}ms 걸렸습니다."
        ))
    ));
    let mut out = io::stdout().lock();
    if as_json {
        return writeln!(out, "{}", json(report));
    }
    writeln!(out, "{}", local(&report.headline))?;
    match &report.failure {
        Some(failure) => print_failure(&mut out, failure),
        None => report
            .kinds
            .iter()
            .try_for_each(|(kind, count)| writeln!(out, "{count:>6}  {}", local(kind))),
    }
}

fn json(report: &Report) -> serde_json::Value {
    let failure = report.failure.as_ref();
    json!({
        "verdict": report.verdict,
        "runs": report.runs,
        "input": failure.map(|failure| &failure.input),
        "expected": failure.map(|failure| &failure.expected),
        "got": failure.map(|failure| &failure.got),
        "mistake": failure.and_then(|failure| failure.mistake).map(|mistake| mistake.id),
        "stdout": failure.map(|failure| &failure.stdout),
        "stderr": failure.map(|failure| &failure.stderr),
        "warnings": report.warnings.iter().map(|(warning, _)| warning).collect::<Vec<_>>(),
        "slowest": report.slowest,
    })
}

fn print_failure(out: &mut impl Write, failure: &Failure) -> io::Result<()> {
    let mut section =
        |title: Words, text: &str| writeln!(out, "\n{}:\n{}", local(&title), text.trim_end());
    section(fixed("Input", "입력"), &failure.input)?;
    section(fixed("Expected", "정답"), &failure.expected)?;
    let nothing = fixed("(nothing)", "(없음)");
    let got = if failure.got.is_empty() { local(&nothing) } else { &failure.got };
    section(fixed("Got", "프로그램의 답"), got)?;
    if !failure.stdout.split_whitespace().eq(failure.got.split_whitespace()) {
        section(fixed("All that it printed", "프로그램의 전체 출력"), &failure.stdout)?;
    }
    if !failure.stderr.is_empty() {
        section(fixed("Standard error", "표준 오류"), &failure.stderr)?;
    }
    failure.mistake.map_or(Ok(()), |mistake| {
        let account = format!(
            "{} ({})\n{}\n{}",
            local(&mistake.title),
            mistake.id,
            local(&mistake.what),
            local(&mistake.fix)
        );
        section(
            fixed(
                "On every input that it answered, it behaves exactly like this mistake",
                "답을 출력한 모든 입력에서 다음 실수와 똑같이 동작합니다",
            ),
            &account,
        )
    })
}
