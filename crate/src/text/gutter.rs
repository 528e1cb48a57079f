//! Notices line numbers, as when a text was copied from a listing.

/// Data can count up too, but not for so many lines: `1 3`, `2 2`, `3 1`, `4 3`.
const FEWEST_LINES: usize = 5;
/// Among other lines of numbers, chance has more room.
const FEWEST_UNDER_DATA: usize = 7;

/// The latest lines that began with numbers that count up.
#[derive(Default)]
pub struct Gutter<Start> {
    /// What the next line begins with, if it goes on counting.
    next: Option<i32>,
    first: i32,
    start: Start,
    /// How many more lines it takes to be sure.
    lacking: usize,
}

pub enum Lead<Start> {
    Data,
    LineNumber,
    /// It is one, and so were those from here on: go back, and read these lines again.
    LineNumberSince(Start),
}

impl<Start: Copy> Gutter<Start> {
    /// Tells what the number at the start of a line is. `start` is the way back to that line.
    pub fn lead(&mut self, number: Option<i32>, start: Start) -> Lead<Start> {
        let expected = std::mem::replace(&mut self.next, number.map(|it| it.saturating_add(1)));
        let Some(number) = number else { return Lead::Data };
        if expected != Some(number) {
            let fewest = if expected.is_some() { FEWEST_UNDER_DATA } else { FEWEST_LINES };
            (self.first, self.start, self.lacking) =
                (number, start, fewest + usize::from(number < 1));
        } else if self.lacking == 0 {
            return Lead::LineNumber;
        }
        self.lacking -= 1;
        if self.lacking > 0 {
            return Lead::Data;
        }
        self.next = Some(self.first);
        Lead::LineNumberSince(self.start)
    }
}
