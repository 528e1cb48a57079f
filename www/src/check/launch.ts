/** Gets the user's program ready, gives it a job, shows the result, and then follows the program. */

import { batch } from "@preact/signals";
import { type FollowSettings, inWorker, type WorkerCalls } from "../engine/index.ts";
import { chooseVariant } from "../state/actions.ts";
import { solved } from "../state/solved.ts";
import { codeBox, codeLanguage, type Work, work } from "./code.ts";
import { followRun } from "./follow/record.ts";
import { following } from "./follow/state.ts";
import { LANGUAGES } from "./languages/index.ts";
import { type Finished, finished, isOfPresent, progress, type Result } from "./result.ts";
import { type Program, prepare, type Runnable } from "./runner/index.ts";

type Order = Work & { variant: string; runner: Runnable | undefined; signal: AbortSignal };

export type Tools = Order & {
  calls: WorkerCalls;
  program: Program;
  onProgress(now: NonNullable<typeof progress.value>): void;
  /** Being stopped is no error, and leaves what has been found. */
  unlessStopped(error: unknown): undefined;
};

export type Outcome = { result: Result; toFollow?: FollowSettings };
type Job = (tools: Tools) => Promise<Outcome>;

let stopping = new AbortController();
let lastEnded = Promise.resolve();
let lastJob: Job | undefined;

export function launchAgain(): void {
  if (lastJob) launch(lastJob);
}

export function stop(): void {
  stopping.abort();
}

/** Does nothing while another job has no result yet. If that is only being followed, it is stopped. */
export function launch(job: Job): void {
  if (progress.value) return;
  stop();
  lastJob = job;
  stopping = new AbortController();
  const [{ variant }, of, { signal }] = [solved.value.solution, work.value, stopping];
  const order = { ...of, variant, runner: LANGUAGES[codeLanguage.value].runner, signal };
  const publish = (result: Result): void =>
    batch(() => {
      progress.value = undefined;
      finished.value = onItsProblem({ ...result, variant, of });
    });
  batch(() => {
    finished.value = following.value = undefined;
    progress.value = { stage: "start" };
  });
  lastEnded = lastEnded
    .then(() => perform(job, order, publish))
    .catch((error) => publish({ kind: "failed", error }));
}

/** Where the hunt has found another problem, the page and the code go there too. */
function onItsProblem(result: Finished): Finished {
  if (result.kind !== "report") return result;
  const { problem } = result.report;
  const [variant, of] = [problem.variant.id, { ...result.of, examStyle: problem.examStyle }];
  const isSameStyle = of.examStyle === result.of.examStyle;
  if (variant === result.variant && isSameStyle) return result;
  // One who has gone on to something else meanwhile is left there.
  if (isOfPresent(result)) {
    chooseVariant(variant);
    codeBox.write(of.code, "pasted", { language: of.language, examStyle: of.examStyle });
  }
  return { ...result, variant, of, moved: isSameStyle ? "variant" : "style" };
}

async function perform(job: Job, order: Order, publish: (result: Result) => void): Promise<void> {
  const { runner, code, signal } = order;
  if (!runner) return publish({ kind: "elsewhere" });
  const onProgress: Tools["onProgress"] = (now) => {
    if (!signal.aborted && progress.value) progress.value = now;
  };
  const unlessStopped = (error: unknown): undefined => {
    if (!signal.aborted) throw error;
  };
  // The worker is not given the signal: a stopped hunt still has a report to give.
  return inWorker(async (calls) => {
    const prepared = await prepare(runner, code, { signal, onProgress }).catch(unlessStopped);
    if (prepared?.kind !== "ready") return publish(prepared ?? { kind: "stopped", runs: 0 });
    const { program } = prepared;
    try {
      const { result, toFollow } = await job({
        ...order,
        calls,
        program,
        onProgress,
        unlessStopped,
      });
      publish(result);
      if (toFollow && !signal.aborted) await followRun(calls, program, toFollow, signal);
    } finally {
      program.dispose();
    }
  });
}
