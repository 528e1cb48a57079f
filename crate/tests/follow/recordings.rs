//! Recordings written out here, so that each shows one thing.

use guseul::follow::{FollowSettings, Followed, Follower, Saved};
use guseul::hunt::{Ending, Execution};

const GAME: &str = "3 1\n0 3 2\n2 0 2\n2 1 2\n2 1\n";
const CODE: &str = "at = 0\nwhile at < 9:\n    at = at * 2\nprint(table[at])\n";

fn recorded(end: Ending, recording: &str) -> Follower {
    let execution = Execution { end, ..Execution::default() };
    let settings = FollowSettings {
        variant: "21611".into(),
        code: CODE.into(),
        input: GAME.into(),
        exam_style: false,
        execution: execution.clone(),
    };
    let mut follower = Follower::new(settings).unwrap();
    while !follower.upcoming().is_empty() {
        follower.record(execution.clone(), recording.into());
    }
    follower
}

fn followed(end: Ending, recording: &str) -> Followed {
    recorded(end, recording).saved().follow().unwrap()
}

const START: &str = "{\"loop\":[2,3]}\n{\"line\":1}\n{\"set\":[0,\"at\",[],0]}\n";

#[test]
fn a_crash_has_its_line_even_with_no_board() {
    let followed = followed(Ending::Crashed, &format!("{START}{{\"line\":4}}\n"));
    assert_eq!(followed.words.en, "It crashes on line 4.");
    assert_eq!(followed.parting.unwrap().lines[0], 4);
}

#[test]
fn a_time_out_has_its_loop() {
    let passes = "{\"line\":2}\n{\"line\":3}\n".repeat(500);
    let followed = followed(Ending::Timeout, &format!("{START}{passes}{{\"cut\":null}}\n"));
    assert!(followed.words.en.starts_with("The loop on line 2 "), "{}", followed.words.en);
    assert!(followed.parting.unwrap().lines.contains(&3));
}

#[test]
fn a_program_with_no_board_is_told_what_to_print() {
    for recording in ["", START, "not a recording", "{\"return\":1}\n{\"set\":[9,\"a\",[3],1]}"] {
        let followed = followed(Ending::Exited, recording);
        assert!(followed.parting.is_none());
        assert!(followed.words.en.contains("Print the board"), "{}", followed.words.en);
    }
}

#[test]
fn a_saved_run_of_version_1_opens() {
    let run = r#"{"end":"crashed","stdout":"","stderr":"","millis":1.5,"readFile":false}"#;
    let json = format!(
        r#"{{"guseulRun":1,"settings":{{"variant":"21611","code":"a[1]","input":{GAME:?},"examStyle":false,"execution":{run}}},
        "runs":[{{"input":{GAME:?},"execution":{run},"recording":"{{\"line\":1}}"}}]}}"#
    );
    assert_eq!(
        Saved::from_json(&json).unwrap().follow().unwrap().words.en,
        "It crashes on line 1."
    );
    let refusal = |json: &str| Saved::from_json(json).err().unwrap().words.en;
    assert!(refusal(&json.replace("Run\":1", "Run\":2")).contains("newer"));
    assert!(refusal(&json[..90]).contains("damaged"));
}
