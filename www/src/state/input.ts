/** Changes to the scenario, each of which is written to the journal of inputs. */

import { batch, computed, signal } from "@preact/signals";
import type { Fields } from "../base/fields.ts";
import { allTabs, thisTab } from "../base/storage.ts";
import { bookmark } from "./bookmark.ts";
import { isEmbedded } from "./link.ts";
import { jump, lastIndex } from "./playback.ts";
import { detailsOf, OPENING, readScenario, type Scenario } from "./scenario.ts";
import { mode, scenario, solved } from "./solved.ts";
import { variantOfText } from "./solving.ts";
import type { Place, Way } from "./texts/journal.ts";
import { inputs } from "./texts/journals.ts";
import { resetView } from "./view.ts";

export type Choices = Partial<Omit<Scenario, "text" | "puzzle">>;

/** Set while the text is a link's, and not the visitor's own. */
export const visit = signal<string | undefined>(undefined);

export const place = computed((): Place => ({ puzzle: scenario.value.puzzle, visit: visit.value }));

/** Where a run opens. One who plays goes on from their last move, and a student from their place. */
export function rewind(): void {
  if (mode.value === "play") jump(lastIndex.value);
  else jump(mode.value === "learn" ? bookmark() : 0);
}

function set(fields: Partial<Scenario>): void {
  scenario.value = { ...scenario.value, comparison: undefined, ...fields };
  rewind();
}

/** A reload comes back to this tab's place, and a new tab to what any tab last changed. */
function notePlace(changed: Fields): void {
  if (visit.value !== undefined || isEmbedded) return;
  const { puzzle, mode, chapter } = scenario.value;
  thisTab.save("place", { puzzle, mode, chapter });
  allTabs.update("place", changed);
}

/** Shows what the journal holds for a puzzle. */
export function show(puzzle: string, choices: Choices = {}): void {
  const { text, details } = inputs.current({ puzzle, visit: visit.value });
  const { mode, chapter } = scenario.value;
  set({ ...readScenario({ ...details, text, puzzle, mode, chapter }), ...choices });
}

/** Shows the visitor's own input, as they left it. */
export function resume(): void {
  const { puzzle, mode, chapter } = readScenario({
    ...allTabs.load("place"),
    ...thisTab.load("place"),
  });
  batch(() => {
    visit.value = undefined;
    show(puzzle, { mode, chapter });
    resetView();
  });
}

/** Another puzzle has another lesson, which starts at its opening. */
export function switchTo(puzzle: string): void {
  batch(() => {
    show(puzzle, { comparison: undefined, chapter: OPENING });
    resetView();
    notePlace({ puzzle, chapter: OPENING });
  });
}

/** Changes how the text is read or shown. */
export function change(choices: Choices): void {
  batch(() => {
    const before = solved.value.puzzle;
    set(choices);
    if (isEmbedded) return;
    // Another case of the same text may be of another puzzle.
    if (solved.value.puzzle !== before) file("given");
    else inputs.revise(place.value, detailsOf(scenario.value));
    const { mode, chapter } = choices;
    notePlace({ ...(mode && { mode }), ...(chapter && { chapter }) });
  });
}

/** Puts a text in the box. Undo brings the old one back, in its own puzzle's tab. */
export function write(text: string, way: Way, choices: Choices = {}): void {
  batch(() => {
    set({ text, moves: "", ...choices });
    file(way);
  });
}

function file(way: Way): void {
  const from = place.value;
  const { id: puzzle } = solved.value.puzzle;
  const content = { text: scenario.value.text, details: detailsOf(scenario.value) };
  inputs.write({ ...from, puzzle }, content, way, from);
  if (puzzle !== from.puzzle) scenario.value = { ...scenario.value, puzzle };
  notePlace({ puzzle });
  if (puzzle === from.puzzle) return;
  resetView();
  if (way === "typed") skipScraps(from);
}

/** On its way to another puzzle, a text passes through scraps. The old tab does not show those. */
function skipScraps(left: Place): void {
  const isScrap = (): boolean => {
    const { origin, text } = inputs.current(left);
    return origin === "edit" && !variantOfText(readScenario({ ...left, text }));
  };
  while (isScrap() && inputs.step(left, false));
}

/** Puts a new text in the box, to be seen afresh. */
export function open(text: string, choices: Choices = {}, way: Way = "given"): void {
  batch(() => {
    write(text, way, { variant: undefined, case: 0, ...choices });
    resetView();
  });
}

export function canStep(forwards: boolean): boolean {
  return inputs.neighbour(place.value, forwards) !== undefined;
}

/** Undoes or redoes. The zoom stays, for one who is drawing, unless the board is another size. */
export function stepInput(forwards: boolean): void {
  batch(() => {
    const size = JSON.stringify(solved.value.overview.size);
    if (isEmbedded || !inputs.step(place.value, forwards)) return;
    show(scenario.value.puzzle, { comparison: undefined });
    if (JSON.stringify(solved.value.overview.size) !== size) resetView();
  });
}
