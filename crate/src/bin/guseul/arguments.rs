//! What the command line takes, and its help in both languages.

use crate::terminal::{either, local};
use crate::usage;
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Args, CommandFactory, FromArgMatches, Parser};
use guseul::hunt::TEST_CASES;
use guseul::puzzles;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Parser)]
#[command(name = "guseul", version, about = either(
    "Solve Marble Escape, Blizzard and Snail, and find the input that your solution gets wrong.",
    "구슬 탈출, 블리자드, 달팽이의 답을 구하고, 내 풀이의 반례를 찾습니다.",
), after_help = examples("check Main.java\nsolve input.txt\ngen --variant 13460 --out test") + either(
    "\n\nExit status: 0 fine, 1 `check` found a failure, 2 bad input or usage.",
    "\n\n종료 코드: 0 정상, 1 `check`가 반례를 찾음, 2 입력이나 사용법이 잘못됨.",
))]
pub enum Command {
    #[command(about = either("Hunt for an input that your program gets wrong", "내 프로그램의 반례를 찾습니다"),
        after_help = examples("check Main.java\ncheck --watch solution.py\ncheck kim.cpp lee.java park.py\ncheck --variant 21611 -- kotlin MainKt") + &variants())]
    Check(Check),
    #[command(about = either("Print what the judge expects", "정답을 출력합니다"),
        after_help = examples("solve --variant 15644 input.txt") + &variants())]
    Solve(Input),
    #[command(about = either("Print every step, to diff against your debug prints", "디버그 출력과 비교할 수 있게 모든 단계를 출력합니다"),
        after_help = examples("steps input.txt > right.txt") + &variants())]
    Steps(Input),
    #[command(about = either("Write aimed test cases as NAME.in and NAME.out", "엣지 케이스를 NAME.in, NAME.out 파일로 만듭니다"),
        after_help = examples("gen --variant 13460 --out test") + &variants())]
    Gen(Gen),
}

#[derive(Args)]
pub struct Input {
    #[arg(long, value_name = "V", value_parser = variant(),
        help = either("The problem; detected if left out", "문제 번호. 생략하면 입력을 보고 정합니다"))]
    pub variant: Option<String>,
    #[arg(help = either("The input; standard input if left out, or `-`", "입력 파일. 생략하거나 `-`이면 표준 입력"))]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Gen {
    #[arg(long, value_name = "V", value_parser = variant(), help = either("The problem", "문제 번호"))]
    pub variant: String,
    #[arg(long, value_name = "DIR", help = either("The folder to write to", "파일을 쓸 폴더"))]
    pub out: PathBuf,
    #[arg(long, value_name = "N", default_value_t = TEST_CASES, help = either("How many cases to write", "케이스 수"))]
    pub count: usize,
    #[command(flatten)]
    pub inputs: Inputs,
}

#[derive(Args)]
pub struct Inputs {
    #[arg(long, value_name = "N", help = either("The same seed gives the same inputs", "시드가 같으면 입력도 같습니다"))]
    pub seed: Option<u64>,
    #[arg(long, help = either(
        "Inputs begin with a count of cases, and answers look like `#1 28`",
        "삼성 입출력 형식: 테스트 케이스 수를 먼저 읽고 `#1 28`처럼 출력합니다",
    ))]
    pub exam_style: bool,
}

#[derive(Args)]
pub struct Check {
    #[arg(value_name = "FILE", required_unless_present = "command", help = either(
        "A .java, .py, .c, .cpp or .js file; several give a table",
        ".java, .py, .c, .cpp, .js 파일. 여러 개면 표로 보여 줍니다",
    ))]
    pub files: Vec<PathBuf>,
    #[arg(last = true, display_order = 99, requires = "variant", conflicts_with = "files", help = either(
        "Any other program and its arguments, run directly and not through a shell",
        "그 밖의 프로그램을 실행하는 명령. 셸을 거치지 않습니다",
    ))]
    pub command: Vec<OsString>,
    #[arg(long, value_name = "V", value_parser = variant(), help = either(
        "The problem; for a FILE, worked out from its answers if left out",
        "문제 번호. FILE을 검사할 때 생략하면 답을 보고 정합니다",
    ))]
    pub variant: Option<String>,
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..),
        help = either("How many inputs must pass", "통과해야 하는 입력 수"))]
    pub runs: Option<u32>,
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds,
        help = either("The time limit for each input", "입력 하나의 제한 시간(초)"))]
    pub timeout: Duration,
    #[arg(long, conflicts_with = "command", help = either("Check again at each save", "저장할 때마다 다시 검사합니다"))]
    pub watch: bool,
    #[arg(long, value_name = "RUN", conflicts_with = "command", help = either(
        "Save a failing Java or Python run as a file to drop on the page",
        "틀린 Java, Python 코드의 실행을 저장합니다. 페이지에 끌어다 놓으면 재생됩니다",
    ))]
    pub save: Option<PathBuf>,
    #[arg(long, help = either("Print the result as JSON", "결과를 JSON으로 출력합니다"))]
    pub json: bool,
}

pub fn parse() -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let parser = Command::command()
        .disable_version_flag(true)
        .arg(version.help(either("Print the version", "버전을 출력합니다")))
        .subcommand_help_heading(either("Commands", "명령"));
    let mut parser = translated(parser).mut_subcommands(translated);
    parser.build();
    let parser = parser.mut_subcommand("help", |help| help.hide(true));
    // No shell on Windows expands `*.java`.
    let matches = parser.try_get_matches_from(wild::args_os());
    let command = matches.and_then(|matches| Command::from_arg_matches(&matches));
    command.unwrap_or_else(|error| usage::exit(&error))
}

/// Puts clap's own words in the user's language.
fn translated(command: clap::Command) -> clap::Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let usage = either("Usage", "사용법");
    command
        .disable_help_flag(true)
        .arg(help.help(either("Print this help", "도움말을 출력합니다")))
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .mut_args(|arg| {
            let heading = if arg.is_positional() {
                either("Arguments", "인자")
            } else {
                either("Options", "옵션")
            };
            let takes_value = arg.get_action().takes_values();
            arg.help_heading(heading).hide_possible_values(takes_value)
        })
}

fn examples(commands: &str) -> String {
    let lines = commands.lines().map(|command| format!("\n  guseul {command}"));
    either("Examples:", "예:").to_owned() + &lines.collect::<String>()
}

fn variants() -> String {
    let lines = puzzles::variants().map(|variant| {
        format!("\n  {:15}{}: {}", variant.id, local(&variant.puzzle().name), local(variant.gist))
    });
    either("\n\nProblems (V):", "\n\n문제 번호(V):").to_owned() + &lines.collect::<String>()
}

fn variant() -> PossibleValuesParser {
    PossibleValuesParser::new(puzzles::variants().map(|variant| variant.id))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let expected = either("expected a number of seconds above 0", "0보다 큰 초 단위 수여야 합니다");
    seconds.filter(|seconds| !seconds.is_zero()).ok_or(expected)
}
