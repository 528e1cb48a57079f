/** Runs the tools: from source to assembly, and from assembly to a module. */

import type { Tree } from "@yowasp/clang";
import type { Wasm } from "../protocol.ts";
import { importRuntime, readRuntimeFile } from "../worker/runtime-files.ts";
import { instrument } from "./assembly.ts";
import {
  type Attempt,
  compileFlags,
  HEADERS,
  LEAN_HEADERS,
  LINK_FLAGS,
  PRECOMPILED_HEADER,
  RECORDER,
} from "./flags.ts";
import { EXPORTS, IMPORTS } from "./hooks.ts";

/** A tool's `log` may hold warnings. There is no `output` if it holds an error. */
export type Made<Output> = { output?: Output; log: string };

let clang: typeof import("@yowasp/clang");
let include: Tree;
let precompiledHeader: Uint8Array;

export async function startToolchain(): Promise<void> {
  clang = await importRuntime("bundle.js");
  include = JSON.parse(new TextDecoder().decode(await readRuntimeFile(HEADERS)));
  precompiledHeader = await readRuntimeFile(PRECOMPILED_HEADER);
  // Without arguments, it only loads itself.
  await clang.runLLVM(undefined, {}, { fetchProgress: () => {} });
}

export async function toAssembly(attempt: Attempt): Promise<Made<string>> {
  const { code, dialect, isQuick, headers, isRecorded } = attempt;
  const [command, fileName] =
    dialect === "c11" ? (["clang", "main.c"] as const) : (["clang++", "main.cpp"] as const);
  const files: Tree = { [fileName]: code, include, [PRECOMPILED_HEADER]: precompiledHeader };
  const args = [
    ...["-S", fileName, "-o", "-", ...compileFlags(dialect)],
    ...(isQuick ? [LEAN_HEADERS, "-include-pch", PRECOMPILED_HEADER] : []),
    ...["judge.h", ...headers].flatMap((header) => ["-include", header]),
    ...(isRecorded ? ["-include", "recorder/hooks.h"] : []),
  ];
  const { output, log } = await run(clang.commands[command], args, files);
  return { output: output && new TextDecoder().decode(output), log };
}

/** Calls the assembler and the linker directly, since each use of clang's driver costs a start. */
export async function toModule(assembly: string, { isRecorded }: Attempt): Promise<Made<Wasm>> {
  const assemble = ["clang", "-cc1as", "-triple", "wasm32-unknown-wasip1", "-filetype", "obj"];
  assemble.push("-target-cpu", "generic", "-mno-type-check", "main.s", "-o", "-");
  const object = await run(clang.runLLVM, assemble, { "main.s": instrument(assembly) });
  if (!object.output) return object;

  const link = ["main.o", ...LINK_FLAGS, "--allow-undefined-file=imports", "-o", "main.wasm"];
  link.push(...EXPORTS.map((name) => `--export=${name}`));
  const files: Tree = { "main.o": object.output, imports: IMPORTS.join("\n") };
  if (isRecorded) {
    files[RECORDER] = await readRuntimeFile(RECORDER);
    link.unshift(RECORDER);
  }
  return run(clang.commands["wasm-ld"], link, files, "main.wasm");
}

/**
 * With no `outputName`, takes standard output. The tools copy a whole file at each write to it, and
 * an object holds every zero of `queue[1000000]`.
 */
async function run(
  tool: typeof clang.runLLVM,
  args: string[],
  files: Tree,
  outputName?: string,
): Promise<Made<Wasm>> {
  const decoder = new TextDecoder();
  let log = "";
  const stderr = (bytes: Uint8Array | null): void => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  const chunks: BlobPart[] = [];
  const stdout = (bytes: Uint8Array | null): void => {
    if (bytes) chunks.push(bytes.slice());
  };
  try {
    const made = await tool(args, files, { stdout, stderr, decodeASCII: false });
    if (outputName) return { output: made?.[outputName] as Wasm, log };
    return { output: new Uint8Array(await new Blob(chunks).arrayBuffer()), log };
  } catch (error) {
    if (!log) throw error;
    return { log };
  }
}
