import { WASI } from "@bjorn3/browser_wasi_shim";
import { STACK_SIZE } from "../caps.ts";
import { type IMPORTS, type STATE, unpackPlace } from "../clang/hooks.ts";
import type { Binary, Host, Outcome, Task } from "../protocol.ts";
import type { Fault } from "../types.ts";
import { createClock, FUEL } from "../worker/clock.ts";
import { Job, RECORDING_PATH } from "../worker/job.ts";
import { serve } from "../worker/serve.ts";
import { boundsImports } from "./bounds.ts";
import { descriptorsFor } from "./descriptors.ts";
import { Source } from "./source.ts";

type Exports = Record<(typeof STATE)[number] | "__stack_pointer", WebAssembly.Global> & {
  memory: WebAssembly.Memory;
  _start(): void;
  fflush(stream: number): number;
};

/** As an int it is far below zero, and as a bool it is true. */
const PATTERN = 0xab;

/** The stack holds a thousand frames of this size. */
const LARGE_FRAME = STACK_SIZE / 1000;

/** Our compiler flag, which libc++ names where it would have thrown, and the user never chose. */
const OUR_FLAG = " in -fno-exceptions mode";

let program: WebAssembly.Module;
let source: Source;
let warnings: Fault[];

function execute(task: Task, environment: string[] = []): Outcome {
  const job = new Job(task);
  const decoder = new TextDecoder();
  const descriptors = descriptorsFor(job, (bytes) =>
    job.stderr(decoder.decode(bytes, { stream: true }).replace(OUR_FLAG, "")),
  );
  const system = new WASI(["main"], environment, descriptors, {
    debug: false,
  });
  const line = (): number => unpackPlace(exports.__place.value).line;
  let view: DataView | undefined;
  const env: Record<(typeof IMPORTS)[number], WebAssembly.ImportValue> = {
    ...boundsImports(job, source, {
      memory() {
        // Growing the memory leaves the old view with nothing behind it.
        if (view?.buffer !== exports.memory.buffer) view = new DataView(exports.memory.buffer);
        return view;
      },
      place: () => exports.__place.value,
    }),
    __tick: createClock(job, {
      ofLoop: (loop) => source.headOfLoop(unpackPlace(loop).line),
      current: line,
    }),
    __no_memory() {
      job.runOutOfMemory(exports.memory.buffer.byteLength, line());
      job.halt();
    },
    __ubsan_handle_missing_return() {
      job.crash("missing return", { kind: "no-return", line: line() });
      job.halt();
    },
  };
  const imports = { env, wasi_snapshot_preview1: system.wasiImport };
  const exports = new WebAssembly.Instance(program, imports).exports as Exports;
  exports.__fuel.value = FUEL;
  exports.__fill.value = task.clearsLocals ? 0 : PATTERN;
  for (const warning of warnings) job.note(warning);

  try {
    job.exit(system.start({ exports }) & 0xff);
  } catch (error) {
    const recursiveLine = unpackPlace(exports.__recursion.value).line || line();
    const overflowed = exports.__stack_pointer.value >>> 0 > STACK_SIZE;
    exports.__stack_pointer.value = STACK_SIZE;
    job.hearOut(() => exports.fflush(0));
    // A few calls with huge arrays fill our stack too, where a judge's may hold them.
    if (overflowed && exports.__frame.value > LARGE_FRAME)
      job.reachLimit("recursion", String(error), line());
    else if (overflowed) job.runAway("recursion", String(error), recursiveLine);
    job.blameBrowserFor(error, recursiveLine);
    job.crash(describeTrap(error), { kind: "crash", line: line() });
  }
  return job.outcome();
}

/** The browser's "unreachable" says nothing to someone who wrote C, and WebKit quotes our code. */
function describeTrap(error: unknown): string {
  return String(error)
    .replace(/ \(evaluating .*/, "")
    .replace(/unreachable.*/i, "aborted (null pointer, failed assertion or uncaught exception)");
}

serve<Host<Binary>>({
  async start() {},

  async load(binary) {
    program = await WebAssembly.compile(binary.wasm);
    source = new Source(binary.code);
    warnings = binary.faults;
    return undefined;
  },

  run: async (task) => execute(task),
  // The recorder is part of the binary.
  record: async (task) => execute(task, [`RECORDING=/${RECORDING_PATH}`, `EVENTS=${task.events}`]),
});
