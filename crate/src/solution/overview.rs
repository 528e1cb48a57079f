//! All that there is to say about a text, beyond its output.

use super::Solution;
use super::claims;
use crate::base::grid::Size;
use crate::base::words::Words;
use crate::puzzle::{Variant, VariantOutput};
use crate::text::{Lines, Place};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Overview {
    /// These, up to `cases`, are of the chosen case.
    pub puzzle: &'static str,
    pub size: Size,
    pub answer: String,
    pub explanation: Words,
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
    pub agrees: bool,
}

/// The lines of an output that are numbers. A path after them is one of several right ones.
fn numeric(output: &str) -> &str {
    output.trim_end_matches(|sign: char| !sign.is_ascii_digit())
}

fn last_line(text: &str) -> String {
    text.lines().next_back().unwrap_or_default().to_owned()
}

impl Solution {
    pub fn overview(&self) -> Overview {
        let case = self.case();
        Overview {
            puzzle: case.variant().puzzle.id,
            size: case.size(),
            answer: self.output_of(self.options.case.unwrap_or(0)).to_owned(),
            explanation: case.explanation(),
            notes: case.notes().into_iter().chain(case.ambiguity()).collect(),
            readings: case.readings(),
            cases: self.listings(),
        }
    }

    fn output_of(&self, index: usize) -> &str {
        &self.output()[self.entries[index].output.clone()]
    }

    pub fn listings(&self) -> Vec<Listing> {
        let claims = self.claims();
        let (mut place, mut read_to) = (Place::START, 0);
        let listing =
            |((index, entry), claim): ((usize, &crate::solution::Entry), Option<String>)| {
                place = place.after(
                    &self.text[std::mem::replace(&mut read_to, entry.span.start)..entry.span.start],
                );
                let ours = numeric(self.output_of(index));
                let claim = claim.map(|claim| Claim {
                    agrees: claim == ours || claim == last_line(ours),
                    answer: last_line(&claim),
                });
                Listing { variant: entry.variant, line: place.line, answer: last_line(ours), claim }
            };
        self.entries.iter().enumerate().zip(claims).map(listing).collect()
    }

    /// An answer follows its case, unless all the answers follow the last.
    fn claims(&self) -> Vec<Option<String>> {
        let after = |index: usize| {
            let end = self.entries.get(index + 1).map_or(self.text.len(), |next| next.span.start);
            claims::find(
                &self.text,
                self.entries[index].span.end..end,
                numeric(self.output_of(index)).lines().count(),
                self.entries.len() + 1,
            )
        };
        let last = self.entries.len() - 1;
        let mut claims: Vec<_> = (0..last).map(|index| after(index).into_iter().next()).collect();
        let at_end = after(last);
        if at_end.len() == self.entries.len() && claims.iter().all(Option::is_none) {
            return at_end.into_iter().map(Some).collect();
        }
        claims.push(at_end.into_iter().next());
        claims
    }

    /// The numbers of the lines that some case was read from, in order.
    pub fn lines_read(&self) -> Vec<u32> {
        let (mut place, mut read_to) = (Place::START, 0);
        let mut spans = self.entries.iter().map(|entry| &entry.span).peekable();
        let mut numbers = Vec::new();
        for line in Lines::find(&self.text, 0..self.text.len()) {
            while spans.next_if(|span| span.end <= line.start()).is_some() {}
            if spans.peek().is_some_and(|span| span.start < line.end()) {
                place = place
                    .after(&self.text[std::mem::replace(&mut read_to, line.start())..line.start()]);
                numbers.push(place.line as u32);
            }
        }
        numbers.dedup();
        numbers
    }
}
