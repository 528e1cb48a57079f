//! What the numbers on a line of prose are said to be. This is all the vocabulary of answers.

use crate::text::prose::{is_among, is_number, numbers, words};
use std::ops::Range;

/// No longer line gives an answer.
const LONGEST_LINE: usize = 8000;

/// What the words before a number make of it. Of several, the last here holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tag {
    None,
    /// Beside an "answer", it is the writer's wrong one.
    Output,
    Answer,
    /// A word that we do not know, such as the "my" of `my output: 7`.
    Other,
}

/// Words that may come before the number of a case.
const NUMBERING: &str = "case sample example 예제 반례";

const VOCABULARY: [(Tag, &str); 4] = [
    (Tag::None, NUMBERING),
    (Tag::None, "the is be but copy 복사 값 입니다 임"),
    (Tag::Output, "-> => output out result 출력 출력값 결과"),
    (Tag::Answer, "answer ans expected correct should 답 정답 기대 기댓값 기대값 예상 올바른"),
];

fn tag_of(word: &str) -> Tag {
    VOCABULARY.iter().find(|(_, known)| is_among(word, known)).map_or(Tag::Other, |&(tag, _)| tag)
}

/// A number that a text gives as an answer, or as a part of one.
pub struct Stated {
    pub tag: Tag,
    pub span: Range<usize>,
    /// The `2` of `#2 28`.
    pub case: Option<usize>,
}

pub fn tags(line: &str) -> impl Iterator<Item = Tag> {
    words(line).filter(|(_, word)| !is_number(word)).map(|(_, word)| tag_of(word))
}

/// The numbers on a line such as `28`, `#1 28`, `답: 28` or `I got 7, but expected 28`, and the tag
/// that it leaves for the line below, as `예제 출력 1` does. `None` for a line that opens something
/// new: `Case 2`, `2.`, `#2`.
pub fn statements(line: &str, at: usize, heading: Tag) -> Option<(Vec<Stated>, Tag)> {
    let (mut numbers, mut tag, mut own_tag, mut case) = (Vec::new(), heading, None, None);
    let (has_colon, mut has_tag, mut clause) = (line.contains([':', '>']), false, 0);
    for (start, word) in words(Some(line).filter(|line| line.len() <= LONGEST_LINE)?) {
        let (before, after) = (&line[..start], &line[start + word.len()..]);
        if !is_number(word) {
            own_tag = own_tag.max(Some(tag_of(word)));
            (tag, has_tag) = (own_tag?, true);
            if before.trim_end().ends_with([',', '/', '(']) {
                clause = numbers.len();
            } else if tag == Tag::Other {
                // The numbers of this clause were only a part of it: `답: 1×4`, `정답은 10번을 넘어`.
                numbers.truncate(clause);
            }
        } else if before.ends_with('#') && numbers.is_empty() && case.is_none() {
            case = Some(word.parse().ok()?);
        } else if own_tag == Some(Tag::None) || !has_tag && after.starts_with(['.', ')', ']']) {
            return None;
        } else if !(after.starts_with(':') || own_tag == Some(Tag::Output) && !has_colon) {
            // The others only number a heading: `Answer 1:`, `Output 1`.
            numbers.push(Stated { tag, span: at + start..at + start + word.len(), case });
            own_tag = None;
        }
    }
    (case.is_none() || !numbers.is_empty() || tag != Tag::None).then_some((numbers, tag))
}

/// The numbers of the prose that has so many `cases` above it, without their signs. A case's own
/// number is left out, as in `#2 28`, `2)` or `예제 출력 2`.
pub fn mentions(prose: &str, cases: usize) -> Vec<usize> {
    let mut found = Vec::new();
    for line in prose.split('\n') {
        let is_heading = is_heading(line);
        for (at, word) in numbers(line) {
            let Ok(number) = word.trim_start_matches('-').parse() else { continue };
            let is_item = at == 0 && line[word.len()..].starts_with(['.', ')']);
            let is_marked = is_heading || is_item || line[..at].ends_with('#');
            if !is_marked || number != cases && number != cases + 1 {
                found.push(number);
            }
        }
    }
    found
}

/// `Case 2` or `예제 출력 2`, but not `예제 정답 2`.
fn is_heading(line: &str) -> bool {
    words(line).next().is_some_and(|(_, word)| is_among(word, NUMBERING))
        && tags(line).all(|tag| tag <= Tag::Output)
        && numbers(line).count() == 1
        && !line.contains([':', '>'])
}
