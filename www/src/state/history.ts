/** The scenarios that something other than typing replaced. The latest few survive a reload. */

import { computed, effect, type Signal, signal } from "@preact/signals";
import { fieldsOf } from "../base/fields.ts";
import { load, save } from "../base/storage.ts";
import { readScenario, type Scenario } from "./scenario.ts";

const MOST_UNDOS = 100;
const MOST_SAVED = 8;
const LONGEST_SAVED = 50_000;

type Entry = { scenario: Scenario; isTyped: boolean };
/** `isTyped` is of the text now in the box: such a text exists nowhere else. */
type History = { entries: Entry[]; isTyped: boolean };

/** Whether the scenario came from a link, and so is not the visitor's own. */
export const isVisiting = signal(false);

const saved = load("history");
const restored: History = {
  entries: (Array.isArray(saved.entries) ? saved.entries : []).map(fieldsOf).map((entry) => ({
    scenario: readScenario(fieldsOf(entry.scenario)),
    isTyped: entry.isTyped === true,
  })),
  isTyped: saved.isTyped !== false,
};
const own = signal(restored);
const visited = signal<History>({ entries: [], isTyped: false });
const current = (): Signal<History> => (isVisiting.value ? visited : own);

export const canUndo = computed(() => current().value.entries.length > 0);

/** The last `most` entries that are not too long, and in any case the last one typed. */
function trimmed(entries: Entry[], most: number, longest = Infinity): Entry[] {
  const typed = entries.findLast(({ scenario, isTyped }) => isTyped && scenario.text.trim());
  return entries.filter(
    (entry, at) =>
      entry === typed || (at >= entries.length - most && entry.scenario.text.length <= longest),
  );
}

export function markTyped(): void {
  const history = current();
  if (!history.value.isTyped) history.value = { ...history.value, isTyped: true };
}

export function push(scenario: Scenario): void {
  const { entries, isTyped } = current().value;
  current().value = {
    entries: trimmed([...entries, { scenario, isTyped }], MOST_UNDOS),
    isTyped: false,
  };
}

export function pop(): Scenario | undefined {
  const { entries } = current().value;
  const last = entries.at(-1);
  if (last) current().value = { entries: entries.slice(0, -1), isTyped: last.isTyped };
  return last?.scenario;
}

effect(() => {
  const { entries, isTyped } = own.value;
  if (own.value !== restored)
    save("history", { entries: trimmed(entries, MOST_SAVED, LONGEST_SAVED), isTyped });
});
