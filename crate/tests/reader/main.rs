//! The reader: decoration changes nothing, damage is never misread, and nothing panics.
#![allow(clippy::unwrap_used, clippy::panic)]

mod claims;
mod editing;
mod prose;

use fastrand::Rng;
use guseul::base::grid::Size;
use guseul::puzzle::drawing::NewCase;
use guseul::puzzles::variant_named;
use guseul::text::Code;
use guseul::{Options, Refusal, Solution};

const ESCAPE: &str = "4 6\n######\n#R..B#\n#.O..#\n######";
const BLIZZARD: &str = "3 2\n0 3 2\n1 0 2\n2 2 3\n2 1\n4 1";

fn solve(text: &str) -> Result<Solution, Refusal> {
    Solution::new(text.to_owned(), Options::default())
}

/// Each case as a judge would give it.
fn read(text: &str) -> Result<Vec<String>, Refusal> {
    let mut cases = Vec::new();
    solve(text)?.each_case(&mut |case| cases.push(case.text()));
    Ok(cases)
}

fn random_case(rng: &mut Rng) -> String {
    let variant = variant_named(if rng.bool() { "13460" } else { "21611" }).unwrap();
    let wanted = NewCase {
        size: Size::new(rng.i32(3..=9), rng.i32(5..=9)),
        moves: 1 + usize::from(variant.id == "21611" && rng.bool()),
    };
    (variant.puzzle.drawing.as_ref().unwrap().invent)(
        &mut guseul::base::random::Rng::with_seed(rng.u64(..)),
        variant,
        wanted,
    )
    .map_or_else(|| random_case(rng), |case| case.text())
}

fn each_line(text: &str, dress: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| dress(index, line) + "\n").collect()
}

fn items(line: &str) -> Vec<String> {
    if line.starts_with('#') {
        line.chars().map(String::from).collect()
    } else {
        line.split(' ').map(String::from).collect()
    }
}

const MARGINS: &[&str] = &[
    "", "    ", "\t", "// ", "//", "# ", "#", "### ", "-- ", "--", "; ", "% ", "> > ", " * ", "- ",
    "REM ",
];

const WRAPPERS: &[fn(&str) -> String] = &[
    |text| text.to_owned(),
    |text| text.replace('\n', "\r\n"),
    |text| text.replace('\n', " \n\n"),
    |text| text.replace('\n', " "),
    |text| text.replace('\n', " / "),
    |text| format!("Try {}.", text.trim_end().replace('\n', " ")),
    |text| text.replace(' ', "\u{a0}").replace("...", "…"),
    |text| text.replace('#', "\\#"),
    |text| format!("<p>{}</p>", text.replace('\n', "<br>").replace(' ', "&nbsp;")),
    |text| format!("const sample = {text:?};"),
    |text| format!("data = \"\"\"{text}\"\"\""),
    |text| format!("auto input = R\"({text})\";"),
    |text| format!("입력: {text}"),
    |text| each_line(text, |_, line| format!("\"{line}\\n\" +")),
    |text| each_line(text, |_, line| format!("\u{200b}“{line}”,")),
    |text| each_line(text, |index, line| format!("{line}  // line {index}")),
    |text| each_line(text, |index, line| format!("{}. {line}", index + 1)),
    |text| each_line(text, |_, line| format!("{:?}", items(line))),
    |text| each_line(text, |_, line| format!("| {} |", items(line).join(" | "))),
    |text| {
        text.chars()
            .map(
                |sign| {
                    if sign > ' ' { char::from_u32(sign as u32 + 0xfee0).unwrap() } else { sign }
                },
            )
            .collect()
    },
];

const PROSE: &[&str] = &[
    "",
    "예제 입력 2",
    "### Test case 3",
    "```text",
    "(2)",
    "2021. 4. 25. 13:20",
    "I tried 3 times and got 5, but the answer is 4.",
    "예제 1, 2, 3 은 다 맞는데 50%에서 틀립니다 ㅠㅠ",
    "#백준 #13460 #BOJ #bfs",
    "dx = [-1, 1, 0, 0]\ndy = [0, 0, -1, 1]",
    "int way[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};",
    "if (cell == '#' || cell == 'R') return -1;",
    "############\n# sample 1 #\n############\nhere it is",
];

#[test]
fn a_decorated_case_reads_as_the_clean_one() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let cases: Vec<_> = (0..rng.usize(1..=3)).map(|_| random_case(&mut rng)).collect();
        let (margin, wrap) = (rng.choice(MARGINS).unwrap(), rng.choice(WRAPPERS).unwrap());
        let mut text = String::new();
        for case in &cases {
            let dressed = if rng.bool() {
                each_line(case, |_, line| format!("{margin}{line}"))
            } else {
                wrap(case)
            };
            text += &format!("{}\n{dressed}\n", rng.choice(PROSE).unwrap());
        }
        assert_eq!(read(&text), Ok(cases), "in\n{text}");
    }
}

#[test]
fn the_size_line_and_line_numbers_are_optional() {
    for case in [ESCAPE, BLIZZARD] {
        let clean = read(case);
        assert_eq!(read(case.split_once('\n').unwrap().1), clean);
        assert_eq!(read(&case.replacen(' ', "\n", 1)), clean);
        assert_eq!(read(&each_line(case, |index, line| format!("{} | {line}", index + 1))), clean);
        let from_98 = each_line(case, |index, line| format!("{}  {line}", index + 98));
        assert_eq!(read(&format!("A title\n{from_98}")), clean);
        assert_eq!(read(&format!("N = {}", case.replacen(' ', ", M = ", 1))), clean);
        assert_eq!(read(&format!("1\n2\n3\n4\n5\n{case}")), clean);
    }
}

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

#[test]
fn one_case_settles_the_variant_of_all() {
    let (either, tower) = ("3 1\n0 3 2\n1 0 2\n2 2 3\n2 1\n", "3 1\n0 3 2\n1 0 2\n2 2 3\n0 1\n");
    let prefer = Some("21611".to_owned());
    for text in [[either, tower, either].concat(), [tower, either, either].concat()] {
        let options = Options { prefer: prefer.clone(), case: Some(2), ..Options::default() };
        let overview = Solution::new(text, options).unwrap().overview();
        assert!(overview.cases.iter().all(|case| case.variant.id == "tower-defense"));
        assert_eq!((overview.readings.len(), overview.notes.len()), (1, 0));
    }
    assert_eq!(solve(either).unwrap().overview().readings.len(), 2);
}

#[test]
fn tells_the_lines_that_it_read() {
    let solution = solve(&format!("A title\n\n{ESCAPE}\n\nanswer: 2\n3\n")).unwrap();
    assert_eq!(solution.lines_read(), [3, 4, 5, 6, 7]);
}

fn exercise(text: &str) {
    match solve(text) {
        Ok(solution) => {
            assert!(!solution.output().is_empty() && !solution.lines_read().is_empty());
            assert_eq!(solution.overview().cases.len(), solution.case_count());
            assert_eq!(read(&solution.cases_text()), read(text), "{text:?}");
            let resized = solution.case().drawable().unwrap().resized(Size::square(7));
            assert_eq!(
                solve(&solution.text_with(&*resized)).unwrap().case().text(),
                resized.text()
            );
        }
        Err(refusal) => assert!(refusal.line <= text.split(['\n', '\r']).count(), "{text:?}"),
    }
}

#[test]
fn no_mutated_or_random_text_panics() {
    const SCRAPS: &[&str] = &[
        "#",
        ".",
        "R",
        "O",
        "0",
        "1",
        "3",
        "5",
        " ",
        "\n",
        "\r",
        "-",
        "\\n",
        "],",
        "…",
        "답",
        "\u{feff}",
        ":",
        "<br>",
        "99999999999",
        "###",
        "3 3\n",
        "(",
        "\"",
    ];
    let mut rng = Rng::with_seed(4);
    for round in 0..30_000 {
        let seed = if round % 4 == 0 {
            String::new()
        } else {
            rng.choice(WRAPPERS).unwrap()(rng.choice([ESCAPE, BLIZZARD, "3\n4"]).unwrap())
        };
        let mut signs: Vec<char> = seed.chars().collect();
        for _ in 0..rng.usize(1..if seed.is_empty() { 40 } else { 5 }) {
            let at = rng.usize(..=signs.len());
            let end = signs.len().min(at + rng.usize(..3));
            signs.splice(at..end, rng.choice(SCRAPS).unwrap().chars().filter(|_| round % 7 != 0));
        }
        exercise(&signs.into_iter().collect::<String>());
    }
}
