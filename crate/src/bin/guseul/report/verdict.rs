//! One program's verdict, as text.

use super::{Checked, link, parting};
use crate::terminal::{either, local};
use guseul::hunt::Failure;
use std::io::{self, Write};

pub fn write(out: &mut impl Write, checked: &Checked) -> io::Result<()> {
    let report = &checked.report;
    writeln!(out, "{}", local(&report.headline))?;
    let Some(failure) = &report.failure else {
        let mut kinds = report.kinds.iter();
        return kinds.try_for_each(|(kind, count)| writeln!(out, "{count:>6}  {}", local(kind)));
    };
    write_failure(out, failure)?;
    if let Some((followed, code)) = &checked.followed {
        parting::write(out, followed, code)?;
    }
    link::to_failure(checked).map_or(Ok(()), |link| section(out, link::title(), &link))
}

pub fn section(out: &mut impl Write, title: &str, text: &str) -> io::Result<()> {
    writeln!(out, "\n{title}:\n{}", text.trim_end())
}

fn write_failure(out: &mut impl Write, failure: &Failure) -> io::Result<()> {
    section(out, either("Input", "입력"), &failure.input)?;
    section(out, either("Expected", "정답"), &failure.expected)?;
    let got = if failure.got.is_empty() { either("(nothing)", "(없음)") } else { &failure.got };
    section(out, either("Got", "프로그램의 답"), got)?;
    if !failure.stdout.split_whitespace().eq(failure.got.split_whitespace()) {
        section(out, either("All that it printed", "프로그램의 전체 출력"), &failure.stdout)?;
    }
    if !failure.stderr.is_empty() {
        section(out, either("Standard error", "표준 오류"), &failure.stderr)?;
    }
    let Some(mistake) = failure.mistake else { return Ok(()) };
    let title = either(
        "On every input that it answered, it behaves exactly like this mistake",
        "답을 출력한 모든 입력에서 다음 실수와 똑같이 동작합니다",
    );
    let [name, what, fix] = [&mistake.title, &mistake.what, &mistake.fix].map(local);
    section(out, title, &format!("{name} ({})\n{what}\n{fix}", mistake.id))
}
