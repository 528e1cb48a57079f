//! How someone is looking at a step.

use super::{Finish, Ink, Point, Theme};
use crate::base::grid::Cell;
use crate::base::words::fixed;
use crate::text::Refusal;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct View {
    /// The diagram, not the board.
    pub diagram: bool,
    pub width: f32,
    pub height: f32,
    /// At 1 or less the whole board fits.
    pub zoom: f32,
    /// How far the board's centre is from the picture's, in pixels.
    pub pan: Point,
    /// How far a diagram has been scrolled by hand, in pixels. Without it, it follows the action.
    pub scroll: Option<f32>,
    pub dark: bool,
    /// A flat table on white, with each marble as its sign alone. It overrides `dark`.
    pub plain: bool,
    /// Marbles of one flat colour, which a GIF stores in far fewer bytes.
    pub matte: bool,
    /// Show each cell's number.
    pub numbers: bool,
    /// A lesson lays its rulers over the board. They count from 0, so it shows none of its own.
    pub ruled: bool,
    /// The cell being pointed at.
    pub pointed: Option<Cell>,
    /// Preview the move that picking the pointed cell would make.
    pub aiming: bool,
    /// Cells to ring, as wrong.
    pub marked: Vec<Cell>,
}

/// How far a picture that is wider than its view is scrolled, and can be, in pixels.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Scroll {
    pub at: f32,
    pub most: f32,
}

impl View {
    pub fn theme(&self) -> Theme {
        match (self.plain, self.dark) {
            (true, _) => Theme::Plain,
            (false, true) => Theme::Dark,
            (false, false) => Theme::Light,
        }
    }

    pub fn finish(&self) -> Finish {
        match (self.plain, self.matte) {
            (true, _) => Finish::SignOnly,
            (false, true) => Finish::Matte,
            (false, false) => Finish::Glossy,
        }
    }

    /// The cells to outline, each with its ink.
    pub fn outlines(&self) -> impl Iterator<Item = (Cell, Ink)> {
        let marked = self.marked.iter().map(|&cell| (cell, Ink::Red));
        marked.chain(self.pointed.map(|cell| (cell, Ink::Accent)))
    }

    /// Refuses a size that no screen has, whose picture could take any amount of memory.
    pub fn checked(self) -> Result<Self, Refusal> {
        const LARGEST_SIDE: f32 = 32_768.0;
        const MOST_ZOOM: f32 = 1000.0;
        let is_sound =
            [self.width, self.height].iter().all(|side| (0.0..=LARGEST_SIDE).contains(side))
                && self.zoom <= MOST_ZOOM
                && self.pan.length() <= LARGEST_SIDE * MOST_ZOOM;
        is_sound.then_some(self).ok_or_else(|| {
            Refusal::bad_option(fixed(
                "A view is at most 32,768 pixels each way, and zooms at most 1,000 times.",
                "화면은 가로세로 32,768픽셀, 확대는 1,000배까지 가능합니다.",
            ))
        })
    }
}
