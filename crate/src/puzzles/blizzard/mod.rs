//! Blizzard: marbles lie in snail order round a shark, who casts ice at them.
//! Unrolled, the board is one line, and every rule is a rule about that line.
//!
//! ```text
//! strike    1 1 3 1 1 2 2      the ice hits the 3
//! slide     1 1 1 1 2 2
//! explode   · · · · 2 2        four 1s: 4 points
//! regroup   2 2                two 2s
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

use crate::base::grid::{Direction, Size};
use crate::base::spiral::Spiral;
use crate::base::words::{Words, fixed};
use crate::puzzle::checking::Checkable;
use crate::puzzle::drawing::Drawable;
use crate::puzzle::options::Show;
use crate::puzzle::run::Run;
use crate::puzzle::{Case, Variant, VariantOutput};
pub use about::PUZZLE;
use rules::line::Line;
use rules::phases::EXPLOSIVE_RUN;
use rules::{Cast, Game};
use show::program::ProgramRun;
use show::unrolling::Unrolling;
use variants::{TOWER, VARIANTS};

const LARGEST_SIDE: i32 = 199;
const MOST_CASTS: i32 = 1000;
const JUDGES_SIDE: i32 = 49;
const JUDGES_CASTS: usize = 100;

#[derive(Clone)]
pub struct Blizzard {
    spiral: Spiral,
    line: Line,
    casts: Vec<Cast>,
    variant: Variant,
    /// The text has something other than 0 in the shark's cell.
    marks_shark: bool,
}

/// The directions by their code in the input, modulo 4.
fn compass(variant: Variant) -> [Direction; 4] {
    use Direction::{Down, Left, Right, Up};
    if variant == TOWER { [Right, Down, Left, Up] } else { [Right, Up, Down, Left] }
}

fn direction_of(code: i32, variant: Variant) -> Direction {
    compass(variant)[code as usize % 4]
}

fn code_of(direction: Direction, variant: Variant) -> i32 {
    let first = i32::from(variant != TOWER);
    (first..first + 4).find(|&code| direction_of(code, variant) == direction).unwrap_or(first)
}

impl Blizzard {
    /// Marbles that do not fit are left out, and ice stops at the edge.
    fn new(spiral: Spiral, mut marbles: Vec<u8>, mut casts: Vec<Cast>, variant: Variant) -> Self {
        marbles.truncate(spiral.last());
        casts.iter_mut().for_each(|cast| cast.distance = cast.distance.min(spiral.rings() as u8));
        Self { spiral, line: Line::new(marbles), casts, variant, marks_shark: false }
    }

    fn game(&self) -> Game {
        Game::new(self.line.clone(), self.spiral.last(), self.variant == TOWER)
    }

    fn finished(&self) -> Game {
        let mut game = self.game();
        game.finish(&self.casts);
        game
    }

    /// The same text under another variant, if its direction codes allow that.
    fn read_as(&self, variant: Variant) -> Option<Self> {
        let reread = |cast: &Cast| {
            let code = code_of(cast.direction, self.variant);
            let fits = variant == self.variant || code % 4 != 0 || cast.distance == 0;
            fits.then(|| Cast { direction: direction_of(code, variant), ..*cast })
        };
        Some(Self {
            casts: self.casts.iter().map(reread).collect::<Option<_>>()?,
            variant,
            ..self.clone()
        })
    }
}

impl Case for Blizzard {
    fn variant(&self) -> Variant {
        self.variant
    }

    fn size(&self) -> Size {
        self.spiral.size()
    }

    fn text(&self) -> String {
        let mut text =
            format!("{} {}\n{}\n", self.spiral.side, self.casts.len(), self.line.rows(self.spiral));
        for cast in &self.casts {
            text += &format!("{} {}\n", code_of(cast.direction, self.variant), cast.distance);
        }
        text
    }

    fn answer(&self, output: &mut String) {
        output.push_str(itoa::Buffer::new().format(self.finished().score()));
    }

    fn notes(&self) -> Vec<Words> {
        let breaches = [
            (
                self.spiral.side > JUDGES_SIDE,
                fixed(
                    "The judge never gives N above 49.",
                    "채점 데이터에서 N은 49를 넘지 않습니다.",
                ),
            ),
            (
                !(1..=JUDGES_CASTS).contains(&self.casts.len()),
                fixed(
                    "The judge always gives 1 to 100 casts.",
                    "채점 데이터에서 마법은 1번 이상 100번 이하입니다.",
                ),
            ),
            (
                self.line.marbles().contains(&0),
                fixed(
                    "The judge never gives a line with gaps. They close after the first strike.",
                    "채점 데이터에는 중간에 빈칸이 없습니다. 빈칸은 첫 마법 뒤에 메워집니다.",
                ),
            ),
            (
                self.line.runs().any(|(run, _)| run.len() >= EXPLOSIVE_RUN),
                fixed(
                    "The judge never starts with a run of four. It explodes after the first strike.",
                    "채점 데이터에는 처음부터 4개 연속인 구슬이 없습니다. 첫 마법 뒤에 폭발합니다.",
                ),
            ),
            (
                self.marks_shark,
                fixed(
                    "The judge always has 0 in the shark’s cell. It is ignored.",
                    "채점 데이터에서 상어 칸은 항상 0입니다. 적힌 값은 무시합니다.",
                ),
            ),
            (
                self.casts.iter().any(|cast| cast.distance == 0),
                fixed(
                    "The judge never gives distance 0. Such a cast throws no ice.",
                    "채점 데이터에는 거리 0이 없습니다. 얼음 없이 나머지 단계만 진행합니다.",
                ),
            ),
        ];
        breaches.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
    }

    fn explanation(&self) -> Words {
        let [ones, twos, threes] = self.finished().points;
        let sum = format!("1×{ones} + 2×{} + 3×{}", twos / 2, threes / 3);
        Words { en: sum.clone().into(), ko: sum.into() }
    }

    fn readings(&self) -> Vec<VariantOutput> {
        let cases = VARIANTS.iter().filter_map(|&variant| self.read_as(variant));
        cases.map(|case| VariantOutput { variant: case.variant, output: case.output() }).collect()
    }

    fn ambiguity(&self) -> Option<Words> {
        let Words { en: other, ko: other_ko } = VARIANTS
            .iter()
            .find(|&&variant| variant != self.variant && self.read_as(variant).is_some())?
            .source;
        let Words { en: used, ko: used_ko } = self.variant.source;
        Some(crate::words!(
            "This text fits both {used} and {other}. It was read as {used}.",
            "{used_ko} 규칙과 {other_ko} 규칙에 모두 맞는 입력입니다. {used_ko} 규칙으로 풀었습니다."
        ))
    }

    fn drawable(&self) -> Option<&dyn Drawable> {
        Some(self)
    }

    fn checkable(&self) -> Option<Box<dyn Checkable>> {
        Some(Box::new(self.clone()))
    }

    fn settles_variant(&self) -> bool {
        // Right is 4 in one variant and 0 in the other.
        self.casts.iter().any(|cast| cast.direction == Direction::Right && cast.distance > 0)
    }

    fn settled_on(&self, variant: Variant) -> Option<Box<dyn Case>> {
        Some(Box::new(self.read_as(variant)?))
    }

    fn run(&self, show: &Show) -> Box<dyn Run> {
        match show {
            Show::Program(program) => Box::new(ProgramRun::new(self, program)),
            Show::Chapter(id) if id == "snail" => Box::new(Unrolling::numbering(self)),
            Show::Chapter(id) if id == "unroll" => Box::new(Unrolling::copying(self)),
            Show::Chapter(id) if id == "write-back" => Box::new(Unrolling::writing_back(self)),
            _ => Box::new(show::Steps::new(self, rules::RIGHT)),
        }
    }
}
