/** A result tells of the code as it was. These lead to the same lines in the code as it is now. */

import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { work } from "./code.ts";
import { editor } from "./code-editor.tsx";
import { movedLines } from "./editor/moved-lines.ts";
import { finished } from "./result.ts";
import { checkWords } from "./words.ts";

export const lineNow = computed(() =>
  movedLines(finished.value?.of.code ?? work.value.code, work.value.code),
);

type Props = { line: number | undefined; column?: number; children?: ComponentChildren };

/** A sentence about a line. Where that line is unknown or gone, it is only the sentence. */
export function LineLink({ line, column = 1, children }: Props): JSX.Element | null {
  const now = line && lineNow.value(line);
  if (!now) return children ? <p class="note warn">{children}</p> : null;
  return (
    <button type="button" class="error" onClick={() => editor.goTo(now, column)}>
      <b>{checkWords.value.line(now)}</b> {children}
    </button>
  );
}
