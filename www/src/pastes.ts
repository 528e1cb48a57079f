import { takeProgram } from "./check/code.ts";
import { findProgram, plainText } from "./check/languages/post.ts";
import { paste } from "./state/input.ts";
import { mode } from "./state/solved.ts";
import { pastedText } from "./ui/clipboard.ts";

/** A paste that is aimed at no box replaces the input, or the code where that is on show. */
export function listenForPastes(): void {
  addEventListener("paste", (event) => {
    const isAimed = document.activeElement?.closest(
      "dialog, textarea, input:not([type=range], [type=checkbox]), [contenteditable]",
    );
    const text = isAimed || event.defaultPrevented ? undefined : pastedText(event);
    if (!text?.trim()) return;
    event.preventDefault();
    if (mode.value === "check" && findProgram(plainText(text))) takeProgram(text);
    else paste(text);
  });
}
