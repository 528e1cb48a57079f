//! Solutions as people write them, sharing no code with the crate, with faults to switch on.

pub mod blizzard;
pub mod escape;
pub mod snail;

use std::fmt::Debug;
use std::str::SplitAsciiWhitespace;

pub struct Tokens<'a>(SplitAsciiWhitespace<'a>);

impl<'a> Tokens<'a> {
    pub fn word(&mut self) -> &'a str {
        self.0.next().unwrap()
    }

    pub fn number(&mut self) -> usize {
        self.word().parse().unwrap()
    }
}

/// Every program also asserts that each case is one that the judge could give.
pub trait Program: Debug {
    /// What the cases before have left behind in one process.
    type Globals: Default;

    fn variant(&self) -> &'static str;

    /// `None` is a crash.
    fn solve(&self, tokens: &mut Tokens, globals: &mut Self::Globals) -> Option<String>;

    /// An input in the other style crashes it.
    fn run(&self, input: &str, exam_style: bool) -> Option<String> {
        // A snail's input also opens with a lone number, but has only two lines.
        let has_count = !input.lines().next()?.contains(' ') && input.lines().count() > 2;
        if has_count != exam_style {
            return None;
        }
        let (mut tokens, mut globals) =
            (Tokens(input.split_ascii_whitespace()), Default::default());
        let mut output = String::new();
        for number in 1..=if exam_style { tokens.number() } else { 1 } {
            let tag = if exam_style { format!("#{number} ") } else { String::new() };
            output += &format!("{tag}{}\n", self.solve(&mut tokens, &mut globals)?);
        }
        assert_eq!(tokens.0.next(), None, "{input}");
        Some(output)
    }
}
