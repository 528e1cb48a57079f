//! `--json`. Its fields are documented, so each is named here.

use super::{Checked, FileResult, link};
use serde_json::{Value, json};

pub fn of(checked: &Checked) -> Value {
    let report = &checked.report;
    let failure = report.failure.as_ref();
    let parting = checked.parting().map(|(followed, parting)| {
        json!({
            "words": followed.words,
            "lines": parting.lines,
            "board": parting.board,
            "rightBoard": parting.right_board,
            "cells": parting.cells,
        })
    });
    json!({
        "verdict": report.verdict,
        "variant": report.problem.variant.id,
        "examStyle": report.problem.exam_style,
        "runs": report.runs,
        "input": failure.map(|failure| &failure.input),
        "expected": failure.map(|failure| &failure.expected),
        "got": failure.map(|failure| &failure.got),
        "mistake": failure.and_then(|failure| failure.mistake).map(|mistake| mistake.id),
        "parting": parting,
        "link": link::to_failure(checked),
        "stdout": failure.map(|failure| &failure.stdout),
        "stderr": failure.map(|failure| &failure.stderr),
        "warnings": report.warnings.iter().map(|(warning, _)| warning).collect::<Vec<_>>(),
        "slowest": report.slowest,
    })
}

pub fn of_rows(rows: &[FileResult]) -> Value {
    let row = |(file, checked): &FileResult| {
        let mut fields = match checked {
            Ok(checked) => of(checked),
            Err(stop) => json!({ "verdict": null, "error": stop.to_string() }),
        };
        fields["file"] = json!(file);
        fields
    };
    rows.iter().map(row).collect()
}
