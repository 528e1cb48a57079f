/** The loop between the hunt, in the engine's worker, and the user's program, in its sandbox. */

import type { Remote } from "comlink";
import type { Hunt, Progress } from "../engine/index.ts";
import type { Program, Unsupported } from "./runner/types.ts";

const TIME_LIMIT_MS = 5000;
/** Showing every run would cost more than the runs do. */
const PROGRESS_INTERVAL_MS = 60;

/** Runs the hunt to its end, unless the program meets a limit of ours, which is then returned. */
export async function drive(
  hunt: Remote<Hunt>,
  program: Program,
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
    for (let input = await hunt.next(); input !== undefined; input = await hunt.next()) {
      const execution = await program.run(input, TIME_LIMIT_MS);
      if (execution.end === "unsupported") return execution;
      await hunt.record(execution);
    }
    return undefined;
  } finally {
    clearInterval(timer);
    await showing;
  }
}
