//! The lines that hold no data. Inside a case, one is a remark or what is left of a damaged line.

use super::error::{Code, Refusal};
use super::lines::Lines;
use super::tokens::{Token, Tokens, ends_word, is_separator};
use crate::words;
use std::ops::Range;

impl<'a> Lines<'a> {
    /// The whole lines between the last data and the next.
    fn between(self) -> Range<usize> {
        let (at, end) = (self.offset(), self.start());
        let gap = &self.sheet.text()[at..end];
        let Some((first, last)) = gap.find('\n').zip(gap.rfind('\n')) else { return at..at };
        at + first + 1..self.peek().map_or(end, |_| at + last + 1)
    }

    /// Where the line below the last data starts. If there is none, where that data ends.
    pub fn line_below(self) -> usize {
        self.between().start
    }

    /// The first line before the next data that is more than a margin, a line number or a rule.
    pub fn stray(self) -> Option<(usize, &'a str)> {
        let between = Some(self.between()).filter(|lines| !lines.is_empty())?;
        let margin = self.previous().map_or(&[][..], |last| self.margin(last.start()));
        let is_blank = |line: &str| {
            let mut signs = line.bytes().skip_while(u8::is_ascii_digit);
            line.as_bytes() == margin.trim_ascii()
                || signs.all(|sign| ends_word(sign) || is_separator(sign) || sign == b'-')
        };
        let mut end = between.start;
        self.sheet.text()[between].split_inclusive('\n').find_map(|line| {
            end += line.len();
            (!is_blank(line.trim())).then(|| (end - line.trim_start().len(), line.trim()))
        })
    }

    /// Of the strays down to `end`, the one that is least like a remark: it has the fewest letters.
    /// Mere words above the first line are its heading.
    pub fn worst_stray(self, end: Self) -> Option<usize> {
        let letters = |line: &str| line.chars().filter(|sign| sign.is_alphabetic()).count();
        let is_heading = |&(at, line): &(usize, &str)| {
            at < self.start()
                && letters(line) > 0
                && !line.contains(|sign: char| sign.is_ascii_digit())
        };
        let strays =
            self.places().take_while(|it| it.start() < end.start()).filter_map(Self::stray);
        let worst = strays.filter(|stray| !is_heading(stray)).min_by_key(|(_, line)| letters(line));
        worst.map(|(at, _)| at)
    }

    /// Where the next line is written, be it data or prose.
    fn next_written(self) -> usize {
        self.stray().map_or_else(|| self.between().end, |(start, _)| start)
    }

    pub fn is_blank_next(self) -> bool {
        self.sheet.text()[self.offset()..self.next_written()].matches('\n').count() > 1
    }

    /// Whether data follows, or any digit that may be meant as data, as in `down 2`.
    pub fn has_more_data(self) -> bool {
        let below = || &self.sheet.text()[self.next_written()..];
        self.peek().is_some() || below().contains(|sign: char| sign.is_ascii_digit())
    }

    /// Refuses the next line if it would be `count` numbers or more, but for typos of the
    /// hand: `2 2 ? 2`, `x 1`, `3 1.5`, `2 oops 2`, `2.2`.
    pub fn check_for_typos(self, count: usize) -> Result<(), Refusal> {
        let text = self.sheet.text();
        let mut tokens = Tokens { text, at: self.next_written(), find_row: |_, _| None };
        let (mut numbers, mut typos) = (Vec::new(), Vec::new());
        tokens.numbers(&mut numbers);
        while let (token @ (Token::Word | Token::Mark | Token::Label), span) = tokens.other() {
            let before = numbers.len();
            tokens.numbers(&mut numbers);
            let is_enclosed = 0 < before && before < numbers.len();
            if token != Token::Label && (is_enclosed || is_typo(&text[span.clone()])) {
                typos.push(span);
            } else {
                numbers.drain(..before);
                typos.clear();
            }
            if let [typo, ..] = &typos[..]
                && (numbers.len() >= typos.len() && numbers.len() + typos.len() >= count
                    || is_run_together(&text[typo.clone()], count))
            {
                let word: String = text[typo.clone()].chars().take(20).collect();
                let words = words!(
                    "Expected a whole number, but found “{word}”.",
                    "정수가 와야 할 자리에 “{word}” 값이 있습니다."
                );
                return Err(Refusal::new(Code::BadNumber, typo.start, words));
            }
        }
        Ok(())
    }
}

/// `x`, `?`, `ㅇ`, `1.5` or `2a`, but no comment marker, bracket, or word for "answer".
fn is_typo(word: &str) -> bool {
    let is_misspelt = word.is_ascii() && word.starts_with(|sign: char| sign.is_ascii_digit());
    is_misspelt || word.chars().nth(1).is_none() && !"#%-.)]}답".contains(word)
}

/// `2.2` or `1-0-3`: so many digits, with something else for the spaces.
fn is_run_together(word: &str, count: usize) -> bool {
    word.len() == 2 * count - 1 && word.bytes().filter(u8::is_ascii_digit).count() == count
}
