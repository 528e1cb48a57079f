//! A damaged case is refused, with its cause and its place.

use super::{ESCAPE, each_line, items, random_case, read};
use fastrand::Rng;
use guseul::text::Code;

/// Damages one row or cast, given its items, the place of one, and what stands between them.
type Damage = fn(Vec<String>, usize, &str) -> String;

const DAMAGE: &[Damage] = &[
    |items, at, gap| with(items, at, &["x"], gap),
    |items, at, gap| with(items, at, &["ㅂ"], gap),
    |items, at, gap| with(items, at, &["?"], gap),
    |items, at, gap| with(items, at, &["oops"], gap),
    |items, at, gap| with(items, at, &[], gap),
    |items, at, gap| with(items.clone(), at, &[&items[at], &items[at]], gap),
    // Any number may mark the shark, so this is never in the middle of a row.
    |items, _, gap| with(items, 0, &["77"], gap),
    |items, at, gap| items[..at.max(1)].join(gap),
    |items, at, gap| items[at.max(1)..].join(gap),
    |items, _, _| items.join("."),
    |items, _, _| items.join("-"),
    |items, _, gap| items.join(gap).replace('#', "3").replace(' ', "") + "3",
    |items, _, _| "?".repeat(items.len()),
    |_, _, _| "same as line 2".into(),
];

fn with(mut items: Vec<String>, at: usize, new: &[&str], gap: &str) -> String {
    items.splice(at..=at, new.iter().map(|item| item.to_string()));
    items.join(gap)
}

/// A case as a post may have it, and how many lines are above it.
fn posted(rng: &mut Rng, case: &[String]) -> (String, usize) {
    let other = random_case(rng);
    let above =
        rng.choice(["", "반례입니다\n", &other, &format!("{other}답: 4\n\n")]).unwrap().to_owned();
    let sketch = format!("\nAfter one move:\n{}", other.split_once('\n').unwrap().1);
    let below = rng.choice(["", "answer: 4\n", "\nThanks!\n", &other, &sketch]).unwrap().to_owned();
    let text = format!("{above}{}\n{below}", case.join("\n"));
    let margin = rng.choice(["", "", "// ", "  * "]).unwrap();
    (each_line(&text, |_, line| format!("{margin}{line}")), above.lines().count())
}

/// The lines of a case. A wall right across it could stand in for a damaged border, so it has none.
fn random_lines(rng: &mut Rng) -> Vec<String> {
    let lines: Vec<_> = random_case(rng).lines().map(String::from).collect();
    let walls = lines.iter().filter(|line| line.bytes().all(|cell| cell == b'#')).count();
    if walls > 2 { random_lines(rng) } else { lines }
}

fn damaged(rng: &mut Rng, line: &str) -> String {
    let (items, gap) = (items(line), if line.starts_with('#') { "" } else { " " });
    let at = rng.usize(..items.len());
    rng.choice(DAMAGE).unwrap()(items, at, gap)
}

#[test]
fn damage_is_refused_at_its_line() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let mut lines = random_lines(&mut rng);
        let broken = rng.usize(1..lines.len());
        lines[broken] = damaged(&mut rng, &lines[broken]);
        // The smallest size looks like a cast, and so may what is left of the row below it.
        if broken == 1 && lines[0].starts_with("3 ") && !lines[2].starts_with('#') {
            continue;
        }
        let (text, above) = posted(&mut rng, &lines);
        let line = read(&text).err().map(|refusal| refusal.line);
        assert_eq!(line, Some(above + broken + 1), "in\n{text}");
    }
}

/// Only the rows around it show that a damaged line is a row, and not a title or a remark.
#[test]
fn with_no_size_damage_between_sound_rows_is_refused_at_its_line() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..5000 {
        let mut lines = random_lines(&mut rng).split_off(1);
        let height = lines.iter().filter(|line| line.len() == lines[0].len()).count();
        if height < 5 {
            continue;
        }
        let broken = rng.usize(1..height - 1);
        lines[broken] = damaged(&mut rng, &lines[broken]);
        // Two numbers above rows of marbles are a size.
        if lines[broken].starts_with("3 ") && items(&lines[broken]).len() == 2 {
            continue;
        }
        let text = format!("A title\n\n{}\n", lines.join("\n"));
        let line = read(&text).err().map(|refusal| refusal.line);
        assert_eq!(line, Some(broken + 3), "in\n{text}");
    }
}

/// Among lines of one shape, nobody can tell which is missing or which is the copy.
#[test]
fn a_missing_or_repeated_line_is_refused_from_there_to_the_end_of_its_kind() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..10_000 {
        let mut lines = random_lines(&mut rng);
        let at = rng.usize(1..lines.len());
        let alike = lines[at..].iter().take_while(|line| line.len() == lines[at].len()).count();
        let last = if rng.bool() {
            lines.remove(at);
            at + alike - 1
        } else {
            lines.insert(at, lines[at].clone());
            at + alike
        };
        let (text, above) = posted(&mut rng, &lines);
        let index = read(&text).err().map(|refusal| refusal.line - above - 1);
        assert!(index.is_some_and(|index| (at..=last).contains(&index)), "{index:?} in\n{text}");
    }
}

#[test]
fn a_refusal_names_a_case_that_is_not_the_first() {
    let words = read(&format!("{ESCAPE}\n{}", ESCAPE.replace('O', "x"))).unwrap_err().words;
    assert!(words.en.starts_with("Case 2:") && words.ko.starts_with("케이스 2:"));
}

#[test]
fn refusals_give_their_cause_line_and_column() {
    let cases = [
        ("nothing here", Code::NoPuzzle, 1, 1),
        ("7 1", Code::MissingBoard, 1, 1),
        ("3\n3 5\n#####\n#ROB#\n#####", Code::CaseCount, 1, 1),
        ("65 3\n###\n###", Code::TooLarge, 1, 1),
        ("5 3\n#####\n#ROB#\n#####", Code::SizesSwapped, 1, 1),
        ("3 5\n#####\nsee below\n#####", Code::BadCell, 3, 1),
        ("3 5\r\n#####\r\n줄: #RO?#\r\n#####", Code::BadCell, 3, 7),
        ("3 5\n#####\nRO.B#\n#####", Code::OpenBorder, 3, 1),
        ("\"3 6\\n######\\n#ROBB#\\n######\"", Code::DuplicatePiece, 1, 19),
        ("3 5\n#####\n#R.B#\n#####", Code::MissingPiece, 2, 1),
        ("201 1\n0 0 0", Code::TooLarge, 1, 1),
        ("3 1001\n0 0 0", Code::TooLarge, 1, 3),
        ("3 1\n0 0 0\n1 0 1.5\n0 0 0\n1 1", Code::BadNumber, 3, 5),
        ("3 1\n0 0 0\n1 0 0\n0 -1 0\n1 1", Code::BadMarble, 4, 3),
        ("3 1\n0 0 0\n1 0 0\n0 0 0\n1 1\n2 1", Code::CastCount, 6, 1),
        ("3 1\n0 0 0\n1 0 0\n0 0 0\n1 1 1", Code::BadCast, 5, 1),
        ("3 1\n0 0 0\n1 0 0\n0 0 0\n7 1", Code::BadDirection, 5, 1),
        ("3 1\n0 0 0\n1 0 0\n0 0 0\n1 9", Code::BadDistance, 5, 3),
        ("3 2\n0 0 0\n1 0 0\n0 0 0\n4 1\n0 1", Code::MixedDirections, 6, 1),
        ("N = 4, M = 5\n#####\n#ROB#\n#####", Code::RowCount, 4, 1),
        ("4\n5\n#####\n#ROB#\n#####", Code::RowCount, 5, 1),
        ("3 6\n######\n#RO B#\n######", Code::BadCell, 3, 4),
        ("#####\n#R*B#\n#.O.#\n#####", Code::BadCell, 2, 3),
        ("####\n#ROB#\n#####", Code::RowLength, 1, 1),
        ("3 5\n#####\n#R…B#\n#####", Code::RowLength, 3, 1),
        ("3 1\n0 0 0\n1 0 0\n1 1", Code::RowLength, 4, 1),
        ("3 1\n0 0 0\n1 0 2\n1 12\n1 1", Code::RowLength, 4, 3),
        ("5 1\n0 0 0 0 0\n1 0 0 0 0\n1 1", Code::RowCount, 4, 1),
        ("3 1\n0 0 0\n1 oops 0\n0 0 0\n1 1", Code::BadNumber, 3, 3),
        ("3 1\n0 0 0\n가 0 0 // 둘째 줄\n0 0 0\n1 1", Code::BadNumber, 3, 1),
        ("N: 3\nM: 2\n0 0 0\n1 0 0\n0 0 0\nd=1 s=1", Code::CastCount, 6, 8),
        ("3 2\n0 0 0\n1 0 0\n0 0 0\ncasts\n1 1\n", Code::CastCount, 7, 1),
        ("3 3\n0 0 0\n1 0 0\n0 0 0\ncasts\n1 1\nup one\n2 1", Code::CastCount, 7, 1),
        ("0 0 0\n1 0 0\n0 0 0\n1 1\n3.1", Code::BadNumber, 5, 1),
        ("4 5\n#R.B#\n#.O.#\n#####", Code::RowCount, 2, 1),
        ("#####\n#...#\n#####", Code::MissingPiece, 1, 1),
        ("3 1\n0 0 0\n1 0 0\n0 0 0\ns=1 d=2", Code::BadCast, 5, 3),
        ("3 2\n0 0 0\n1 0 0\n0 0 0\n1\n1 1", Code::BadCast, 5, 1),
        ("0 0 0\n1 0 0\n0 0 0\nd= s=1\n1 1", Code::BadCast, 4, 6),
        ("3 2\n0 0 0\n1 0 0\n0 0 0\n1 1\n#1 1", Code::CastCount, 6, 1),
        ("0 0 0\n1 0 0\n0 0 0\n1 1\n2 l", Code::BadNumber, 5, 3),
        ("casts = [(1, 1)]\n0 0 0\n1 0 0\n0 0 0", Code::CastCount, 2, 1),
        ("3 1 0 0 0 1 0 0 0 0 0 1 1 1 1", Code::CastCount, 1, 27),
        ("5\n1\n0 0 0\n1 0 0\n0 0 0\n1 1", Code::RowLength, 3, 1),
        ("0 0 0\n1 0 2\n1 1 2\ndown 1", Code::CastCount, 1, 1),
        ("3 1\n000\n100\n000\n1 1", Code::RowLength, 2, 1),
        ("3 7\r#######\r#RO *B#\r#######", Code::BadCell, 3, 4),
        ("4\n1", Code::BadSize, 1, 1),
        ("5\n26", Code::BadTarget, 2, 1),
    ];
    for (text, code, line, column) in cases {
        let refusal = read(text).unwrap_err();
        assert_eq!((refusal.code, refusal.line, refusal.column), (code, line, column), "{text}");
    }
}

#[test]
fn a_slip_is_pointed_at_however_long_its_row() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..500 {
        let side = 3 + 2 * rng.usize(..20);
        let mut rows = vec![vec!["1"; side]; side];
        let (row, column) = (rng.usize(..side), rng.usize(..side));
        rows[row][column] = rng.choice(["x", "?", "ㄹ", "1.5", "2a", "O", "2E+00"]).unwrap();
        let rows: Vec<_> = rows.iter().map(|row| row.join(" ")).collect();
        let text = format!("{ESCAPE}\n{side} 1\n{}\n1 1", rows.join("\n"));
        let refusal = read(&text).unwrap_err();
        let expected = (Code::BadNumber, 7 + row, 1 + 2 * column, Some("blizzard"));
        assert_eq!(
            (refusal.code, refusal.line, refusal.column, refusal.puzzle),
            expected,
            "{text}"
        );
    }
}
