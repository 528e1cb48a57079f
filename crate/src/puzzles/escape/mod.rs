//! Marble Escape: tilt the board until red drops into the hole, and blue does not.
//!
//! ```text
//! #####       #####       #####
//! #R.B#   ↓   #...#   →   #...#
//! #...#       #R.B#       #.RB#
//! ##O##       ##O##       ##O##   then ↓ wins
//! ```

mod about;
mod check;
mod draw;
pub mod follow;
mod generate;
pub mod learn;
mod read;
mod rules;
mod show;
mod variants;

use crate::base::grid::Size;
use crate::base::words::{Words, fixed};
use crate::puzzle::checking::Checkable;
use crate::puzzle::drawing::Drawable;
use crate::puzzle::options::{Show, Strategy};
use crate::puzzle::run::Run;
use crate::puzzle::{Case, Variant, VariantOutput};
pub use about::PUZZLE;
use rules::RIGHT;
use rules::board::Board;
use rules::reason::Reason;
use rules::search::{NO_LIMIT, Search, letters};
use show::Replay;
use show::program::ProgramRun;
use show::search_steps::SearchSteps;
use variants::{ANY_LENGTH, POSSIBLE, VARIANTS, WITH_PATH};

const TILT_LIMIT: usize = 10;
const JUDGES_SIDE: i32 = 10;

#[derive(Clone)]
pub struct Escape {
    board: Board,
    variant: Variant,
}

impl Escape {
    fn limit(&self) -> usize {
        if self.variant == ANY_LENGTH { NO_LIMIT } else { TILT_LIMIT }
    }

    /// Appends what this variant prints after `search`.
    fn report(&self, search: &Search, output: &mut String) {
        match search.fewest() {
            fewest if self.variant == POSSIBLE => {
                output.push(if fewest.is_some() { '1' } else { '0' })
            }
            None => output.push_str("-1"),
            Some(fewest) => output.push_str(itoa::Buffer::new().format(fewest)),
        }
        if self.variant == WITH_PATH
            && let Some(tilts) = search.winning_tilts()
        {
            output.push('\n');
            output.push_str(&letters(&tilts));
        }
    }
}

impl Case for Escape {
    fn variant(&self) -> Variant {
        self.variant
    }

    fn size(&self) -> Size {
        self.board.size
    }

    fn text(&self) -> String {
        let Size { rows, columns } = self.board.size;
        format!("{rows} {columns}\n{}\n", self.board.rows(self.board.start))
    }

    fn answer(&self, output: &mut String) {
        self.report(&Search::shortest(&self.board, self.board.start, self.limit()), output);
    }

    fn notes(&self) -> Vec<Words> {
        let is_large = self.board.size.rows.max(self.board.size.columns) > JUDGES_SIDE;
        let note = fixed(
            "The judge never gives a board larger than 10 × 10.",
            "채점 데이터에는 10 × 10보다 큰 보드가 나오지 않습니다.",
        );
        Vec::from_iter(is_large.then_some(note))
    }

    fn explanation(&self) -> Words {
        show::narration::reason(&Reason::of(&self.board), self.limit())
    }

    fn readings(&self) -> Vec<VariantOutput> {
        let reading =
            |&variant| VariantOutput { variant, output: Self { variant, ..self.clone() }.output() };
        VARIANTS.iter().map(reading).collect()
    }

    fn drawable(&self) -> Option<&dyn Drawable> {
        Some(self)
    }

    fn checkable(&self) -> Option<Box<dyn Checkable>> {
        Some(Box::new(self.clone()))
    }

    fn run(&self, show: &Show) -> Box<dyn Run> {
        match show {
            Show::Program(program) => Box::new(ProgramRun::new(&self.board, program)),
            Show::Search(strategy) => Box::new(SearchSteps::new(self, *strategy)),
            Show::Chapter(id) => match id.as_str() {
                "depth" => Box::new(SearchSteps::new(self, Strategy::Depth)),
                "roll" | "pair" | "hole" | "position" | "search" | "limit" | "all" => {
                    Box::new(SearchSteps::new(self, Strategy::Breadth))
                }
                _ => self.run(&Show::Answer),
            },
            Show::Moves(tilts) => Box::new(Replay::new(&self.board, self.limit(), &RIGHT, tilts)),
            _ => Box::new(Replay::of_answer(self)),
        }
    }
}
