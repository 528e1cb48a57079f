//! The catalogue of mistakes, for people who run no code.

use super::counterexample::smallest_counterexample;
use crate::base::random::Rng;
use crate::base::words::{Words, fixed};
use crate::puzzle::mistake::{Mistake, first_line};
use crate::puzzle::options::Options;
use crate::puzzle::run::Run;
use crate::puzzle::{Case, Variant};
use crate::solution::Solution;
use crate::words;
use serde::Serialize;

/// A mistake, and what it makes a program print for some input.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Possibility {
    pub mistake: &'static Mistake,
    pub form: usize,
}

/// What there is to say of an answer that someone's program printed.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PrintedAnswer {
    pub words: Words,
    pub possibilities: Vec<Possibility>,
}

pub fn explain_answer(case: &dyn Case, printed: &str) -> PrintedAnswer {
    let (parts, right) = (parts_of(printed), case.output());
    let possibilities = possibilities(case, printed);
    let words = if is_right(case, &parts) {
        fixed("That is the right answer.", "맞는 답입니다.")
    } else if !possibilities.is_empty() {
        fixed(
            "One match isn’t proof, but these mistakes give the same answer:",
            "답 하나만으로 단정할 수는 없지만, 다음 실수를 하면 그 답이 나옵니다:",
        )
    } else if let Some(Variant { source: Words { en, ko }, .. }) = variant_answered(case, &parts) {
        let Words { en: ours, ko: ours_ko } = case.variant().source;
        words!(
            "That is the right answer for {en}, but the problem chosen is {ours}.",
            "{ko}에서는 맞는 답입니다. 지금 고른 문제는 {ours_ko}입니다."
        )
    } else if parts.first() == Some(&first_line(&right)) {
        fixed(
            "The number is right, but not what follows it.",
            "수는 맞지만 그 뒤의 내용이 틀립니다.",
        )
    } else {
        fixed(
            "No mistake that we know gives that answer here.",
            "알려진 실수 중에는 그 답이 나오는 것이 없습니다.",
        )
    };
    PrintedAnswer { words, possibilities }
}

/// An answer without the exam's `#1`. Typed into one line, its own lines are apart by spaces.
fn parts_of(printed: &str) -> Vec<&str> {
    printed.split_whitespace().skip_while(|part| part.starts_with('#')).collect()
}

/// The first line alone will do.
fn is_right(case: &dyn Case, parts: &[&str]) -> bool {
    let right = case.output();
    parts == parts_of(&right)
        || parts == parts_of(first_line(&right))
        || case.checkable().is_some_and(|case| case.also_accepts(&parts.join("\n")))
}

fn variant_answered(case: &dyn Case, parts: &[&str]) -> Option<Variant> {
    case.variant().puzzle().variants.iter().copied().find(|variant| {
        let options = Options { variant: Some(variant.id.to_owned()), ..Options::default() };
        Solution::new(case.text(), options).is_ok_and(|other| is_right(other.case(), parts))
    })
}

/// The mistakes that turn the right answer into `printed`.
pub fn possibilities(case: &dyn Case, printed: &str) -> Vec<Possibility> {
    let printed = parts_of(printed).first().copied().unwrap_or_default();
    let explains = |mistake: &'static Mistake| {
        let form = (0..mistake.behaviour.forms()).find(|&form| {
            mistake
                .behaviour
                .output(case, form)
                .is_some_and(|output| first_line(&output) == printed)
        })?;
        Some(Possibility { mistake, form })
    };
    let is_wrong = printed != first_line(&case.output());
    case.variant().mistakes().filter(|_| is_wrong).filter_map(explains).collect()
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Demonstration {
    pub mistake: &'static Mistake,
    /// The smallest input that we find to expose it.
    pub input: String,
    pub right: String,
    pub wrong: String,
}

pub fn catalogue(variant: Variant) -> Vec<Demonstration> {
    let mut rng = Rng::with_seed(1);
    let entry = |mistake: &'static Mistake| {
        let case = smallest_counterexample(&mut rng, variant, mistake, 0)?;
        Some(Demonstration {
            mistake,
            input: case.text(),
            right: case.output(),
            wrong: mistake.behaviour.output(&*case, 0)?,
        })
    };
    variant.mistakes().filter_map(entry).collect()
}

/// The first step at which two runs differ.
pub fn parting_step(one: &dyn Run, other: &dyn Run) -> usize {
    let shared = one.steps().min(other.steps());
    (0..shared).find(|&index| one.frame(index) != other.frame(index)).unwrap_or(shared)
}
