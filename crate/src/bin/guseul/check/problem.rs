//! Works out which problem a program is for, and whether in the exam's frame, from its answers.
//!
//! The program may well be wrong. So each puzzle gets a few small inputs with different answers, in
//! each frame, and the best fit wins.

use super::hints::Hints;
use super::survey::Survey;
use crate::arguments::Check;
use crate::run::{Pool, Runner};
use crate::terminal::note;
use guseul::base::words::fixed;
use guseul::puzzle::Variant;
use guseul::{PUZZLES, words};
use std::cmp::Reverse;
use std::io;

pub struct Problem {
    pub variant: Variant,
    pub exam_style: bool,
    basis: Basis,
}

#[derive(PartialEq)]
enum Basis {
    Given,
    Answers,
    Guess,
}

pub fn identify(pool: &mut Pool<impl Runner>, hints: &Hints, check: &Check) -> io::Result<Problem> {
    let is_allowed = |variant: &Variant| check.variant.as_ref().is_none_or(|id| id == variant.id);
    let mut puzzles = PUZZLES.to_vec();
    puzzles.retain(|puzzle| puzzle.checking.is_some() && puzzle.variants.iter().any(is_allowed));
    puzzles.sort_by_key(|puzzle| Reverse(hints.likelihood(puzzle)));
    let frames = match (check.inputs.exam_style, hints.suggests_exam_style()) {
        (true, _) => &[true][..],
        (false, true) => &[true, false],
        (false, false) => &[false, true],
    };

    let mut fits = Vec::new();
    for puzzle in puzzles {
        let mut variants = Vec::from_iter(puzzle.variants.iter().copied().filter(is_allowed));
        variants.sort_by_key(|&variant| Some(variant) != hints.named);
        let cases = Survey::cases(&variants);
        for &exam_style in frames {
            let survey = Survey::run(&cases, exam_style, pool, check.timeout)?;
            let variant = best_variant(&survey, &variants, hints);
            let right = survey.right_answers(variant);
            let basis = match check.variant {
                Some(_) => Basis::Given,
                None if right > 0 => Basis::Answers,
                None => Basis::Guess,
            };
            let problem = Problem { variant, exam_style, basis };
            if right > 0 && survey.is_mostly_right(variant) {
                return Ok(problem);
            }
            fits.push(((right, hints.likelihood(puzzle), survey.percent_answered()), problem));
        }
    }
    let best = fits.into_iter().min_by_key(|(fit, _)| Reverse(*fit));
    best.map(|(_, problem)| problem).ok_or(io::ErrorKind::Unsupported.into())
}

/// The first variant, unless another fits better. A slip can make a program right for a sibling, so
/// one that the source names yields only if the program is mostly wrong for it.
fn best_variant(survey: &Survey, variants: &[Variant], hints: &Hints) -> Variant {
    variants[1..].iter().fold(variants[0], |best, &rival| {
        let is_named = hints.named == Some(best);
        let needed = survey.passed(best).count() * if is_named { 2 } else { 1 };
        let is_better = survey.right_answers(rival) > 0 && survey.passed(rival).count() > needed;
        if is_better { rival } else { best }
    })
}

impl Problem {
    pub fn announce(&self, file: &str) {
        let Variant { id, gist, puzzle, .. } = self.variant;
        let frame = match self.exam_style {
            true => fixed(", in the exam’s style (“#1 28”)", ", 삼성 입출력 형식(“#1 28”)"),
            false => fixed("", ""),
        };
        let en = format!("{id} ({}: {}){}", puzzle.name.en, gist.en, frame.en);
        let ko = format!("{id}({}: {}){}", puzzle.name.ko, gist.ko, frame.ko);
        note(&match self.basis {
            Basis::Given if !self.exam_style => return,
            Basis::Given => words!("Checking {file} as {en}.", "{file}: {ko} 기준으로 검사합니다."),
            Basis::Answers => words!(
                "By its answers, {file} is for {en}. If not, give --variant.",
                "{file}: 출력한 답으로 보아 {ko} 풀이입니다. 아니라면 --variant로 지정하세요.",
            ),
            Basis::Guess => words!(
                "Its answers do not show which problem {file} is for, so we guess {en}. If not, give --variant.",
                "{file}: 답만으로는 알 수 없어 {ko} 풀이로 짐작합니다. 아니라면 --variant로 지정하세요.",
            ),
        });
    }
}
