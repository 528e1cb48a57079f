//! Finds the data on each line: its rows of cells, or its longest run of numbers.

use super::gutter::{Gutter, Lead};
use super::lines::{Dress, Lines};
use super::plain::Plain;
use super::tokens::{Number, RowFinder, Token, Tokens};
use std::ops::Range;

/// So many numbers together are no label or remark, whatever else is on their line.
const LONG_RUN: usize = 8;

const USUAL_LINES: usize = 256;

/// A text, and the data in it. Offsets are those of the plain text.
pub struct Sheet<'a> {
    pub plain: Plain<'a>,
    pub(super) extents: Vec<Extent>,
    /// Those of all the lines, in order.
    pub(super) numbers: Vec<Number>,
}

/// Where a data line is, in the text and among the numbers.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub start: usize,
    pub end: usize,
    pub numbers_end: usize,
    pub dress: Dress,
    /// These two count from the data before it.
    pub breaks: u8,
    pub lines_of_prose: u8,
}

impl<'a> Sheet<'a> {
    pub fn new(pasted: &'a str, find_row: RowFinder) -> Self {
        let plain = Plain::new(pasted);
        let Scan { extents, numbers, .. } = Scan::of(Tokens { text: &plain.text, at: 0, find_row });
        Self { plain, extents, numbers }
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines { sheet: self, line: 0, number: 0 }
    }

    pub fn text(&self) -> &str {
        &self.plain.text
    }
}

struct Scan<'a> {
    tokens: Tokens<'a>,
    extents: Vec<Extent>,
    numbers: Vec<Number>,
    /// These two count from the last data.
    breaks: u32,
    lines_of_prose: u32,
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
        let extents = Vec::with_capacity(USUAL_LINES);
        let mut scan = Self { tokens, extents, numbers, breaks: 1, lines_of_prose: 0 };
        let mut gutter = Gutter::default();
        while scan.tokens.at < tokens.text.len() {
            // Doubling would leave as much again in abandoned blocks, and memory never shrinks.
            if scan.extents.len() == scan.extents.capacity() {
                scan.extents.reserve(tokens.text[scan.tokens.at..].lines().count());
            }
            let start = (scan.tokens.at, scan.extents.len(), scan.breaks, scan.lines_of_prose);
            let mut run = scan.run(Dress::Bare);
            let first = scan.numbers.get(run.numbers.start).map(|number| number.value);
            let is_all = scan.tokens.byte(scan.tokens.at) == b'\n';
            let lead = match run.numbers.len() {
                0 if is_all => Lead::Data,
                count => gutter.lead(first, is_all && count == 1, start),
            };
            match lead {
                Lead::Data => {}
                Lead::LineNumber => {
                    scan.numbers.remove(run.numbers.start);
                    run.numbers.end -= 1;
                }
                Lead::LineNumberSince((at, lines, breaks, prose)) => {
                    (scan.tokens.at, scan.breaks, scan.lines_of_prose) = (at, breaks, prose);
                    scan.extents.truncate(lines);
                    scan.numbers.truncate(scan.extents.last().map_or(0, |it| it.numbers_end));
                    continue;
                }
            }
            scan.line(run);
        }
        scan
    }

    /// Reads the rest of a line, after the `run` that it begins with.
    fn line(&mut self, mut run: Candidate) {
        let (mut dress, mut has_row, mut has_word) = (Dress::Bare, false, false);
        let mut best = None::<Candidate>;
        loop {
            let (token, span) = self.tokens.other();
            if !run.numbers.is_empty() {
                best = Some(match best {
                    Some(best) => self.longer(best, run),
                    None => run,
                });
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
                    self.lines_of_prose += u32::from(has_word && self.breaks > 0);
                    self.breaks += 1;
                    return;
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
            run = self.run(dress);
            if dress == Dress::Noted && run.numbers.len() == 1 {
                self.join_labelled(&mut run);
            }
        }
    }

    fn run(&mut self, dress: Dress) -> Candidate {
        let from = self.numbers.len();
        let end = self.tokens.numbers(&mut self.numbers);
        Candidate { numbers: from..self.numbers.len(), end, dress }
    }

    /// Numbers with a label each are one run: `d=3 s=1`.
    fn join_labelled(&mut self, run: &mut Candidate) {
        let mut ahead = self.tokens;
        while ahead.other().0 == Token::Label {
            let end = ahead.numbers(&mut self.numbers);
            if self.numbers.len() != run.numbers.end + 1 {
                return self.numbers.truncate(run.numbers.end);
            }
            (self.tokens, run.numbers.end, run.end) = (ahead, self.numbers.len(), end);
        }
    }

    /// Of `cast 2: 3 1`, that is `3 1`. The other one is dropped, or if it is long, kept as a line.
    fn longer(&mut self, best: Candidate, run: Candidate) -> Candidate {
        let (length, start) = (run.numbers.len(), best.numbers.start);
        if length < LONG_RUN && (length, best.dress) <= (best.numbers.len(), run.dress) {
            self.numbers.truncate(run.numbers.start);
            return best;
        }
        if best.numbers.len() >= LONG_RUN {
            self.keep(Some(best), LONG_RUN);
            return run;
        }
        self.numbers.drain(best.numbers);
        Candidate { numbers: start..start + length, ..run }
    }

    /// Makes a line of a run that has enough numbers. One number in a sentence is never data.
    #[inline(always)]
    fn keep(&mut self, run: Option<Candidate>, fewest: usize) {
        let Some(run) = run else { return };
        if run.numbers.len() >= fewest.max(1 + usize::from(run.dress == Dress::InSentence)) {
            self.push(self.numbers[run.numbers.start].at..run.end, run.numbers.end, run.dress);
        } else {
            self.numbers.truncate(run.numbers.start);
        }
    }

    #[inline(always)]
    fn push(&mut self, Range { start, end }: Range<usize>, numbers_end: usize, dress: Dress) {
        let take = |count: &mut u32| std::mem::take(count).min(u8::MAX.into()) as u8;
        let (breaks, lines_of_prose) = (take(&mut self.breaks), take(&mut self.lines_of_prose));
        self.extents.push(Extent { start, end, numbers_end, dress, breaks, lines_of_prose });
    }
}
