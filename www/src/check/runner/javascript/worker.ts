import { inspect } from "node-inspect-extracted";
import type { Host } from "../protocol.ts";
import { Job } from "../worker/job.ts";
import { serve } from "../worker/serve.ts";
import { compile, FILE_NAME, type Main } from "./compile.ts";
import { EventLoop } from "./event-loop.ts";
import { capArrays } from "./memory.ts";
import { createNode, SHARED } from "./node.ts";
import { saveRealm } from "./realm.ts";

/** A worker's own globals, which would get in the way of undeclared variables with these names. */
const CLASHING_GLOBALS = ["location", "name", "origin", "close"];

const USER_LINE = /\bmain\.js:(\d+)/;

let main: Main;
let restoreRealm: () => boolean;

function describe(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}`;
  const line = USER_LINE.exec(error.stack ?? "")?.[1];
  return line ? `${FILE_NAME}:${line}: ${error}` : String(error);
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
    main = compiled;
    return undefined;
  },

  record() {
    throw new Error("no recorder yet");
  },

  async run(task) {
    const job = new Job(task);
    const loop = new EventLoop();
    const { globals, module, require } = createNode(job, loop);
    const fail = (error: unknown): void => {
      job.blameBrowserFor(error);
      job.crash(describe(error));
    };

    Object.assign(globalThis, globals);
    loop.schedule(() => main.call(module.exports, module.exports, require, module, FILE_NAME, "."));
    await loop.run(() => job.hasEnded, fail);
    try {
      if (!job.hasEnded) globals.process.exit();
    } catch (error) {
      fail(error);
    }
    const spent = !restoreRealm();
    return { ...job.outcome(), spent };
  },
});
