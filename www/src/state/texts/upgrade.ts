/** Moves what version 1 stored into the journals. A tab of that release may store more, any day. */

import { type Fields, fieldsOf, textOf } from "../../base/fields.ts";
import { allTabs } from "../../base/storage.ts";
import { PUZZLES } from "../../engine/index.ts";
import { detailsOf, readScenario } from "../scenario.ts";
import { puzzleOfText } from "../solving.ts";
import { isUnstored } from "./drafts.ts";
import type { Content, Journal } from "./journal.ts";
import { code, inputs, isExample } from "./journals.ts";

/** Returns whether it is safely stored. */
function add(journal: Journal, puzzle: string, content: Content): boolean {
  if (!content.text.trim()) return true;
  journal.write({ puzzle }, content, isExample(content.text) ? "given" : "upgraded");
  return !isUnstored(journal.current({ puzzle }));
}

function addInput(saved: Fields, isCurrent = false): boolean {
  if (textOf(saved.text) === undefined) return true;
  const scenario = readScenario(saved);
  const { id: puzzle } = puzzleOfText(scenario);
  const { text, mode, chapter } = scenario;
  if (isCurrent) allTabs.update("place", { puzzle, mode, chapter });
  return add(inputs, puzzle, { text, details: detailsOf(scenario) });
}

/** Oldest first, so that undo reaches them in their old order. */
const UPGRADES: Record<string, (saved: Fields) => boolean[]> = {
  history: ({ entries }) =>
    (Array.isArray(entries) ? entries : []).map((entry) =>
      addInput(fieldsOf(fieldsOf(entry).scenario)),
    ),
  drafts: ({ texts }) =>
    Object.entries(fieldsOf(texts)).map(([puzzle, text]) => addInput({ puzzle, text })),
  input: (saved) => [addInput(saved, true)],
  // There was one code for all puzzles, and no telling which it is for.
  code: ({ code: text, language, examStyle }) =>
    PUZZLES.map(({ id }) =>
      add(code, id, { text: textOf(text) ?? "", details: { language, examStyle } }),
    ),
};

export function upgradeStorage(): void {
  const names = allTabs.names();
  for (const [name, upgrade] of Object.entries(UPGRADES)) {
    if (!names.includes(name)) continue;
    const saved = allTabs.load(name);
    // First, since there may be no room for a text twice.
    allTabs.remove(name);
    if (upgrade(saved).includes(false)) allTabs.save(name, saved);
  }
}
