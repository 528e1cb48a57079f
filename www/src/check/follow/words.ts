import { computed } from "@preact/signals";
import { language } from "../../base/settings.ts";

const en = {
  working: "Following your program",
  parts: "Where it goes wrong",
  follows: "Your program on the board",
  prints: "Your prints on the board",
  lines: "Suspect lines",
  show: "Show it on the board",
  own: "Your program",
  right: "By the rules",
  stepBy: "Step by",
  byPhase: "Phase",
  byLine: "Line",
  toParting: "Back to the slip",
  changes: "What this line changed",
  pickCell: "Click a cell to go to the line that last wrote it.",
  unwritten: "No line has changed that cell yet.",
};

const ko: typeof en = {
  working: "내 코드를 따라가는 중",
  parts: "어긋나는 곳",
  follows: "보드에서 보는 내 코드",
  prints: "보드에서 보는 내 출력",
  lines: "의심되는 줄",
  show: "보드에서 보기",
  own: "내 코드",
  right: "올바른 상태",
  stepBy: "진행 단위",
  byPhase: "단계별",
  byLine: "한 줄씩",
  toParting: "어긋난 곳으로",
  changes: "이 줄에서 바뀐 값",
  pickCell: "칸을 누르면 그 칸을 마지막으로 바꾼 줄로 이동합니다.",
  unwritten: "아직 이 칸을 바꾼 줄이 없습니다.",
};

export const followWords = computed(() => (language.value === "ko" ? ko : en));
