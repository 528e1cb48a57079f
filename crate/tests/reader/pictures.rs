//! Where cases have sizes, a board with none is a picture.

use super::{BLIZZARD, ESCAPE, items, random_case, read, solve};
use fastrand::Rng;

const CAPTIONS: &[&str] = &["", "그다음에는 이렇게 됩니다.", "After 2 moves:", "```", "d=3, s=1"];

#[derive(Clone, Copy, PartialEq)]
enum Drawn {
    Whole,
    Twice,
    Cut,
    Marked,
}

fn without_size(case: &str) -> &str {
    case.split_once('\n').unwrap().1
}

fn noted_lines(text: &str) -> Vec<usize> {
    solve(text).unwrap().picture_notes().into_iter().map(|(line, _)| line).collect()
}

#[test]
fn a_picture_is_no_case_and_no_error_and_a_sound_one_is_noted() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..5000 {
        let (case, other) = (random_case(&mut rng), random_case(&mut rng));
        let mut rows: Vec<_> = without_size(&other).lines().map(String::from).collect();
        let (kind, caption) = (
            rng.choice([Drawn::Whole, Drawn::Twice, Drawn::Cut, Drawn::Marked]).unwrap(),
            rng.choice(CAPTIONS).unwrap(),
        );
        // Above three rows of three, that cast is as good as a size.
        if caption.starts_with("d=3") && items(&rows[0]).len() == 3 {
            continue;
        }
        match kind {
            Drawn::Whole => {}
            Drawn::Twice => rows = rows.iter().map(|row| format!("{row}  =>  {row}")).collect(),
            Drawn::Cut => rows.truncate(2),
            Drawn::Marked => {
                let mut marked = items(&rows[1]);
                marked[1] = "X".into();
                rows[1] = marked.join(if rows[1].starts_with('#') { "" } else { " " });
            }
        }
        let (above, below) = rng.choice([(&*case, ""), ("", &*case), (&*case, &*case)]).unwrap();
        let top = format!("{above}\n{caption}\n");
        let text = format!("{top}{}\n\n{below}", rows.join("\n"));
        assert_eq!(read(&text), read(&format!("{above}{below}")), "in\n{text}");
        let noted = Vec::from_iter((kind == Drawn::Whole).then_some(top.lines().count() + 1));
        // Of two short rows of marbles on a line only one is data, so those may be a sound board.
        assert!(noted_lines(&text) == noted || kind == Drawn::Twice, "in\n{text}");
    }
}

#[test]
fn no_row_of_a_wide_board_is_a_game_that_lost_its_line_breaks() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..500 {
        let side = 11 + 2 * rng.usize(..4);
        let mut row = || (0..side).map(|_| rng.u8(..4).to_string()).collect::<Vec<_>>().join(" ");
        let game = (0..side).map(|_| row() + "\n").collect::<String>() + "1 1";
        assert_eq!(read(&game), read(&format!("{side} 1\n{game}")), "{game}");
        assert_eq!(read(&format!("{BLIZZARD}\n\n{game}")), read(BLIZZARD), "{game}");
    }
    let flat = format!("{}\n", BLIZZARD.replace('\n', " "));
    assert_eq!(read(&flat.repeat(40)), read(&format!("{BLIZZARD}\n").repeat(40)));
}

#[test]
fn a_picture_may_touch_its_case() {
    let text = format!("{ESCAPE}\n{}", without_size(ESCAPE));
    assert_eq!((read(&text), noted_lines(&text)), (read(ESCAPE), vec![6]));
}

#[test]
fn numbers_above_a_whole_board_are_a_wrong_size_unless_they_may_be_a_caption() {
    let game = format!("{}1 1", "1 2 0 2 1\n".repeat(5));
    let posted = |numbers: &str, board: &str| read(&format!("{ESCAPE}\n\n{numbers}\n{board}"));
    for caption in ["(3, 4)", "red: 3 2", "답: 5\n출력: 4"] {
        assert_eq!(posted(caption, without_size(ESCAPE)), read(ESCAPE), "{caption}");
    }
    assert_eq!(posted("4 2", &game), read(ESCAPE));
    for size in ["4 5", "6 4", "N = 5, M = 5"] {
        assert!(posted(size, without_size(ESCAPE)).is_err(), "{size}");
    }
    assert!(posted("N = 7, M = 1", &game).is_err());
}

#[test]
fn where_no_case_has_a_size_every_whole_board_is_one() {
    let text = format!("{}\n\n{}", without_size(ESCAPE), without_size(BLIZZARD));
    assert_eq!(read(&text), read(&format!("{ESCAPE}\n{BLIZZARD}")));
    assert!(noted_lines(&text).is_empty());
}

#[test]
fn the_overview_has_a_few_notes_however_many_pictures_there_are() {
    let text = format!("{ESCAPE}\n{}", format!("\n{}\n", without_size(ESCAPE)).repeat(100));
    let notes = solve(&text).unwrap().overview().notes;
    assert_eq!(notes.len(), 4);
    for (note, line) in notes.iter().zip([7, 12, 17, 22]) {
        assert!(note.en.contains(&format!("line {line} has no size")), "{}", note.en);
        assert!(note.ko.starts_with(&format!("{line}번째 줄")), "{}", note.ko);
    }
}

#[test]
fn the_answer_below_a_picture_is_not_that_of_the_case_above() {
    for picture in [ESCAPE, BLIZZARD].map(without_size) {
        let text = format!("{ESCAPE}\n{ESCAPE}\n{ESCAPE}\n\n{picture}\nanswer: 9");
        assert!(solve(&text).unwrap().listings().iter().all(|case| case.claim.is_none()));
    }
}
