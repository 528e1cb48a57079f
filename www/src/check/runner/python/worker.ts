import type { PyodideConfig } from "pyodide";
import type { Host, Outcome, Task } from "../protocol.ts";
import type { Diagnostic, Unsupported } from "../types.ts";
import { Job } from "../worker/job.ts";
import { syntaxError } from "../worker/refusal.ts";
import { importRuntime, RUNTIME_URL, serveThroughFetch } from "../worker/runtime-files.ts";
import { serve } from "../worker/serve.ts";
import type { Emscripten } from "./emscripten.ts";
import { Files, RECORDING_DESCRIPTOR, REPLY_DESCRIPTOR } from "./files.ts";
import harness from "./harness.py?raw";
import { capMemory, snapshot } from "./memory.ts";
import recorder from "./recorder.py?raw";

type HarnessEnding = { code: number } | { crash: string } | Unsupported;

let python: Emscripten;
let files: Files;
let rewindToStart: () => void;
let rewindToLoaded: () => void;

/** Goes through the C API, since Pyodide's own gives up for good after a stack overflow. */
function callHarness<Reply>(call: string, job?: Job): Reply | undefined {
  let reply = "";
  files.connect(job, (bytes) => {
    reply += new TextDecoder().decode(bytes as Uint8Array);
  });
  if (python._PyRun_SimpleString(python.stringToNewUTF8(call)) !== 0) {
    throw new Error("SystemError: the interpreter failed");
  }
  return reply ? JSON.parse(reply) : undefined;
}

function execute(call: string, task: Task): Outcome {
  rewindToLoaded();
  const job = new Job(task);
  try {
    const ending = callHarness<HarnessEnding>(call, job) ?? { code: 0 };
    if ("code" in ending) job.exit(ending.code);
    else if ("crash" in ending) job.crash(ending.crash);
    else job.reachLimit(ending.limit, ending.detail);
  } catch (error) {
    job.blameBrowserFor(error);
    job.crash(String(error));
  }
  return job.outcome();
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
    callHarness(`${harness}\nstart(${REPLY_DESCRIPTOR}, ${JSON.stringify(recorder)})`);
    rewindToStart = snapshot(python);
  },

  load(code) {
    rewindToStart();
    // A JSON string is a Python string too.
    const fault = callHarness<Diagnostic>(`load(${JSON.stringify(code)})`);
    rewindToLoaded = snapshot(python);
    return fault && syntaxError("main.py", fault);
  },

  run: (task) => execute("run()", task),
  record: (task) => execute(`record(${RECORDING_DESCRIPTOR})`, task),
});
