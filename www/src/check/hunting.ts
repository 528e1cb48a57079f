/** "Find a failing input". */

import { drive } from "./drive.ts";
import { countPass, failuresOf, keepFailure, seed } from "./failures.ts";
import { explain, FaultLog } from "./faults.ts";
import { launch, type Outcome, type Tools } from "./launch.ts";

export function start(): void {
  launch(huntFailure);
}

async function huntFailure(tools: Tools): Promise<Outcome> {
  const { calls, program, variant, examStyle, code, unlessStopped } = tools;
  const first = failuresOf(variant);
  const hunt = await calls.hunt({ variant, examStyle, first, seed: seed(), source: code });
  const log = new FaultLog();
  const limit = await drive(hunt, program, log, tools.onProgress).catch(unlessStopped);
  const [report, execution] = [await hunt.report(), await hunt.failingExecution()];
  const { failure } = report;
  // A failure stands, even if shrinking it was cut short.
  if (!failure || !execution) {
    if (tools.signal.aborted)
      return { result: { kind: "stopped", runs: (await hunt.progress()).runs } };
    if (limit) return { result: { ...limit, kind: "unsupported" } };
    countPass();
    return { result: { kind: "report", report, faults: log.worst() } };
  }
  const { input } = failure;
  const faults = await explain(tools, failure, log.on(input));
  if (!Array.isArray(faults)) return { result: { ...faults, kind: "unsupported" } };
  keepFailure(variant, input);
  return {
    result: { kind: "report", report, faults },
    toFollow: { variant, code, input, examStyle, execution },
  };
}
