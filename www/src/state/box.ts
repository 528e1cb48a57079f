/** What typing and pasting do to the input. Either makes it the visitor's own, also in a link. */

import { batch } from "@preact/signals";
import { type Choices, open, place, write } from "./input.ts";
import { linkIn } from "./link.ts";
import { isStale, mode, scenario, solved } from "./solved.ts";
import { caseLines } from "./solving.ts";
import type { Way } from "./texts/journal.ts";
import { inputs, isExample } from "./texts/journals.ts";
import { wayBetween } from "./texts/typing.ts";
import { leaveLinkByWriting } from "./visit.ts";

/** The text of the box, on either side of the caret. */
export type Caret = { before: string; after: string };

/** A new text is read afresh, unless the variant is the problem that their code is for. */
function lastingVariant(): string | undefined {
  return mode.value === "check" ? scenario.value.variant : undefined;
}

/** Replaces the whole input, or opens the link that was pasted. */
export function paste(text: string): void {
  const link = linkIn(text);
  if (link && casesIn(text).length === 0) location.assign(link);
  else replace(text, "pasted");
}

function replace(text: string, way: Way): void {
  batch(() => {
    leaveLinkByWriting(false);
    open(text, { variant: lastingVariant() }, way);
  });
}

function amend(text: string, way: Way, choices?: Choices): void {
  batch(() => {
    leaveLinkByWriting(true);
    write(text, way, choices);
  });
}

/** Takes what the box holds after an edit. `isNew` if nothing of the old text is left in it. */
export function edit(text: string, isNew: boolean): void {
  const before = scenario.value.text;
  // A browser may report one insertion once for each of its lines.
  if (text === before) return;
  if (!isNew) amend(text, wayBetween(before, text));
  else if (text.length > 1) paste(text);
  else replace(text, "typed");
}

/** Returns whether it took the paste. What it leaves is a scrap, to be put in as in any box. */
export function pasteAt(caret: Caret, pasted: string): boolean {
  const { text } = scenario.value;
  // Nobody means to add to a text that the page gave them.
  const isGiven = isExample(text) || inputs.current(place.value).origin === "given";
  const isCase = casesIn(pasted).length > 0;
  if (!isGiven && !isCase && !linkIn(pasted)) return false;
  // It may be the board for a size that they have just typed.
  if (isStale.value && casesIn(caret.before + pasted + caret.after).length > 0) return false;
  const isAdded = isCase && !isGiven && wantsAnother(caret) && addCase(caret, pasted);
  if (!isAdded) paste(pasted);
  return true;
}

function casesIn(text: string): number[] {
  return caseLines({ ...scenario.value, text, variant: lastingVariant() });
}

/** Whether the box is a list of cases, or the caret is below an empty line under its one case. */
function wantsAnother({ before }: Caret): boolean {
  if (isStale.value) return /\n\s*\n\s*$/.test(before);
  const { solution } = solved.value;
  const linesAbove = before.split("\n").slice(solution.linesRead().at(-1), -1);
  return solution.cases > 1 || linesAbove.some((line) => !line.trim());
}

/** Puts it on lines of its own: at the caret, or at the end if that would break another case. */
function addCase({ before, after }: Caret, pasted: string): boolean {
  const had = isStale.value ? 0 : solved.value.solution.cases;
  const places = [
    { above: before.replace(/[^\n]$/, "$&\n"), below: after.replace(/^[^\n]/, "\n$&") },
    { above: `${(before + after).trimEnd()}\n\n`, below: "" },
  ];
  for (const { above, below } of places) {
    const text = above + pasted + below;
    const lines = casesIn(text);
    // A text that was broken stays so, and its error says why.
    if (lines.length <= had && !isStale.value) continue;
    const firstLine = above.split("\n").length;
    const index = lines.filter((line) => line < firstLine).length;
    amend(text, "pasted", { variant: lastingVariant(), case: index });
    return true;
  }
  return false;
}
