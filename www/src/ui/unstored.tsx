import type { JSX } from "preact";
import { type Draft, isUnstored } from "../state/texts/drafts.ts";
import { words } from "../words/index.ts";

/** Warns of a text that a reload would lose. */
export function Unstored({ draft }: { draft: Draft }): JSX.Element | null {
  const isAtRisk = draft.origin !== "given" && draft.text !== "" && isUnstored(draft);
  return isAtRisk ? <p class="note warn">{words.value.unstored}</p> : null;
}
