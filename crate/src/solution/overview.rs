//! All that there is to say about a text, beyond its output.

use super::claims::{self, Post};
use super::{Solution, cases};
use crate::base::grid::Size;
use crate::base::words::Words;
use crate::puzzle::{Case, Variant, VariantOutput};
use crate::text::{Lines, Place, Sheet};
use serde::Serialize;
use std::ops::Range;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Overview {
    /// These, up to `cases`, are of the chosen case.
    pub puzzle: &'static str,
    pub size: Size,
    pub answer: String,
    pub explanation: Words,
    /// Those on the text's pictures come last, whichever case is chosen.
    pub notes: Vec<Words>,
    pub readings: Vec<VariantOutput>,
    pub cases: Vec<Listing>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Listing {
    pub variant: Variant,
    pub line: usize,
    /// The output, or its last line if it is a table.
    pub answer: String,
    pub claim: Option<Claim>,
}

/// The answer that the text itself gives for a case.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Claim {
    pub answer: String,
    /// Where it says so.
    pub line: usize,
    pub agrees: bool,
    /// Where it does not agree: another variant, if any, under which it is right.
    pub variant: Option<Variant>,
}

impl Claim {
    pub fn compare(&mut self, readings: &[VariantOutput]) {
        let is_claimed = |it: &&VariantOutput| !self.agrees && answer_in(&it.output) == self.answer;
        self.variant = readings.iter().find(is_claimed).map(|it| it.variant);
    }
}

/// The last line of an output that is numbers. A path after it is only one of several right ones.
fn answer_in(output: &str) -> &str {
    let numbers = output.trim_end_matches(|sign: char| !sign.is_ascii_digit());
    numbers.lines().next_back().unwrap_or_default()
}

impl Solution {
    pub fn overview(&self) -> Overview {
        let (case, index) = (self.case(), self.options.case.unwrap_or(0));
        let (mut cases, readings) = (self.listings(), self.readings(case));
        if let Some(claim) = &mut cases[index].claim {
            claim.compare(&readings);
        }
        let on_pictures = self.picture_notes().into_iter().map(|(_, note)| note);
        Overview {
            puzzle: case.variant().puzzle().id,
            size: case.size(),
            answer: self.output_of(index).to_owned(),
            explanation: case.explanation(),
            notes: case
                .notes()
                .into_iter()
                .chain(self.ambiguity(case))
                .chain(on_pictures)
                .collect(),
            readings,
            cases,
        }
    }

    /// Each variant that a case fits, beside the others of its text.
    pub fn readings(&self, case: &dyn Case) -> Vec<VariantOutput> {
        let mut readings = case.readings();
        readings.retain(|it| self.settled != Some(case.variant()) || it.variant == case.variant());
        readings
    }

    /// Says which variant was used for a case, unless the text settles that.
    pub fn ambiguity(&self, case: &dyn Case) -> Option<Words> {
        case.ambiguity().filter(|_| self.settled != Some(case.variant()))
    }

    fn output_of(&self, index: usize) -> &str {
        &self.output()[self.entries[index].output.clone()]
    }

    pub fn listings(&self) -> Vec<Listing> {
        let sheet = cases::sheet(&self.text);
        let post = Post {
            text: sheet.text(),
            cases: self.entries.iter().map(|entry| entry.span.clone()).collect(),
            pictures: self.pictures(&sheet),
            ours: (0..self.entries.len()).map(|index| answer_in(self.output_of(index))).collect(),
        };
        let (mut case_line, mut claim_line) =
            (self.line_counter(&sheet), self.line_counter(&sheet));
        let listing = |(index, claim): (usize, Option<Range<usize>>)| {
            let (entry, ours) = (&self.entries[index], post.ours[index]);
            let claim = claim.map(|span| {
                let line = claim_line(span.start);
                let answer = claims::numbers_in(&sheet.text()[span]);
                Claim { agrees: answer == ours, answer, line, variant: None }
            });
            Listing {
                variant: entry.variant,
                line: case_line(entry.span.start),
                answer: ours.to_owned(),
                claim,
            }
        };
        post.claims().into_iter().enumerate().map(listing).collect()
    }

    /// The numbers of the lines that some case was read from, in order.
    pub fn lines_read(&self) -> Vec<u32> {
        let sheet = cases::sheet(&self.text);
        let mut line_at = self.line_counter(&sheet);
        let read = self.places(&sheet, true);
        let mut numbers: Vec<_> = read.map(|lines| line_at(lines.start()) as u32).collect();
        numbers.dedup();
        numbers
    }

    /// The places in the text where the next line was read as part of a case, or where it was not.
    pub(super) fn places<'a>(
        &self,
        sheet: &'a Sheet,
        were_read: bool,
    ) -> impl Iterator<Item = Lines<'a>> {
        let mut spans = self.entries.iter().map(|entry| &entry.span).peekable();
        sheet.lines().places().filter(move |lines| {
            while spans.next_if(|span| span.end <= lines.start()).is_some() {}
            were_read == spans.peek().is_some_and(|span| span.start < lines.below().offset())
        })
    }

    /// Gives the line, as pasted, of each of some offsets that never go back.
    pub(super) fn line_counter(&self, sheet: &Sheet) -> impl FnMut(usize) -> usize {
        let (mut place, mut read_to) = (Place::START, 0);
        move |at| {
            let at = sheet.plain.as_pasted(at);
            place = place.after(&self.text[std::mem::replace(&mut read_to, at)..at]);
            place.line
        }
    }
}
