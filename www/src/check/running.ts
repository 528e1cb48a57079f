/** "Run": the code on the input in the box. */

import { solved } from "../state/solved.ts";
import { TIME_LIMIT_MS } from "./drive.ts";
import { launch } from "./launch.ts";

export function run(): void {
  const { source, solution } = solved.value;
  const chosen = { ...source, options: { ...source.options, prefer: solution.variant } };
  launch(async ({ calls, program, variant, code, examStyle, unlessStopped }) => {
    const input = await calls.inputFor(chosen, examStyle);
    const execution = await program.run(input, TIME_LIMIT_MS).catch(unlessStopped);
    if (!execution) return { result: { kind: "stopped", runs: 0 } };
    if (execution.end === "unsupported") return { result: { ...execution, kind: "unsupported" } };
    const toFollow = { variant, code, input, examStyle, execution };
    const { stdout, stderr, faults } = execution;
    const judged = await calls.judge(toFollow);
    return { result: { kind: "run", judged, stdout, stderr, faults }, toFollow };
  });
}
