//! `solve`, `steps` and `gen`, and what all commands share.

use crate::desk::*;
use std::fs;

#[test]
fn solves_standard_input_and_keeps_notes_off_standard_output() {
    let desk = Desk::new();
    assert_eq!(desk.pipe(WON, "solve --variant 15644").stdout, "1\nL\n");
    assert_eq!(desk.pipe(&format!("{WON}\n{BOARD}"), "solve -").stdout, "1\n-1\n");
    let outcome = desk.pipe(GAME, "solve");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "8\n"));
    assert!(outcome.stderr.contains("tower-defense"));
}

#[test]
fn notes_a_board_that_is_taken_for_a_picture() {
    let picture = BOARD.split_once('\n').unwrap().1;
    let outcome = Desk::new().pipe(&format!("{WON}\n{picture}"), "solve");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "1\n"));
    let note = "note: <stdin>:6: The board on line 6 has no size";
    assert!(outcome.stderr.starts_with(note), "{}", outcome.stderr);
}

#[test]
fn reads_files_as_windows_saves_them() {
    let text = format!("예제 입력\n{WON}").replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let cp949 = encoding_rs::EUC_KR.encode(&text).0.into_owned();
    let desk = Desk::new();
    for bytes in
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), format!("\u{feff}{text}").into(), cp949]
    {
        desk.write("input.txt", bytes);
        assert_eq!(desk.run("solve input.txt", &[]).stdout, "1\n");
    }
}

#[test]
fn shows_the_line_of_an_error() {
    let outcome = Desk::new().pipe(&BOARD.replace('O', "X"), "solve");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""));
    assert!(outcome.stderr.contains("<stdin>:4:4\n4 | #.#X#\n  |    ^"), "{}", outcome.stderr);
}

#[test]
fn bad_usage_has_status_two() {
    for words in [
        "",
        "solve",
        "solve missing.txt",
        "solve --variant 1",
        "gen --variant 13460",
        "check --variant 13460",
        "check --variant 13460 --timeout 0 -- x",
        "check --variant 13460 -- no-such-program",
        "check -- sh",
        "check missing.py",
        "check --watch missing.py",
        "check Main.kt",
    ] {
        let outcome = Desk::new().run(words, &[]);
        assert_eq!((outcome.status, &*outcome.stdout), (Some(2), ""), "{words}");
        assert!(!outcome.stderr.is_empty());
    }
}

#[test]
fn every_help_has_an_example() {
    for command in ["", "solve", "steps", "gen", "check"] {
        let outcome = Desk::new().run(command, &["--help"]);
        assert!(outcome.status == Some(0) && outcome.stdout.contains("Example"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_help_speaks_korean_where_the_messages_do() {
    for command in ["", "solve", "steps", "gen", "check"] {
        let child = Desk::new().command(command, &["--help"]).env("LANGUAGE", "ko").spawn();
        let help = Outcome::of(child.unwrap()).stdout;
        assert!(help.contains("사용법") && !help.contains("Print"), "{help}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn usage_errors_speak_korean_too() {
    for (words, expected) in [
        ("solv", "비슷한 명령: solve"),
        ("solve --varient 1913", "비슷한 옵션: --variant"),
        ("solve --variant 1", "가능한 값: 13460"),
        ("solve --variant", "값이 없습니다"),
        ("gen --variant 13460", "빠졌습니다: --out <DIR>"),
        ("check --json --json a.py", "한 번만"),
        ("check --watch --variant 1913 -- x", "함께 쓸 수 없습니다"),
        ("check --runs 0 a.py", "'0' 값은 쓸 수 없습니다"),
        ("check --timeout 0 a.py", "0보다 큰"),
    ] {
        let child = Desk::new().command(words, &[]).env("LANGUAGE", "ko").spawn();
        let Outcome { status, stderr, .. } = Outcome::of(child.unwrap());
        assert_eq!(status, Some(2), "{words}");
        assert!(stderr.contains(expected) && !stderr.contains("Usage"), "{stderr}");
    }
}

#[test]
fn prints_every_step() {
    let stdout = Desk::new().pipe(GAME, "steps").stdout;
    assert!(stdout.contains("step 1 (strike, score 0)") && stdout.contains("2 0 2\n2 0 2\n"));
    assert!(stdout.ends_with("answer:\n8\n"));
}

#[test]
fn ends_quietly_on_a_closed_pipe() {
    let desk = Desk::new();
    desk.write("snail.txt", "301\n1\n");
    for words in ["solve snail.txt", "steps snail.txt"] {
        let mut child = desk.command(words, &[]).spawn().unwrap();
        drop(child.stdout.take());
        let outcome = Outcome::of(child);
        assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""));
    }
}

#[test]
fn writes_inputs_with_their_answers() {
    let desk = Desk::new();
    assert_eq!(desk.run("gen --variant tower-defense --count 20 --out a/b", &[]).status, Some(0));
    let files = fs::read_dir(desk.0.path().join("a/b")).unwrap();
    let names: Vec<_> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(names.len(), 40);
    for name in names.iter().filter_map(|name| name.strip_suffix(".in")) {
        let outcome = desk.run(&format!("solve --variant tower-defense a/b/{name}.in"), &[]);
        assert_eq!((outcome.stdout, &*outcome.stderr), (desk.read(&format!("a/b/{name}.out")), ""));
    }
}
