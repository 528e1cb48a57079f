//! Writes a changed case back into its text, touching only the signs that changed. So remarks,
//! quotes and line numbers stay, and a new line is dressed like the one above it.

use super::{Solution, cases};
use crate::puzzle::Case;
use crate::text::{Sheet, is_separator};
use std::ops::Range;

type Replacement = (Range<usize>, String);

impl Solution {
    /// The text with the chosen case replaced. It always reads as that case, among the same others.
    pub fn text_with(&self, case: &dyn Case) -> String {
        let (chosen, new) = (self.options.case.unwrap_or(0), case.text());
        let mut wanted = Vec::new();
        self.each_case(&mut |case| wanted.push(case.text()));
        wanted[chosen].clone_from(&new);
        let reads_as_wanted = |text: &String| {
            let mut found = Vec::new();
            let reading = cases::read(text, self.choice, &mut |case, _| {
                found.push(case.text());
                Ok(())
            });
            reading.is_ok() && found == wanted
        };

        let (sheet, span) = (cases::sheet(&self.text), &self.entries[chosen].span);
        let pasted = sheet.plain.as_pasted(span.start)..sheet.plain.as_pasted(span.end);
        let in_place = replacements(&self.text, &signs_in(&sheet, span), &self.case().text(), &new);
        let whole = vec![(pasted.clone(), new.trim_end().to_owned())];
        let is_numbered = number_of(margin(&self.text, pasted.start)).is_some();
        let written = |replacements| match applied(&self.text, replacements) {
            text if is_numbered => renumbered(&text, pasted.start),
            text => text,
        };
        let mut attempts = in_place.into_iter().chain([whole]).map(written);
        attempts.find(reads_as_wanted).unwrap_or_else(|| wanted.join("\n"))
    }
}

/// Where each number and cell of a case is, in the text as pasted.
fn signs_in(sheet: &Sheet, span: &Range<usize>) -> Vec<Range<usize>> {
    let plain = sheet.text().as_bytes();
    let mut signs = Vec::new();
    for line in sheet.lines().filter(|line| line.end() > span.start && line.start() < span.end) {
        let digits = |at: usize| plain[at..].iter().take_while(|it| it.is_ascii_digit()).count();
        signs.extend(line.numbers.iter().map(|it| it.at..it.at + digits(it.at)));
        if line.row().is_some() {
            let cells = (line.start()..line.end()).filter(|&at| !is_separator(plain[at]));
            signs.extend(cells.map(|at| at..at + 1));
        }
    }
    let own = signs.into_iter().filter(|sign| span.contains(&sign.start));
    own.map(|sign| sheet.plain.as_pasted(sign.start)..sheet.plain.as_pasted(sign.end)).collect()
}

/// The signs of each line of a case, as a judge would give it.
fn lines_of(case: &str) -> Vec<Vec<&str>> {
    let is_numbers = |line: &str| line.starts_with(|sign: char| sign.is_ascii_digit());
    let lines = case.lines().map(|line| line.split(if is_numbers(line) { " " } else { "" }));
    lines.map(|signs| signs.filter(|sign| !sign.is_empty()).collect()).collect()
}

/// What turns `old`, whose signs are at `signs`, into `new`. The replacements are in order.
fn replacements(
    text: &str,
    signs: &[Range<usize>],
    old: &str,
    new: &str,
) -> Option<Vec<Replacement>> {
    let (mut old, mut new) = (lines_of(old), lines_of(new));
    if signs.len() < old.iter().map(Vec::len).sum() {
        // The text has no size line.
        (old, new) = (old.split_off(1), new.split_off(1));
    }
    let mut rest = signs;
    let places: Vec<_> = old.iter().map(|it| rest.split_off(..it.len())).collect::<Option<_>>()?;

    let paired = paired_count(&old, &new);
    let mut replacements = Vec::new();
    for ((old, new), place) in old.iter().zip(&new).zip(&places).take(paired) {
        if old.len() == new.len() {
            let changed = (0..old.len()).filter(|&at| old[at] != new[at]);
            replacements.extend(changed.map(|at| (place[at].clone(), new[at].to_owned())));
        } else {
            replacements.push((extent(place)?, new.join(separator(text, place))));
        }
    }

    let &[.., above, last] = &places[..paired] else { return None };
    let (above_end, last_line) = (extent(above)?.end, extent(last)?);
    let end = end_with_remark(text, last_line.end);
    let is_remarked = end > last_line.end;
    if old.len() > new.len() {
        let gone = extent(places[paired - 1 + old.len() - new.len()])?.end;
        replacements
            .push((end..if is_remarked { line_end(text, gone) } else { gone }, String::new()));
    }
    let between = &text[above_end..last_line.start];
    let lead = if is_remarked || has_remark(between) {
        format!("\n{}", margin(text, last_line.start))
    } else {
        between.to_owned()
    };
    let added = new.iter().skip(paired).take(new.len().saturating_sub(old.len()));
    replacements
        .extend(added.map(|line| (end..end, lead.clone() + &line.join(separator(text, last)))));
    Some(replacements)
}

/// How many lines at the top are rewritten in place. Lines come and go below those, and above the
/// ones at the end that have stayed the same.
fn paired_count(old: &[Vec<&str>], new: &[Vec<&str>]) -> usize {
    let shared = old.len().min(new.len());
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let is_appended = old.iter().zip(new).skip(1).all(|(old, new)| old == new);
    if is_appended { shared } else { (shared - tail).max(2).min(shared) }
}

fn extent(signs: &[Range<usize>]) -> Option<Range<usize>> {
    Some(signs.first()?.start..signs.last()?.end)
}

fn separator<'a>(text: &'a str, signs: &[Range<usize>]) -> &'a str {
    match signs {
        [first, second, ..] => text.get(first.end..second.start).unwrap_or(" "),
        _ => " ",
    }
}

fn margin(text: &str, at: usize) -> &str {
    text[..at].rsplit(['\n', '\r']).next().unwrap_or_default()
}

fn line_end(text: &str, at: usize) -> usize {
    text[at..].find(['\n', '\r']).map_or(text.len(), |length| at + length)
}

/// Words, where `\n` or `<br>` would be only a line break.
fn has_remark(text: &str) -> bool {
    text.split([' ', '\t']).any(|word| word.starts_with(char::is_alphabetic))
}

/// A remark belongs to its line, unless the comment that holds the case ends in it.
fn end_with_remark(text: &str, end: usize) -> usize {
    let rest = &text[end..line_end(text, end)];
    if has_remark(rest) && !rest.contains("*/") { end + rest.len() } else { end }
}

fn applied(text: &str, replacements: Vec<Replacement>) -> String {
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (range, new) in replacements {
        result += text.get(copied..range.start).unwrap_or_default();
        result += &new;
        copied = range.end;
    }
    result + &text[copied..]
}

/// The number that a line starts with, and where that is.
fn number_of(line: &str) -> Option<(u32, Range<usize>)> {
    let start = line.len() - line.trim_start().len();
    let end = start + line[start..].bytes().take_while(u8::is_ascii_digit).count();
    Some((line[start..end].parse().ok()?, start..end))
}

/// With the lines from the one at `at` on numbered in order, for as long as they have numbers.
fn renumbered(text: &str, at: usize) -> String {
    let mut start = at - margin(text, at).len();
    let (mut replacements, mut next) = (Vec::new(), None);
    for line in text[start..].split_inclusive('\n') {
        let Some((number, digits)) = number_of(line) else { break };
        let number = next.unwrap_or(u64::from(number));
        replacements.push((start + digits.start..start + digits.end, number.to_string()));
        (start, next) = (start + line.len(), Some(number + 1));
    }
    applied(text, replacements)
}
