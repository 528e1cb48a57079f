import { createEditor } from "../../../src/check/editor/index.ts";
import type { Execution, Progress, Rejection, Runnable } from "../../../src/check/runner/types.ts";

export type Trial = { progress: Progress[]; rejection?: Rejection; runs: Execution[] };

const loadRunner = () => import("../../../src/check/runner/index.ts");

/** Prepares a program, and runs it on each input. */
async function trial(
  language: Runnable,
  code: string,
  inputs: string[],
  timeLimitMs: number,
): Promise<Trial> {
  const { prepare } = await loadRunner();
  const progress: Progress[] = [];
  const prepared = await prepare(language, code, {
    onProgress: (step) => progress.push(step),
    signal: new AbortController().signal,
  });
  if (prepared.kind !== "ready") return { progress, rejection: prepared, runs: [] };
  const runs: Execution[] = [];
  for (const input of inputs) runs.push(await prepared.program.run(input, timeLimitMs));
  prepared.program.dispose();
  // A flood would take longer to hand to the test than to make.
  return { progress, runs: runs.map((run) => ({ ...run, stdout: run.stdout.slice(0, 10_000) })) };
}

/** Runs a program on each input, recorded and then plainly. */
async function record(language: Runnable, code: string, inputs: string[], events: number) {
  const { prepare } = await loadRunner();
  const options = { onProgress() {}, signal: new AbortController().signal };
  const prepared = await prepare(language, code, options);
  if (prepared.kind !== "ready") throw new Error(JSON.stringify(prepared));
  const runs = [];
  for (const input of inputs) {
    const recorded = await prepared.program.record(input, 20_000, events);
    const isEndless = "end" in recorded && recorded.end === "timeout";
    const plain = isEndless ? undefined : await prepared.program.run(input, 20_000);
    runs.push({ plain, recorded });
  }
  prepared.program.dispose();
  return runs;
}

const api = { createEditor, loadRunner, record, trial };
globalThis.harness = api;

declare global {
  var harness: typeof api;
}
