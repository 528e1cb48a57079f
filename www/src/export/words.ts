import { computed } from "@preact/signals";
import { language } from "../base/settings.ts";

const en = {
  link: "Link to this step",
  inputLink: "Link to this input",
  embed: "Embed in a blog post",
  carries: "A link carries only the cases: no other line of the text, and never your code.",
  figure: "Figure",
  kinds: { still: "This step", sheet: "Sheet", gif: "GIF" },
  steps: "Steps",
  whole: "All steps",
  chosen: "My own range",
  from: "From step",
  to: "To step",
  style: "Style",
  styles: { page: "As on the page", plain: "Plain" },
  preview: "Preview of the figure",
  making: "Making the figure",
  save: "Save",
  copy: "Copy",
  notCopied: "This browser would not copy the picture. Right-click it, or press and hold it.",
  cutShort: (most: number, last: number): string =>
    `At most ${most} steps fit, so this ends at step ${last}.`,
  noBoard: "There is no board on show. For a figure, open Watch, or run your code.",
  own: "My program",
  right: "By the rules",
};

const ko: typeof en = {
  link: "이 단계로 가는 링크",
  inputLink: "이 입력으로 가는 링크",
  embed: "블로그에 넣기",
  carries: "링크에는 케이스만 담깁니다. 그 밖의 줄과 코드는 담기지 않습니다.",
  figure: "그림",
  kinds: { still: "이 단계", sheet: "모아 보기", gif: "GIF" },
  steps: "담을 단계",
  whole: "처음부터 끝까지",
  chosen: "직접 고르기",
  from: "시작 단계",
  to: "끝 단계",
  style: "스타일",
  styles: { page: "화면 그대로", plain: "심플" },
  preview: "그림 미리 보기",
  making: "그림 만드는 중",
  save: "저장",
  copy: "복사",
  notCopied: "이 브라우저에서는 복사되지 않습니다. 그림을 길게 누르거나 우클릭해 보세요.",
  cutShort: (most, last) => `한 번에 ${most}개까지 담을 수 있어 ${last}단계에서 끊었습니다.`,
  noBoard: "지금은 화면에 보드가 없습니다. 그림을 만들려면 보기 탭을 열거나 코드를 실행하세요.",
  own: "내 코드",
  right: "올바른 상태",
};

export const shareWords = computed(() => (language.value === "ko" ? ko : en));
