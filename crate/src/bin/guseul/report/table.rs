//! Several files side by side, for a study group.

use super::{Checked, FileResult, link};
use crate::terminal::{either, local};
use console::{Alignment, measure_text_width, pad_str};
use guseul::hunt::{Problem, Verdict};
use guseul::words;
use std::io::{self, Write};

pub fn write(out: &mut impl Write, rows: &[FileResult]) -> io::Result<()> {
    let heads = either("File,Problem,Verdict,Slowest,Remarks", "파일,문제,결과,최대 시간,비고");
    let mut table = vec![Vec::from_iter(heads.split(',').map(String::from))];
    for (file, checked) in rows {
        let unchecked = |_| ["", either("not checked", "검사 못 함"), "", ""].map(String::from);
        table.push([&[file.clone()][..], &checked.as_ref().map_or_else(unchecked, cells)].concat());
    }
    let width = |column: usize| table.iter().map(|row| measure_text_width(&row[column])).max();
    for row in &table {
        let padded = row.iter().enumerate().map(|(column, cell)| {
            pad_str(cell, width(column).unwrap_or_default() + 2, Alignment::Left, None)
        });
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    for (file, checked) in rows {
        if let Some(link) = checked.as_ref().ok().and_then(link::to_failure) {
            writeln!(out, "\n{file} · {}:\n{link}", link::title())?;
        }
    }
    Ok(())
}

fn cells(checked: &Checked) -> [String; 4] {
    let report = &checked.report;
    let Problem { variant, exam_style } = &report.problem;
    let style = if *exam_style { either(", exam style", ", 삼성 입출력 형식") } else { "" };
    let verdict = match report.verdict {
        Verdict::Passed => either("passed", "통과"),
        Verdict::Wrong => either("wrong", "틀렸습니다"),
        Verdict::Crashed => either("crashed", "런타임 에러"),
        Verdict::Timeout => either("timeout", "시간 초과"),
    };
    let mistake = report.failure.as_ref().and_then(|failure| failure.mistake);
    let mut remarks = Vec::from_iter(mistake.map(|mistake| local(&mistake.title).to_owned()));
    let line = checked.parting().and_then(|(_, parting)| parting.lines.first());
    remarks
        .extend(line.map(|line| local(&words!("see line {line}", "{line}번 줄 참고")).to_owned()));
    let ids = report.warnings.iter().filter_map(|(warning, _)| serde_json::to_value(warning).ok());
    remarks.extend(ids.filter_map(|id| id.as_str().map(String::from)));
    let slowest = format!("{} ms", report.slowest.millis);
    [format!("{}{style}", variant.id), verdict.into(), slowest, remarks.join("; ")]
}
