//! How a hunt reads a program's output, and what it reports.

use crate::programs::Program;
use crate::programs::blizzard::{self, Blizzard};
use crate::programs::escape::{self, Escape, Style};
use crate::programs::snail::Snail;
use crate::{BLIZZARDS, ESCAPES, drive, execution, hunt, probes, settings, warnings};
use guseul::hunt::{Ending, Execution, Hunt, Report, Settings, Verdict, Warning};
use guseul::puzzles::variant_named;
use guseul::puzzles::variants;

/// A short hunt of a program whose output goes through `rewrite`.
fn rewritten(
    program: &impl Program,
    exam_style: bool,
    rewrite: impl Fn(String) -> String,
) -> Report {
    let settings = Settings { runs: Some(30), exam_style, ..settings(program.variant(), 0) };
    drive(&settings, |input| execution(program.run(input, exam_style).map(&rewrite)))
}

#[test]
fn right_programs_pass_every_kind_of_input() {
    fn assert_passes(program: &impl Program) {
        let checking =
            variant_named(program.variant()).unwrap().puzzle().checking.as_ref().unwrap();
        let report = hunt(program, 7);
        assert_eq!((report.verdict, report.runs), (Verdict::Passed, checking.runs), "{program:?}");
        assert_eq!(probes(&report), checking.runs);
        assert!(
            checking.aims.iter().all(|aim| report.kinds.iter().any(|kind| *kind.0 == aim.name))
        );
        assert_eq!(warnings(&report), []);
        let in_exam = rewritten(program, true, |output| output);
        assert_eq!((in_exam.verdict, warnings(&in_exam)), (Verdict::Passed, vec![]));
    }
    for variant in ESCAPES {
        // Another order finds other shortest paths than ours.
        assert_passes(&Escape { order: [3, 1, 2, 0], ..Escape::new(variant, &[]) });
    }
    assert_passes(&Escape { style: Style::DepthTurning, ..Escape::new("15644", &[]) });
    BLIZZARDS.iter().for_each(|variant| assert_passes(&Blizzard::new(variant, &[])));
    assert_passes(&Snail(None));
}

#[test]
fn spaces_line_ends_and_debug_prints_pass() {
    fn assert_tolerant(program: &impl Program) {
        for exam_style in [false, true] {
            let report = rewritten(program, exam_style, |out| out.replace('\n', " \r\n") + "\n");
            assert_eq!((report.verdict, warnings(&report)), (Verdict::Passed, vec![]));
            let report = rewritten(program, exam_style, |out| format!("depth 3\n1 2\n\n{out}"));
            assert_eq!(report.verdict, Verdict::Passed, "{program:?}");
            assert_eq!(warnings(&report), [Warning::DebugPrints]);
        }
    }
    assert_tolerant(&Escape::new("15644", &[]));
    assert_tolerant(&Blizzard::new("21611", &[]));
    assert_tolerant(&Snail(None));
}

#[test]
fn a_path_must_be_there_and_end_with_the_win() {
    let program = Escape::new("15644", &[]);
    let rewrites: [fn(String) -> String; 4] = [
        |output| output.lines().next().unwrap().into(),
        |output| output.replace("L\n", "LL\n"),
        |output| output.to_lowercase(),
        |output| output.replace("-1", "-1\nL"),
    ];
    for rewrite in rewrites {
        let report = rewritten(&program, false, rewrite);
        assert_eq!(report.verdict, Verdict::Wrong);
        assert!(report.failure.unwrap().mistake.is_none());
    }
}

#[test]
fn offers_the_exam_style_when_the_output_looks_like_it() {
    let report = rewritten(&Blizzard::new("21611", &[]), false, |output| format!("#1 {output}"));
    assert_eq!((report.verdict, warnings(&report)), (Verdict::Wrong, vec![Warning::ExamStyle]));
}

#[test]
fn names_a_mistake_in_the_exam_style_and_behind_debug_prints() {
    for exam_style in [false, true] {
        let program = Escape::new("15644", &[escape::Fault::Limit(11)]);
        let report = rewritten(&program, exam_style, |output| format!("searching\n{output}"));
        assert_eq!(report.failure.unwrap().mistake.unwrap().id, "limit-11");
    }
}

#[test]
fn tells_crashes_and_timeouts_apart_and_spends_few_timeouts() {
    let right = Blizzard::new("21611", &[]);
    for (end, verdict) in [(Ending::Crashed, Verdict::Crashed), (Ending::Timeout, Verdict::Timeout)]
    {
        let mut failures = 0;
        let report = drive(&settings("21611", 0), |input| {
            if !input.starts_with("49 ") {
                return execution(right.run(input, false));
            }
            failures += 1;
            Execution { end, stderr: "line 7".into(), millis: 5000.0, ..Execution::default() }
        });
        assert_eq!((report.verdict, report.slowest.millis), (verdict, 5000));
        assert_eq!(report.failure.unwrap().stderr, "line 7");
        assert!(end == Ending::Crashed || failures <= 2);
    }
}

#[test]
fn an_endless_loop_on_a_small_input_is_run_once() {
    for variant in variants() {
        let hang = |_: &str| Execution { end: Ending::Timeout, ..Execution::default() };
        let report = drive(&settings(variant.id, 0), hang);
        assert_eq!((report.verdict, report.runs, warnings(&report)), (Verdict::Timeout, 1, vec![]));
    }
}

#[test]
fn a_program_that_crashes_at_once_is_tried_in_the_other_style() {
    let program = Escape::new("13460", &[]);
    for (wants_exam, warning) in [(true, Warning::ExamStyle), (false, Warning::PlainStyle)] {
        let settings = Settings { exam_style: !wants_exam, ..settings("13460", 0) };
        let report = drive(&settings, |input| execution(program.run(input, wants_exam)));
        assert_eq!((report.verdict, warnings(&report)), (Verdict::Crashed, vec![warning]));
    }
}

#[test]
fn tells_the_variant_for_which_a_program_is_right() {
    for (written_for, selected) in [("15644", "13460"), ("13460", "15644"), ("13459", "15653")] {
        let program = Escape { order: [3, 1, 2, 0], ..Escape::new(written_for, &[]) };
        let report = drive(&settings(selected, 0), |input| execution(program.run(input, false)));
        assert_eq!(warnings(&report), [Warning::OtherProblem]);
        assert!(report.warnings[0].1.en.contains(written_for));
    }
}

#[test]
fn does_not_doubt_the_problem_of_a_program_that_passes_some_inputs() {
    let smallest = "3 5\n#####\n#BRO#\n#####\n";
    let again = Settings { first: vec![smallest.into()], ..settings("13460", 0) };
    let right = Escape::new("13460", &[]);
    let report =
        drive(&again, |it| execution(right.run(it, false).filter(|_| !it.starts_with("3 5"))));
    assert_eq!((report.verdict, warnings(&report)), (Verdict::Crashed, vec![]));
    assert_eq!(warnings(&hunt(&Escape::new("13460", &[escape::Fault::Limit(11)]), 0)), []);
    assert_eq!(warnings(&hunt(&Blizzard::new("21611", &[blizzard::Fault::Waves(10)]), 0)), []);
}

#[test]
fn earlier_failures_come_first_unless_no_judge_would_give_them() {
    let legal = "3 5\n#####\n#BRO#\n#####\n";
    let first =
        vec!["nonsense".into(), "3 11\n###########\n#BR......O#\n###########".into(), legal.into()];
    assert_eq!(
        Hunt::new(&Settings { first, ..settings("13460", 0) }).unwrap().upcoming(1),
        [legal]
    );

    let too_large = format!("27 1\n{}1 1\n", format!("{}\n", "0 ".repeat(27)).repeat(27));
    let settings = Settings { first: vec![too_large], ..settings("tower-defense", 0) };
    assert!(!Hunt::new(&settings).unwrap().upcoming(1)[0].starts_with("27"));
}

#[test]
fn a_seed_gives_one_hunt_however_many_inputs_run_at_once() {
    let program = Blizzard::new("21611", &[blizzard::Fault::Waves(10)]);
    let recorded = |seed, at_once| {
        let (mut hunt, mut inputs) = (Hunt::new(&settings("21611", seed)).unwrap(), Vec::new());
        while !hunt.upcoming(1).is_empty() {
            for input in hunt.upcoming(at_once) {
                let others_stand = hunt.record(execution(program.run(&input, false)));
                inputs.push(input);
                if !others_stand {
                    break;
                }
            }
        }
        inputs
    };
    assert!(recorded(3, 1) == recorded(3, 8));
    assert!(recorded(3, 1) != recorded(4, 1));
}
