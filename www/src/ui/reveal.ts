import { isOneColumn } from "../base/settings.ts";
import { isStale, mode } from "../state/solved.ts";

/** On a small screen, the board may be out of sight. It may also be about to be rendered. */
export function revealStage(): void {
  requestAnimationFrame(() =>
    document.querySelector(".stage")?.scrollIntoView({ block: "nearest" }),
  );
}

/** On a small screen, a new text's answer and board are far above its box, behind the keyboard. */
export function revealResult(): void {
  if (!isOneColumn.value || isStale.value || mode.value === "check") return;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  scrollTo(0, 0);
}
