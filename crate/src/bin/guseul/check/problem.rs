//! Says which problem a file was checked as, where that was ours to work out.

use crate::terminal::note;
use guseul::base::words::fixed;
use guseul::hunt::{Problem, Report, Settings};
use guseul::words;

pub fn announce(file: &str, report: &Report, settings: &Settings) {
    let Problem { variant, exam_style } = report.problem;
    let (id, gist, puzzle) = (variant.id, variant.gist, variant.puzzle());
    let style = match exam_style {
        true => fixed(", in the exam’s style (“#1 28”)", ", 삼성 입출력 형식(“#1 28”)"),
        false => fixed("", ""),
    };
    let en = format!("{id} ({}: {}){}", puzzle.name.en, gist.en, style.en);
    let ko = format!("{id}({}: {}){}", puzzle.name.ko, gist.ko, style.ko);
    note(&match (settings.finds_variant, report.is_guess) {
        (false, _) if !exam_style => return,
        (false, _) => words!("{file} was checked as {en}.", "{file}: {ko} 기준으로 검사했습니다."),
        (true, false) => words!(
            "By its answers, {file} is for {en}. If not, give --variant.",
            "{file}: 출력한 답으로 보아 {ko} 풀이입니다. 아니라면 --variant로 지정하세요.",
        ),
        (true, true) => words!(
            "Its answers do not show which problem {file} is for, so we guess {en}. If not, give --variant.",
            "{file}: 답만으로는 알 수 없어 {ko} 풀이로 짐작합니다. 아니라면 --variant로 지정하세요.",
        ),
    });
}
