/** What a run gives the module to judge by. */

import type { Execution as Evidence } from "../engine/index.ts";
import type { Execution, Program, Runnable } from "./runner/types.ts";

const PROBE_MS = 500;

export function evidenceOf(run: Execution): Evidence {
  if (run.end !== "unsupported") return run;
  const { limit, detail, line } = run;
  return { ...run, end: "crashed", unsupported: { limit, detail, line } };
}

/** Whether the program's result changes with what its locals hold before it sets them. */
export async function readsUnset(
  { program, runner }: { program: Program; runner?: Runnable },
  input: string,
): Promise<boolean> {
  if (runner !== "c" && runner !== "cpp") return false;
  const resultOf = async (clearsLocals: boolean): Promise<string> => {
    const { end, stdout } = await program.run(input, PROBE_MS, clearsLocals);
    return end === "timeout" ? end : `${end} ${stdout}`;
  };
  const cleared = await resultOf(true);
  // The second run is the control, for a program that prints the time.
  return (
    cleared !== "timeout" &&
    cleared === (await resultOf(true)) &&
    cleared !== (await resultOf(false))
  );
}
