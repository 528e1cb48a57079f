//! Drawing on a case leaves the rest of its text as it was.

use guseul::Solution;
use guseul::base::grid::{Cell, Size};
use guseul::puzzle::Case;
use guseul::puzzle::options::Options;

const ESCAPE: &str = "5 5\n#####\n#R.B#\n#...#\n##O##\n#####\n";
const BLIZZARD: &str = "3 2\n0 3 2\n2 0 2\n2 1 2\n2 1\n3 1\n";

/// Ways in which people keep a case.
const DRESSES: [fn(&str) -> String; 9] = [
    |case| format!("A title\n{case}The end"),
    |case| each_line(case, |_, line| format!("// {line}\n")),
    |case| each_line(case, |_, line| format!("  {line}\r\n")),
    |case| each_line(case, |at, line| format!("{}  {line}\n", at + 8)),
    |case| each_line(case, |at, line| format!("{}| {line}\n", at + 1)) + "\nThe end",
    |case| format!("lines = [\n{}]", each_line(case, |_, line| format!("    \"{line}\",\n"))),
    |case| format!("text = \"{}\";", case.replace('\n', "\\n")),
    |case| format!("/*\n{} */ int x;", case.trim_end()),
    |case| case.replace(' ', "\u{a0}"),
];

fn each_line(case: &str, dress: fn(usize, &str) -> String) -> String {
    case.lines().enumerate().map(|(at, line)| dress(at, line)).collect()
}

fn solve(text: &str) -> Solution {
    Solution::new(text.to_owned(), Options::default()).unwrap()
}

fn changes_of(case: &dyn Case) -> Vec<Box<dyn Case>> {
    let drawable = case.drawable().unwrap();
    let tools = ["wall", "red", "3", "play"];
    let painted = tools.iter().filter_map(|tool| drawable.painted(tool, Cell::new(2, 1)));
    let resized = [(7, 5), (5, 8), (4, 5)].map(|(rows, columns)| Size::new(rows, columns));
    painted.chain(resized.map(|size| drawable.resized(size))).collect()
}

#[test]
fn a_changed_case_is_dressed_as_the_old_one_was() {
    for (plain, dress) in [ESCAPE, BLIZZARD].iter().flat_map(|it| DRESSES.map(|dress| (it, dress)))
    {
        let solution = solve(&dress(plain));
        for changed in changes_of(solution.case()) {
            let written = solution.text_with(&*changed);
            assert_eq!(written, dress(&changed.text()));
            assert_eq!(solve(&written).text_with(solution.case()), dress(plain));
        }
    }
}

#[test]
fn remarks_stay_on_their_lines() {
    let text =
        "3 2 // the size\n0 3 2 // top\n\n2 0 2\n2 1 2 // bottom\n2 1 // down\n3 1 // left\n";
    let solution = solve(text);
    for changed in changes_of(solution.case()) {
        let written = solution.text_with(&*changed);
        assert_eq!(solve(&written).case().text(), changed.text());
        for remark in
            [" // the size\n", " // top\n\n", " // bottom\n", "2 1 // down\n3 1 // left\n"]
        {
            assert!(written.contains(remark), "{written}");
        }
    }
}
