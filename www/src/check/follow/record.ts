import type { FollowSettings, WorkerCalls } from "../../engine/index.ts";
import { TIME_LIMIT_MS } from "../drive.ts";
import { evidenceOf } from "../evidence.ts";
import type { Program } from "../runner/index.ts";
import { following } from "./state.ts";

/** Records a program on the inputs that following asks for. If that fails, the verdict stands. */
export async function followRun(
  calls: WorkerCalls,
  program: Program,
  settings: FollowSettings,
  signal: AbortSignal,
): Promise<void> {
  following.value = {};
  try {
    const follower = await calls.follower(settings);
    const inputs = await follower.upcoming();
    const runs = await Promise.all(
      inputs.map(({ input, events }) => program.record(input, TIME_LIMIT_MS, events)),
    );
    for (const run of runs) {
      if ("unrecordable" in run) break;
      const { recording, ...execution } = run;
      await follower.record(evidenceOf(execution), recording);
    }
    const { variant, code } = settings;
    const done = { followed: await follower.follow(), variant, code };
    if (!signal.aborted) following.value = { done };
  } catch (error) {
    if (!signal.aborted) following.value = { failed: { error } };
  }
}
