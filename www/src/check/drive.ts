/** The loop between the hunt, in the engine's worker, and the user's program, in its sandboxes. */

import type { Remote } from "comlink";
import type { Hunt, Progress } from "../engine/index.ts";
import { type FaultLog, runawayOf, toJudge } from "./faults.ts";
import { MOST_WORKERS } from "./runner/index.ts";
import type { Execution, Program, Unsupported } from "./runner/types.ts";

export const TIME_LIMIT_MS = 5000;
/** Showing every run would cost more than the runs do. */
const PROGRESS_INTERVAL_MS = 60;
const BATCH_SIZE = 256;
/** Enough that each worker has its next input waiting. */
const MOST_AHEAD = 2 * MOST_WORKERS;

/** Runs the hunt to its end, unless the program meets a limit of ours, which is then returned. */
export async function drive(
  hunt: Remote<Hunt>,
  program: Program,
  log: FaultLog,
  onProgress: (progress: Progress) => void,
): Promise<Unsupported | undefined> {
  let showing = Promise.resolve();
  const show = (): void => {
    // A failed call fails the loop's next call too, which reports it.
    showing = hunt.progress().then(onProgress, () => {});
  };
  show();
  // On a timer, so that the count catches up while a run hangs.
  const timer = setInterval(show, PROGRESS_INTERVAL_MS);
  try {
    for (;;) {
      const inputs = await hunt.upcoming(BATCH_SIZE);
      if (inputs.length === 0) return undefined;
      for await (const [input, execution] of runInOrder(program, inputs)) {
        const runaway = runawayOf(execution);
        if (execution.end === "unsupported" && !runaway) return execution;
        log.add(input, execution);
        const othersStand = await hunt.record(toJudge(execution));
        // Filling the memory takes seconds, which no smaller input is worth.
        if (runaway?.kind === "memory") return undefined;
        if (!othersStand) break;
      }
    }
  } finally {
    clearInterval(timer);
    await showing;
  }
}

/** Works ahead of its consumer: not at all at first, since that work is lost if it stops. */
async function* runInOrder(
  program: Program,
  inputs: string[],
): AsyncGenerator<[string, Execution]> {
  const runs: Promise<Execution>[] = [];
  for (const [index, input] of inputs.entries()) {
    for (const next of inputs.slice(runs.length, index + 1 + Math.min(index, MOST_AHEAD))) {
      const run = program.run(next, TIME_LIMIT_MS);
      // Nobody may come to wait for it.
      run.catch(() => {});
      runs.push(run);
    }
    yield [input, await (runs[index] as Promise<Execution>)];
  }
}
