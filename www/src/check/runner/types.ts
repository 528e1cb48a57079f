import type { Fault, Unsupported } from "../../engine/index.ts";

export type { Access, Fault, Limit, Unsupported } from "../../engine/index.ts";

export type Runnable = "python" | "c" | "cpp" | "javascript";

export type Progress =
  /** Counts the bytes that are really transferred. */
  { stage: "download"; loaded: number; total: number } | { stage: "start" } | { stage: "compile" };

/** Points into the user's code; lines and columns count from 1. */
export type Diagnostic = { line: number; column: number; message: string };

/** Why a program cannot be run at all. */
export type Rejection =
  | { kind: "compile-error"; diagnostics: Diagnostic[]; log: string }
  | ({ kind: "unsupported" } & Unsupported);

export type Prepared = { kind: "ready"; program: Program } | Rejection;

export type Ending =
  | { end: "exited" }
  /** `stderr` ends with the message. */
  | { end: "crashed" }
  | { end: "timeout" }
  /** It printed more than the output cap. */
  | { end: "flooded" }
  | ({ end: "unsupported" } & Unsupported);

export type Execution = Ending & {
  /** The first of each kind, in order. C and C++ go on after one that a judge may forgive. */
  faults: Fault[];
  stdout: string;
  stderr: string;
  millis: number;
  /** It used a file such as input.txt in place of a standard stream, which a judge would reject. */
  readFile: boolean;
};

/** `recording` is as in docs/dev/formats.md. A run that reaches its cap ends as a time-out. */
export type Recorded = (Execution & { recording: string }) | { unrecordable: string };

export interface Program {
  /**
   * Runs on one input, from a fresh state, and beside other runs if a core is free. Rejects once
   * disposed or aborted. Locals of C and C++ start as rubbish, or with `clearsLocals` as zeros.
   */
  run(input: string, timeLimitMs: number, clearsLocals?: boolean): Promise<Execution>;
  /** Like `run`, and notes up to `events` of what it does. C and C++ compile again at the first call. */
  record(input: string, timeLimitMs: number, events: number): Promise<Recorded>;
  dispose(): void;
}

export type PrepareOptions = { onProgress(progress: Progress): void; signal: AbortSignal };
