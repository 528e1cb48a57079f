//! Numbers of no case's shape are prose, and two numbers are a snail only where nothing else is.

use super::{BLIZZARD, ESCAPE, random_case, read};
use fastrand::Rng;
use guseul::text::Code;
use guseul::{Options, Solution};

/// What surrounds a case on a problem's page, in a blog post or in a source file.
const FURNITURE: &[&str] = &[
    "시간 제한\t메모리 제한\t제출\t정답\n1 초\t1024 MB\t9120\t2561\t25.1%",
    "제한\n3 ≤ N ≤ 49\nN은 홀수\n1 ≤ M ≤ 100\n1 ≤ di ≤ 4",
    "빈 칸은 '.', 벽은 '#', 구멍은 'O', 구슬은 'R', 'B'이다.",
    "2023. 10. 7.\n14:05\n조회수\n127\n댓글\n3",
    "공감\n7\n31",
    "댓글\n12",
    "1\n2\n3\n4\n5\n6\n7\n8\nimport sys",
    "« 이전\n1 2 3 4 ··· 27\n다음 »",
    "int dx[4] = {\n0, 1, 0, -1\n};\nint dy[4] = {\n-1, 0, 1, 0\n};",
    "int way[4][2] = {\n  {-1, 0},\n  {1, 0},\n  {0, -1},\n  {0, 1}\n};",
    "for i in range(3):\n    x = 1\ncount = [0, 0, 0]",
    "n = 4\nm = 0\ndx = [0, 0, 1, -1]\ndy = [1, -1, 0, 0]",
    "turn = [\n[0, 1, 2, 3],\n[1, 2, 3, 0],\n[2, 3, 0, 1],\n[3, 0, 1, 2]]",
    "번호는 이렇다\n24 23 22 21 20\n9 8 7 6 19\n10 1 0 5 18\n11 2 3 4 17\n12 13 14 15 16",
    "폭발한 뒤\n0 0 0\n1 0 0\n2 1 0\n이렇게 된다",
    "한 줄로 펴면\n[3, 1, 2, 2, 1, 3, 3, 1, 1, 2, 3, 2, 1, 1]",
    "이런 줄에서\n#.RB.O#\n오른쪽으로 기울이면\n#...RB#",
    "빠진 뒤\n#####\n#..B#\n#.O.#\n#####",
    "경로\n(3, 4)\n(3, 1)\n(5, 1)",
    "########################\n#### 구슬 탈출 ####\n########################",
];

#[test]
fn beside_a_case_other_numbers_are_prose() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..3000 {
        let cases: Vec<_> = (0..rng.usize(1..=2)).map(|_| random_case(&mut rng)).collect();
        let mut text = String::new();
        for case in cases.iter().map(String::as_str).chain([""]) {
            for _ in 0..rng.usize(..3) {
                text += &format!("{}\n\n", rng.choice(FURNITURE).unwrap());
            }
            text += &format!("{case}\n");
        }
        assert_eq!(read(&text), Ok(cases), "in\n{text}");
    }
}

#[test]
fn among_prose_a_damaged_case_is_still_refused() {
    for case in [ESCAPE, BLIZZARD] {
        let cut_short = case.rsplit_once('\n').unwrap().0;
        for furniture in FURNITURE {
            let text =
                format!("{case}\n\n{furniture}\n\n{cut_short}\n\nAnd then:\nmore\n{furniture}");
            assert!(read(&text).is_err(), "misread\n{text}");
        }
    }
}

fn with_snail_chosen(text: &str) -> Result<String, Code> {
    let options = Options { prefer: Some("1913".to_owned()), ..Options::default() };
    Solution::new(text.to_owned(), options).map(|it| it.cases_text()).map_err(|it| it.code)
}

#[test]
fn two_numbers_that_stand_alone_are_a_snail() {
    let page = "3 ≤ N ≤ 999\n9 2 3\n8 1 4\n7 6 5\n예제 입력 1\n3\n4\n예제 출력 1\n9 2 3\n8 1 4\n7 6 5\n2 3";
    for text in [page, "// 3\n// 4", "입력: 3\n4", "1\n3\n4", "3\n4\n9 2 3\n8 1 4\n7 6 5\n2 3"] {
        assert_eq!(read(text).unwrap(), ["3\n4\n"], "{text}");
        assert_eq!(with_snail_chosen(text).unwrap(), "3\n4\n", "{text}");
    }
    for text in ["2\n3\n4\n5\n7", "3\n4\n\n5\n7"] {
        assert_eq!(read(text).unwrap(), ["3\n4\n", "5\n7\n"], "{text}");
    }
    assert_eq!(read(&format!("5\n7\n\n2. {ESCAPE}")), read(ESCAPE));
}

#[test]
fn snails_that_count_up_are_no_line_numbers() {
    for side in [3, 5, 7, 21] {
        for count in 2..8 {
            let snail = |index| format!("{}\n{}\n", side + 2 * index, side + 2 * index + 1);
            let snails: Vec<_> = (0..count).map(snail).collect();
            for text in [snails.concat(), format!("{count}\n{}", snails.concat())] {
                assert_eq!(with_snail_chosen(&text), Ok(snails.join("\n")), "{text}");
            }
        }
    }
    let listing = "1\n2\n3\n4\n5\n6\nprint(table)\n\n3\n4";
    assert_eq!(read(listing).unwrap(), ["3\n4\n"]);
}

#[test]
fn other_pairs_are_a_snail_only_where_it_is_chosen() {
    for text in ["7 31", "N = 7\nK = 31", "N = 7, K = 31"] {
        assert!(read(text).is_err(), "{text}");
        assert_eq!(with_snail_chosen(text).unwrap(), "7\n31\n");
    }
    let broken =
        ["5 3\n2 3 3", "5\n3\n2 3 3 2 3", "3 5\n####", "3 5\n#####\n#R?B#\n#####", "3 1\n7 8 9"];
    for text in broken {
        assert!(with_snail_chosen(text).is_err(), "{text}");
    }
}
