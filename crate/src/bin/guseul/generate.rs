//! `guseul gen` writes the hunt's first inputs to files.

use crate::arguments::Gen;
use crate::terminal::{Stop, local, say};
use guseul::puzzles::variant_named;
use guseul::{hunt, words};
use std::fs;
use std::process::ExitCode;

pub fn write_cases(arguments: &Gen) -> Result<ExitCode, Stop> {
    let Gen { variant, out: folder, count, inputs } = arguments;
    fs::create_dir_all(folder).map_err(Stop::at(folder.display()))?;
    let mut written = 0;
    let cases =
        hunt::test_cases(variant_named(variant)?, inputs.seed.unwrap_or(0), inputs.exam_style);
    for case in cases.take(*count) {
        for (extension, text) in [("in", case.input), ("out", case.output)] {
            let file = folder.join(format!("{}.{extension}", case.name));
            fs::write(&file, text).map_err(Stop::at(file.display()))?;
        }
        written += 1;
    }
    let folder = folder.display();
    say(local(&words!(
        "Wrote {written} cases to {folder}.",
        "{folder}에 케이스 {written}개를 썼습니다."
    )));
    Ok(ExitCode::SUCCESS)
}
