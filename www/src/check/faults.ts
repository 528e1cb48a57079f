/** What runs showed about lines of the code, and what that means for the verdict. */

import type { Execution as JudgedExecution } from "../engine/index.ts";
import type { Execution, Fault, Program, Runnable, Unsupported } from "./runner/types.ts";

/**
 * In characters of an input and its answer. No right program goes thousands of calls deep, or
 * queues millions of items, on a problem this small. On a larger one the limit may be ours alone.
 */
const SMALL_PROBLEM = 1000;
const PROBE_MS = 500;

export class FaultLog {
  readonly #runs = new Map<string, Execution>();

  add(input: string, execution: Execution): void {
    if (execution.faults.length > 0) this.#runs.set(input, execution);
  }

  /** What is worth a warning in a program that passed. */
  worst(): Fault[] {
    const all = [...this.#runs.values()].flatMap(({ faults }) => faults);
    const write = all.find((fault) => fault.kind === "index" && fault.access === "writes");
    return write ? [write] : all.slice(0, 1);
  }

  on(input: string): Execution | undefined {
    return this.#runs.get(input);
  }
}

/** It met our limit on the stack or on memory, which on a small input is the program's fault. */
export function runawayOf({ faults }: Execution): Fault | undefined {
  return faults.find(({ kind }) => kind === "recursion" || kind === "memory");
}

/** A runaway is judged as a crash. `explain` has the last word on that. */
export function toJudge(execution: Execution): JudgedExecution {
  return { ...execution, end: execution.end === "unsupported" ? "crashed" : execution.end };
}

type Runs = { program: Program; runner?: Runnable; unlessStopped(error: unknown): undefined };

/** The faults of a run that failed, or the reason why a judge might not fail it. */
export async function explain(
  { program, runner, unlessStopped }: Runs,
  { input, expected }: { input: string; expected: string },
  execution: Execution | undefined,
): Promise<Fault[] | Unsupported> {
  const isSmall = input.length + expected.length <= SMALL_PROBLEM;
  if (execution?.end === "unsupported" && !isSmall) return execution;
  const faults = execution?.faults ?? [];
  const order = faults.find((fault) => fault.kind === "order");
  if (order) return { limit: "order", detail: order.name, line: order.line };
  const hasLocals = runner === "c" || runner === "cpp";
  const isUnset = hasLocals && (await readsUnset(program, input).catch(unlessStopped));
  return isUnset ? [{ kind: "unset" }, ...faults] : faults;
}

/** Whether the program's result changes with what its locals hold before it sets them. */
async function readsUnset(program: Program, input: string): Promise<boolean> {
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
