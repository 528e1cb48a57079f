import type { PyodideConfig } from "pyodide";
import host from "../../../../../crate/languages/python/page_host.py?raw";
import recorder from "../../../../../crate/languages/python/recorder/__init__.py?raw";
import events from "../../../../../crate/languages/python/recorder/events.py?raw";
import mirrors from "../../../../../crate/languages/python/recorder/mirrors.py?raw";
import rewriter from "../../../../../crate/languages/python/recorder/rewriter.py?raw";
import running from "../../../../../crate/languages/python/running.py?raw";
import watchdog from "../../../../../crate/languages/python/watchdog.py?raw";
import { JUDGES_MEMORY } from "../caps.ts";
import type { Host, Outcome, Task } from "../protocol.ts";
import type { Diagnostic, Unsupported } from "../types.ts";
import { Job } from "../worker/job.ts";
import { syntaxError } from "../worker/rejection.ts";
import { importRuntime, RUNTIME_URL, serveThroughFetch } from "../worker/runtime-files.ts";
import { serve } from "../worker/serve.ts";
import { Alarm } from "./alarm.ts";
import type { Emscripten } from "./emscripten.ts";
import { Files, RECORDING_DESCRIPTOR, REPLY_DESCRIPTOR } from "./files.ts";
import { capMemory, snapshot } from "./memory.ts";

type HostEnding =
  | { stuck: { loop: number | null; at: number } }
  | ({ line?: number | null } & ({ status: number; message: string } | Omit<Unsupported, "line">));

const MODULES = {
  "recorder.events": events,
  "recorder.mirrors": mirrors,
  "recorder.rewriter": rewriter,
  recorder,
  running,
  watchdog,
};

const alarm = new Alarm();

let python: Emscripten;
let files: Files;
let rewindToStart: () => void;
let rewindToLoaded: () => void;

/** Goes through the C API, since Pyodide's own gives up for good after a stack overflow. */
function callHost<Reply>(call: string, onReply: (reply: Reply) => void, job?: Job): void {
  files.connect(job, (bytes) => onReply(JSON.parse(new TextDecoder().decode(bytes as Uint8Array))));
  if (python._PyRun_SimpleString(python.stringToNewUTF8(call)) !== 0) {
    throw new Error("SystemError: the interpreter failed");
  }
}

function execute(call: string, task: Task): Outcome {
  rewindToLoaded();
  const job = new Job(task);
  alarm.set(job);
  try {
    callHost<HostEnding>(call, (ending) => end(job, ending), job);
  } catch (error) {
    job.blameBrowserFor(error);
    job.crash(String(error));
  }
  alarm.set(undefined);
  // Memory cannot be handed back, but a worker can.
  return { ...job.outcome(), spent: python.HEAPU8.length >= JUDGES_MEMORY };
}

function end(job: Job, ending: HostEnding): void {
  if ("stuck" in ending) {
    job.timeOut(ending.stuck.loop ?? undefined, ending.stuck.at);
    job.halt();
  }
  const line = ending.line ?? undefined;
  if ("status" in ending) {
    if (ending.message) job.crash(ending.message, { kind: "crash", line });
    else job.exit(ending.status);
  } else if (ending.limit === "memory") job.runOutOfMemory(python._sbrk(0), line);
  else job.reachLimit(ending.limit, ending.detail, line);
}

serve<Host<string>>({
  async start(runtimeFiles) {
    await serveThroughFetch(runtimeFiles);
    const { loadPyodide } = await importRuntime<typeof import("pyodide")>("pyodide.mjs");
    const glue = await importRuntime<{ default: PyodideConfig["createPyodideModule"] }>(
      "pyodide.asm.mjs",
    );
    const pyodide = await loadPyodide({
      indexURL: RUNTIME_URL,
      createPyodideModule: glue.default,
      // Sets then iterate in the same order on every visit, so that a failure can be repeated.
      env: { PYTHONHASHSEED: "0" },
    });
    python = (pyodide as unknown as { _module: Emscripten })._module;
    capMemory(python);
    files = new Files(python.FS);
    pyodide.setInterruptBuffer(alarm as unknown as Uint8Array);
    callHost(`${host}\nstart(${REPLY_DESCRIPTOR}, ${JSON.stringify(MODULES)})`, () => {});
    rewindToStart = snapshot(python);
  },

  async load(code) {
    rewindToStart();
    let error: Diagnostic | undefined;
    // A JSON string is a Python string too.
    callHost<Diagnostic>(`load(${JSON.stringify(code)})`, (reply) => {
      error = reply;
    });
    rewindToLoaded = snapshot(python);
    return error && syntaxError("main.py", error);
  },

  run: async (task) => execute("execute()", task),
  record: async (task) => execute(`record(${RECORDING_DESCRIPTOR}, ${task.events})`, task),
});
