//! What a runner's faults and limits mean for the verdict.

use crate::programs::Program;
use crate::programs::blizzard::Blizzard;
use crate::{drive, execution, settings};
use guseul::hunt::{
    Access, Execution, Fault, FaultKind, Limit, Report, Settings, Unsupported, Verdict,
};

fn fault(line: u32, kind: FaultKind) -> Fault {
    Fault { line: Some(line), kind }
}

/// A hunt of a right program, which ends at `limit` with these faults on inputs that begin so.
fn meeting(limit: Limit, faults: &[Fault], start: &str) -> Report {
    drive(&settings("21611", 0), |input| {
        if !input.starts_with(start) {
            return execution(Blizzard::new("21611", &[]).run(input, false));
        }
        let unsupported = Some(Unsupported { limit, detail: String::new(), line: None });
        Execution { unsupported, faults: faults.to_vec(), ..execution(None) }
    })
}

#[test]
fn a_limit_of_ours_ends_the_hunt_with_no_verdict() {
    let report = meeting(Limit::Module, &[], "");
    assert_eq!((report.unsupported.unwrap().limit, report.runs), (Limit::Module, 1));
}

#[test]
fn a_runaway_is_a_crash_only_on_a_small_input() {
    for (limit, kind) in
        [(Limit::Recursion, FaultKind::Recursion), (Limit::Memory, FaultKind::Memory)]
    {
        let faults = [fault(7, kind)];
        let small = meeting(limit, &faults, "");
        assert_eq!((small.verdict, small.faults[0].line), (Verdict::Crashed, Some(7)));
        assert!(small.unsupported.is_none() && (limit == Limit::Recursion || small.runs == 1));
        assert_eq!(meeting(limit, &faults, "49 ").unsupported.unwrap().limit, limit);
    }
}

#[test]
fn an_open_order_excuses_a_failure_and_a_pass_is_told_its_worst_fault() {
    let index =
        |access| FaultKind::Index { access, container: "array".into(), index: 9, length: Some(9) };
    let faults = [
        fault(1, FaultKind::Order { name: "i".into() }),
        fault(2, index(Access::Reads)),
        fault(3, index(Access::Writes)),
    ];
    let hunt = |prefix: &str| {
        drive(&Settings { runs: Some(10), ..settings("21611", 0) }, |input| {
            let output =
                Blizzard::new("21611", &[]).run(input, false).map(|it| prefix.to_owned() + &it);
            Execution { faults: faults.to_vec(), ..execution(output) }
        })
    };
    assert_eq!(hunt("7").unsupported.unwrap().detail, "i");
    let passed = hunt("");
    assert_eq!((passed.verdict, passed.faults.len()), (Verdict::Passed, 1));
    assert!(passed.faults[0].words.en.starts_with("writes index 9 of an array of 9."));
}
