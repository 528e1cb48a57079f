//! Offers a text's data lines to each puzzle. What none of them takes is prose.

use crate::base::words::{Count, fixed};
use crate::puzzle::{Case, Choice, Likeness, Puzzle, Variant};
use crate::puzzles::PUZZLES;
use crate::text::{Code, DataLine, Dress, Lines, Refusal, Sheet};
use crate::words;
use std::ops::Range;

/// A larger number before the first case is a problem's number or a year, not a count of cases.
const LARGEST_COUNT: i32 = 999;

pub fn sheet(text: &str) -> Sheet<'_> {
    Sheet::new(text, |text, start| {
        PUZZLES.iter().find_map(|puzzle| puzzle.reader.find_row?(text, start))
    })
}

/// Takes a case, and its span in the plain text.
pub type Found<'a> = &'a mut dyn FnMut(Box<dyn Case>, Range<usize>) -> Result<(), Refusal>;

/// Hands each case to `found`. Returns the variant that one of them settled for all, if any did.
pub fn read(text: &str, choice: Choice, found: Found) -> Result<Option<Variant>, Refusal> {
    let sheet = sheet(text);
    read_lines(sheet.lines(), choice, found).map_err(|refusal| refusal.located(&sheet.plain))
}

fn read_lines(lines: Lines, choice: Choice, found: Found) -> Result<Option<Variant>, Refusal> {
    let first = best(openings(lines, choice)).ok_or_else(|| no_puzzle(lines))?;
    let count_line = count_above(lines, first.lines);
    let mut rest = Cases { lines, likeness: first.likeness, choice };
    let mut next = Some((first.read(&mut rest.lines, choice), first.lines.start()));
    let (mut count, mut settled, mut has_looked_ahead) = (0, None, false);
    while let Some((case, start)) = next {
        count += 1;
        let mut case = case.map_err(|refusal| in_case(refusal, count))?;
        if case.settles_variant() {
            settled = settled.or(Some(case.variant()));
        } else if !has_looked_ahead && rest.lines.peek().is_some() && case.ambiguity().is_some() {
            (settled, has_looked_ahead) = (settled.or_else(|| rest.settled()), true);
        }
        if let Some(variant) = settled.filter(|&variant| variant != case.variant()) {
            case = case.settled_on(variant).unwrap_or(case);
        }
        found(case, start..rest.lines.offset())?;
        next = rest.next();
    }
    match count_line.filter(|line| line.numbers[0].value as usize > count) {
        Some(line) => Err(too_few_cases(line, count)),
        None => Ok(settled),
    }
}

/// Where something that is shaped like a case starts.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub likeness: Likeness,
    puzzle: &'static Puzzle,
    lines: Lines<'a>,
}

impl<'a> Opening<'a> {
    /// The opening of the puzzle that the next lines look most like.
    pub fn at(lines: Lines<'a>, choice: Choice) -> Option<Self> {
        let opening = |&puzzle: &&'static Puzzle| {
            Some(Self { likeness: (puzzle.reader.likeness)(lines, choice)?, puzzle, lines })
        };
        best(PUZZLES.iter().filter_map(opening))
    }

    /// Reads the case, and leaves `rest` below it.
    pub fn read(self, rest: &mut Lines<'a>, choice: Choice) -> Result<Box<dyn Case>, Refusal> {
        *rest = self.lines;
        let case = match choice {
            Choice::Given(given) if !self.puzzle.has(given) => Err(wrong_puzzle(self, given)),
            _ => (self.puzzle.reader.read)(rest, choice),
        };
        case.map_err(|refusal| Refusal { puzzle: Some(self.puzzle.id), ..refusal })
    }
}

/// The first of the best likeness. Nothing is better than a size, so the search ends at one.
fn best<'a>(mut openings: impl Iterator<Item = Opening<'a>>) -> Option<Opening<'a>> {
    let mut best = openings.next()?;
    while best.likeness != Likeness::Sized
        && let Some(next) = openings.next()
    {
        best = std::cmp::min_by_key(best, next, |it| it.likeness);
    }
    Some(best)
}

fn openings(lines: Lines<'_>, choice: Choice) -> impl Iterator<Item = Opening<'_>> {
    lines.places().filter_map(move |lines| Opening::at(lines, choice))
}

/// The cases of one likeness.
#[derive(Clone, Copy)]
struct Cases<'a> {
    lines: Lines<'a>,
    likeness: Likeness,
    choice: Choice,
}

impl Iterator for Cases<'_> {
    /// A case, and where it starts.
    type Item = (Result<Box<dyn Case>, Refusal>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let opening = openings(self.lines, self.choice).find(|it| it.likeness == self.likeness)?;
        Some((opening.read(&mut self.lines, self.choice), opening.lines.start()))
    }
}

impl Cases<'_> {
    /// The variant of the first case ahead that fits no other.
    fn settled(self) -> Option<Variant> {
        let mut sound = self.map_while(|(case, _)| case.ok());
        sound.find(|case| case.settles_variant()).map(|case| case.variant())
    }
}

/// A number alone that opens the text, right above the first case and behind the same margin.
/// `2.` and `#2` are none.
fn count_above<'a>(lines: Lines<'a>, case: Lines) -> Option<DataLine<'a>> {
    let (line, first) = (lines.peek_adjacent()?, case.peek_adjacent()?);
    let is_count = matches!(line.numbers, [count] if (0..=LARGEST_COUNT).contains(&count.value));
    let is_alike =
        line.dress() == Dress::Bare && lines.margin(line.start()) == case.margin(first.start());
    let is_above = case.previous()?.start() == line.start();
    (is_count && is_alike && is_above).then_some(line)
}

fn in_case(refusal: Refusal, number: usize) -> Refusal {
    if number == 1 {
        return refusal;
    }
    Refusal {
        words: words!("Case {number}:", "케이스 {number}:").then(refusal.words), ..refusal
    }
}

fn too_few_cases(line: DataLine, cases: usize) -> Refusal {
    let promised = line.numbers[0].value as usize;
    let (wanted, found) = (Count(promised, "case"), Count(cases, "case"));
    let words = words!(
        "This line promises {wanted}, but the text has only {found}.",
        "이 줄에는 케이스가 {promised}개라고 되어 있는데 {cases}개만 있습니다."
    );
    Refusal::new(Code::CaseCount, line.start(), words)
}

fn wrong_puzzle(Opening { puzzle: found, lines, .. }: Opening, variant: Variant) -> Refusal {
    let (id, en, ko) = (variant.id, &found.name.en, &found.name.ko);
    let words = words!(
        "This is a {en} input, which variant {id} does not take.",
        "이 입력은 {ko} 입력이라서 {id} 규칙으로 풀 수 없습니다."
    );
    Refusal::new(Code::WrongPuzzle, lines.start(), words)
}

fn no_puzzle(lines: Lines) -> Refusal {
    let is_size = |line: &DataLine| line.numbers.len() == 2 && line.dress() == Dress::Bare;
    let mut refusal = match lines.last().filter(is_size) {
        Some(size) => {
            let words = fixed(
                "This looks like a size, but no board follows.",
                "크기를 적은 줄 같은데 그 아래에 보드가 없습니다.",
            );
            Refusal::new(Code::MissingBoard, size.start(), words)
        }
        None => Refusal::new(
            Code::NoPuzzle,
            0,
            fixed("No puzzle was found.", "퍼즐을 찾지 못했습니다."),
        ),
    };
    for puzzle in PUZZLES {
        refusal.words = refusal.words.then(puzzle.reader.looks_like.clone());
    }
    refusal
}
