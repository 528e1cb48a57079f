/** "Find a failing input". */

import { drive } from "./drive.ts";
import { readsUnset } from "./evidence.ts";
import { countPass, failuresOf, keepFailure, seed } from "./failures.ts";
import { launch, type Outcome, type Tools } from "./launch.ts";

export function start(): void {
  launch(huntFailure);
}

async function huntFailure(tools: Tools): Promise<Outcome> {
  const { calls, program, code, unlessStopped } = tools;
  const hunt = await calls.hunt({
    variant: tools.variant,
    examStyle: tools.examStyle,
    findsVariant: true,
    findsStyle: true,
    first: failuresOf(tools.variant),
    seed: seed(),
    source: code,
  });
  await drive(hunt, program, tools.onProgress).catch(unlessStopped);
  const input = (await hunt.report()).failure?.input;
  if (input && (await readsUnset(tools, input).catch(unlessStopped)))
    await hunt.blame({ kind: "unset" });
  const [report, execution] = [await hunt.report(), await hunt.failingExecution()];
  const { problem, unsupported } = report;
  if (unsupported) return { result: { ...unsupported, kind: "unsupported" } };
  const result = { kind: "report", report } as const;
  // A failure stands, even if shrinking it was cut short.
  if (input && execution) {
    const [variant, examStyle] = [problem.variant.id, problem.examStyle];
    keepFailure(variant, input);
    return { result, toFollow: { variant, code, input, examStyle, execution } };
  }
  if (tools.signal.aborted) return { result: { kind: "stopped", runs: report.runs } };
  countPass();
  return { result };
}
