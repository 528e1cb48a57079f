//! The answers that a text gives for its cases. A false one is worse than none, so a number counts
//! only if it is close below its case, and we say that it differs only if ours is nowhere near.

use super::statements::{Stated, Tag, mentions, statements, tags};
use crate::text::prose::numbers;
use std::ops::Range;

/// A plain text, and what was read from it.
pub struct Post<'a> {
    pub text: &'a str,
    pub cases: Vec<Range<usize>>,
    /// Where each starts. What follows a picture may be about that.
    pub pictures: Vec<usize>,
    /// Our answer to each case.
    pub ours: Vec<&'a str>,
}

impl Post<'_> {
    /// Where the answer of each case stands, if anywhere.
    pub fn claims(&self) -> Vec<Option<Range<usize>>> {
        let (claims, beside_list) = self.candidates();
        let agrees =
            |index, it: &Stated| numbers_in(&self.text[it.span.clone()]) == self.ours[index];
        // A bare number may be anything, unless one of them shows that this text gives answers so.
        let is_bare = |it: &Stated| it.tag == Tag::None && it.case.is_none();
        let trusts_bare = (0..)
            .zip(&claims)
            .any(|(index, it)| it.as_ref().is_some_and(|it| is_bare(it) && agrees(index, it)));
        // Our answer anywhere around a case may be the one that the writer means, in whatever words.
        let is_mentioned = |index: usize| {
            let around = [self.mentions(index), self.mentions(index + 1)].concat();
            let is_near = |ours| around.contains(ours) || beside_list.binary_search(ours).is_ok();
            mentions(self.ours[index], 0).iter().all(is_near)
        };
        let holds = |index, it: &Stated| {
            agrees(index, it) || (trusts_bare || !is_bare(it)) && !is_mentioned(index)
        };
        (0..).zip(claims).map(|(index, it)| Some(it.filter(|it| holds(index, it))?.span)).collect()
    }

    /// What stands as the answer of each case. Where that is one list below the last case, the
    /// other numbers down there come with it, sorted.
    fn candidates(&self) -> (Vec<Option<Stated>>, Vec<usize>) {
        let count = self.cases.len();
        // Where such a number comes before the first case, one between two cases may be the second's.
        let above = self.text[self.gap(0)].rsplit('\n').filter(|line| is_written(line)).take(4);
        let tags = above.filter_map(|line| Some(statements(line, 0, Tag::None)?.0.pop()?.tag));
        let leading = tags.filter(|&tag| tag != Tag::Other).max();
        let between =
            |index| self.answer(index, &self.below(index)).filter(|it| Some(it.tag) != leading);
        let mut claims: Vec<_> = (0..count - 1).map(between).collect();
        let (list, width) = (self.below(count - 1), self.width(count - 1));
        if claims.iter().any(Option::is_some) || list.len() != width * count {
            claims.push(self.answer(count - 1, &list));
            return (claims, Vec::new());
        }
        let before = &self.text[self.gap(count).start..list[0].span.start];
        let after = &self.text[list[list.len() - 1].span.end..];
        let mut beside = [mentions(before, count), mentions(after, count)].concat();
        beside.sort_unstable();
        ((0..).zip(list.chunks(width)).map(|(index, it)| self.answer(index, it)).collect(), beside)
    }

    /// The prose that has so many cases above it.
    fn gap(&self, cases: usize) -> Range<usize> {
        let start = cases.checked_sub(1).map_or(0, |above| self.cases[above].end);
        start..self.cases.get(cases).map_or(self.text.len(), |case| case.start)
    }

    /// The numbers in that prose. A lone count of cases at the top is left out.
    fn mentions(&self, cases: usize) -> Vec<usize> {
        let prose = &self.text[self.gap(cases)];
        let is_count = cases == 0 && prose.trim().parse() == Ok(self.cases.len());
        mentions(if is_count { "" } else { prose }, cases)
    }

    /// How many numbers a case's answer has.
    fn width(&self, index: usize) -> usize {
        self.ours[index].split(' ').count()
    }

    /// The `numbers` as one, if they are an answer to that case.
    fn answer(&self, index: usize, numbers: &[Stated]) -> Option<Stated> {
        let (first, end) = (numbers.first()?, numbers.last()?.span.end);
        let is_its_own = first.case.is_none_or(|case| case == index + 1);
        (numbers.len() == self.width(index) && is_its_own)
            .then_some(Stated { span: first.span.start..end, ..*first })
    }

    /// The numbers with the surest tag below a case, down to the second line that is about
    /// something else. An answer of several numbers ends a table, whose rows are passed over.
    fn below(&self, index: usize) -> Vec<Stated> {
        let (Range { start: mut at, end }, width) = (self.gap(index + 1), self.width(index));
        let picture = self.pictures.get(self.pictures.partition_point(|&start| start < at));
        let lines =
            self.text[at..picture.map_or(end, |&start| end.min(start))].split('\n').map(|line| {
                at += line.len() + 1;
                (at - line.len() - 1, line)
            });
        let (mut found, mut heading, mut least, mut asides) = (Vec::new(), Tag::None, Tag::None, 0);
        // The first is the rest of the case's own last line.
        for (at, line) in lines.skip(1).filter(|(_, line)| is_written(line)) {
            let Some((mut numbers, tag)) = statements(line, at, heading) else { break };
            if tags(line).any(|tag| tag == Tag::Other) {
                // Among words that we do not know, an "output" may be the writer's own.
                least = Tag::Answer;
                asides += usize::from(tags(line).all(|tag| matches!(tag, Tag::None | Tag::Other)));
            }
            let is_row = width > 1 && numbers.len() > width;
            numbers.retain(|it| !is_row && (least..Tag::Other).contains(&it.tag));
            found.extend(numbers);
            heading = tag;
            if found.len() > 8 * self.cases.len() {
                return Vec::new();
            } else if asides == 2 {
                break;
            }
        }
        let surest = found.iter().map(|it| it.tag).max();
        found.retain(|it| Some(it.tag) == surest);
        found
    }
}

/// An answer as we would print it.
pub fn numbers_in(claim: &str) -> String {
    numbers(claim).map(|(_, word)| word).collect::<Vec<_>>().join(" ")
}

fn is_written(line: &str) -> bool {
    line.bytes().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
}
