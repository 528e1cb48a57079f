//! What a hunt tells its user.

use super::diagnosis::Diagnosis;
use super::trial::Finding;
use crate::base::words::{Words, fixed};
use crate::puzzle::Variant;
use crate::puzzle::checking::Mistake;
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
    fn headline(self, runs: usize) -> Words {
        match self {
            Self::Passed => crate::words!(
                "Passed all {runs} inputs that we tried. That doesn’t prove it is correct.",
                "시도한 입력 {runs}개를 모두 통과했습니다. 맞는 코드라는 증명은 아닙니다.",
            ),
            Self::Wrong => fixed("Wrong answer on this input.", "이 입력에서 답이 틀립니다."),
            Self::Crashed => {
                fixed("The program crashes on this input.", "이 입력에서 실행 중 오류가 납니다.")
            }
            Self::Timeout => fixed(
                "It did not finish within the time limit; it may be an endless loop.",
                "제한 시간 안에 끝나지 않았습니다. 무한 루프일 수 있습니다.",
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Probing,
    Shrinking,
    Diagnosing,
    Done,
}

impl Stage {
    pub(super) fn words(self) -> Words {
        match self {
            Self::Probing => fixed("Trying inputs", "입력을 넣어 보는 중"),
            Self::Shrinking => fixed("Shrinking the failure", "반례를 줄이는 중"),
            Self::Diagnosing => fixed("Looking for the cause", "원인을 찾는 중"),
            Self::Done => fixed("Done", "완료"),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Progress {
    pub stage: Stage,
    pub words: Words,
    pub runs: usize,
    pub planned: usize,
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
}

impl Warning {
    fn words(self) -> Words {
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
                "테스트 케이스 수를 먼저 읽고 “#1 28”처럼 출력하는 시험 형식으로 보입니다.",
            ),
            Self::PlainStyle => fixed(
                "It answers correctly without the exam’s style. Try turning that off.",
                "시험 형식이 아닐 때는 답이 맞습니다. 시험 형식을 꺼 보세요.",
            ),
            Self::OtherProblem => fixed(
                "It failed every input we tried. Is the right problem selected?",
                "시도한 입력을 모두 틀렸습니다. 문제를 맞게 선택했나요?",
            ),
            Self::Flooded => fixed(
                "The program was stopped for printing more than 16 MB.",
                "출력이 16MB를 넘어 실행을 멈췄습니다.",
            ),
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Report {
    pub verdict: Verdict,
    pub headline: Words,
    /// Every run, those for shrinking and diagnosing included.
    pub runs: usize,
    /// How many inputs of each kind were tried before any failed.
    pub kinds: Vec<(&'static Words, usize)>,
    pub warnings: Vec<(Warning, Words)>,
    pub slowest: Slowest,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Slowest {
    pub millis: u32,
    pub input: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Failure {
    pub input: String,
    /// Which case of the input went wrong, from 0.
    pub case: usize,
    pub expected: String,
    /// The program's answer, without any debug prints before it.
    pub got: String,
    pub stdout: String,
    pub stderr: String,
    pub mistake: Option<&'static Mistake>,
    pub form: usize,
}

#[derive(Default)]
pub struct Tally {
    pub runs: usize,
    kinds: Vec<(&'static Words, usize)>,
    warnings: Vec<Warning>,
    slowest: Slowest,
}

impl Tally {
    pub fn count(&mut self, finding: &Finding, stage: Stage) {
        self.runs += 1;
        match self.kinds.iter_mut().find(|(kind, _)| *kind == finding.trial.kind) {
            _ if stage != Stage::Probing => {}
            Some((_, count)) => *count += 1,
            None => self.kinds.push((finding.trial.kind, 1)),
        }
        for &warning in &finding.warnings {
            self.warn(warning);
        }
        let millis = finding.execution.millis as u32;
        if millis > self.slowest.millis || self.runs == 1 {
            self.slowest = Slowest { millis, input: finding.trial.input() };
        }
    }

    /// Counts a run in the frame that the user did not choose.
    pub fn count_reframed(&mut self, finding: &Finding) {
        self.runs += 1;
        if finding.trial.exam_style && finding.has_answer() {
            self.warn(Warning::ExamStyle);
        } else if finding.verdict == Verdict::Passed {
            self.warn(Warning::PlainStyle);
        }
    }

    fn warn(&mut self, warning: Warning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Why the program may be one for another problem.
    fn doubt(&self, diagnosis: &Diagnosis) -> Option<Words> {
        if let Some(Variant { id, .. }) = diagnosis.sibling() {
            return Some(crate::words!(
                "Every answer would be right for {id}. Is the right problem selected?",
                "{id} 기준으로는 답이 모두 맞습니다. 문제를 맞게 선택했나요?",
            ));
        }
        let is_explained = diagnosis.conclusion().is_some()
            || self
                .warnings
                .iter()
                .any(|it| matches!(it, Warning::ExamStyle | Warning::PlainStyle));
        (diagnosis.fails_everything() && !is_explained).then(|| Warning::OtherProblem.words())
    }

    pub fn report(&self, failure: Option<&Finding>, diagnosis: Option<&Diagnosis>) -> Report {
        let suspect = diagnosis.and_then(Diagnosis::conclusion);
        let mut warnings: Vec<_> = self.warnings.iter().map(|&it| (it, it.words())).collect();
        if failure.is_some()
            && let Some(words) = diagnosis.and_then(|it| self.doubt(it))
        {
            warnings.push((Warning::OtherProblem, words));
        }
        let verdict = failure.map_or(Verdict::Passed, |finding| finding.verdict);
        Report {
            verdict,
            headline: verdict.headline(self.runs),
            runs: self.runs,
            kinds: self.kinds.clone(),
            warnings,
            slowest: self.slowest.clone(),
            failure: failure.map(|finding| Failure {
                input: finding.trial.input(),
                case: finding.culprit,
                expected: finding.trial.expected(),
                got: excerpt(if finding.trial.exam_style {
                    &finding.execution.stdout
                } else {
                    &finding.answers[0]
                }),
                stdout: excerpt(&finding.execution.stdout),
                stderr: excerpt(&finding.execution.stderr),
                mistake: suspect.map(|suspect| suspect.mistake),
                form: suspect.map_or(0, |suspect| suspect.form),
            }),
        }
    }
}

/// Of a very long output, the start and the end.
fn excerpt(text: &str) -> String {
    const KEPT: usize = 32 << 10;
    let text = text.trim_end();
    let head = (0..=KEPT).rev().find_map(|end| text.get(..end));
    let tail = (0..=KEPT).rev().find_map(|length| text.get(text.len().checked_sub(length)?..));
    match (head, tail) {
        (Some(head), Some(tail)) if text.len() > 2 * KEPT => format!("{head}\n…\n{tail}"),
        _ => text.to_owned(),
    }
}
