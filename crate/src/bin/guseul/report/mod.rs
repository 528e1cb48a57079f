//! Prints what a check found: the result on standard output, notes on standard error.

mod json;
mod link;
mod parting;
mod table;
mod verdict;

use crate::terminal::{Stop, note};
use guseul::follow::{Followed, MarkedParting};
use guseul::hunt::{Report, Warning};
use guseul::words;
use std::io::{self, Write};

pub struct Checked {
    pub report: Report,
    /// What following it showed, and the code that its lines count in.
    pub followed: Option<(Followed, String)>,
}

impl Checked {
    fn parting(&self) -> Option<(&Followed, &MarkedParting)> {
        let (followed, _) = self.followed.as_ref()?;
        Some((followed, followed.parting.as_ref()?))
    }
}

/// A file's name, and what became of it.
pub type FileResult = (String, Result<Checked, Stop>);

pub fn print(checked: &Checked, as_json: bool) -> io::Result<()> {
    give_notes(&checked.report);
    let mut out = io::stdout().lock();
    if as_json { writeln!(out, "{}", json::of(checked)) } else { verdict::write(&mut out, checked) }
}

pub fn print_table(rows: &[FileResult], as_json: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if as_json { writeln!(out, "{}", json::of_rows(rows)) } else { table::write(&mut out, rows) }
}

fn give_notes(report: &Report) {
    for (warning, words) in &report.warnings {
        let advice = words!("(--exam-style)", "(--exam-style)");
        note(&if *warning == Warning::ExamStyle {
            words.clone().then(advice)
        } else {
            words.clone()
        });
    }
    let (millis, size) =
        (report.slowest.millis, report.slowest.input.lines().next().unwrap_or_default());
    note(&words!(
        "The slowest input, which begins “{size}”, took {millis} ms.",
        "가장 느린 입력(첫 줄 “{size}”)은 {millis}ms 걸렸습니다."
    ));
}
