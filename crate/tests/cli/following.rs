//! A failing Java or Python program is recorded, and followed.

use crate::desk::*;
use guseul::base::random::Rng;
use guseul::follow::Saved;

const BLIZZARD: &str = include_str!("../solutions/blizzard.java");

fn line_of(code: &str, part: &str) -> usize {
    code.lines().position(|line| line.contains(part)).unwrap() + 1
}

#[test]
fn shows_the_lines_and_both_boards_and_saves_the_run() {
    if lacks("javac") {
        return;
    }
    let (desk, code) = (Desk::new(), BLIZZARD.replace(">= 4", ">= 3"));
    desk.write("Main.java", &code);
    let stdout = desk.run("check Main.java --save run.json", &[]).stdout;
    assert_has(&stdout, &format!("{} |             if (end - start >= 3)", line_of(&code, ">= 3")));
    assert_has(&stdout, "The right board");
    assert_has(&stdout, "[0]");
    let followed = Saved::from_json(&desk.read("run.json")).unwrap().follow().unwrap();
    assert_has(&stdout, &followed.words.en);
    assert!(followed.playback.is_some());
}

#[test]
fn gives_the_parting_as_json() {
    if lacks("python3") {
        return;
    }
    let right = crate::python::program("print(fewest(sys.stdin.read()))");
    let code = right.replace("dc > 0", "dc < 0");
    let parting = &Desk::new().check("a.py", &code, "--runs 200")["parting"];
    assert!(parting["lines"].as_array().unwrap().contains(&line_of(&code, "dc < 0").into()));
    assert_ne!(parting["board"], parting["rightBoard"]);
}

const LINE: &str = include_str!("../follow/programs/blizzard_line.py");
const QUEUE: &str = include_str!("../follow/programs/escape_queue.py");

/// The saved run of a program in which `right` has become `wrong`.
fn saved(program: &str, right: &str, wrong: &str) -> Saved {
    let (desk, variant) = (Desk::new(), if program == LINE { "21611" } else { "13460" });
    let code = program.replacen(right, wrong, 1);
    desk.check("a.py", &code, &format!("--variant {variant} --runs 200 --save run.json"));
    Saved::from_json(&desk.read("run.json")).unwrap()
}

#[test]
fn each_kind_of_slip_gets_its_sentence_and_its_line() {
    if lacks("python3") {
        return;
    }
    for (program, right, wrong, sentence) in [
        (LINE, "leg // 2 + 1", "leg // 3 + 1", "`cells` leaves the snail order"),
        (LINE, "3: (0, -1)", "3: (0, 1)", "after `strike()`"),
        (LINE, ">= 4", "> 4", "It should have exploded"),
        (LINE, "[1, marble]", "[2, marble]", "after `regroup()`"),
        (LINE, "pairs[-2] += 1", "pairs[-2] += 0", "after `regroup()`"),
        (LINE, "score += points", "score = points", "The marbles agree"),
        (LINE, "at < len(line):", "at <= len(line):", "It crashes on line 23"),
        (QUEUE, "red_steps > blue", "red_steps < blue", "you put"),
        (QUEUE, "depth >= 10", "depth > 10", "past the limit of 10"),
        (QUEUE, "return depth + 1", "return depth", "Your program prints 0"),
        (QUEUE, "[nby][nbx] == \"O\"", "[nby][nbx] == \"0\"", "drops blue, which loses"),
    ] {
        let followed = saved(program, right, wrong).follow().unwrap();
        assert_has(&followed.words.en, sentence);
        let lines = followed.parting.unwrap().lines;
        assert!(lines.contains(&(line_of(program, right) as u32)), "{wrong}: {lines:?}");
    }
}

#[test]
fn a_damaged_recording_marks_only_lines_of_the_code() {
    if lacks("python3") {
        return;
    }
    let rng = &mut Rng::with_seed(1);
    for (program, right, wrong) in [(LINE, ">= 4", "> 4"), (QUEUE, "_steps >", "_steps <")] {
        let json = saved(program, right, wrong).to_json();
        let mut marked = 0;
        for _ in 0..40 {
            let mut saved = Saved::from_json(&json).unwrap();
            for run in &mut saved.runs {
                let mut events: Vec<_> = run.recording.lines().map(String::from).collect();
                for _ in 0..rng.usize(0..40) {
                    let (at, other) = (rng.usize(0..events.len()), rng.usize(0..events.len()));
                    events[at] = match rng.u8(0..4) {
                        0 => String::new(),
                        1 => events[other].clone(),
                        2 => events[at].replacen('1', "2147483647", 1),
                        _ => events[at].replace(",1", ",-2147483648"),
                    };
                }
                events.truncate(rng.usize(0..2 * events.len()));
                run.recording = events.join("\n");
            }
            let lines = saved.follow().unwrap().parting.map_or(Vec::new(), |it| it.lines);
            assert!(lines.iter().all(|&it| it as usize <= program.lines().count()), "{lines:?}");
            marked += lines.len();
        }
        assert!(marked > 0, "no damaged recording of {wrong} marked any line");
    }
}

#[test]
fn saving_overwrites_no_other_file() {
    let desk = Desk::new();
    desk.write("a.py", "mine");
    desk.write("b.py", "");
    assert_eq!(desk.run("check --save a.py b.py", &[]).status, Some(2));
    assert_eq!(desk.read("a.py"), "mine");
}

/// What it must record as the other languages do is in www/tests/recordings.
#[test]
fn javas_own_styles_are_recorded() {
    if lacks("javac") {
        return;
    }
    let desk = Desk::new();
    let code = include_str!("programs/Styles.java");
    desk.check("Main.java", code, "--variant 21611 --save run.json");
    let run = &Saved::from_json(&desk.read("run.json")).unwrap().runs[0];
    assert_eq!(run.execution.stdout.trim(), "77");
    let events = run.recording.replace(['{', '}', '"'], "").replace('\n', " ");
    for expected in [
        "wrapped:[4,5] ",
        "loop:[34,39] loop:[35,39] branch:[36,39] ",
        "line:4 set:[0,table,[],[1,2]] set:[0,spare,[],null] ",
        "call:[solve,19,49] line:20 call:[mark,14,17] set:[2,row,[],[0,0]] set:[2,at,[],0] ",
        "line:15 set:[0,grid,[1,0],7] set:[2,row,[0],7] set:[2,at,[],1] line:16 return:1 ",
        "line:22 splice:[1,queue,[],0,0,[[3,4,null]]] line:23 set:[1,queue,[0,1],5] ",
        "line:27 splice:[1,stack,[],1,0,[b]] ",
        "line:29 splice:[1,seen,[],1,0,[1]] ",
        "line:32 splice:[1,list,[],0,1,[]] set:[1,i,[],1] ",
        "line:35 set:[1,item,[],6] line:36 line:37 line:35 set:[1,item,[],0] ",
        "line:41 set:[0,table,[0],7] ",
        "line:15 set:[2,at,[],3] return:null line:45 line:46 line:46 set:[1,unset,[],8] ",
    ] {
        assert_has(&events, expected);
    }
}
