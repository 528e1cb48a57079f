import { WASI } from "@bjorn3/browser_wasi_shim";
import { MEMORY_CAP, STACK_SIZE } from "../caps.ts";
import type { Host, Wasm } from "../protocol.ts";
import { Job } from "../worker/job.ts";
import { serve } from "../worker/serve.ts";
import { descriptorsFor } from "./descriptors.ts";

type Exports = {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start(): void;
  fflush(stream: number): number;
};

/** What libc++ says before it aborts, where it would have thrown. */
const FAILED_NEW = /bad_alloc was thrown/;
/** Our compiler flag, which libc++ names there and the user never chose. */
const OUR_FLAG = " in -fno-exceptions mode";

const WASM_FRAME = /wasm-function\[\d+\]:(0x[\da-f]+)/g;

/** `system("pause")` fails, and the program goes on, as on a judge. */
const env = { system: (): number => -1 };

let program: WebAssembly.Module;

function execute(job: Job): void {
  let lastStderr: string[] = [];
  const decoder = new TextDecoder();
  const descriptors = descriptorsFor(job, (bytes) => {
    const text = decoder.decode(bytes, { stream: true }).replace(OUR_FLAG, "");
    lastStderr = [...lastStderr.slice(-3), text];
    job.stderr(text);
  });
  const system = new WASI(["main"], [], descriptors, { debug: false });
  const imports = { env, wasi_snapshot_preview1: system.wasiImport };
  const exports = new WebAssembly.Instance(program, imports).exports as Exports;
  try {
    job.exit(system.start({ exports }) & 0xff);
  } catch (error) {
    const overflowedStack = exports.__stack_pointer.value >>> 0 > STACK_SIZE;
    const failedNew = lastStderr.some((text) => FAILED_NEW.test(text));
    const filledMemory = exports.memory.buffer.byteLength > MEMORY_CAP * 0.99;
    flushAfterTrap(exports);
    if (overflowedStack) job.reachLimit("recursion", String(error));
    else if (failedNew || filledMemory) job.reachLimit("memory", String(error));
    throw error;
  }
}

function flushAfterTrap(exports: Exports): void {
  try {
    exports.__stack_pointer.value = STACK_SIZE;
    exports.fflush(0);
  } catch {
    // The program may have overwritten libc's own data.
  }
}

/** The browser's "unreachable" says nothing to someone who wrote C. */
function describeTrap(error: unknown): string {
  return String(error).replace(
    /unreachable.*/,
    "aborted (bad array index, null pointer, failed assertion, uncaught exception or missing return)",
  );
}

function framesOf(error: unknown): number[] {
  const stack = (error instanceof Error && error.stack) || "";
  return Array.from(stack.matchAll(WASM_FRAME), ([, offset]) => Number(offset));
}

serve<Host<Wasm>>({
  start() {},

  async load(wasm) {
    program = await WebAssembly.compile(wasm);
    return undefined;
  },

  record() {
    throw new Error("no recorder yet");
  },

  run(input) {
    const job = new Job(input);
    try {
      execute(job);
    } catch (error) {
      job.blameBrowserFor(error);
      if (!job.hasEnded) {
        job.crash(describeTrap(error));
        return { ...job.outcome(), frames: framesOf(error) };
      }
    }
    return job.outcome();
  },
});
