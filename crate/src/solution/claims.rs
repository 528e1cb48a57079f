//! The answers that a text claims, found in the gaps between its cases.

use crate::text::{Kind, Lines};
use std::ops::Range;

/// An answer given in words is looked for only this close to its case, and in lines this short.
const NEAR_LINES: usize = 200;
const LONGEST_SENTENCE: usize = 4096;

const ANSWER_WORDS: [&str; 7] = ["answer", "ans", "expect", "correct", "should", "답", "기대"];
const ARROWS: [&str; 3] = ["->", "=>", "→"];
/// These head a numbered sample too (“Output 2”), so they claim only before a colon.
const HEADING_WORDS: [&str; 4] = ["output", "result", "출력", "결과"];
/// What the writer's own program printed is no claim.
const DISOWNING_WORDS: [&str; 11] = [
    "wrong",
    "incorrect",
    "got",
    "my ",
    "mine",
    "actual",
    "오답",
    "틀린",
    "내 ",
    "제 코드",
    "실제",
];

/// Where the last of `words` in `text` ends.
fn last_of(text: &str, words: &[&str]) -> Option<usize> {
    let bytes = text.as_bytes();
    let stands_at = |word: &str, at: usize| {
        bytes[at..].starts_with(word.as_bytes())
            && !(word.is_ascii() && bytes[..at].last().is_some_and(u8::is_ascii_alphabetic))
    };
    let end = |word: &&str| {
        let (initial, last_start) = (word.as_bytes()[0], bytes.len().checked_sub(word.len())?);
        let start = (0..last_start + 1).rfind(|&at| bytes[at] == initial && stands_at(word, at));
        Some(start? + word.len())
    };
    words.iter().filter_map(end).max()
}

pub fn announces_answer(text: &str) -> bool {
    if text.trim_ascii().is_empty() {
        return false;
    }
    let text = text.to_ascii_lowercase();
    last_of(&text, &ANSWER_WORDS)
        .or(last_of(&text, &ARROWS))
        .or(last_of(&text, &HEADING_WORDS))
        .or(last_of(&text, &DISOWNING_WORDS))
        .is_some()
}

fn is_disowned(text: &str) -> bool {
    let line = text.trim_end().rsplit(['\n', ',']).next().unwrap_or_default();
    last_of(&line.to_ascii_lowercase(), &DISOWNING_WORDS).is_some()
}

/// What `text[gap]` claims, in order, up to `most` answers. Each is up to `height` lines of numbers.
pub fn find(text: &str, gap: Range<usize>, height: usize, most: usize) -> Vec<String> {
    if text[gap.clone()].trim_ascii().is_empty() {
        return Vec::new();
    }
    let lines = Lines::find(text, gap.clone());
    let mut previous_end = gap.start;
    let bare = lines.iter().filter(|line| {
        let lead = &text[std::mem::replace(&mut previous_end, line.end())..line.start()];
        line.kind == Kind::Numbers && (!line.worded || height > 1) && !is_disowned(lead)
    });
    let rows: Vec<String> = bare
        .take(most.saturating_mul(height.max(1)))
        .map(|line| {
            let exam_tag = usize::from(line.holds(2) && line.margin(text).ends_with(b"#"));
            let numbers: Vec<_> =
                line.numbers(text).skip(exam_tag).map(|number| number.value.to_string()).collect();
            numbers.join(" ")
        })
        .collect();
    if rows.is_empty() {
        let near = text[gap].lines().take(NEAR_LINES).filter(|line| line.len() <= LONGEST_SENTENCE);
        let surest = near.filter_map(worded_claim).min_by_key(|&(cue, _)| cue);
        return Vec::from_iter(surest.map(|(_, answer)| answer));
    }
    rows.chunks(height.max(1)).map(|answer| answer.join("\n")).collect()
}

/// What marks a number as a claim, the surest first: beside an answer, an “output” is the writer's own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cue {
    AnswerWord,
    HeadingOrArrow,
}

/// The number in “the answer is 4”, “답: 4” or “output = 4”.
fn worded_claim(line: &str) -> Option<(Cue, String)> {
    let line = line.to_ascii_lowercase();
    let heading = last_of(&line, &HEADING_WORDS);
    let (mut from, mut fallback) = (0, None);
    while let Some(start) =
        line[from..].find(|sign: char| sign.is_ascii_digit()).map(|at| from + at)
    {
        let end = line[start..]
            .find(|sign: char| !sign.is_ascii_digit())
            .map_or(line.len(), |at| start + at);
        let start = start - usize::from(line[..start].ends_with('-'));
        let lead = &line[from..start];
        let is_labelled = lead.contains([':', '=']) && heading.is_some_and(|end| end <= start);
        let is_answer = last_of(lead, &ANSWER_WORDS).is_some();
        if (is_answer || is_labelled || last_of(lead, &ARROWS).is_some())
            && !is_disowned(lead)
            && !line[end..].starts_with(':')
        {
            if is_answer {
                return Some((Cue::AnswerWord, line[start..end].to_owned()));
            }
            fallback.get_or_insert(start..end);
        }
        from = end;
    }
    fallback.map(|number| (Cue::HeadingOrArrow, line[number].to_owned()))
}
