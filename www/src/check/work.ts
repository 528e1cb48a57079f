/** The user's code, and the inputs that it has failed on. These stay in this browser. */

import { computed } from "@preact/signals";
import { fieldsOf, oneOf, stored, textOf } from "../state/storage.ts";
import { type CodeLanguage, detectLanguage } from "./editor/language.ts";

const KEPT_FAILURES = 12;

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

const failures = stored("failures", (saved) => ({ inputs: fieldsOf(saved.inputs) }));

export function revise(change: Partial<typeof work.value>): void {
  work.value = { ...work.value, ...change };
}

const code = computed(() => work.value.code);
export const detectedLanguage = computed(() => detectLanguage(code.value));
export const codeLanguage = computed(() => work.value.language ?? detectedLanguage.value);

/** The latest first. */
export function failuresOf(variant: string): string[] {
  const inputs = failures.value.inputs[variant];
  return Array.isArray(inputs) ? inputs.filter((input) => typeof input === "string") : [];
}

export function keepFailure(variant: string, input: string): void {
  const kept = [...new Set([input, ...failuresOf(variant)])].slice(0, KEPT_FAILURES);
  failures.value = { inputs: { ...failures.value.inputs, [variant]: kept } };
}
