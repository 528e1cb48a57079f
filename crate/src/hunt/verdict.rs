//! What became of a program, and what else it should be told.

use crate::base::words::{Words, fixed};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Passed,
    Wrong,
    Crashed,
    Timeout,
}

impl Verdict {
    pub(super) fn headline(self, runs: usize) -> Words {
        match self {
            Self::Passed => crate::words!(
                "Passed all {runs} inputs that we tried. That doesn’t prove it is correct.",
                "시도한 입력 {runs}개를 모두 통과했습니다. 맞는 코드라는 증명은 아닙니다.",
            ),
            Self::Wrong => fixed(
                "Wrong answer on this input.",
                "반례를 찾았습니다. 이 입력에서 답이 틀립니다.",
            ),
            Self::Crashed => fixed(
                "The program crashes on this input.",
                "반례를 찾았습니다. 이 입력에서 런타임 에러가 납니다.",
            ),
            Self::Timeout => fixed(
                "It did not finish within the time limit; it may be an endless loop.",
                "시간 초과입니다. 무한 루프일 수 있습니다.",
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Warning {
    DebugPrints,
    ReadsFile,
    ExamStyle,
    PlainStyle,
    OtherProblem,
    Flooded,
    NoAnswer,
    NotAnAnswer,
    TwoAnswers,
    SameAnswer,
    CrashAfterAnswer,
    HangAfterAnswer,
    MissingFile,
    AlwaysCrashes,
    AlsoCrashes,
}

impl Warning {
    pub(super) fn words(self) -> Words {
        match self {
            Self::DebugPrints => fixed(
                "The program prints more than the answer. We ignored that, but a judge would reject it.",
                "답 말고 다른 것도 출력합니다. 여기서는 무시했지만 실제 채점에서는 오답 처리됩니다.",
            ),
            Self::ReadsFile => fixed(
                "The program uses a file such as input.txt. We provided it, but a judge has only standard input and output, and would reject that.",
                "input.txt 같은 파일을 사용합니다. 여기서는 파일을 만들어 줬지만 실제 채점은 표준 입출력만 쓰므로 오답 처리됩니다.",
            ),
            Self::ExamStyle => fixed(
                "The output looks like the exam’s style: a count of cases first, and answers as “#1 28”.",
                "테스트 케이스 수를 먼저 읽고 “#1 28”처럼 출력하는 삼성 입출력 형식으로 보입니다.",
            ),
            Self::PlainStyle => fixed(
                "It answers correctly without the exam’s style. Try turning that off.",
                "삼성 입출력 형식이 아닐 때는 답이 맞습니다. 삼성 입출력 형식을 꺼 보세요.",
            ),
            Self::OtherProblem => fixed(
                "It failed every input we tried. Is the right problem selected?",
                "시도한 입력을 모두 틀렸습니다. 문제를 맞게 선택했나요?",
            ),
            Self::NoAnswer => {
                fixed("It ends without printing an answer.", "답을 출력하지 않고 끝납니다.")
            }
            Self::NotAnAnswer => fixed(
                "What it prints last is not in the form of an answer. The answer must come last, with nothing around it.",
                "마지막 출력이 답의 형식이 아닙니다. 답은 다른 글자 없이 맨 마지막에 출력해야 합니다.",
            ),
            Self::TwoAnswers => fixed(
                "It prints more than one answer, which a judge rejects. Does it go on running after the first?",
                "답을 두 번 이상 출력해서 실제 채점에서는 오답 처리됩니다. 답을 출력한 뒤에도 계속 실행되는지 확인해 보세요.",
            ),
            Self::SameAnswer => fixed(
                "It gave the same answer every time, whatever the input.",
                "입력이 무엇이든 매번 같은 답을 출력했습니다.",
            ),
            Self::CrashAfterAnswer => fixed(
                "It prints the right answer, and then crashes or exits with a status other than 0. A judge rejects that.",
                "정답을 출력한 뒤에 오류가 나거나 0이 아닌 종료 코드로 끝납니다. 실제 채점에서는 런타임 에러가 됩니다.",
            ),
            Self::HangAfterAnswer => fixed(
                "It prints the right answer, and then does not end.",
                "정답을 출력한 뒤에 프로그램이 끝나지 않습니다.",
            ),
            Self::MissingFile => fixed(
                "A file that it asks for is not there; its message says which. A judge gives the input on standard input, not in a file.",
                "필요한 파일을 찾지 못했습니다. 어떤 파일인지는 에러 메시지에 있습니다. 실제 채점에서 입력은 파일이 아니라 표준 입력으로 주어집니다.",
            ),
            Self::AlwaysCrashes => fixed(
                "It crashed on every input that we tried, so look first at how it reads this problem’s input.",
                "시도한 모든 입력에서 런타임 에러가 났습니다. 이 문제의 입력 형식대로 읽는지부터 확인해 보세요.",
            ),
            Self::AlsoCrashes => fixed(
                "On some other inputs it crashes. Check again once this mistake is fixed.",
                "다른 몇몇 입력에서는 런타임 에러도 납니다. 이 실수를 고친 뒤에 다시 검사해 보세요.",
            ),
            Self::Flooded => fixed(
                "The program was stopped for printing more than 16 MB.",
                "출력이 16MB를 넘어 실행을 멈췄습니다.",
            ),
        }
    }
}
