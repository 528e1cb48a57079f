//! What a hunt says happened, and that it says nothing untrue.

use crate::programs::Program;
use crate::programs::blizzard::{self, Blizzard};
use crate::programs::escape::{self, Escape};
use crate::programs::snail::Snail;
use crate::{drive, execution, hunt, settings, warnings};
use guseul::hunt::{Ending, Execution, Hunt, Report, Settings, Stage, Verdict, Warning};

const TELLTALE: &str = "if board[y][x] == '0':";

/// A hunt of a program whose output goes through `rewrite`.
fn rewritten(program: &impl Program, exam_style: bool, rewrite: impl Fn(&str) -> String) -> Report {
    let source = Some(TELLTALE.into());
    let settings =
        Settings { runs: Some(80), exam_style, source, ..settings(program.variant(), 0) };
    drive(&settings, |input| execution(program.run(input, exam_style).map(|out| rewrite(&out))))
}

fn mistake(report: &Report) -> Option<&'static str> {
    report.failure.as_ref()?.mistake.map(|mistake| mistake.id)
}

#[track_caller]
fn assert_told(report: &Report, verdict: Verdict, warning: Warning) {
    assert_eq!((report.verdict, warnings(report), mistake(report)), (verdict, vec![warning], None));
}

#[test]
fn a_second_answer_fails() {
    let rewrites: [fn(&str) -> String; 7] = [
        |out| out.repeat(2),
        |out| out.replace("-1\n", "-1\n-1\n"),
        |out| out.replace("-1\n", &"-1\n".repeat(5)),
        |out| out.replace("-1\n", "-1-1"),
        |out| format!("{out}-1\n"),
        |out| format!("-1\n{out}"),
        |out| format!("searching\n{out}{out}"),
    ];
    for (rewrite, variant) in rewrites.iter().flat_map(|it| [(it, "13460"), (it, "15644")]) {
        let report = rewritten(&Escape::new(variant, &[]), false, rewrite);
        assert_told(&report, Verdict::Wrong, Warning::TwoAnswers);
        let failure = report.failure.unwrap();
        assert_eq!(failure.got, failure.stdout);
    }
    for exam_style in [false, true] {
        for report in [
            rewritten(&Blizzard::new("21611", &[]), exam_style, |out| out.repeat(2)),
            rewritten(&Snail(None), exam_style, |out| out.repeat(2)),
        ] {
            assert_told(&report, Verdict::Wrong, Warning::TwoAnswers);
        }
    }
}

#[test]
fn bare_numbers_printed_to_debug_pass() {
    let count_up = |out: &str| {
        let last: i32 = out.trim().parse().unwrap();
        (0..=last.min(20)).map(|count| format!("{count}\n")).collect::<String>() + out
    };
    for report in [
        rewritten(&Escape::new("13460", &[]), false, count_up),
        rewritten(&Escape::new("13459", &[]), false, |out| format!("1\n{out}")),
        rewritten(&Blizzard::new("21611", &[]), false, |out| format!("0\n{out}{out}")),
    ] {
        assert_told(&report, Verdict::Passed, Warning::DebugPrints);
    }
}

#[test]
fn says_that_an_answer_is_missing_or_not_in_its_form() {
    let program = Escape::new("13460", &[]);
    let told = |rewrite: fn(&str) -> String, warning| {
        assert_told(&rewritten(&program, false, rewrite), Verdict::Wrong, warning);
    };
    told(|_| String::new(), Warning::NoAnswer);
    told(|out| out.replace("-1", ""), Warning::NoAnswer);
    told(|out| format!("answer: {out}"), Warning::NotAnAnswer);
    told(|out| format!("{out}[1, 2]\n"), Warning::NotAnAnswer);
}

#[test]
fn one_answer_to_everything_is_a_mistake_only_where_the_code_shows_it() {
    let always = |source: Option<&str>| {
        let settings = Settings { source: source.map(String::from), ..settings("13460", 0) };
        drive(&settings, |_| execution(Some("-1".into())))
    };
    for source in [None, Some("print(-1)")] {
        let report = always(source);
        assert_told(&report, Verdict::Wrong, Warning::SameAnswer);
        assert_eq!(report.warnings[0].1.en.contains("digit 0"), source.is_none());
        assert_eq!(report.failure.unwrap().is_one_off, source.is_some());
    }
    assert_eq!(mistake(&always(Some(TELLTALE))), Some("zero-for-hole"));
    let zeros = rewritten(&Blizzard::new("21611", &[]), false, |_| "0".into());
    assert_told(&zeros, Verdict::Wrong, Warning::SameAnswer);
}

#[test]
fn says_how_a_program_came_to_crash_or_hang() {
    let program = Blizzard::new("21611", &[]);
    let ending = |end, answers: bool, stderr: &str| {
        drive(&settings("21611", 0), |input| {
            let stdout = program.run(input, false).filter(|_| answers).unwrap_or_default();
            Execution { end, stdout, stderr: stderr.into(), ..Execution::default() }
        })
    };
    assert_told(&ending(Ending::Crashed, true, ""), Verdict::Crashed, Warning::CrashAfterAnswer);
    assert_told(&ending(Ending::Timeout, true, ""), Verdict::Timeout, Warning::HangAfterAnswer);
    let report = ending(Ending::Crashed, false, "NameError");
    assert_told(&report, Verdict::Crashed, Warning::AlwaysCrashes);
    assert!(report.runs < 60, "{} runs", report.runs);
    for message in [
        "FileNotFoundError: [Errno 44] No such file or directory: 'a.txt'",
        "python3: can't open file 'mian.py': [Errno 2] No such file or directory",
        "java.io.FileNotFoundException: res\\a.txt (지정된 경로를 찾을 수 없습니다)",
        "Error: ENOENT: no such file or directory, open 'a.txt'",
    ] {
        assert_told(
            &ending(Ending::Crashed, false, message),
            Verdict::Crashed,
            Warning::MissingFile,
        );
    }
}

#[test]
fn doubts_the_problem_when_nothing_else_explains_that_every_answer_is_wrong() {
    let report = rewritten(&Blizzard::new("21611", &[]), false, |out| format!("7{out}"));
    assert_told(&report, Verdict::Wrong, Warning::OtherProblem);
}

#[test]
fn crashes_do_not_clear_a_mistake_that_explains_every_wrong_answer() {
    use blizzard::Fault::*;
    for crash in [CrashesOnEmptyStart, CrashesOnceEmptied, CrashesOnIceJustPastEnd] {
        for (fault, id) in [(StaleTail, "stale-tail"), (NoWaves, "no-waves")] {
            let report = hunt(&Blizzard::new("21611", &[fault, crash]), 0);
            assert_eq!((report.verdict, mistake(&report)), (Verdict::Wrong, Some(id)), "{crash:?}");
            assert_eq!(warnings(&report), [Warning::AlsoCrashes]);
        }
        let report = hunt(&Blizzard::new("21611", &[crash]), 0);
        assert_eq!((report.verdict, mistake(&report)), (Verdict::Crashed, None));
    }
}

#[test]
fn rules_out_the_known_mistakes_only_after_looking() {
    use escape::Fault::*;
    for (fault, is_one_off) in [(Limit(11), false), (ShortRoll { way: 1, marble: 0 }, true)] {
        let program = Escape::new("13460", &[fault]);
        let mut hunt = Hunt::new(&settings("13460", 0)).unwrap();
        while let Some(input) = hunt.upcoming(1).pop() {
            assert!(hunt.report().failure.is_none_or(|failure| !failure.is_one_off));
            hunt.record(execution(program.run(&input, false)));
        }
        assert_eq!(hunt.progress().stage, Stage::Done);
        assert_eq!(hunt.report().failure.unwrap().is_one_off, is_one_off);
    }
}
