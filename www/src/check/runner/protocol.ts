/** What the page and the sandboxed workers say to each other. */

import type { Attempt } from "./clang/flags.ts";
import type { Ending, Fault, Rejection } from "./types.ts";

export type RuntimeName = "pyodide" | "clang";

/** A compressed file of the build; `path` is relative to the page. */
export type RuntimeFile = { name: string; path: string; size: number };

/** Comes with a runtime's files, to unpack them: few browsers decode Brotli for a script. */
export const DECODER = "brotli.wasm";

/** A runtime's files, by name. */
export type RuntimeFiles = Record<string, Blob>;

export type Task = { input: string; timeLimitMs: number; clearsLocals?: boolean };

/** A run to record, which is stopped after so many `events`. */
export type RecordTask = Task & { events: number };

/** News of a run. The output is what came since the news before. */
export type News = {
  stdout: string;
  stderr: string;
  recording: string;
  readFile: boolean;
  faults: Fault[];
  ending?: Ending;
};

export type Outcome = News & {
  ending: Ending;
  millis: number;
  /** The worker could not undo what the program did, and must not be used again. */
  spent?: boolean;
};

export type Unrecordable = { unrecordable: string };

export type Service = { start(files: RuntimeFiles): Promise<void> };

/** A worker that holds one program at a time, and runs it. */
export type Host<Source> = Service & {
  load(source: Source): Promise<Rejection | undefined>;
  run(task: Task): Promise<Outcome>;
  record(task: RecordTask): Promise<Outcome | Unrecordable>;
};

export type Wasm = Uint8Array<ArrayBuffer>;

/** A compiled program, the code as it was compiled, and what the compiler warned of. */
export type Binary = Attempt & { wasm: Wasm; faults: Fault[] };

export type Compiler = Service & {
  compile(language: "c" | "cpp", code: string): Promise<Rejection | Binary>;
  compileRecorded(plain: Attempt, original: string): Promise<Rejection | Binary>;
};
