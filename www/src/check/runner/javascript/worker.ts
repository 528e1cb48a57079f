import { inspect } from "node-inspect-extracted";
import type { Host, Outcome } from "../protocol.ts";
import type { Rejection } from "../types.ts";
import { createClock } from "../worker/clock.ts";
import { Job } from "../worker/job.ts";
import { reasonOf } from "../worker/rejection.ts";
import { serve } from "../worker/serve.ts";
import { compile, FILE_NAME, type Main } from "./compile.ts";
import { EventLoop } from "./event-loop.ts";
import { capArrays, EndlessArray } from "./memory.ts";
import { createNode, SHARED } from "./node.ts";
import { saveRealm } from "./realm.ts";
import { instrument } from "./recorder/instrument.ts";
import { HOOKS, Recorder } from "./recorder/recorder.ts";
import { addTicks, TICK } from "./ticks.ts";

/** A worker's own globals, which would get in the way of undeclared variables with these names. */
const CLASHING_GLOBALS = ["location", "name", "origin", "close"];

const USER_LINE = /\bmain\.js:(\d+)/g;

let program: { code: string; main: Main; recorded?: Main | Rejection };
let restoreRealm: () => boolean;

/** The user's lines on the stack, innermost first. WebKit tells only the first, and not there. */
function linesOf(error: Error & { line?: number; sourceURL?: string }): number[] {
  const lines = Array.from(error.stack?.matchAll(USER_LINE) ?? [], ([, line]) => Number(line));
  const isInUsersCode = error.line && !error.sourceURL?.startsWith("blob:");
  return lines.length === 0 && isInUsersCode ? [Number(error.line)] : lines;
}

function fail(job: Job, error: unknown): void {
  if (!(error instanceof Error)) {
    job.blameBrowserFor(error);
    job.crash(`Uncaught ${inspect(error)}`);
    return;
  }
  const lines = linesOf(error);
  const [line] = lines;
  if (error instanceof EndlessArray) job.runAway("memory", error.message, line);
  // A recursive call is the line that is on the stack more than once.
  job.blameBrowserFor(error, lines.find((one, at) => lines.lastIndexOf(one) > at) ?? line);
  job.crash(line ? `${FILE_NAME}:${line}: ${error}` : String(error), { kind: "crash", line });
}

function clockOf(job: Job): (loop: number, line: number) => number {
  const lines = new Map<number, number>();
  const tick = createClock(job, {
    ofLoop: (loop) => lines.get(loop) ?? 0,
    current: () => lines.get(0) ?? 0,
  });
  return (loop, line) => {
    lines.set(0, line).set(loop, line);
    return tick(loop);
  };
}

async function execute(main: Main, job: Job, recorder?: Recorder): Promise<Outcome> {
  const loop = new EventLoop();
  const { globals, module, require } = createNode(job, loop);

  Object.assign(globalThis, globals, { [TICK]: clockOf(job) }, recorder && { [HOOKS]: recorder });
  loop.schedule(() => main.call(module.exports, module.exports, require, module, FILE_NAME, "."));
  await loop.run(
    () => job.hasEnded,
    (error) => fail(job, error),
  );
  try {
    if (!job.hasEnded) globals.process.exit();
  } catch (error) {
    fail(job, error);
  }
  const spent = !restoreRealm();
  recorder?.finish();
  return { ...job.outcome(), spent };
}

serve<Host<string>>({
  async start() {
    for (const name of CLASHING_GLOBALS) {
      Object.defineProperty(globalThis, name, { value: undefined, writable: true });
    }
    capArrays();
    restoreRealm = saveRealm(SHARED);
  },

  async load(code) {
    const compiled = compile(code, addTicks);
    if (typeof compiled !== "function") return compiled;
    program = { code, main: compiled };
    return undefined;
  },

  run: (task) => execute(program.main, new Job(task)),

  async record(task) {
    program.recorded ??= compile(program.code, instrument);
    if (typeof program.recorded !== "function") return { unrecordable: reasonOf(program.recorded) };
    const job = new Job(task);
    return execute(program.recorded, job, new Recorder(job.record, task.events));
  },
});
