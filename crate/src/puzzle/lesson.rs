//! A chapter of a lesson, played on a case: beat by beat, the lines of the listing that run, and
//! their values. No `Puzzle` or `Case` leads here, so a build without lessons holds none of it.

use super::Case;
use crate::base::grid::Cell;
use crate::base::words::{Count, Words};
use crate::words;
use serde::Serialize;
use std::ops::Range;

/// Writes a chapter's script, if the case is of its own puzzle.
pub type Teacher = fn(case: &dyn Case, chapter: &str, script: &mut Script);

/// Words for so many of what a loop goes through: "3 cells".
pub type Unit = fn(count: usize) -> Words;

pub fn cells(count: usize) -> Words {
    let cells = Count(count, "cell");
    words!("{cells}", "{count}칸")
}

/// A search has up to 200,000 beats, so only a stretch of them is written out. In a script of more
/// than 200, the page counts on each beat showing the step of its own number, or else the last step.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Script {
    /// How many beats the chapter has. None, if its idea never comes up in the case.
    pub length: usize,
    /// The place of `beats[0]` among them.
    pub first: usize,
    pub beats: Vec<Beat>,
    #[serde(skip)]
    most: usize,
    /// What has run since the last beat, and is not shown.
    #[serde(skip)]
    skipped: Option<(usize, Unit)>,
}

impl Script {
    pub fn new(first: usize, most: usize) -> Self {
        Self { length: 0, first, beats: Vec::new(), most, skipped: None }
    }

    pub fn add(&mut self, beat: impl FnOnce() -> Beat) {
        let skipped = self.skipped.take();
        if self.length >= self.first && self.beats.len() < self.most {
            let mut beat = beat();
            if let Some((count, unit)) = skipped {
                beat.caption = Some(skipping(unit(count)).then(beat.caption.unwrap_or_default()));
            }
            self.beats.push(beat);
        }
        self.length += 1;
    }

    /// Leaves out passes of a loop. The next beat says how many, so it needs a sentence of its own.
    pub fn skip(&mut self, count: usize, unit: Unit) {
        if count > 0 {
            let earlier = self.skipped.map_or(0, |(count, _)| count);
            self.skipped = Some((earlier + count, unit));
        }
    }
}

/// What goes before the sentence of a beat that does not follow straight on from the last.
pub fn skipping(Words { en, ko }: Words) -> Words {
    words!("(Skipping {en}.)", "({ko} 생략)")
}

/// When a beat happens, against the step of the chapter's run that it shows.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    Before,
    During,
    After,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Beat {
    pub step: usize,
    pub cue: Cue,
    /// Said in place of the step's own sentence.
    pub caption: Option<Words>,
    /// In the order in which they run, with no other marked line between. One in a loop has the
    /// values of its last pass.
    pub lit: Vec<Lit>,
    pub pins: Vec<Pin>,
    pub lists: Vec<List>,
    /// An earlier beat that came to the same state.
    pub repeats: Option<usize>,
}

/// A line of the listing, by its tag there, and what some expressions are worth at that line.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lit {
    pub tag: &'static str,
    pub values: Vec<(&'static str, i32)>,
}

/// A variable, on the cell that it stands for.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pin {
    pub cell: Cell,
    pub label: &'static str,
    pub look: PinLook,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PinLook {
    Cursor,
    /// A second cursor.
    Other,
    /// Where a marble of that colour would be.
    Red,
    Blue,
    /// A number that the listing has written, over the one that the board still has.
    Written,
}

/// A list of the listing's, or the stretch of it round the items at work.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct List {
    pub name: &'static str,
    pub look: ListLook,
    pub length: usize,
    /// The index of `items[0]`.
    pub first: usize,
    pub items: Vec<String>,
    /// The indices at work: from the first, up to the second.
    pub busy: (usize, usize),
    /// The variables that index it.
    pub cursors: Vec<(&'static str, usize)>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ListLook {
    Marbles,
    Numbers,
    Tuples,
}

impl List {
    pub fn new(
        name: &'static str,
        look: ListLook,
        length: usize,
        busy: Range<usize>,
        item: &dyn Fn(usize) -> String,
    ) -> Self {
        const MOST_ITEMS: usize = 64;
        let first =
            busy.start.saturating_sub(MOST_ITEMS / 2).min(length.saturating_sub(MOST_ITEMS));
        let items = (first..length).take(MOST_ITEMS).map(item).collect();
        Self { name, look, length, first, items, busy: (busy.start, busy.end), cursors: Vec::new() }
    }

    pub fn cursor(mut self, name: &'static str, index: usize) -> Self {
        self.cursors.push((name, index));
        self
    }
}

impl Beat {
    pub fn new(cue: Cue, step: usize) -> Self {
        let (lit, pins, lists) = (Vec::new(), Vec::new(), Vec::new());
        Self { step, cue, caption: None, lit, pins, lists, repeats: None }
    }

    pub fn says(self, caption: Words) -> Self {
        Self { caption: Some(caption), ..self }
    }

    /// `names` are expressions of the listing, with commas between.
    pub fn lights(mut self, tag: &'static str, names: &'static str, values: &[i32]) -> Self {
        let values = names.split(", ").zip(values.iter().copied()).collect();
        self.lit.push(Lit { tag, values });
        self
    }

    pub fn pins(mut self, look: PinLook, label: &'static str, cell: Cell) -> Self {
        self.pins.push(Pin { cell, label, look });
        self
    }

    pub fn shows(mut self, list: List) -> Self {
        self.lists.push(list);
        self
    }
}
