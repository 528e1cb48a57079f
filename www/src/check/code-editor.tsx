/** The page's one editor, kept in step with the code of the puzzle on show. */

import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { codeBox, codeLanguage, editCode, work } from "./code.ts";
import { createEditor } from "./editor/index.ts";
import { finished, isOutdated } from "./hunting.ts";
import { checkWords } from "./words.ts";

export const editor = createEditor({
  onChange: (code, isUndoOrRedo) => editCode(code, !isUndoOrRedo),
  onStep: codeBox.step,
});

/** The editor cannot take a change while it is reporting one, so this waits for that to end. */
function follow<T>(read: () => T, apply: (value: T) => void): void {
  effect(() => {
    read();
    queueMicrotask(() => apply(read()));
  });
}

follow(
  () => [codeBox.place.value.puzzle, work.value.code] as const,
  ([puzzle, code]) => editor.show(puzzle, code),
);
follow(() => codeLanguage.value, editor.setLanguage);
follow(
  () => checkWords.value,
  ({ code: label, placeholder }) => editor.setWords({ label, placeholder }),
);
follow(
  () => finished.value,
  (result) =>
    editor.showDiagnostics(
      result?.kind === "compile-error" && !isOutdated.value ? result.diagnostics : [],
    ),
);

export function CodeEditor(): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (parent.current ? editor.mount(parent.current) : undefined), []);
  return <div class="editor field" ref={parent} />;
}
