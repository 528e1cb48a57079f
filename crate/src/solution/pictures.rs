//! The boards of a text that are no case, such as one with no size among cases that have theirs.

use super::Solution;
use super::cases::{self, Opening};
use crate::base::words::Words;
use crate::puzzle::Likeness;
use crate::text::{Lines, Sheet};
use crate::words;

/// A post may draw every move, and its notes must not bury the answer.
const MOST_NOTES: usize = 3;

impl Solution {
    /// A note on each picture that may have been meant as a case, with its line.
    pub fn picture_notes(&self) -> Vec<(usize, Words)> {
        let sheet = cases::sheet(&self.text);
        let (mut line_at, mut lines, mut read_to) = (self.line_counter(&sheet), Vec::new(), 0);
        for mut rest in self.places(&sheet, false) {
            let start = rest.start();
            let opening =
                Opening::at(rest, self.choice).filter(|it| it.likeness == Likeness::Whole);
            if start >= read_to && opening.is_some_and(|it| it.read(&mut rest, self.choice).is_ok())
            {
                lines.push(line_at(start));
                read_to = rest.offset();
            }
            if lines.len() > MOST_NOTES {
                break;
            }
        }
        (0..).zip(lines).map(|(index, line)| (line, note(index, line))).collect()
    }

    /// Where each picture starts, whole or not.
    pub(super) fn pictures(&self, sheet: &Sheet) -> Vec<usize> {
        let is_picture = |lines: &Lines| {
            lines.peek().is_some_and(|line| line.row().is_some())
                || Opening::at(*lines, self.choice).is_some_and(|it| it.likeness <= Likeness::Faint)
        };
        self.places(sheet, false).filter(is_picture).map(Lines::start).collect()
    }
}

fn note(index: usize, line: usize) -> Words {
    if index == MOST_NOTES {
        return words!(
            "The board on line {line} has no size either. Any further ones are not listed.",
            "{line}번째 줄의 보드도 크기가 없습니다. 이런 보드가 더 있어도 따로 알리지 않습니다."
        );
    }
    words!(
        "The board on line {line} has no size, so it is taken for a picture. To solve it, write its size above it.",
        "{line}번째 줄의 보드는 크기가 없어서 그림으로 보고 넘어갔습니다. 풀려면 보드 위에 크기를 적어 주세요."
    )
}
