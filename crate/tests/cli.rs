//! The command line, run as a user would.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

use serde_json::Value;
use std::fs;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

const GUSEUL: &str = env!("CARGO_BIN_EXE_guseul");
const BOARD: &str = "4 5\n#####\n#R.B#\n#.#O#\n#####\n";
const WON: &str = "3 5\n#####\n#BOR#\n#####\n";
const GAME: &str = "3 1\n0 0 0\n2 0 2\n2 1 2\n2 1\n";

/// A folder to work in.
struct Desk(TempDir);

struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Outcome {
    fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// `words` are split at spaces, and `rest` is not.
    fn command(&self, words: &str, rest: &[&str]) -> Command {
        let mut command = Command::new(GUSEUL);
        command.args(words.split_whitespace()).args(rest).current_dir(self.0.path());
        command.env("GUSEUL", GUSEUL).env("LANGUAGE", "en");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, words: &str, rest: &[&str]) -> Outcome {
        Outcome::of(self.command(words, rest).spawn().unwrap())
    }

    fn pipe(&self, input: &str, words: &str) -> Outcome {
        let mut child = self.command(words, &[]).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        Outcome::of(child)
    }
}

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

#[test]
fn checks_a_right_and_a_wrong_program() {
    let solver = [GUSEUL, "solve", "--variant", "15653"];
    let passed = Desk::new().run("check --variant 15653 --runs 40 --json --", &solver);
    assert_eq!((passed.status, &passed.json()["verdict"]), (Some(0), &"passed".into()));
    assert_eq!((&passed.json()["runs"], &passed.json()["mistake"]), (&40.into(), &Value::Null));

    let wrong = Desk::new().run("check --variant 13460 --json --", &solver);
    let json = wrong.json();
    assert_eq!(wrong.status, Some(1));
    assert_eq!(
        [&json["verdict"], &json["expected"], &json["mistake"]],
        ["wrong", "-1", "no-limit"]
    );
    let solved = Desk::new().pipe(json["input"].as_str().unwrap(), "solve --variant 15653");
    assert_eq!(json["got"], solved.stdout.trim());
}

/// These stand in for programs with shell scripts.
#[cfg(unix)]
mod scripts {
    use super::*;
    use std::thread::sleep;
    use std::time::Duration;

    const SOLVE: &str = "\"$GUSEUL\" solve --variant 13459";
    /// Leaves a child that would soon write a file, and hangs.
    const HANG: &str = "(sleep 1; touch survived) & touch started; sleep 60";

    fn check(desk: &Desk, options: &str, script: &str) -> Outcome {
        desk.run(&format!("check --variant 13459 --runs 20 --json {options} -- sh -c"), &[script])
    }

    fn assert_nothing_survives(desk: &Desk) {
        sleep(Duration::from_millis(1300));
        assert!(!desk.0.path().join("survived").exists());
    }

    #[test]
    fn reports_a_crash_with_its_message() {
        for (script, message) in [("echo oops >&2; exit 3", "oops"), ("kill -SEGV $$", "SIGSEGV")] {
            let json = check(&Desk::new(), "", script).json();
            assert_eq!(json["verdict"], "crashed");
            assert!(json["stderr"].as_str().unwrap().contains(message));
        }
    }

    #[test]
    fn the_time_limit_kills_children_too() {
        let desk = Desk::new();
        let outcome = check(&desk, "--timeout 0.2", HANG);
        assert_eq!((outcome.status, &outcome.json()["verdict"]), (Some(1), &"timeout".into()));
        assert_nothing_survives(&desk);
    }

    #[test]
    fn an_interrupt_kills_the_program() {
        for signal in ["-INT", "-TERM"] {
            let desk = Desk::new();
            let child = desk.command("check --variant 13459 -- sh -c", &[HANG]).spawn().unwrap();
            while !desk.0.path().join("started").exists() {
                sleep(Duration::from_millis(10));
            }
            Command::new("sh")
                .arg("-c")
                .arg(format!("kill {signal} {}", child.id()))
                .status()
                .unwrap();
            assert_eq!(Outcome::of(child).status, Some(130));
            assert_nothing_survives(&desk);
        }
    }

    #[test]
    fn caps_the_output() {
        let outcome = check(&Desk::new(), "", "yes 0123456789012345678901234567890123456789");
        assert_eq!(outcome.json()["verdict"], "wrong");
        assert!(outcome.stderr.contains("16 MB") && outcome.stdout.len() < 200_000);
    }

    #[test]
    fn passes_debug_prints_with_a_note() {
        let outcome = check(&Desk::new(), "", &format!("printf 'cp949 \\261\\270\\n'; {SOLVE}"));
        assert_eq!(
            (outcome.status, &outcome.json()["warnings"][0]),
            (Some(0), &"debug-prints".into())
        );
    }

    #[test]
    fn provides_input_txt_and_leaves_the_users_own_alone() {
        for stale in [None, Some(WON), Some(BOARD)] {
            for redirection in ["", "> output.txt"] {
                let desk = Desk::new();
                stale.into_iter().for_each(|text| desk.write("input.txt", text));
                desk.write("solution.sh", format!("{SOLVE} input.txt {redirection}"));
                let outcome = desk.run("check --variant 13459 --runs 20 -- sh solution.sh", &[]);
                assert_eq!(outcome.status, Some(0), "{}", outcome.stdout);
                assert!(outcome.stderr.contains("input.txt"));
                assert_eq!(
                    fs::read_to_string(desk.0.path().join("input.txt")).ok().as_deref(),
                    stale
                );
            }
        }
    }

    #[test]
    fn does_not_take_a_wrong_program_for_one_that_reads_a_file() {
        for script in ["echo 1", "echo $$; echo 7", "\"$GUSEUL\" solve --variant 13460"] {
            let json = check(&Desk::new(), "", script).json();
            assert_eq!(
                (&json["verdict"], &json["warnings"][0] == "reads-file"),
                (&"wrong".into(), false)
            );
        }
    }

    #[test]
    fn checks_the_exam_style_and_offers_it() {
        let script = format!("{SOLVE} | awk '{{ print \"#\" NR, $0 }}'");
        assert_eq!(check(&Desk::new(), "--exam-style", &script).status, Some(0));
        let without = check(&Desk::new(), "", &script);
        assert!(without.status == Some(1) && without.stderr.contains("--exam-style"));
    }
}
