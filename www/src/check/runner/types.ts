export type Runnable = "python" | "c" | "cpp" | "javascript";

export type Progress =
  /** Counts the bytes that are really transferred. */
  { stage: "download"; loaded: number; total: number } | { stage: "start" } | { stage: "compile" };

/** Points into the user's code; lines and columns count from 1. */
export type Diagnostic = { line: number; column: number; message: string };

/** A limit of our runtimes, which a judge may not share: never to be shown as the user's bug. */
export type Limit =
  /** C++ `try`, `catch` and `throw`. */
  | "exceptions"
  /** The browser's call stack is full. A judge's is deeper, so the recursion may well be finite. */
  | "recursion"
  | "memory"
  /** A module, header or system function that we lack; `detail` names it. */
  | "module";

export type Unsupported = { limit: Limit; detail: string };

/** Why a program cannot be run at all. */
export type Refusal =
  | { kind: "compile-error"; diagnostics: Diagnostic[]; log: string }
  | ({ kind: "unsupported" } & Unsupported);

export type Prepared = { kind: "ready"; program: Program } | Refusal;

export type Ending =
  | { end: "exited" }
  /** `stderr` ends with the message, and the user's line where that is known. */
  | { end: "crashed" }
  | { end: "timeout" }
  /** It printed more than the output cap. */
  | { end: "flooded" }
  | ({ end: "unsupported" } & Unsupported);

export type Execution = Ending & {
  stdout: string;
  stderr: string;
  millis: number;
  /** It used a file such as input.txt in place of a standard stream, which a judge would reject. */
  readFile: boolean;
};

/** `recording` is as in docs/recordings.md. A run that reaches its cap ends as a time-out. */
export type Recorded = (Execution & { recording: string }) | { unrecordable: string };

export interface Program {
  /** Runs on one input, from a fresh state. Calls take turns. Rejects once disposed or aborted. */
  run(input: string, timeLimitMs: number): Promise<Execution>;
  /** Like `run`, and notes what the program does. C and C++ compile again at the first call. */
  record(input: string, timeLimitMs: number): Promise<Recorded>;
  dispose(): void;
}

export type PrepareOptions = { onProgress(progress: Progress): void; signal: AbortSignal };
