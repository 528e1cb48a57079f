/** Each mode and chapter is an entry in the browser's history, so that Back goes to the one before. */

import { batch, computed, effect } from "@preact/signals";
import { fieldsOf } from "../base/fields.ts";
import { puzzleNamed } from "../engine/index.ts";
import { chooseMode, choosePuzzle } from "./actions.ts";
import { change } from "./input.ts";
import { readScenario } from "./scenario.ts";
import { scenario } from "./solved.ts";
import { openAddress } from "./visit.ts";

const page = computed(() => {
  const { puzzle, mode, chapter } = scenario.value;
  return mode === "learn" ? `${mode} ${puzzle} ${chapter}` : mode;
});

/** While the browser is on its way to an entry, nothing that changes makes a new one. */
let isTravelling = false;

function noteEntry(): void {
  const { puzzle, mode, chapter } = scenario.peek();
  const last = fieldsOf(history.state);
  const entry = { ...last, page: page.peek(), shown: { puzzle, mode, chapter } };
  if (last.page === undefined || last.page === entry.page) history.replaceState(entry, "");
  else history.pushState(entry, "");
}

async function returnToEntry(): Promise<void> {
  const { shown } = fieldsOf(history.state);
  isTravelling = true;
  await openAddress(false);
  if (shown) {
    const { puzzle, mode, chapter } = readScenario(fieldsOf(shown));
    batch(() => {
      chooseMode(mode);
      if (mode !== "learn") return;
      choosePuzzle(puzzleNamed(puzzle));
      change({ chapter });
    });
  }
  isTravelling = false;
  noteEntry();
}

export function followHistory(): void {
  addEventListener("popstate", returnToEntry);
  effect(() => {
    void page.value;
    if (!isTravelling) noteEntry();
  });
}
