//! The words on each line of a program, in any language.

use crate::recording::Outline;
use std::ops::RangeInclusive;

pub struct Source<'a> {
    lines: Vec<&'a str>,
    /// It is written like C, and not like Python.
    has_braces: bool,
    pub outline: &'a Outline,
}

impl<'a> Source<'a> {
    pub fn new(code: &'a str, outline: &'a Outline) -> Self {
        let lines: Vec<_> = code.lines().collect();
        let count = |end| lines.iter().filter(|line| line.trim_end().ends_with(end)).count();
        Self { has_braces: count(':') < count('{') + count(';'), lines, outline }
    }

    /// A line without its comment.
    pub fn text(&self, line: u32) -> &'a str {
        let index = (line as usize).checked_sub(1);
        let text = index.and_then(|index| self.lines.get(index)).copied().unwrap_or_default();
        let marker = if self.has_braces { "//" } else { " #" };
        text.split(marker).next().unwrap_or(text)
    }

    /// The lines of the statement, or of the head of the loop or branch, that begins on `line`.
    pub fn statement(&self, line: u32) -> RangeInclusive<u32> {
        let wrapped = self.outline.wrapped.iter().find(|lines| *lines.start() == line);
        line..=wrapped.map_or(line, |lines| *lines.end()).min(self.lines.len() as u32)
    }

    /// The names and numbers of a statement.
    pub fn words(&self, line: u32) -> impl Iterator<Item = &'a str> {
        let is_divider = |sign: char| !sign.is_ascii_alphanumeric() && sign != '_';
        let words = self.statement(line).flat_map(move |line| self.text(line).split(is_divider));
        words.filter(|word| !word.is_empty())
    }

    /// Whether it only stands where a statement should be: `pass`, or the `;` of `if (x);`.
    pub fn is_empty_statement(&self, line: u32) -> bool {
        let Some(before) = self.text(line).trim().strip_suffix(';') else {
            return self.words(line).any(|word| word == "pass");
        };
        let (first, mut depth) = (self.words(line).next(), 0);
        let closing = before.find(|sign| {
            depth += i32::from(sign == '(') - i32::from(sign == ')');
            sign == ')' && depth == 0
        });
        let head = closing.filter(|_| matches!(first, Some("if" | "for" | "while" | "else")));
        matches!(head.map_or(before, |end| &before[end + 1..]).trim(), "" | "else")
    }

    pub fn lines(&self) -> RangeInclusive<u32> {
        1..=self.lines.len() as u32
    }

    /// Whether it leaves a pass, a loop or a call.
    pub fn jumps(&self, line: u32) -> bool {
        self.words(line).any(|word| ["break", "continue", "return", "goto", "exit"].contains(&word))
    }

    /// The innermost loop or branch that decides whether a line runs, within the lines of its function.
    pub fn head_over(&self, line: u32, function: &RangeInclusive<u32>) -> Option<u32> {
        let all = self.outline.loops.iter().chain(&self.outline.branches);
        let over = all.filter(|lines| *lines.start() < line && lines.contains(&line));
        over.map(|lines| *lines.start()).filter(|head| function.contains(head)).max()
    }

    /// The first line of code in the loop or branch that begins on `line`.
    pub fn body(&self, line: u32) -> Option<u32> {
        let mut all = self.outline.loops.iter().chain(&self.outline.branches);
        let last = *all.find(|lines| *lines.start() == line)?.end();
        let is_code =
            |&it: &u32| self.words(it).next().is_some() && !self.text(it).trim().starts_with('#');
        (self.statement(line).end() + 1..=last.min(self.lines.len() as u32)).find(is_code)
    }

    /// The innermost loop that holds a line.
    pub fn loop_over(&self, line: u32) -> Option<u32> {
        let over = self.outline.loops.iter().filter(|lines| lines.contains(&line));
        over.map(|lines| *lines.start()).max()
    }
}
