/** The words of "Check my code", apart from the rest so that they load with it. */

import { computed } from "@preact/signals";
import { language } from "../base/settings.ts";

const en = {
  code: "Your code",
  placeholder: "Paste your solution in Python, C, C++, JavaScript or Java, or drop its file.",
  variant: "Problem",
  language: "Language",
  detect: "Detect the language",
  detected: (name: string): string => `${name} (detected)`,
  examStyle: "Exam style (T, #1)",
  moved: {
    variant: (problem: string): string =>
      `Its answers fit ${problem} better than the problem that you chose, so it was checked as that.`,
    style: (problem: string, examStyle: boolean): string =>
      `By its answers this program is for ${problem}, ${examStyle ? "in" : "not in"} the exam’s style, so it was checked as that.`,
  },
  start: "Find a failing input",
  run: "Run",
  runHint: "Run the code on the input in the box",
  ran: {
    passed: "Right on this input.",
    wrong: "Wrong on this input.",
    crashed: "It crashed on this input.",
    timeout: "It ran out of time on this input.",
  },
  stop: "Stop",
  leftBehind: (puzzle: string): string =>
    `Each puzzle keeps its own code. Yours is under ${puzzle}.`,
  bring: "Copy it here",
  intro:
    "We run your code on inputs aimed at the edges of the rules, and shrink the first one that it gets wrong. It runs here, in your browser, and only when you press the button.",
  download: (loaded: string, total: string): string =>
    `Loading the runtime, once: ${loaded} of ${total} MB`,
  starting: "Starting",
  compiling: "Compiling",
  stopped: (runs: number): string => `Stopped after ${runs} inputs, with no failure found.`,
  compileError: "The code does not compile.",
  line: (line: number): string => `Line ${line}`,
  outdated: "The code or the problem has changed since this result.",
  ourLimit: "We cannot run this here. That is a limit of ours, not a verdict on your code.",
  limits: {
    exceptions: "Our C++ runtime has no exceptions.",
    recursion: "The recursion needs a deeper stack than a browser has.",
    memory: "The program needs more memory than we can give it.",
    module: "It uses something that our runtime lacks:",
    dialect: "Our compiler is clang, and this needs GCC:",
    order: "The result may depend on the compiler, since one expression changes and uses:",
  },
  useCommand: "The command line runs the same hunt on your own machine:",
  notInBrowser: (name: string): string => `${name} does not run in a browser.`,
  getCommand: (system: string | undefined): string =>
    system ? `Download guseul for ${system}` : "Download guseul for your computer",
  whereToRun: {
    beside: "Run it in the folder that has your code. It works out the problem by itself.",
    unzipped: "Unzip it beside your code, and run this there. It works out the problem by itself.",
    checkout:
      "Run it in the project’s folder, with the path of your file. It works out the problem by itself.",
  },
  saveAs: (file: string): string => `Save the code as ${file}`,
  zip: "Download the cases (zip)",
  expected: "Right answer",
  got: "Your answer",
  nothing: "(nothing)",
  prints: "What it printed",
  message: "Its message",
  watch: "Watch this input",
  compare: "Watch both side by side",
  behavesLike: "On every input that it answered, it behaves exactly like this mistake",
  noMistake: "It matches none of the mistakes that we know.",
  fix: "Fix:",
  slowest: (millis: number): string => `The slowest input took ${millis} ms`,
  kinds: "What was tried",
  withoutCode: "Without running code",
  printed: "My program printed something else",
  printedLabel: "What it printed for the input in the box",
  debug: "Compare my debug prints",
  debugLabel: "The grids or lines that your program printed for the input in the box",
  catalogue: "Known mistakes",
  answers: (right: string, wrong: string): string =>
    `The answer is ${right}; this mistake prints ${wrong}.`,
};

const ko: typeof en = {
  code: "내 코드",
  placeholder: "Python, C, C++, JavaScript, Java 풀이를 붙여 넣거나 파일을 끌어다 놓으세요.",
  variant: "문제",
  language: "언어",
  detect: "언어 자동 감지",
  detected: (name) => `${name} (자동)`,
  examStyle: "삼성 입출력 형식 (T, #1)",
  moved: {
    variant: (problem) =>
      `출력한 답이 선택한 문제보다 ${problem}에 더 잘 맞아서 그 문제로 검사했습니다.`,
    style: (problem, examStyle) =>
      `출력한 답으로 보아 ${problem} 풀이(${examStyle ? "삼성" : "일반"} 입출력 형식)라서 그 기준으로 검사했습니다.`,
  },
  start: "반례 찾기",
  run: "실행",
  runHint: "현재 입력으로 코드를 실행합니다",
  ran: {
    passed: "이 입력에서는 맞았습니다.",
    wrong: "이 입력에서 틀렸습니다.",
    crashed: "이 입력에서 런타임 에러가 났습니다.",
    timeout: "이 입력에서 시간 초과입니다.",
  },
  stop: "중지",
  leftBehind: (puzzle) => `코드는 퍼즐마다 따로 보관됩니다. 방금 쓴 코드는 ${puzzle}에 있습니다.`,
  bring: "여기로 가져오기",
  intro:
    "엣지 케이스로 코드를 실행해 보고, 반례를 찾으면 작게 줄여서 보여 줍니다. 코드는 버튼을 눌렀을 때만, 이 브라우저 안에서만 실행됩니다.",
  download: (loaded, total) => `실행 환경을 받는 중 (처음 한 번): ${loaded} / ${total}MB`,
  starting: "시작하는 중",
  compiling: "컴파일하는 중",
  stopped: (runs) => `중지했습니다. 지금까지 입력 ${runs}개는 모두 통과했습니다.`,
  compileError: "컴파일 에러입니다.",
  line: (line) => `${line}번째 줄`,
  outdated: "이 결과가 나온 뒤에 코드나 문제가 바뀌었습니다.",
  ourLimit: "여기서는 실행할 수 없습니다. 코드가 틀렸다는 뜻이 아니라 이 실행 환경의 한계입니다.",
  limits: {
    exceptions: "이 C++ 환경은 예외(try, throw)를 지원하지 않습니다.",
    recursion: "재귀가 브라우저가 허용하는 깊이를 넘습니다.",
    memory: "여기서 줄 수 있는 것보다 많은 메모리가 필요합니다.",
    module: "이 환경에 없는 기능을 사용합니다:",
    dialect: "여기서는 clang으로 컴파일하는데, GCC에서만 되는 코드입니다:",
    order:
      "한 식 안에서 값을 바꾸고 또 사용하는 변수가 있어, 컴파일러에 따라 결과가 다를 수 있습니다:",
  },
  useCommand: "명령줄 도구를 쓰면 같은 검사를 내 컴퓨터에서 할 수 있습니다:",
  notInBrowser: (name) => `${name} 코드는 브라우저에서 실행할 수 없습니다.`,
  getCommand: (system) => `${system ?? "컴퓨터"}용 guseul 받기`,
  whereToRun: {
    beside: "코드가 있는 폴더에서 실행하세요. 어느 문제인지는 알아서 찾습니다.",
    unzipped: "코드가 있는 폴더에 압축을 풀고 거기서 실행하세요. 어느 문제인지는 알아서 찾습니다.",
    checkout:
      "프로젝트 폴더에서 내 파일의 경로를 넣어 실행하세요. 어느 문제인지는 알아서 찾습니다.",
  },
  saveAs: (file) => `코드를 ${file} 파일로 저장`,
  zip: "엣지 케이스 받기 (zip)",
  expected: "정답",
  got: "내 답",
  nothing: "(없음)",
  prints: "프로그램의 출력",
  message: "에러 메시지",
  watch: "이 입력 재생하기",
  compare: "나란히 놓고 보기",
  behavesLike: "답을 출력한 모든 입력에서 다음 실수와 똑같이 동작합니다",
  noMistake: "알려진 실수 중에는 똑같이 동작하는 것이 없습니다.",
  fix: "고치는 법:",
  slowest: (millis) => `가장 느린 입력은 ${millis}ms 걸렸습니다`,
  kinds: "시도한 엣지 케이스",
  withoutCode: "코드를 실행하지 않고 찾기",
  printed: "내 프로그램은 다른 답을 출력해요",
  printedLabel: "현재 입력에서 내 코드가 출력한 답",
  debug: "디버그 출력 비교하기",
  debugLabel: "현재 입력에서 내 코드가 출력한 보드나 1차원 배열",
  catalogue: "자주 하는 실수",
  answers: (right, wrong) => `정답은 ${right}, 이 실수를 하면 ${wrong}입니다.`,
};

export const checkWords = computed(() => (language.value === "ko" ? ko : en));
