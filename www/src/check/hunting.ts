/** Starting and stopping a check of the user's code, and what came of it. */

import { batch, computed, signal } from "@preact/signals";
import type { Remote } from "comlink";
import { type Hunt, inWorker, type Progress, type Report } from "../engine/index.ts";
import { solved } from "../state/solved.ts";
import { codeLanguage, type Work, work } from "./code.ts";
import { drive } from "./drive.ts";
import { countPass, failuresOf, keepFailure, seed } from "./failures.ts";
import { LANGUAGES } from "./languages/index.ts";
import { prepare } from "./runner/index.ts";
import type { Progress as Preparation, Refusal, Runnable } from "./runner/types.ts";

export type Result =
  | { kind: "report"; report: Report }
  | { kind: "stopped"; runs: number }
  | Refusal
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

let running: AbortController | undefined;

export function stop(): void {
  running?.abort();
}

export async function start(): Promise<void> {
  if (running) return;
  running = new AbortController();
  const { variant } = solved.value.solution;
  const of = work.value;
  finished.value = undefined;
  progress.value = { stage: "start" };
  const result = await check(variant, running.signal).catch(
    (error): Result => ({ kind: "failed", error }),
  );
  const failure = result.kind === "report" ? result.report.failure : undefined;
  if (failure) keepFailure(variant, failure.input);
  else if (result.kind === "report") countPass();
  running = undefined;
  batch(() => {
    progress.value = undefined;
    finished.value = { ...result, variant, of };
  });
}

async function check(variant: string, signal: AbortSignal): Promise<Result> {
  const { code, examStyle } = work.value;
  const { runner } = LANGUAGES[codeLanguage.value];
  if (!runner) return { kind: "elsewhere" };
  // The worker is not given the signal: a stopped hunt still has a report to give.
  return inWorker(async (calls) => {
    const first = failuresOf(variant);
    const hunt = await calls.hunt({ variant, examStyle, first, seed: seed(), source: code });
    const interruption = await run(hunt, runner, code, signal).catch(
      async (error): Promise<Result> => {
        if (!signal.aborted) throw error;
        return { kind: "stopped", runs: (await hunt.progress()).runs };
      },
    );
    const report = await hunt.report();
    // A failure stands, even if shrinking it was cut short.
    return interruption && !report.failure ? interruption : { kind: "report", report };
  });
}

/** Gives whatever kept the hunt from its end. */
async function run(
  hunt: Remote<Hunt>,
  language: Runnable,
  code: string,
  signal: AbortSignal,
): Promise<Result | undefined> {
  const onProgress = (now: Preparation | Progress): void => {
    if (!signal.aborted) progress.value = now;
  };
  const prepared = await prepare(language, code, { signal, onProgress });
  if (prepared.kind !== "ready") return prepared;
  try {
    const unsupported = await drive(hunt, prepared.program, onProgress);
    return unsupported && { ...unsupported, kind: "unsupported" };
  } finally {
    prepared.program.dispose();
  }
}
