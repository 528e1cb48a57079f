//! The answers that a text gives for its cases. A false one is worse than none, so a line counts
//! only if it is close below its case, and if we know every word of it.

use crate::text::prose::{is_among, is_number, words};
use std::ops::Range;

/// No longer line gives an answer.
const LONGEST_LINE: usize = 8000;

/// What marks a number as an answer, the surest last: beside an "answer", an "output" is a wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Tag {
    None,
    Output,
    Answer,
    /// What the writer's own program printed, which is no claim.
    Own,
}

const VOCABULARY: [(Tag, &str); 4] = [
    (Tag::None, "the is be but and i it code sample example copy case 예제 복사 코드 값 입니다 임"),
    (Tag::Output, "-> => output out result 출력 출력값 결과"),
    (Tag::Answer, "answer ans expected correct should 답 정답 기대 기댓값 기대값 예상 올바른"),
    (Tag::Own, "my mine got wrong incorrect actual 내 제 나의 오답 틀린 실제"),
];

fn tag_of(word: &str) -> Option<Tag> {
    VOCABULARY.iter().find(|(_, known)| is_among(word, known)).map(|&(tag, _)| tag)
}

/// A number that a text gives as an answer, or as a part of one.
struct Stated {
    tag: Tag,
    span: Range<usize>,
    /// The `2` of `#2 28`.
    case: Option<usize>,
}

/// Where the answer of each of the `cases` stands, if anywhere. `ours` is what it should be.
pub fn find<'a>(
    text: &str,
    cases: &[Range<usize>],
    ours: &dyn Fn(usize) -> &'a str,
) -> Vec<Option<Range<usize>>> {
    let (last, width) = (cases.len() - 1, |index| ours(index).split(' ').count());
    let below = |index: usize| {
        let end = cases.get(index + 1).map_or(text.len(), |next| next.start);
        stated(text, cases[index].end..end, width(index), 8 * cases.len())
    };
    let answer = |index: usize, numbers: &[Stated]| {
        let (first, end) = (numbers.first()?, numbers.last()?.span.end);
        let is_its_own = first.case.is_none_or(|case| case == index + 1);
        (numbers.len() == width(index) && is_its_own)
            .then_some(Stated { span: first.span.start..end, ..*first })
    };
    // Where such a number comes before the first case, one between two cases may be the second's.
    let above = text[..cases[0].start].rsplit('\n').filter(|line| is_written(line)).take(2);
    let leading = above.filter_map(|line| Some(statements(line, 0, Tag::None)?.0.pop()?.tag)).max();
    let between = |index| {
        let numbers = below(index);
        answer(index, &numbers).filter(|_| Some(numbers[0].tag) != leading)
    };
    let (mut claims, at_end): (Vec<_>, _) = ((0..last).map(between).collect(), below(last));
    if claims.iter().all(Option::is_none) && at_end.len() == width(last) * cases.len() {
        let answers = at_end.chunks(width(last)).enumerate();
        claims = answers.map(|(index, numbers)| answer(index, numbers)).collect();
    } else {
        claims.push(answer(last, &at_end));
    }
    // A bare number may be anything, unless one of them shows that this text gives answers so.
    let is_bare = |it: &Stated| it.tag == Tag::None && it.case.is_none();
    let agrees =
        |index, it: &Stated| is_bare(it) && numbers_in(&text[it.span.clone()]) == ours(index);
    let trusts_bare =
        (0..).zip(&claims).any(|(index, it)| it.as_ref().is_some_and(|it| agrees(index, it)));
    claims.into_iter().map(|it| Some(it.filter(|it| trusts_bare || !is_bare(it))?.span)).collect()
}

/// An answer as we would print it.
pub fn numbers_in(claim: &str) -> String {
    let numbers = words(claim).map(|(_, word)| word).filter(|word| is_number(word));
    numbers.collect::<Vec<_>>().join(" ")
}

fn is_written(line: &str) -> bool {
    line.bytes().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
}

/// The numbers with the surest tag, in the lines of a gap up to the first that is about something
/// else. An answer of several numbers ends a table, whose rows are passed over. More
/// than `most` numbers are no answers.
fn stated(text: &str, gap: Range<usize>, width: usize, most: usize) -> Vec<Stated> {
    let mut at = gap.start;
    let lines = text[gap].split('\n').map(|line| {
        at += line.len() + 1;
        (at - line.len() - 1, line)
    });
    let (mut found, mut heading, mut is_after_prose) = (Vec::new(), Tag::None, false);
    // The first is the rest of the case's own last line.
    for (at, line) in lines.skip(1).filter(|(_, line)| is_written(line)) {
        if found.len() > most {
            return Vec::new();
        } else if let Some((mut numbers, tag)) = statements(line, at, heading) {
            let is_row = width > 1 && numbers.len() > width;
            numbers.retain(|it| !is_row && (!is_after_prose || it.tag == Tag::Answer));
            found.extend(numbers);
            heading = tag;
        } else if line.contains(|sign: char| sign.is_ascii_digit()) {
            // It may give another answer, in words that we do not know. Code does not.
            if !line.contains('=') && words(line).any(|(_, word)| tag_of(word) == Some(Tag::Answer))
            {
                found.retain(|it| it.tag == Tag::Answer);
            }
            break;
        } else if is_after_prose || line.split(' ').filter(|word| is_written(word)).count() < 2 {
            break;
        } else {
            (heading, is_after_prose) = (Tag::None, true);
        }
    }
    let surest = found.iter().map(|it| it.tag).filter(|&tag| tag != Tag::Own).max();
    found.retain(|it| Some(it.tag) == surest);
    found
}

/// The numbers on a line such as `28`, `#1 28`, `답: 28` or `I got 7, but expected 28`, and the tag
/// that it leaves for the line below, as `예제 출력 1` does. `None` for any other line.
fn statements(line: &str, at: usize, heading: Tag) -> Option<(Vec<Stated>, Tag)> {
    let (mut numbers, mut tag, mut own_tag, mut case) = (Vec::new(), heading, None, None);
    let (has_colon, mut has_tag) = (line.contains([':', '>']), false);
    for (start, word) in words(Some(line).filter(|line| line.len() <= LONGEST_LINE)?) {
        let (before, after) = (&line[..start], &line[start + word.len()..]);
        if !is_number(word) {
            own_tag = own_tag.max(Some(tag_of(word)?));
            (tag, has_tag) = (own_tag?, true);
        } else if before.ends_with('#') && numbers.is_empty() && case.is_none() {
            case = Some(word.parse().ok()?);
        } else if own_tag == Some(Tag::None) || !has_tag && after.starts_with(['.', ')', ']']) {
            // `Case 2`, `2.`, `(1, 4)`
            return None;
        } else if !(after.starts_with(':') || own_tag == Some(Tag::Output) && !has_colon) {
            // The others only number a heading: `Answer 1:`, `Output 1`.
            numbers.push(Stated { tag, span: at + start..at + start + word.len(), case });
            own_tag = None;
        }
    }
    // A number for the next case, and not an answer: `#2`.
    (case.is_none() || !numbers.is_empty() || tag != Tag::None).then_some((numbers, tag))
}
