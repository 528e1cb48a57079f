/** "Run": the code on the input in the box. */

import { solved } from "../state/solved.ts";
import { TIME_LIMIT_MS } from "./drive.ts";
import { explain, runawayOf, toJudge } from "./faults.ts";
import { launch } from "./launch.ts";

export function run(): void {
  const { source, solution } = solved.value;
  const chosen = { ...source, options: { ...source.options, prefer: solution.variant } };
  launch(async (tools) => {
    const { calls, program, variant, code, examStyle, unlessStopped } = tools;
    const input = await calls.inputFor(chosen, examStyle);
    const execution = await program.run(input, TIME_LIMIT_MS).catch(unlessStopped);
    if (!execution) return { result: { kind: "stopped", runs: 0 } };
    if (execution.end === "unsupported" && !runawayOf(execution))
      return { result: { ...execution, kind: "unsupported" } };
    const toFollow = { variant, code, input, examStyle, execution: toJudge(execution) };
    const judged = await calls.judge(toFollow);
    const faults =
      judged.verdict === "passed"
        ? execution.faults
        : await explain(tools, { input, expected: judged.expected }, execution);
    if (!Array.isArray(faults)) return { result: { ...faults, kind: "unsupported" } };
    const { stdout, stderr } = execution;
    return { result: { kind: "run", judged, stdout, stderr, faults }, toFollow };
  });
}
