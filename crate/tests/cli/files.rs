//! What `check FILE` does in every language: the problem, the table, and `--watch`.

use crate::desk::*;
use crate::python::program;
use serde_json::Value;
use std::io::{BufRead, BufReader};

fn with_limit(limit: usize) -> String {
    program(&format!("print(fewest(sys.stdin.read(), {limit}))"))
}

#[test]
fn works_out_the_problem_even_of_a_wrong_program() {
    if lacks("python3") {
        return;
    }
    let solver = |variant| {
        format!(
            "import os, subprocess\nsubprocess.run([os.environ['GUSEUL'], 'solve', '--variant', '{variant}'])"
        )
    };
    let mut programs =
        Vec::from_iter(guseul::puzzles::variants().map(|it| ("a.py", solver(it.id), it.id)));
    programs.extend([
        ("a.py", with_limit(9), "13460"),
        ("a.py", with_limit(11), "13460"),
        ("a.py", with_limit(99), "15653"),
        ("boj13460.py", with_limit(99), "13460"),
        ("a.py", program("print(-1)"), "13460"),
        ("15644/a.py", program("1 / 0"), "15644"),
        ("13460.py", solver("21611"), "21611"),
        ("a.py", solver("15644") + "\n1 / 0", "15644"),
        ("a.py", "print(0)".into(), "21611"),
    ]);
    for (name, code, variant) in programs {
        let json = Desk::new().check(name, &code, "");
        assert_eq!(
            (&json["variant"], &json["examStyle"]),
            (&variant.into(), &false.into()),
            "{code}"
        );
    }
}

#[test]
fn a_missing_tool_gets_one_line() {
    for (name, tool) in [("a.java", "JDK"), ("a.py", "Python"), ("a.c", "gcc"), ("a.js", "Node")] {
        let desk = Desk::new();
        desk.write(name, "");
        let child = desk.command("check", &[name]).env("PATH", "").env_remove("JAVA_HOME").spawn();
        let outcome = Outcome::of(child.unwrap());
        assert_eq!((outcome.status, outcome.stderr.lines().count()), (Some(2), 1));
        assert_has(&outcome.stderr, tool);
    }
}

#[test]
fn several_files_give_a_table() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("김.py", with_limit(10));
    desk.write("lee.py", with_limit(9));
    desk.write("park.py", "if");
    let outcome = desk.run("check --runs 100 김.py lee.py", &[]);
    assert_eq!(outcome.status, Some(1));
    assert_has(&outcome.stdout, "김.py   13460    passed");
    assert_has(&outcome.stdout, "lee.py  13460    wrong");
    assert_has(outcome.stdout.lines().last().unwrap(), "#v=1&s=");

    let outcome = desk.run("check --runs 100 --json park.py lee.py", &[]);
    assert_eq!(outcome.status, Some(2));
    assert_has(outcome.json()[0]["error"].as_str().unwrap(), "SyntaxError");
    assert_eq!([&outcome.json()[1]["file"], &outcome.json()[1]["mistake"]], ["lee.py", "limit-9"]);
}

#[test]
fn watching_checks_each_save_on_the_inputs_that_failed() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", with_limit(9));
    let mut child = desk.command("check --watch --json --runs 100 a.py", &[]).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    let first = next();
    desk.write("a.py", with_limit(9) + "# again");
    let again = next();
    desk.write("a.py", with_limit(10));
    let mended = next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(
        [&first["verdict"], &again["verdict"], &mended["verdict"]],
        ["wrong", "wrong", "passed"]
    );
    assert!(again["runs"].as_u64() < first["runs"].as_u64());
}
