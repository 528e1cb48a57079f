/** The user's code, which stays in this browser. */

import { computed } from "@preact/signals";
import { oneOf, textOf } from "../base/fields.ts";
import { stored } from "../base/storage.ts";
import { type CodeLanguage, detectLanguage } from "./languages/detect.ts";

export const LANGUAGE_NAMES: Record<CodeLanguage, string> = {
  python: "Python",
  cpp: "C++",
  c: "C",
  javascript: "JavaScript",
  java: "Java",
};
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as CodeLanguage[];

export const work = stored("code", (saved) => ({
  code: textOf(saved.code) ?? "",
  /** Set only where the user has overruled the detection. */
  language: oneOf(saved.language, LANGUAGES),
  examStyle: saved.examStyle === true,
}));

export function revise(change: Partial<typeof work.value>): void {
  work.value = { ...work.value, ...change };
}

const code = computed(() => work.value.code);
export const detectedLanguage = computed(() => detectLanguage(code.value));
export const codeLanguage = computed(() => work.value.language ?? detectedLanguage.value);
