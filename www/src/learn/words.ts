/** The words round every lesson. */

import { computed } from "@preact/signals";
import { language } from "../base/settings.ts";

const en = {
  chapters: "Chapters",
  problem: "The problem",
  rules: "Rules",
  input: "Input",
  output: "Output",
  limits: "Limits",
  reading: "Reading the input",
  language: "Language of the code",
  code: "The code",
  counting:
    "In the code, on the rulers and in a pair such as (0, 2), rows and columns count from 0, row first. A sentence that spells out “row 1, column 3” counts from 1.",
  judge: "Judge",
  whole: "The whole program",
  copyWhole: "Copy the whole program",
  mistakes: "Where people go wrong",
  compare: "See it side by side",
  openStandIn: "Open an input that shows it",
  firstVisit: "Go to the first visit",
  done: "your code gets this right",
  next: "Next",
  write: "Write it myself",
  writeHow:
    "Start from empty functions. Run your code as you go, and the chapters that it gets right are ticked off.",
  writeElsewhere:
    "Start from empty functions. Java does not run in a browser: the editor shows how to check it on your own machine.",
  resume: "Go on with my code",
  codeKept: "Your earlier code is kept. Undo brings it back.",
};

const ko: typeof en = {
  chapters: "목차",
  problem: "문제",
  rules: "규칙",
  input: "입력",
  output: "출력",
  limits: "제한",
  reading: "입력 받기",
  language: "코드 언어",
  code: "코드",
  counting:
    "코드와 눈금, (0, 2) 같은 좌표는 행, 열 순서이고 0부터 셉니다. “1행 3열”처럼 풀어 쓴 문장은 1부터 셉니다.",
  judge: "채점",
  whole: "전체 코드",
  copyWhole: "전체 코드 복사",
  mistakes: "자주 하는 실수",
  compare: "나란히 비교하기",
  openStandIn: "이 장에 맞는 예제 열기",
  firstVisit: "처음 방문한 단계 보기",
  done: "내 코드가 통과한 장",
  next: "다음",
  write: "직접 짜 보기",
  writeHow: "빈 함수에서 시작합니다. 채워 가며 실행하면 맞게 짠 장에 체크 표시가 붙습니다.",
  writeElsewhere:
    "빈 함수에서 시작합니다. Java는 브라우저에서 실행되지 않아서, 내 컴퓨터에서 검사하는 방법을 편집기에서 안내합니다.",
  resume: "내 코드 이어서 짜기",
  codeKept: "이전 코드는 보관해 두었습니다. 되돌리기를 누르면 돌아옵니다.",
};

export const learnWords = computed(() => (language.value === "ko" ? ko : en));
