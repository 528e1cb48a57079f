/** What the page and the sandboxed workers say to each other. */

import type { Ending, Refusal } from "./types.ts";

export type RuntimeName = "pyodide" | "clang";

/** A gzipped file of the build; `path` is relative to the page. */
export type RuntimeFile = { name: string; path: string; size: number };

/** A runtime's gzipped files, by name. */
export type RuntimeFiles = Record<string, Blob>;

/** News of a run. The output is what came since the last report. */
export type Report = {
  stdout: string;
  stderr: string;
  recording: string;
  readFile: boolean;
  ending?: Ending;
};

export type Outcome = Report & {
  ending: Ending;
  millis: number;
  /** The worker could not undo what the program did, and must not be used again. */
  spent?: boolean;
  /** The call stack of a compiled program that crashed, as offsets into its module. */
  frames?: number[];
};

export type Service = { start(files: RuntimeFiles): void };

/** A worker that holds one program at a time, and runs it. */
export type Host<Source> = Service & {
  load(source: Source): Refusal | undefined;
  run(input: string): Outcome;
  record(input: string): Outcome;
};

export type Wasm = Uint8Array<ArrayBuffer>;

export type Trap = { wasm: Wasm; frames: number[] };

export type Compiler = Service & {
  compile(job: { language: "c" | "cpp"; code: string }): Refusal | Wasm;
  locate(trap: Trap): string | undefined;
};

export type Request = { method: string; argument: unknown };

export type Reply = { report: Report } | { result: unknown } | { failure: string };
