/** What earlier hunts leave to the next: the inputs that failed, to try first, and a seed. */

import { countOf, fieldsOf } from "../base/fields.ts";
import { shared } from "../base/storage.ts";

const KEPT_FAILURES = 12;

const [failures, update] = shared("failures", (saved) => ({ inputs: fieldsOf(saved.inputs) }));
const [passes, updatePasses] = shared("passes", ({ count }) => ({ count: countOf(count) }));

/** It changes only with a pass, so a fix is held to the inputs that found the fault. */
export function seed(): number {
  return passes.value.count;
}

export function countPass(): void {
  updatePasses({ count: seed() + 1 });
}

/** The latest first. */
export function failuresOf(variant: string): string[] {
  const inputs = failures.value.inputs[variant];
  return Array.isArray(inputs) ? inputs.filter((input) => typeof input === "string") : [];
}

export function keepFailure(variant: string, input: string): void {
  const kept = [...new Set([input, ...failuresOf(variant)])].slice(0, KEPT_FAILURES);
  update({ inputs: { ...failures.value.inputs, [variant]: kept } });
}
