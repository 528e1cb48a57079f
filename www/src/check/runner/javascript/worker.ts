import { inspect } from "node-inspect-extracted";
import type { Host, Outcome } from "../protocol.ts";
import type { Refusal } from "../types.ts";
import { Job } from "../worker/job.ts";
import { reasonOf } from "../worker/refusal.ts";
import { serve } from "../worker/serve.ts";
import { compile, FILE_NAME, type Main } from "./compile.ts";
import { EventLoop } from "./event-loop.ts";
import { capArrays } from "./memory.ts";
import { createNode, SHARED } from "./node.ts";
import { saveRealm } from "./realm.ts";
import { instrument } from "./recorder/instrument.ts";
import { HOOKS, Recorder } from "./recorder/recorder.ts";

/** A worker's own globals, which would get in the way of undeclared variables with these names. */
const CLASHING_GLOBALS = ["location", "name", "origin", "close"];

const USER_LINE = /\bmain\.js:(\d+)/;

let program: { code: string; main: Main; recorded?: Main | Refusal };
let restoreRealm: () => boolean;

function describe(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}`;
  const line = USER_LINE.exec(error.stack ?? "")?.[1];
  return line ? `${FILE_NAME}:${line}: ${error}` : String(error);
}

async function execute(main: Main, job: Job, recorder?: Recorder): Promise<Outcome> {
  const loop = new EventLoop();
  const { globals, module, require } = createNode(job, loop);
  const fail = (error: unknown): void => {
    job.blameBrowserFor(error);
    job.crash(describe(error));
  };

  Object.assign(globalThis, globals, recorder && { [HOOKS]: recorder });
  loop.schedule(() => main.call(module.exports, module.exports, require, module, FILE_NAME, "."));
  await loop.run(() => job.hasEnded, fail);
  try {
    if (!job.hasEnded) globals.process.exit();
  } catch (error) {
    fail(error);
  }
  const spent = !restoreRealm();
  recorder?.finish();
  return { ...job.outcome(), spent };
}

serve<Host<string>>({
  start() {
    for (const name of CLASHING_GLOBALS) {
      Object.defineProperty(globalThis, name, { value: undefined, writable: true });
    }
    capArrays();
    restoreRealm = saveRealm(SHARED);
  },

  load(code) {
    const compiled = compile(code);
    if (typeof compiled !== "function") return compiled;
    program = { code, main: compiled };
    return undefined;
  },

  run: (task) => execute(program.main, new Job(task)),

  record(task) {
    program.recorded ??= compile(program.code, instrument);
    if (typeof program.recorded !== "function") return { unrecordable: reasonOf(program.recorded) };
    const job = new Job(task);
    return execute(program.recorded, job, new Recorder(job.record));
  },
});
