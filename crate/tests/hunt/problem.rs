//! A hunt that may, moves to the problem that a program's answers fit.

use crate::programs::Program;
use crate::programs::blizzard::Blizzard;
use crate::programs::escape::{self, Escape};
use crate::programs::snail::Snail;
use crate::{BLIZZARDS, ESCAPES, drive, execution, warnings};
use guseul::hunt::{Ending, Execution, Report, Settings, Verdict};
use std::panic::{AssertUnwindSafe, catch_unwind};

fn from(chosen: Option<&str>) -> Settings {
    let variant = chosen.map(String::from);
    let free = Settings { finds_variant: true, finds_style: true, ..Settings::default() };
    Settings { variant, runs: Some(80), ..free }
}

/// A program may well crash on another puzzle's input.
fn hunt(settings: &Settings, program: &impl Program, exam_style: bool) -> Report {
    drive(settings, |input| {
        execution(catch_unwind(AssertUnwindSafe(|| program.run(input, exam_style))).ok().flatten())
    })
}

#[test]
fn a_right_program_passes_as_its_own_problem_from_any_other() {
    fn assert_found(program: &impl Program, chosen: &str) {
        for exam_style in [false, true] {
            let report = hunt(&from(Some(chosen)), program, exam_style);
            assert_eq!(report.problem.variant.id, program.variant(), "from {chosen}");
            assert_eq!((report.problem.exam_style, report.is_guess), (exam_style, false));
            assert_eq!((report.verdict, report.runs), (Verdict::Passed, 80));
            assert_eq!(warnings(&report), []);
        }
    }
    ESCAPES.iter().for_each(|variant| assert_found(&Escape::new(variant, &[]), "1913"));
    BLIZZARDS.iter().for_each(|variant| assert_found(&Blizzard::new(variant, &[]), "13460"));
    assert_found(&Snail(None), "21611");
    assert_found(&Escape::new("15644", &[]), "13460");
    assert_found(&Escape::new("13460", &[]), "13459");
    assert_found(&Blizzard::new("tower-defense", &[]), "21611");
}

#[test]
fn a_slip_that_solves_another_variant_is_a_slip_in_the_one_that_was_chosen() {
    let forgetful = Escape::new("15653", &[]);
    let report = hunt(&from(Some("13460")), &forgetful, false);
    assert_eq!(report.failure.unwrap().mistake.unwrap().id, "no-limit");
    assert_eq!(hunt(&from(None), &forgetful, false).problem.variant.id, "15653");
    let report =
        hunt(&from(Some("21611")), &Escape::new("13460", &[escape::Fault::Limit(9)]), true);
    assert_eq!(report.failure.unwrap().mistake.unwrap().id, "limit-9");
}

#[test]
fn a_program_that_shows_nothing_stays_where_it_was_and_costs_few_timeouts() {
    for (end, most_runs) in [(Ending::Timeout, 3), (Ending::Exited, 400)] {
        let mut runs = 0;
        let report = drive(&from(Some("15644")), |_| {
            runs += 1;
            Execution { end, stdout: "1".into(), ..Execution::default() }
        });
        assert_eq!((report.problem.variant.id, report.problem.exam_style), ("15644", false));
        assert!(report.is_guess && runs <= most_runs, "{runs} runs");
    }
}
