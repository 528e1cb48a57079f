//! `check -- COMMAND`.

use crate::desk::*;
use base64::prelude::*;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde_json::Value;

#[cfg(unix)]
#[test]
fn a_check_after_a_pass_tries_new_inputs_unless_a_seed_is_given() {
    let desk = Desk::new();
    let tried = |options: &str| {
        desk.write("log", "");
        let script = r#"tee -a "$DESK/log" | "$GUSEUL" solve --variant 13460"#;
        let words = format!("check --variant 13460 --runs 30 {options} -- sh -c");
        assert_eq!(desk.run(&words, &[script]).status, Some(0));
        let mut rows: Vec<_> = desk.read("log").lines().map(String::from).collect();
        rows.sort();
        rows
    };
    let (first, second) = (tried(""), tried(""));
    assert_ne!(first, second);
    assert_eq!(
        [tried("--seed 0"), tried("--seed 1"), tried("--seed 0")],
        [&first, &second, &first].map(Vec::clone)
    );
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

#[test]
fn a_failure_ends_with_a_link_to_its_input() {
    let solver = [GUSEUL, "solve", "--variant", "15653"];
    let stdout = Desk::new().run("check --variant 13460 --", &solver).stdout;
    let (_, data) = stdout.lines().last().unwrap().split_once("/#v=1&s=").unwrap();
    let json = decompress_to_vec_zlib(&BASE64_URL_SAFE_NO_PAD.decode(data).unwrap()).unwrap();
    let link: Value = serde_json::from_slice(&json).unwrap();
    assert_eq!(link["variant"], "13460");
    assert_has(&stdout, &format!("Input:\n{}", link["text"].as_str().unwrap()));
}

#[test]
fn serves_a_commands_files_in_a_copy_of_the_folder() {
    if lacks("node") {
        return;
    }
    let desk = Desk::new();
    desk.write("res/input.txt", WON);
    desk.write("output.txt", "mine");
    let solve =
        "require('child_process').execFileSync(process.env.GUSEUL, ['solve', 'res/input.txt'])";
    desk.write("a.js", format!("require('fs').writeFileSync(__dirname + '/output.txt', {solve})"));
    let outcome = desk.run("check --variant 13460 --runs 4 --json -- node a.js", &[]);
    assert_passed(&outcome.json(), &["reads-file"]);
    assert_eq!([desk.read("res/input.txt"), desk.read("output.txt")], [WON, "mine"]);
}

/// These stand in for programs with shell scripts.
#[cfg(unix)]
mod scripts {
    use super::*;
    use std::fs;
    use std::process::Command;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    const SOLVE: &str = "\"$GUSEUL\" solve --variant 13459";
    /// Leaves a child, whose number it writes down, and hangs.
    const HANG: &str = "sleep 600 & echo $! >> \"$DESK/children\"; wait";

    fn check(desk: &Desk, options: &str, script: &str) -> Outcome {
        desk.run(&format!("check --variant 13459 --runs 20 --json {options} -- sh -c"), &[script])
    }

    #[track_caller]
    fn wait_until(what: &str, has_happened: impl Fn() -> bool) {
        let deadline = Instant::now() + Duration::from_secs(30);
        while !has_happened() {
            assert!(Instant::now() < deadline, "gave up waiting until {what}");
            sleep(Duration::from_millis(10));
        }
    }

    fn children(desk: &Desk) -> Vec<String> {
        let numbers = fs::read_to_string(desk.0.path().join("children")).unwrap_or_default();
        numbers.lines().map(String::from).collect()
    }

    fn assert_nothing_survives(desk: &Desk) {
        assert!(!children(desk).is_empty());
        for child in children(desk) {
            wait_until("its child has ended", || {
                let state = Command::new("ps").args(["-o", "stat=", "-p", &child]).output();
                // One that nobody has waited for stays in the list, as Z.
                matches!(state.unwrap().stdout.trim_ascii(), [] | [b'Z', ..])
            });
        }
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
        let outcome = check(&desk, "--timeout 1", HANG);
        assert_eq!((outcome.status, &outcome.json()["verdict"]), (Some(1), &"timeout".into()));
        assert_nothing_survives(&desk);
    }

    #[test]
    fn an_interrupt_kills_the_program() {
        for signal in ["-INT", "-TERM"] {
            let desk = Desk::new();
            let child = desk.command("check --variant 13459 -- sh -c", &[HANG]).spawn().unwrap();
            wait_until("it starts", || !children(&desk).is_empty());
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

    #[test]
    fn never_overwrites_a_file_of_the_users() {
        for target in ["output.txt", "input.txt", "res/out.txt", "../output.txt"] {
            for script in [format!("{SOLVE} > \"{target}\""), format!("{SOLVE} | tee \"{target}\"")]
            {
                let desk = Desk::new();
                let files = ["a/output.txt", "a/input.txt", "a/res/out.txt", "output.txt"];
                files.iter().for_each(|file| desk.write(file, "mine"));
                let mut command =
                    desk.command("check --variant 13459 --runs 5 -- sh -c", &[&script]);
                Outcome::of(command.current_dir(desk.0.path().join("a")).spawn().unwrap());
                assert_eq!(files.map(|file| desk.read(file)), ["mine"; 4], "{script}");
            }
        }
    }

    #[test]
    fn keeps_what_the_user_saves_during_a_check() {
        let desk = Desk::new();
        let files = ["output.txt", "layout.txt", "answers.txt"];
        files.iter().for_each(|file| desk.write(file, "before"));
        let script = format!(
            "touch \"$DESK/started\"; until [ -e \"$DESK/saved\" ]; do sleep 0.01; done; {SOLVE} # {}",
            files.join(" ")
        );
        let words = "check --variant 13459 --runs 4 --timeout 60 -- sh -c";
        let child = desk.command(words, &[&script]).spawn().unwrap();
        wait_until("it starts", || desk.0.path().join("started").exists());
        files.iter().chain(&["saved"]).for_each(|file| desk.write(file, "after"));
        assert_eq!(Outcome::of(child).status, Some(0));
        assert_eq!(files.map(|file| desk.read(file)), ["after"; 3]);
    }

    #[test]
    fn serves_whichever_file_it_names() {
        for file in ["res/input.txt", "../input.txt", "13460.txt", "C:/boj/a.in"] {
            let desk = Desk::new();
            desk.write("a/solution.sh", format!("{SOLVE} {file}"));
            let mut command =
                desk.command("check --variant 13459 --runs 9 --json -- sh solution.sh", &[]);
            let outcome =
                Outcome::of(command.current_dir(desk.0.path().join("a")).spawn().unwrap());
            assert_passed(&outcome.json(), &["reads-file"]);
            assert!(!desk.0.path().join("a").join(file).exists());
        }
    }

    #[test]
    fn says_so_when_the_file_is_out_of_reach() {
        let desk = Desk::new();
        desk.write("input.txt", WON);
        let file = desk.0.path().join("input.txt").display().to_string();
        let outcome = check(&desk, "", &format!("{SOLVE} {file}"));
        assert_has(&outcome.stderr, &format!("names {file}."));
        assert_eq!(desk.read("input.txt"), WON);
    }

    #[test]
    fn a_script_finds_what_is_in_and_around_its_folder() {
        let desk = Desk::new();
        desk.write("lib/outer.sh", "echo 1");
        desk.write("a/.hidden/inner.sh", "sh ../lib/outer.sh");
        desk.write("a/run.sh", "#!/bin/sh\nsh .hidden/inner.sh");
        let folder = desk.0.path().join("a");
        Command::new("chmod").args(["+x", "run.sh"]).current_dir(&folder).status().unwrap();
        let mut command = desk.command("check --variant 13459 --json -- ./run.sh", &[]);
        let outcome = Outcome::of(command.current_dir(folder).spawn().unwrap());
        assert_eq!([&outcome.json()["verdict"], &outcome.json()["got"]], ["wrong", "1"]);
        assert!(!outcome.stdout.contains("reads-file") && !outcome.stderr.contains(".txt"));
    }
}
