/** The inputs that the user's code has failed on, which the next hunt tries first. */

import { fieldsOf } from "../base/fields.ts";
import { shared } from "../base/storage.ts";

const KEPT_FAILURES = 12;

const [failures, update] = shared("failures", (saved) => ({ inputs: fieldsOf(saved.inputs) }));

/** The latest first. */
export function failuresOf(variant: string): string[] {
  const inputs = failures.value.inputs[variant];
  return Array.isArray(inputs) ? inputs.filter((input) => typeof input === "string") : [];
}

export function keepFailure(variant: string, input: string): void {
  const kept = [...new Set([input, ...failuresOf(variant)])].slice(0, KEPT_FAILURES);
  update({ inputs: { ...failures.value.inputs, [variant]: kept } });
}
