import { computed, type ReadonlySignal } from "@preact/signals";
import type { Fields } from "../base/fields.ts";
import { solved } from "../state/solved.ts";
import type { Draft } from "../state/texts/drafts.ts";
import type { Journal, Place, Way } from "../state/texts/journal.ts";
import { wayBetween } from "../state/texts/typing.ts";
import type { Undoable } from "../ui/undo.tsx";

/** A journal's text for the puzzle on show. A link brings none, so a visit makes no difference. */
export type Box = Undoable & {
  place: ReadonlySignal<Place>;
  draft: ReadonlySignal<Draft>;
  write(text: string, way?: Way, details?: Fields): void;
};

const puzzle = computed(() => solved.value.puzzle.id);
const place = computed(() => ({ puzzle: puzzle.value }));

export function boxOf(journal: Journal): Box {
  const draft = computed(() => journal.current(place.value));
  return {
    place,
    draft,
    write: (text, way = wayBetween(draft.value.text, text), details = {}) =>
      journal.write(place.value, { text, details }, way),
    can: (forwards) => journal.neighbour(place.value, forwards) !== undefined,
    step: (forwards) => journal.step(place.value, forwards),
  };
}
