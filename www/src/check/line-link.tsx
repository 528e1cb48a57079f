import type { ComponentChildren, JSX } from "preact";
import { editor, lineNow } from "./code-editor.tsx";
import { checkWords } from "./words.ts";

type Props = { line: number | undefined; column?: number; children?: ComponentChildren };

/** A sentence that leads to its line, if it has one. It goes when that line is deleted. */
export function LineLink({ line, column = 1, children }: Props): JSX.Element | null {
  if (!line) return children ? <p class="note warn">{children}</p> : null;
  const now = lineNow.value(line);
  if (!now) return null;
  return (
    <button type="button" class="error" onClick={() => editor.goTo(now, column)}>
      <b>{checkWords.value.line(now)}</b> {children}
    </button>
  );
}
