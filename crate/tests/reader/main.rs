//! The reader: decoration changes nothing, damage is never misread, and nothing panics.
#![allow(clippy::unwrap_used, clippy::panic)]

mod claims;
mod damage;
mod editing;
mod pictures;
mod prose;

use fastrand::Rng;
use guseul::base::grid::Size;
use guseul::puzzle::drawing::NewCase;
use guseul::puzzles::variant_named;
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
    (variant.puzzle().drawing.as_ref().unwrap().invent)(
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
fn a_size_in_words_is_a_size() {
    let for_escape = [
        "4x6",
        "4 x 6",
        "4×6 보드",
        "예제 1 (4X6)",
        "4 by 6",
        "N 4 M 6",
        "4행 6열",
        "4 rows, 6 columns",
        "세로 4, 가로 6",
        "가로 6칸, 세로 4칸",
        "세로는 4\n가로는 6",
        "6x4\n```text",
    ];
    let for_blizzard = ["N 3 M 2", "크기 3, 마법 2개", "N은 3, M은 2"];
    for (case, sizes) in [(ESCAPE, &for_escape[..]), (BLIZZARD, &for_blizzard)] {
        let rows: Vec<_> = case.lines().skip(1).collect();
        for size in sizes {
            let whole = format!("{size}\n{}", rows.join("\n"));
            assert_eq!(read(&whole), read(case), "{size}");
            let commented = each_line(&whole, |_, line| format!("# {line}"));
            assert_eq!(read(&commented), read(case), "{size}");
            for missing in 1..rows.len() {
                let rest = [&rows[..missing], &rows[missing + 1..]].concat().join("\n");
                let text = format!("{case}\n\n{size}\n{rest}");
                assert!(read(&text).is_err(), "misread\n{text}");
            }
        }
    }
}

#[test]
fn other_numbers_above_a_board_are_not_its_size() {
    for prose in ["답 6 출력 7", "3 ≤ M ≤ 10", "10x10 보드에서는 맞는데 여기서 틀립니다"]
    {
        for case in [ESCAPE, BLIZZARD] {
            let rows = case.split_once('\n').unwrap().1;
            assert_eq!(read(&format!("{prose}\n{rows}")), read(case), "{prose}");
        }
    }
    assert_eq!(read(&format!("9x9\n{ESCAPE}")), read(ESCAPE));
    assert_eq!(read(&BLIZZARD.replacen("3 2", "3x3", 1)), read(BLIZZARD));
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
