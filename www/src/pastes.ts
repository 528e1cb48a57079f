import { takeProgram } from "./check/code.ts";
import { findProgram, plainText } from "./check/languages/post.ts";
import { paste } from "./state/box.ts";
import { mode } from "./state/solved.ts";
import { pastedText } from "./ui/clipboard.ts";
import { revealResult } from "./ui/reveal.ts";

/** A paste that is aimed at no box replaces the input, or the code where that is on show. */
export function listenForPastes(): void {
  // On Linux a middle click pastes the last selection, wherever it lands.
  let isMiddleClick = false;
  addEventListener("pointerdown", ({ button }) => {
    isMiddleClick = button === 1;
  });
  addEventListener("keydown", () => {
    isMiddleClick = false;
  });
  addEventListener("paste", (event) => {
    const isAimed = document.activeElement?.closest(
      "dialog, textarea, input:not([type=range], [type=checkbox]), [contenteditable]",
    );
    const text = isAimed || isMiddleClick || event.defaultPrevented ? undefined : pastedText(event);
    if (!text?.trim()) return;
    event.preventDefault();
    if (mode.value === "check" && findProgram(plainText(text))) return takeProgram(text);
    paste(text);
    revealResult();
  });
}
