//! A damaged case is refused, with its cause and its place.

use super::{ESCAPE, items, random_case, read};
use fastrand::Rng;
use guseul::text::Code;

#[test]
fn damage_is_refused_at_its_line() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..2000 {
        let (good, case) = (random_case(&mut rng), random_case(&mut rng));
        let mut lines: Vec<String> = case.lines().map(String::from).collect();
        let broken = rng.usize(1..lines.len());
        let is_board = lines[broken].starts_with('#');
        let mut row = items(&lines[broken]);
        let at = rng.usize(..row.len());
        match rng.u8(..3) {
            0 if row.len() > 2 => drop(row.remove(at)),
            // Any number may mark the shark.
            1 if at != row.len() / 2 => row[at] = "7".into(),
            _ => row[at] = "x".into(),
        }
        lines[broken] = row.join(if is_board { "" } else { " " });
        let text = format!("{good}{}\n{good}", lines.join("\n"));
        let Err(refusal) = read(&text) else { panic!("misread\n{text}") };
        assert_eq!(refusal.line, good.lines().count() + broken + 1, "{refusal} in\n{text}");
        assert!(
            refusal.words.en.starts_with("Case 2:") && refusal.words.ko.starts_with("케이스 2:")
        );
    }
}

#[test]
fn a_missing_or_repeated_line_is_never_passed_over() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..1500 {
        let (case, next) = (random_case(&mut rng), random_case(&mut rng));
        let mut lines: Vec<_> = case.lines().collect();
        let at = rng.usize(1..lines.len());
        if rng.bool() {
            lines.remove(at);
        } else {
            lines.insert(at, lines[at]);
        }
        let text = format!("{}\n{next}", lines.join("\n"));
        assert!(read(&text).is_err(), "misread\n{text}");
    }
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
        ("N = 4, M = 5\n#####\n#ROB#\n#####", Code::RowCount, 1, 5),
        ("4\n5\n#####\n#ROB#\n#####", Code::RowCount, 1, 1),
        ("3 6\n######\n#RO B#\n######", Code::BadCell, 3, 4),
        ("#####\n#R*B#\n#.O.#\n#####", Code::BadCell, 2, 3),
        ("####\n#ROB#\n#####", Code::RowLength, 1, 1),
        ("3 5\n#####\n#R…B#\n#####", Code::RowLength, 3, 1),
        ("3 1\n0 0 0\n1 0 0\n1 1", Code::RowLength, 4, 1),
        ("3 1\n0 0 0\n1 0 2\n1 12\n1 1", Code::RowLength, 4, 3),
        ("5 1\n0 0 0 0 0\n1 0 0 0 0\n1 1", Code::RowCount, 1, 1),
        ("3 1\n0 0 0\n1 oops 0\n0 0 0\n1 1", Code::BadNumber, 3, 3),
        ("3 1\n0 0 0\n가 0 0 // 둘째 줄\n0 0 0\n1 1", Code::BadNumber, 3, 1),
        ("N: 3\nM: 2\n0 0 0\n1 0 0\n0 0 0\nd=1 s=1", Code::CastCount, 2, 4),
        ("3 1\n0 0 0\n1 0 0\n0 0 0\ns=1 d=2", Code::BadCast, 5, 3),
        ("3 2\n0 0 0\n1 0 0\n0 0 0\n1\n1 1", Code::BadCast, 5, 1),
        ("0 0 0\n1 0 0\n0 0 0\nd= s=1\n1 1", Code::BadCast, 4, 6),
        ("3 2\n0 0 0\n1 0 0\n0 0 0\n1 1\n#1 1", Code::CastCount, 1, 3),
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
