//! The options of `solve`, and their check where they enter.

use super::mistake::Mistake;
use super::playback::Program;
use super::run::Run;
use super::{Case, Puzzle, Variant};
use crate::base::grid::Direction;
use crate::base::words::fixed;
use crate::text::Refusal;
use crate::words;
use serde::{Deserialize, Serialize};

const MOST_MOVES: usize = 100_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Options {
    /// The variant of every case. Without it, each is detected.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub variant: Option<String>,
    /// A variant to use for those cases that fit it.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub prefer: Option<String>,
    /// Which case to step through, from 0.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub case: Option<usize>,
    /// Moves to play in place of the shortest ones, such as `LDRDL`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub moves: Option<String>,
    /// Step through the search for the answer.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub search: Option<Strategy>,
    /// Step through the run that a lesson's chapter shows.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub chapter: Option<String>,
    /// Step through one side of a comparison with a mistake.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub contrast: Option<Contrast>,
    /// Step through one side of someone's program beside the right run.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub program: Option<Program>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    Breadth,
    Depth,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Contrast {
    /// The mistake's id.
    pub mistake: String,
    /// Which form of it: some depend on the order in which a program tries the moves.
    pub form: usize,
    /// The run with the mistake, or the right run to set beside it.
    pub mistaken: bool,
}

/// What to step through: the options, checked against a case's variant.
pub enum Show {
    Answer,
    Moves(Vec<Direction>),
    Search(Strategy),
    /// One that a puzzle does not know shows the answer.
    Chapter(String),
    Program(Program),
    Mistake {
        mistake: &'static Mistake,
        form: usize,
        mistaken: bool,
    },
}

impl Show {
    pub fn new(options: &Options, puzzle: &Puzzle, variant: Variant) -> Result<Self, Refusal> {
        let moves = options.moves.as_deref().map(directions).transpose()?;
        if let Some(program) = &options.program {
            let damaged = fixed("This playback is damaged.", "재생 기록이 손상되었습니다.");
            let sound = program.playback.is_sound().then(|| Self::Program(program.clone()));
            return sound.ok_or_else(|| Refusal::bad_option(damaged));
        }
        Ok(match (&options.contrast, options.search, moves) {
            (Some(contrast), ..) => contrast.checked(puzzle, variant)?,
            (_, Some(strategy), _) => Self::Search(strategy),
            (.., Some(moves)) => Self::Moves(moves),
            _ => options.chapter.clone().map_or(Self::Answer, Self::Chapter),
        })
    }

    pub fn run(&self, case: &dyn Case) -> Box<dyn Run> {
        let own = match *self {
            Self::Mistake { mistake, form, mistaken } => {
                mistake.behaviour.run(case, form, mistaken)
            }
            _ => None,
        };
        own.unwrap_or_else(|| case.run(self))
    }
}

impl Contrast {
    fn checked(&self, puzzle: &Puzzle, variant: Variant) -> Result<Show, Refusal> {
        let (&Self { form, mistaken, .. }, id, variant_id) = (self, &self.mistake, variant.id);
        let mistake =
            puzzle.mistakes(variant).find(|mistake| mistake.id == id).ok_or_else(|| {
                Refusal::bad_option(words!(
                    "There is no mistake “{id}” in {variant_id}.",
                    "{variant_id}의 실수 목록에 “{id}” 항목은 없습니다."
                ))
            })?;
        let last = mistake.behaviour.forms() - 1;
        if form > last {
            return Err(Refusal::bad_option(words!(
                "The form of “{id}” is a whole number from 0 to {last}.",
                "“{id}”의 form은 0부터 {last}까지의 정수입니다."
            )));
        }
        Ok(Show::Mistake { mistake, form, mistaken })
    }
}

/// Moves as someone typed them, in the form that the option takes. Spaces and commas may part them.
pub fn read_moves(typed: &str) -> Result<String, Refusal> {
    let moves = typed.replace(|sign: char| sign.is_whitespace() || sign == ',', "");
    Ok(directions(&moves)?.into_iter().map(Direction::letter).collect())
}

fn directions(moves: &str) -> Result<Vec<Direction>, Refusal> {
    if moves.chars().nth(MOST_MOVES).is_some() {
        return Err(Refusal::bad_option(words!(
            "There are more moves than our limit of {MOST_MOVES}.",
            "이동 횟수가 한도인 {MOST_MOVES}번을 넘습니다."
        )));
    }
    let direction = |sign| {
        Direction::from_char(sign).ok_or_else(|| {
            Refusal::bad_option(words!(
                "“{sign}” is not a direction. Expected L, R, U or D.",
                "“{sign}” 문자는 방향이 아닙니다. L, R, U, D만 쓸 수 있습니다.",
            ))
        })
    };
    moves.chars().map(direction).collect()
}
