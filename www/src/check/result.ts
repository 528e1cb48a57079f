/** How a check or a run of the user's code is going, and what came of it. */

import { computed, effect, signal } from "@preact/signals";
import type { Judged, Progress, Report } from "../engine/index.ts";
import { isStale, solved } from "../state/solved.ts";
import { type Work, work } from "./code.ts";
import type { Progress as Preparation, Rejection } from "./runner/types.ts";

/** One run on one input. */
export type SingleRun = {
  judged: Judged;
  /** The input of a dropped run, which is shown with it. */
  input?: string;
  /** The case that was in the box, for a run on that. */
  boxInput?: string;
  stdout: string;
  stderr: string;
};

export type Result =
  | { kind: "report"; report: Report }
  | ({ kind: "run" } & SingleRun)
  | { kind: "stopped"; runs: number }
  | Rejection
  /** The language does not run in a browser. */
  | { kind: "elsewhere" }
  /** A download failed, or our own code did. */
  | { kind: "failed"; error: unknown };

/** A result, and what it is the result of. */
export type Finished = Result & {
  variant: string;
  of: Work;
  /** What the hunt found to be otherwise than was chosen. The style may come with a variant. */
  moved?: "variant" | "style";
};

export const progress = signal<Preparation | Progress | undefined>(undefined);
export const finished = signal<Finished | undefined>(undefined);

/** Whether the code and the problem are still those of a result. */
export function isOfPresent({ of, variant }: Finished): boolean {
  const isSameWork = JSON.stringify(of) === JSON.stringify(work.value);
  return isSameWork && variant === solved.value.solution.variant;
}

export const isOutdated = computed(() => finished.value && !isOfPresent(finished.value));

// A run on the input in the box does not show that input, so it goes when the input does.
effect(() => {
  const result = finished.value;
  if (result?.kind !== "run" || result.boxInput === undefined) return;
  if (isStale.value || result.boxInput !== solved.value.solution.input) finished.value = undefined;
});
