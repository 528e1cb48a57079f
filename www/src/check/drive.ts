/** The loop between the hunt, in the engine's worker, and the user's program, in its sandboxes. */

import type { Remote } from "comlink";
import type { Hunt, Progress } from "../engine/index.ts";
import { evidenceOf } from "./evidence.ts";
import { MOST_WORKERS } from "./runner/index.ts";
import type { Execution, Program } from "./runner/types.ts";

export const TIME_LIMIT_MS = 5000;
/** Showing every run would cost more than the runs do. */
const PROGRESS_INTERVAL_MS = 60;
const BATCH_SIZE = 256;
/** Enough that each worker has its next input waiting. */
const MOST_AHEAD = 2 * MOST_WORKERS;

export async function drive(
  hunt: Remote<Hunt>,
  program: Program,
  onProgress: (progress: Progress) => void,
): Promise<void> {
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
      const [inputs, limit] = await Promise.all([
        hunt.upcoming(BATCH_SIZE),
        hunt.timeLimit(TIME_LIMIT_MS),
      ]);
      if (inputs.length === 0) return;
      for await (const execution of runInOrder(program, inputs, limit)) {
        const areOthersWanted = await hunt.record(evidenceOf(execution));
        if (!areOthersWanted) break;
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
  limit: number,
): AsyncGenerator<Execution> {
  const runs: Promise<Execution>[] = [];
  for (const index of inputs.keys()) {
    for (const next of inputs.slice(runs.length, index + 1 + Math.min(index, MOST_AHEAD))) {
      const run = program.run(next, limit);
      // Nobody may come to wait for it.
      run.catch(() => {});
      runs.push(run);
    }
    yield await (runs[index] as Promise<Execution>);
  }
}
