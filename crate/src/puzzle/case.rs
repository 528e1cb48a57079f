//! One input of one puzzle, under one variant.

use super::Variant;
use super::checking::Checkable;
use super::drawing::Drawable;
use super::options::Show;
use super::run::Run;
use crate::base::grid::Size;
use crate::base::words::Words;
use serde::Serialize;
use std::any::Any;

pub trait Case: Any {
    fn variant(&self) -> Variant;
    fn size(&self) -> Size;
    /// The input as a judge would give it.
    fn text(&self) -> String;
    /// Appends what the judge expects.
    fn answer(&self, output: &mut String);
    /// Each way in which a judge would never give this input.
    fn notes(&self) -> Vec<Words>;
    /// Why the answer is what it is.
    fn explanation(&self) -> Words;
    /// Each variant that the text fits, with its output.
    fn readings(&self) -> Vec<VariantOutput>;
    fn run(&self, show: &Show) -> Box<dyn Run>;

    /// Says which variant was used, where the text fits another with other rules.
    fn ambiguity(&self) -> Option<Words> {
        None
    }

    /// Whether its text fits no other variant, so that the cases beside it must be of this one too.
    fn settles_variant(&self) -> bool {
        false
    }

    /// The same text under the variant that another case settled on, if it fits that.
    fn settled_on(&self, _variant: Variant) -> Option<Box<dyn Case>> {
        None
    }

    /// For a puzzle that offers drawing.
    fn drawable(&self) -> Option<&dyn Drawable> {
        None
    }

    /// A copy for the hunt, for a puzzle that offers checking.
    fn checkable(&self) -> Option<Box<dyn Checkable>> {
        None
    }

    fn output(&self) -> String {
        let mut output = String::new();
        self.answer(&mut output);
        output
    }
}

impl dyn Case {
    /// The case as its own puzzle knows it; `None` for one of another puzzle.
    pub fn own<Own: Case>(&self) -> Option<&Own> {
        (self as &dyn Any).downcast_ref()
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct VariantOutput {
    pub variant: Variant,
    pub output: String,
}
