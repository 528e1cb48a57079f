/** The language in which the lessons show their code. */

import { computed, signal } from "@preact/signals";
import { oneOf } from "../base/fields.ts";
import { shared } from "../base/storage.ts";

export const TAUGHT = ["python", "cpp", "java"] as const;
export type Taught = (typeof TAUGHT)[number];

const [own, saveOwn] = shared("lesson", (saved) => ({
  language: oneOf(saved.language, TAUGHT) ?? "python",
}));

/** A link shows what its author saw, and leaves the visitor's own choice as it was. */
export const linkedLanguage = signal<Taught | undefined>(undefined);

export const listingLanguage = computed(() => linkedLanguage.value ?? own.value.language);

export function chooseListingLanguage(language: Taught): void {
  saveOwn({ language });
  linkedLanguage.value = undefined;
}
