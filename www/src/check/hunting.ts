/** Starting and stopping a check of the user's code, and what came of it. */

import { batch, computed, signal } from "@preact/signals";
import { inWorker, type Progress, type Report } from "../engine/index.ts";
import { solved } from "../state/solved.ts";
import { codeLanguage, type Work, work } from "./code.ts";
import { drive } from "./drive.ts";
import { countPass, failuresOf, keepFailure, seed } from "./failures.ts";
import { FaultLog, readsUnset } from "./faults.ts";
import { LANGUAGES } from "./languages/index.ts";
import { prepare } from "./runner/index.ts";
import type { Fault, Progress as Preparation, Refusal } from "./runner/types.ts";

export type Result =
  | { kind: "report"; report: Report; faults: Fault[] }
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
    const onProgress = (now: Preparation | Progress): void => {
      if (!signal.aborted) progress.value = now;
    };
    /** Being stopped is no error, and leaves what has been found. */
    const unlessStopped = (error: unknown): undefined => {
      if (!signal.aborted) throw error;
    };
    const prepared = await prepare(runner, code, { signal, onProgress }).catch(unlessStopped);
    if (prepared?.kind !== "ready") return prepared ?? { kind: "stopped", runs: 0 };
    const { program } = prepared;
    try {
      const log = new FaultLog();
      const limit = await drive(hunt, program, log, onProgress).catch(unlessStopped);
      const report = await hunt.report();
      const { failure } = report;
      // A failure stands, even if shrinking it was cut short.
      if (!failure) {
        if (signal.aborted) return { kind: "stopped", runs: (await hunt.progress()).runs };
        return limit
          ? { ...limit, kind: "unsupported" }
          : { kind: "report", report, faults: log.worst() };
      }
      const faults = log.explain(failure);
      if (!Array.isArray(faults)) return { ...faults, kind: "unsupported" };
      const hasLocals = runner === "c" || runner === "cpp";
      if (hasLocals && (await readsUnset(program, failure.input).catch(unlessStopped))) {
        faults.unshift({ kind: "unset" });
      }
      return { kind: "report", report, faults };
    } finally {
      program.dispose();
    }
  });
}
