/** The user's code, which stays in this browser. */

import { computed } from "@preact/signals";
import { oneOf, textOf } from "../base/fields.ts";
import { stored } from "../base/storage.ts";
import { detectLanguage } from "./languages/detect.ts";
import { LANGUAGE_IDS } from "./languages/index.ts";

export const work = stored("code", (saved) => ({
  code: textOf(saved.code) ?? "",
  /** Set only where the user has overruled the detection. */
  language: oneOf(saved.language, LANGUAGE_IDS),
  examStyle: saved.examStyle === true,
}));

export function revise(change: Partial<typeof work.value>): void {
  work.value = { ...work.value, ...change };
}

const code = computed(() => work.value.code);
export const detectedLanguage = computed(() => detectLanguage(code.value));
export const codeLanguage = computed(() => work.value.language ?? detectedLanguage.value);
