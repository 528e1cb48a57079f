//! Something that a runner saw go wrong in a run, on a line of the code.

use crate::base::words::{Words, fixed};
use crate::words;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", tsify(type = "{ line?: number } & FaultKind"))]
pub struct Fault {
    pub line: Option<u32>,
    #[serde(flatten)]
    pub kind: FaultKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum FaultKind {
    Index {
        access: Access,
        container: String,
        index: i64,
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        length: Option<u64>,
    },
    /// It looks at, or takes, an item of a container that has none.
    Empty {
        container: String,
    },
    /// It reads a local that was never given a value.
    Unset {
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        name: Option<String>,
    },
    /// It changes and uses a variable in an order that the language leaves open.
    Order {
        name: String,
    },
    NoReturn,
    /// It was in this loop when its time ran out.
    Loop,
    /// It was on this line when its time ran out, and in no loop that went on all the while.
    Busy,
    /// It went as deep as the runner allows.
    Recursion,
    /// It grew as large as the runner allows.
    Memory,
    Crash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Access {
    Reads,
    Writes,
    Uses,
}

/// A fault as it is told. The words follow the number of the line, which is their subject.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LineNote {
    pub line: Option<u32>,
    pub words: Words,
}

const LUCK: Words =
    fixed("A judge may forgive it, or may not.", "채점 서버에서는 운 좋게 통과할 수도 있습니다.");

impl Fault {
    pub fn is_stray_write(&self) -> bool {
        matches!(self.kind, FaultKind::Index { access: Access::Writes, .. })
    }

    pub fn note(&self) -> LineNote {
        let words = match &self.kind {
            FaultKind::Index { access, container, index, length } => {
                out_of_bounds(*access, container, *index, *length).then(LUCK)
            }
            FaultKind::Empty { container } if container == "deque" => fixed(
                "asks an empty queue, stack or deque for an item.",
                "비어 있는 큐(또는 스택, 덱)의 원소에 접근합니다.",
            )
            .then(LUCK),
            FaultKind::Empty { container } => words!(
                "asks an empty {container} for an item.",
                "비어 있는 {container}의 원소에 접근합니다."
            )
            .then(LUCK),
            FaultKind::Unset { name: Some(name) } => words!(
                "uses {name} before it has a value.",
                "초기화하지 않은 변수 {name}의 값을 사용합니다."
            )
            .then(LUCK),
            FaultKind::Unset { name: None } => fixed(
                "The result depends on a local array or variable that is read before it has a value. Only globals start at 0.",
                "초기화하지 않은 지역 배열이나 변수의 쓰레기 값에 따라 결과가 달라집니다. 0으로 시작하는 것은 전역 변수뿐입니다.",
            )
            .then(LUCK),
            FaultKind::Order { name } => words!(
                "changes {name} and uses it again, in an order that each compiler chooses for itself.",
                "한 식 안에서 {name}의 값을 바꾸고 또 사용합니다. 그 순서는 컴파일러마다 다릅니다."
            ),
            FaultKind::NoReturn => fixed(
                "belongs to a function that ends without returning its value. Add a return, or make it void.",
                "함수가 값을 반환하지 않고 끝납니다. return을 넣거나 반환형을 void로 바꾸세요.",
            )
            .then(LUCK),
            FaultKind::Loop => fixed(
                "begins the loop that was still running when the time ran out.",
                "시간이 다 될 때까지 이 반복문을 빠져나오지 못했습니다.",
            ),
            FaultKind::Busy => fixed(
                "was running when the time ran out.",
                "시간이 다 되었을 때 이 줄을 실행하고 있었습니다.",
            ),
            FaultKind::Recursion => fixed(
                "calls thousands deep, even on this small input: the recursion does not end.",
                "작은 입력인데도 호출이 수천 번 쌓입니다. 재귀가 끝나지 않습니다.",
            ),
            FaultKind::Memory => fixed(
                "runs out of memory, even on this small input: something grows without end.",
                "작은 입력인데도 메모리가 바닥납니다. 무언가 끝없이 커지고 있습니다.",
            ),
            FaultKind::Crash => {
                fixed("is where the program stopped.", "여기서 프로그램이 멈췄습니다.")
            }
        };
        LineNote { line: self.line, words }
    }
}

fn out_of_bounds(access: Access, container: &str, index: i64, length: Option<u64>) -> Words {
    let Words { en: uses, ko: uses_ko } = match access {
        Access::Reads => fixed("reads", "를 읽습니다"),
        Access::Writes => fixed("writes", "에 값을 씁니다"),
        Access::Uses => fixed("uses", "를 사용합니다"),
    };
    let Words { en: whole, ko: whole_ko } = match container {
        "array" => fixed("an array", "배열"),
        _ => words!("a {container}", "{container}"),
    };
    match length {
        Some(length) => words!(
            "{uses} index {index} of {whole} of {length}.",
            "크기가 {length}인 {whole_ko}의 {index}번 인덱스{uses_ko}."
        ),
        None => words!(
            "{uses} index {index} of {whole}, which is out of its bounds.",
            "{whole_ko}의 범위를 벗어난 {index}번 인덱스{uses_ko}."
        ),
    }
}
