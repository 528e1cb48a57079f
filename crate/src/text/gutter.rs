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
    is_under_data: bool,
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
    pub fn lead(&mut self, number: Option<i32>, is_alone: bool, start: Start) -> Lead<Start> {
        let expected = self.next.take();
        let is_under_data = std::mem::replace(&mut self.is_under_data, number.is_some());
        // Numbers with nothing beside them are data, unless they count from the top of a listing.
        let may_count = |&it: &i32| expected == Some(it) || !is_alone || it <= 1;
        let Some(number) = number.filter(may_count) else { return Lead::Data };
        self.next = Some(number.saturating_add(1));
        if expected != Some(number) {
            let fewest = if is_under_data { FEWEST_UNDER_DATA } else { FEWEST_LINES };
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
