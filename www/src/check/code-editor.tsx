/** The page's one editor, kept in step with the code of the puzzle on show. */

import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { codeBox, codeLanguage, editCode, work } from "./code.ts";
import { createEditor } from "./editor/index.ts";
import { movedLines } from "./editor/moved-lines.ts";
import { isAtParting } from "./follow/staging.ts";
import { following, litLine } from "./follow/state.ts";
import { finished, isOutdated } from "./result.ts";
import { checkWords } from "./words.ts";

export const editor = createEditor({
  onChange: (code, isUndoOrRedo) => editCode(code, !isUndoOrRedo),
  onStep: codeBox.step,
});

/** The editor cannot take a change while it is reporting one, so this waits for that to end. */
function keep<T>(read: () => T, apply: (value: T) => void): void {
  effect(() => {
    read();
    queueMicrotask(() => apply(read()));
  });
}

keep(
  () => [codeBox.place.value.puzzle, work.value.code] as const,
  ([puzzle, code]) => editor.show(puzzle, code),
);
keep(() => codeLanguage.value, editor.setLanguage);
keep(
  () => checkWords.value,
  ({ code: label, placeholder }) => editor.setWords({ label, placeholder }),
);
keep(
  () => finished.value,
  (result) =>
    editor.showDiagnostics(
      result?.kind === "compile-error" && !isOutdated.value ? result.diagnostics : [],
    ),
);

/** A result tells of the code as it was. This finds its lines in the code as it is now. */
export const lineNow = computed(() =>
  movedLines(finished.value?.of.code ?? work.value.code, work.value.code),
);

export function linesNow(lines: number[]): number[] {
  return lines.flatMap((line) => lineNow.value(line) ?? []);
}

const followedCode = computed(() => finished.value && following.value?.done);
const isAsFollowed = computed(() => followedCode.value?.code === work.value.code);
keep(
  () => linesNow(followedCode.value?.followed.parting?.lines ?? []),
  // One who is editing must not be scrolled away from their cursor.
  (lines) => editor.markLines(lines, isAsFollowed.peek()),
);
keep(
  () => (isAsFollowed.value ? litLine.value : undefined),
  (line) => editor.lightLine(line, !isAtParting.peek()),
);

export function CodeEditor(): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (parent.current ? editor.mount(parent.current) : undefined), []);
  return <div class="editor field" ref={parent} />;
}
