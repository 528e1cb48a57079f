/** "Run": the code on the input in the box. */

import { solved } from "../state/solved.ts";
import { TIME_LIMIT_MS } from "./drive.ts";
import { evidenceOf, readsUnset } from "./evidence.ts";
import { launch } from "./launch.ts";

export function run(): void {
  const { source, solution } = solved.value;
  const boxInput = solution.input;
  const chosen = { ...source, options: { ...source.options, prefer: solution.variant } };
  launch(async (tools) => {
    const { calls, program, variant, code, examStyle, unlessStopped } = tools;
    const input = await calls.inputFor(chosen, examStyle);
    const execution = await program.run(input, TIME_LIMIT_MS).catch(unlessStopped);
    if (!execution) return { result: { kind: "stopped", runs: 0 } };
    const toFollow = { variant, code, input, examStyle, execution: evidenceOf(execution) };
    let judged = await calls.judge(toFollow);
    if (judged.unsupported) return { result: { ...judged.unsupported, kind: "unsupported" } };
    if (judged.verdict !== "passed" && (await readsUnset(tools, input).catch(unlessStopped))) {
      toFollow.execution.faults?.unshift({ kind: "unset" });
      judged = await calls.judge(toFollow);
    }
    const { stdout, stderr } = execution;
    return { result: { kind: "run", judged, stdout, stderr, boxInput }, toFollow };
  });
}
