/** How a check or a run of the user's code is going, and what came of it. */

import { computed, signal } from "@preact/signals";
import type { Judged, Progress, Report } from "../engine/index.ts";
import { solved } from "../state/solved.ts";
import { type Work, work } from "./code.ts";
import type { Fault, Progress as Preparation, Rejection } from "./runner/types.ts";

/** One run on one input. */
export type SingleRun = {
  judged: Judged;
  /** Unless it is the one in the box. */
  input?: string;
  stdout: string;
  stderr: string;
  faults: Fault[];
};

export type Result =
  | { kind: "report"; report: Report; faults: Fault[] }
  | ({ kind: "run" } & SingleRun)
  | { kind: "stopped"; runs: number }
  | Rejection
  /** The language does not run in a browser. */
  | { kind: "elsewhere" }
  /** A download failed, or our own code did. */
  | { kind: "failed"; error: unknown };

/** A result, and what it is the result of. */
export type Finished = Result & { variant: string; of: Work };

export const progress = signal<Preparation | Progress | undefined>(undefined);
export const finished = signal<Finished | undefined>(undefined);

/** Whether the code or the problem has changed since the result. */
export const isOutdated = computed(() => {
  const result = finished.value;
  if (!result) return false;
  const isSameWork = JSON.stringify(result.of) === JSON.stringify(work.value);
  return !isSameWork || result.variant !== solved.value.solution.variant;
});
