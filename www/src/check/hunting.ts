/** Drives the module's hunt with the user's program. */

import { signal } from "@preact/signals";
import { flush } from "../base/storage.ts";
import { Hunt, type Progress, type Report } from "../engine/index.ts";
import { solved } from "../state/solved.ts";
import { codeLanguage, work } from "./code.ts";
import { failuresOf, keepFailure } from "./failures.ts";
import {
  type Diagnostic,
  type Limit,
  type Progress as Preparation,
  type Program,
  prepare,
} from "./runner/index.ts";

const TIME_LIMIT_MS = 5000;
/** Showing every run would cost more than the runs do. */
const PROGRESS_INTERVAL_MS = 60;

export type Result =
  | { kind: "report"; report: Report }
  | { kind: "stopped"; runs: number }
  | { kind: "compile-error"; diagnostics: Diagnostic[]; log: string }
  | { kind: "unsupported"; limit: Limit; detail: string }
  | { kind: "java" }
  | { kind: "load-failed" };

/** A result, and what it is the result of. */
export type Finished = Result & { variant: string; of: typeof work.value };

export const progress = signal<Preparation | Progress | undefined>(undefined);
export const finished = signal<Finished | undefined>(undefined);

let running: AbortController | undefined;

export function stop(): void {
  running?.abort();
}

export async function start(): Promise<void> {
  if (running) return;
  // A program can take the tab down with it.
  flush();
  running = new AbortController();
  const { variant } = solved.value.solution;
  const of = work.value;
  finished.value = undefined;
  progress.value = { stage: "start" };
  const result = await check(variant, running.signal);
  const failure = result.kind === "report" ? result.report.failure : undefined;
  if (failure) keepFailure(variant, failure.input);
  running = undefined;
  progress.value = undefined;
  finished.value = { ...result, variant, of };
}

async function check(variant: string, signal: AbortSignal): Promise<Result> {
  const { code, examStyle } = work.value;
  const language = codeLanguage.value;
  if (language === "java") return { kind: "java" };
  const hunt = new Hunt({ variant, examStyle, first: failuresOf(variant) });
  const onProgress = (now: Preparation): void => {
    if (!signal.aborted) progress.value = now;
  };
  let program: Program | undefined;
  let interruption: Result | undefined;
  try {
    const prepared = await prepare(language, code, { signal, onProgress });
    if (prepared.kind === "ready") {
      program = prepared.program;
      interruption = await drive(hunt, program);
    } else {
      interruption = prepared;
    }
  } catch {
    interruption = signal.aborted
      ? { kind: "stopped", runs: hunt.progress().runs }
      : { kind: "load-failed" };
  }
  program?.dispose();
  const report = hunt.report();
  hunt.free();
  // A failure stands, even if shrinking it was cut short.
  return interruption && !report.failure ? interruption : { kind: "report", report };
}

async function drive(hunt: Hunt, program: Program): Promise<Result | undefined> {
  const show = (): void => {
    progress.value = hunt.progress();
  };
  show();
  // On a timer, so that the count catches up while a run hangs.
  const timer = setInterval(show, PROGRESS_INTERVAL_MS);
  try {
    for (let input = hunt.next(); input !== undefined; input = hunt.next()) {
      const execution = await program.run(input, TIME_LIMIT_MS);
      if (execution.end === "unsupported")
        return { kind: "unsupported", limit: execution.limit, detail: execution.detail };
      hunt.record(execution);
    }
    return undefined;
  } finally {
    clearInterval(timer);
  }
}
