//! Offers a text's data lines to each puzzle. What none of them takes is prose.

use crate::base::words::{Count, fixed};
use crate::puzzle::{Case, Choice, Likeness, Puzzle, Variant};
use crate::puzzles::PUZZLES;
use crate::text::{Code, DataLine, Dress, Fault, Lines, Sheet, fault};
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
pub type Found<'a> = &'a mut dyn FnMut(Box<dyn Case>, Range<usize>) -> Result<(), Fault>;

/// Hands each case to `found`. Returns the variant that one of them settled for all, if any did.
pub fn read(text: &str, choice: Choice, found: Found) -> Result<Option<Variant>, Fault> {
    let sheet = sheet(text);
    let lines = sheet.lines();
    let of_likeness = |likeness| Cases { lines, likeness, choice }.read_all(found).transpose();
    let reading = Likeness::BEST_FIRST.into_iter().find_map(of_likeness);
    let reading = reading.unwrap_or_else(|| Err(no_puzzle(lines)));
    reading.map_err(|fault| Fault { at: sheet.as_pasted(fault.at), ..fault })
}

/// The cases of one likeness.
#[derive(Clone, Copy)]
struct Cases<'a> {
    lines: Lines<'a>,
    likeness: Likeness,
    choice: Choice,
}

impl<'a> Iterator for Cases<'a> {
    /// A case, and the lines from its first on.
    type Item = (Result<Box<dyn Case>, Fault>, Lines<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (start, first) = (self.lines, self.lines.peek()?);
            let opens = |puzzle: &&&Puzzle| {
                (puzzle.reader.likeness)(start, self.choice) == Some(self.likeness)
            };
            if let Some(puzzle) = PUZZLES.iter().find(opens) {
                let case = match self.choice {
                    Choice::Given(given) if !puzzle.has(given) => {
                        Err(wrong_puzzle(first, puzzle, given))
                    }
                    choice => (puzzle.reader.read)(&mut self.lines, choice),
                };
                return Some((
                    case.map_err(|fault| Fault { puzzle: Some(puzzle.id), ..fault }),
                    start,
                ));
            }
            self.lines.next();
        }
    }
}

impl Cases<'_> {
    /// `None` if there are none.
    fn read_all(mut self, found: Found) -> Result<Option<Option<Variant>>, Fault> {
        let (mut count, mut count_line, mut settled) = (0, None, None);
        while let Some((case, start)) = self.next() {
            count += 1;
            let mut case = case.map_err(|fault| in_case(fault, count))?;
            if count == 1 {
                count_line = count_above(start);
                settled = case.settles_variant().then(|| case.variant()).or_else(|| self.settled());
            }
            if let Some(variant) = settled.filter(|&variant| variant != case.variant()) {
                case = case.settled_on(variant).unwrap_or(case);
            }
            found(case, start.peek().map_or(0, DataLine::start)..self.lines.offset())?;
        }
        match count_line.filter(|line| line.numbers[0].value as usize > count) {
            Some(line) => Err(too_few_cases(line, count)),
            None => Ok((count > 0).then_some(settled)),
        }
    }

    /// The variant of the first case ahead that fits no other.
    fn settled(self) -> Option<Variant> {
        let mut sound = self.map_while(|(case, _)| case.ok());
        sound.find(|case| case.settles_variant()).map(|case| case.variant())
    }
}

/// A number alone that opens the text, right above the first case, and behind the same margin.
/// `2.`, `#2` and the last of some line numbers are none.
fn count_above(case: Lines<'_>) -> Option<DataLine<'_>> {
    let (line, first) = (case.previous()?, case.peek()?);
    let is_count = matches!(line.numbers, [count] if (0..=LARGEST_COUNT).contains(&count.value));
    let is_alike = line.dress() == Dress::Bare && line.margin() == first.margin();
    (is_count && is_alike && first.prose_above() == 0 && line.is_first()).then_some(line)
}

fn in_case(fault: Fault, number: usize) -> Fault {
    if number == 1 {
        return fault;
    }
    Fault { words: words!("Case {number}:", "케이스 {number}:").then(fault.words), ..fault }
}

fn too_few_cases(line: DataLine, cases: usize) -> Fault {
    let promised = line.numbers[0].value as usize;
    let (wanted, found) = (Count(promised, "case"), Count(cases, "case"));
    fault!(
        CaseCount,
        line.start(),
        "This line promises {wanted}, but the text has only {found}.",
        "이 줄에는 케이스가 {promised}개라고 되어 있는데 {cases}개만 있습니다."
    )
}

fn wrong_puzzle(line: DataLine, found: &Puzzle, variant: Variant) -> Fault {
    let (id, en, ko) = (variant.id, &found.name.en, &found.name.ko);
    fault!(
        WrongPuzzle,
        line.start(),
        "This is a {en} input, which variant {id} does not take.",
        "이 입력은 {ko} 입력이라서 {id} 규칙으로 풀 수 없습니다."
    )
}

fn no_puzzle(lines: Lines) -> Fault {
    let is_size = |line: &DataLine| line.numbers.len() == 2 && line.dress() == Dress::Bare;
    let (code, line, cause) = match lines.last().filter(is_size) {
        Some(size) => (
            Code::MissingBoard,
            Some(size),
            fixed(
                "This looks like a size, but no board follows.",
                "크기를 적은 줄 같은데 그 아래에 보드가 없습니다.",
            ),
        ),
        None => {
            (Code::NoPuzzle, lines.peek(), fixed("No puzzle was found.", "퍼즐을 찾지 못했습니다."))
        }
    };
    let words =
        PUZZLES.iter().fold(cause, |words, puzzle| words.then(puzzle.reader.looks_like.clone()));
    Fault::new(code, line.map_or(0, DataLine::start), words)
}
