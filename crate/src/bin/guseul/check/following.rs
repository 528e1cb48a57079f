//! Records a failing program, to find where it leaves the right run.

use crate::languages::Source;
use crate::report::Checked;
use crate::run::BuiltRunner;
use crate::terminal::{Stop, note};
use guseul::base::words::fixed;
use guseul::follow::{FollowSettings, Followed, Follower, Saved};
use guseul::hunt::{Ending, Execution, Failure, Verdict};
use guseul::puzzles::following;
use guseul::words;
use std::fs;
use std::path::Path;

/// Whatever stops it, the verdict stands.
pub fn follow(
    source: &Source,
    checked: &Checked,
    save_to: Option<&Path>,
) -> Result<Option<Followed>, Stop> {
    let failure = checked.report.failure.as_ref();
    let follower = match failure.filter(|_| following(checked.report.problem.variant).is_some()) {
        Some(failure) => record(source, settings(source, checked, failure))?,
        None => None,
    };
    match (save_to, &follower) {
        (Some(file), Some(follower)) => save(file, follower.saved())?,
        (Some(_), None) => note(&fixed("There is no run to save.", "저장할 실행 기록이 없습니다.")),
        (None, _) => {}
    }
    Ok(follower.and_then(|follower| follower.saved().follow().ok()))
}

fn settings(source: &Source, checked: &Checked, failure: &Failure) -> FollowSettings {
    let end = match checked.report.verdict {
        Verdict::Passed | Verdict::Wrong => Ending::Exited,
        Verdict::Crashed => Ending::Crashed,
        Verdict::Timeout => Ending::Timeout,
    };
    let (stdout, stderr) = (failure.stdout.clone(), failure.stderr.clone());
    FollowSettings {
        variant: checked.report.problem.variant.id.into(),
        code: source.code.clone(),
        input: failure.input.clone(),
        exam_style: checked.report.problem.exam_style,
        execution: Execution { end, stdout, stderr, ..Execution::default() },
    }
}

fn record(source: &Source, settings: FollowSettings) -> Result<Option<Follower>, Stop> {
    let Some(built) = source.build_recorded() else {
        note(&fixed(
            "Paste this code into the page, and it shows the lines where it goes wrong.",
            "이 코드를 페이지에 붙여 넣으면 어느 줄에서 틀리기 시작하는지 보여 줍니다.",
        ));
        return Ok(None);
    };
    let mut follower = Follower::new(settings)?;
    let recorded = built.and_then(|built| {
        let mut runner = BuiltRunner::new(&built)?;
        for run in follower.upcoming() {
            let (execution, recording) = runner.record(&run.input, run.events)?;
            follower.record(execution, recording);
        }
        Ok(())
    });
    match recorded {
        Ok(()) => Ok(Some(follower)),
        Err(stop) if crate::run::is_interrupted() => Err(stop),
        Err(_) => {
            note(&fixed(
                "This program could not be recorded, so it is not followed.",
                "이 프로그램은 실행을 기록할 수 없어 따라가지 못했습니다.",
            ));
            Ok(None)
        }
    }
}

/// In `--save A.java B.java` the first is somebody's solution.
pub fn refuse_to_overwrite(file: &Path) -> Result<(), Stop> {
    let text = String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned();
    if text.is_empty() || Saved::from_json(&text).is_ok() {
        return Ok(());
    }
    let name = file.display();
    Err(Stop::from(words!(
        "{name} is there already, and is not a saved run. Give --save another name.",
        "{name}: 이미 있는 파일이고 실행 기록이 아닙니다. --save에 다른 이름을 적어 주세요.",
    )))
}

fn save(file: &Path, saved: &Saved) -> Result<(), Stop> {
    let name = file.display();
    fs::write(file, saved.to_json()).map_err(Stop::at(&name))?;
    note(&words!(
        "Saved {name}. Drop it on the page to step through your own run.",
        "{name}에 저장했습니다. 페이지에 끌어다 놓으면 내 코드의 실행을 한 단계씩 볼 수 있습니다.",
    ));
    Ok(())
}
