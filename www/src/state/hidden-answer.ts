/** Whoever plays by hand is not told the answer, until they ask for it on that case. */

import { computed, signal } from "@preact/signals";
import { solved } from "./solved.ts";
import { isTilting } from "./view.ts";

const askedFor = signal<string | undefined>(undefined);

export const isAnswerHidden = computed(
  () => isTilting.value && askedFor.value !== solved.value.solution.input,
);

export function revealAnswer(): void {
  askedFor.value = solved.value.solution.input;
}
