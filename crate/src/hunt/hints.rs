//! What suggests a program's problem, before it has run. Its answers have the last word.

use super::problem::Problem;
use super::settings::Settings;
use crate::base::words::fixed;
use crate::puzzle::{Puzzle, Variant};
use crate::puzzles::{PUZZLES, variant_named, variants};
use crate::text::Refusal;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// How programs put `#1` before an answer.
const EXAM_PRINTS: [&str; 7] = ["#%d", "#{", "#${", "\"#\"+", "'#'+", "\"#\"<<", "'#'<<"];

#[derive(Clone)]
pub struct Hints {
    code: String,
    /// The variant that was chosen, or else the one that a name or the code mentions.
    pub named: Option<Variant>,
}

impl Hints {
    pub fn new(settings: &Settings) -> Result<Self, Refusal> {
        let code = settings.source.clone().unwrap_or_default();
        let mentioned = settings.names.iter().chain([&code]).find_map(|text| {
            let mut mentioned = variants().filter(|variant| mentions(text, variant.id));
            mentioned.next().filter(|_| mentioned.next().is_none())
        });
        let chosen = settings.variant.as_deref().map(variant_named).transpose()?;
        Ok(Self { code, named: chosen.or(mentioned) })
    }

    /// The problem to start from. A style is guessed only along with the variant.
    pub fn problem(&self, settings: &Settings) -> Result<Problem, Refusal> {
        let variant = self.named.or_else(|| self.variants().next());
        let variant = variant.filter(|it| it.puzzle().checking.is_some()).ok_or_else(|| {
            Refusal::bad_option(fixed(
                "Programs for this problem cannot be checked.",
                "이 문제의 풀이는 검사할 수 없습니다.",
            ))
        })?;
        let guesses_style = settings.finds_style && settings.variant.is_none();
        let exam_style = settings.exam_style || guesses_style && self.suggests_exam_style();
        Ok(Problem { variant, exam_style })
    }

    /// The usual variant of each puzzle that can be checked, the likeliest first.
    pub fn variants(&self) -> impl Iterator<Item = Variant> + use<> {
        let mut puzzles = PUZZLES.to_vec();
        puzzles.retain(|puzzle| puzzle.checking.is_some());
        puzzles.sort_by_key(|puzzle| Reverse(self.likelihood(puzzle)));
        puzzles.into_iter().map(|puzzle| puzzle.variants[0])
    }

    /// Higher is likelier. A program for a puzzle whose boards have letters must quote them.
    fn likelihood(&self, puzzle: &Puzzle) -> i8 {
        let signs = puzzle.examples.iter().flat_map(|example| example.text.chars());
        let letters: BTreeSet<char> = signs.filter(char::is_ascii_uppercase).collect();
        // Alone, as in `'R'`, or together, as in `"RB"`.
        let quoted: BTreeSet<char> = (self.code.split(['"', '\'']))
            .filter(|piece| piece.chars().all(|sign| letters.contains(&sign)))
            .flat_map(str::chars)
            .collect();
        match quoted.len() {
            2.. => 1,
            _ if letters.is_empty() => 0,
            _ => -1,
        }
    }

    fn suggests_exam_style(&self) -> bool {
        let code = self.code.replace(' ', "");
        EXAM_PRINTS.iter().any(|print| code.contains(print))
    }
}

/// As a number of its own, and not within a longer one.
fn mentions(text: &str, id: &str) -> bool {
    let is_digit = |sign: char| sign.is_ascii_digit();
    text.match_indices(id).any(|(at, _)| {
        !text[..at].ends_with(is_digit) && !text[at + id.len()..].starts_with(is_digit)
    })
}
