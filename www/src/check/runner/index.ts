/** Runs a user's program in the browser, in a sandbox. */

import clangUrl from "./clang/worker.ts?worker&url";
import javascriptUrl from "./javascript/worker.ts?worker&url";
import { Pool } from "./pool.ts";
import { loadProgram } from "./program.ts";
import type { Binary, Compiler, Host } from "./protocol.ts";
import pythonUrl from "./python/worker.ts?worker&url";
import type { Prepared, PrepareOptions, Runnable } from "./types.ts";
import wasiUrl from "./wasi/worker.ts?worker&url";

export { MOST_WORKERS } from "./pool.ts";
export type {
  Diagnostic,
  Execution,
  Limit,
  Prepared,
  Program,
  Progress,
  Recorded,
  Runnable,
} from "./types.ts";

const python = new Pool<Host<string>>(pythonUrl, "pyodide");
const javascript = new Pool<Host<string>>(javascriptUrl);
const clang = new Pool<Compiler>(clangUrl, "clang");
const wasi = new Pool<Host<Binary>>(wasiUrl);

/**
 * Gets `code` ready to run, downloading its runtime on first use. Rejects if that fails, and may
 * then be tried again. The signal covers the program's whole life: aborting it ends a run at once.
 * Dispose of a program before preparing the next, which then takes over its started runtime.
 */
export async function prepare(
  language: Runnable,
  code: string,
  options: PrepareOptions,
): Promise<Prepared> {
  // Line 1 of a file from Windows may begin with a byte order mark.
  const source = code.replace(/^\uFEFF/, "");
  switch (language) {
    case "python":
      return loadProgram(python, source, options);
    case "javascript":
      // JavaScript that exhausts the heap takes down the process that all sandboxes share.
      for (const pool of [python, clang, wasi]) pool.empty();
      return loadProgram(javascript, source, options);
    default:
      return prepareCompiled(language, source, options);
  }
}

async function prepareCompiled(
  language: "c" | "cpp",
  code: string,
  options: PrepareOptions,
): Promise<Prepared> {
  const binary = await clang.call((compiler) => {
    options.onProgress({ stage: "compile" });
    return compiler.compile(language, code);
  }, options);
  if ("kind" in binary) return binary;
  return loadProgram(wasi, binary, options, async (signal) => {
    const quietly = { onProgress() {}, signal };
    const recorded = await clang.call(
      (compiler) => compiler.compileRecorded(binary, code),
      quietly,
    );
    return "kind" in recorded ? recorded : loadProgram(wasi, recorded, quietly);
  });
}
