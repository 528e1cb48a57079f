//! What a source suggests about its problem, before it has run. Its answers have the last word.

use guseul::puzzle::{Puzzle, Variant};
use guseul::puzzles::variants;
use std::collections::BTreeSet;
use std::path::Path;

/// How programs put `#1` before an answer.
const EXAM_PRINTS: [&str; 7] = ["#%d", "#{", "#${", "\"#\"+", "'#'+", "\"#\"<<", "'#'<<"];

pub struct Hints<'a> {
    code: &'a str,
    /// The one variant that the file's name, or else its folder or its text, mentions.
    pub named: Option<Variant>,
}

impl<'a> Hints<'a> {
    pub fn new(path: &Path, code: &'a str) -> Self {
        let path = std::path::absolute(path).unwrap_or_default();
        let names = path.iter().rev().take(2).map(|name| name.to_string_lossy());
        let named = names.chain([code.into()]).find_map(|text| {
            let mut mentioned = variants().filter(|variant| mentions(&text, variant.id));
            mentioned.next().filter(|_| mentioned.next().is_none())
        });
        Self { code, named }
    }

    /// Higher is likelier. A program for a puzzle whose boards have letters must quote them.
    pub fn likelihood(&self, puzzle: &Puzzle) -> i8 {
        let signs = puzzle.examples.iter().flat_map(|example| example.text.chars());
        let letters: BTreeSet<char> = signs.filter(char::is_ascii_uppercase).collect();
        // Alone, as in `'R'`, or together, as in `"RB"`.
        let quoted: BTreeSet<char> = (self.code.split(['"', '\'']))
            .filter(|piece| piece.chars().all(|sign| letters.contains(&sign)))
            .flat_map(str::chars)
            .collect();
        match quoted.len() {
            _ if self.named.is_some_and(|variant| puzzle.has(variant)) => 2,
            2.. => 1,
            _ if letters.is_empty() => 0,
            _ => -1,
        }
    }

    pub fn suggests_exam_style(&self) -> bool {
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
