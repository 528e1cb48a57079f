//! Finds the data on each line: its rows of cells, or its longest run of numbers.

use super::gutter::{Gutter, Lead};
use super::lines::{Dress, Lines, Setting};
use super::plain::Plain;
use super::tokens::{Number, RowFinder, Token, Tokens, is_break};
use std::ops::Range;

/// So many numbers together are no label or remark, whatever else is on their line.
const LONG_RUN: usize = 8;

/// A text, and the data in it. Offsets are those of the plain text.
pub struct Sheet<'a> {
    pub(super) plain: Plain<'a>,
    pub(super) extents: Vec<Extent>,
    /// Those of all the lines, in order.
    pub(super) numbers: Vec<Number>,
}

/// Where a data line is, in the text and among the numbers.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub start: u32,
    pub end: u32,
    pub numbers_end: u32,
    pub setting: Setting,
}

impl<'a> Sheet<'a> {
    pub fn new(pasted: &'a str, find_row: RowFinder) -> Self {
        let plain = Plain::new(pasted);
        let Scan { extents, numbers, .. } = Scan::of(Tokens { text: &plain.text, at: 0, find_row });
        Self { plain, extents, numbers }
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines::new(self)
    }

    pub fn text(&self) -> &str {
        &self.plain.text
    }

    /// Where an offset is in the text as pasted.
    pub fn as_pasted(&self, at: usize) -> usize {
        self.plain.as_pasted(at)
    }
}

struct Scan<'a> {
    tokens: Tokens<'a>,
    extents: Vec<Extent>,
    numbers: Vec<Number>,
    /// That of the next data, were it to come now.
    setting: Setting,
}

/// A run of numbers that may turn out to be the data of its line.
struct Candidate {
    numbers: Range<usize>,
    end: usize,
    dress: Dress,
}

impl<'a> Scan<'a> {
    fn of(tokens: Tokens<'a>) -> Self {
        // A number takes two bytes at least.
        let numbers = Vec::with_capacity(tokens.text.len() / 2 + 1);
        let extents = Vec::with_capacity(tokens.text.len() / 32 + 32);
        let mut scan = Self { tokens, extents, numbers, setting: Setting::default() };
        let mut gutter = Gutter::default();
        while scan.tokens.at < tokens.text.len() {
            let start = (scan.tokens.at, scan.extents.len(), scan.setting);
            let first = scan.tokens.number();
            let is_blank = first.is_none()
                && tokens.text.as_bytes().get(scan.tokens.at).is_none_or(|&byte| is_break(byte));
            match if is_blank { Lead::Data } else { gutter.lead(first.map(|it| it.value), start) } {
                Lead::Data => scan.line(first),
                Lead::LineNumber => scan.line(None),
                Lead::LineNumberSince((at, lines, setting)) => {
                    (scan.tokens.at, scan.setting) = (at, setting);
                    scan.extents.truncate(lines);
                    scan.numbers.truncate(scan.kept());
                }
            }
        }
        scan
    }

    /// How many of the numbers are on data lines.
    fn kept(&self) -> usize {
        self.extents.last().map_or(0, |last| last.numbers_end as usize)
    }

    /// Reads to the end of a line, of which the `first` number may have been taken.
    fn line(&mut self, first: Option<Number>) {
        let (mut dress, mut has_row, mut has_word) = (Dress::Bare, false, false);
        let (mut from, mut best) = (self.numbers.len(), None::<Candidate>);
        self.numbers.extend(first);
        loop {
            let run = self.run(from, dress);
            let (token, span) = self.tokens.other();
            if !run.numbers.is_empty() {
                best = Some(self.longer(best, run));
            }
            // After a row, numbers are a remark, unless another row comes.
            let fewest = if has_row { LONG_RUN } else { 1 };
            match token {
                Token::Row => {
                    self.keep(best.take(), 2);
                    self.push(span, self.numbers.len(), dress);
                    has_row = true;
                }
                Token::ListEnd => self.keep(best.take(), fewest.max(2)),
                Token::Break | Token::End => {
                    has_word |= best.is_some();
                    self.keep(best, fewest);
                    return self.setting.pass_break(has_word);
                }
                Token::Word | Token::Label | Token::Mark => {
                    let is_mark = token == Token::Mark;
                    if let Some(best) = best.as_mut().filter(|it| !is_mark || it.numbers.len() == 1)
                    {
                        best.dress = best.dress.max(Dress::Noted);
                    }
                    if !is_mark {
                        dress = if token == Token::Word { Dress::InSentence } else { Dress::Noted };
                        has_word = true;
                    }
                }
            }
            from = self.numbers.len();
        }
    }

    /// Takes the numbers that come next, as in `3, 1` or `d=3 s=1`.
    fn run(&mut self, from: usize, dress: Dress) -> Candidate {
        let mut end = self.tokens.at;
        while let Some(number) = self.tokens.number() {
            self.numbers.push(number);
            end = self.tokens.at;
        }
        if dress == Dress::Noted && self.numbers.len() == from + 1 {
            while let Some(number) = self.tokens.labelled_number() {
                self.numbers.push(number);
                end = self.tokens.text[..self.tokens.at]
                    .trim_end_matches(|sign: char| !sign.is_ascii_digit())
                    .len();
            }
        }
        Candidate { numbers: from..self.numbers.len(), end, dress }
    }

    /// Of `cast 2: 3 1`, that is `3 1`. The other one is dropped, or if it is long, kept as a line.
    fn longer(&mut self, best: Option<Candidate>, run: Candidate) -> Candidate {
        let Some(best) = best else { return run };
        let (length, start) = (run.numbers.len(), best.numbers.start);
        if length < LONG_RUN && (length, best.dress) <= (best.numbers.len(), run.dress) {
            self.numbers.truncate(run.numbers.start);
            return best;
        }
        if best.numbers.len() >= LONG_RUN {
            self.push_numbers(best);
            return run;
        }
        self.numbers.drain(best.numbers);
        Candidate { numbers: start..start + length, ..run }
    }

    /// Makes a line of a run that has enough numbers. One number in a sentence is never data.
    fn keep(&mut self, run: Option<Candidate>, fewest: usize) {
        let Some(run) = run else { return };
        if run.numbers.len() >= fewest.max(1 + usize::from(run.dress == Dress::InSentence)) {
            self.push_numbers(run);
        } else {
            self.numbers.truncate(run.numbers.start);
        }
    }

    fn push_numbers(&mut self, Candidate { numbers, end, dress }: Candidate) {
        self.push(self.numbers[numbers.start].at()..end, numbers.end, dress);
    }

    fn push(&mut self, span: Range<usize>, numbers_end: usize, dress: Dress) {
        let setting = Setting { dress, ..std::mem::take(&mut self.setting) };
        let (start, end, numbers_end) = (span.start as u32, span.end as u32, numbers_end as u32);
        self.extents.push(Extent { start, end, numbers_end, setting });
    }
}
