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
  /** Our stack is full. A judge's is deeper, so the recursion may well be finite. */
  | "recursion"
  | "memory"
  /** C or C++ that GCC takes and clang does not; `detail` is clang's message. */
  | "dialect"
  /** Clang and GCC may evaluate an expression in different orders; `detail` is its variable. */
  | "order"
  /** A module, header or system function that we lack; `detail` names it. */
  | "module";

export type Unsupported = { limit: Limit; detail: string; line?: number };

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

export type Access = "reads" | "writes" | "uses";

/** Something that went wrong in a run, and the user's line, where that is known. */
export type Fault = { line?: number } & (
  | { kind: "index"; access: Access; container: string; index: number; length?: number }
  /** It looks at, or takes, an item of a container that has none. */
  | { kind: "empty"; container: string }
  /** It reads a local that was never given a value. */
  | { kind: "unset"; name?: string }
  /** It changes and uses a variable in an order that the language leaves open. */
  | { kind: "order"; name: string }
  | { kind: "no-return" }
  /** It was in this loop when its time ran out. */
  | { kind: "loop" }
  /** It was on this line when its time ran out, and in no loop that went on all the while. */
  | { kind: "busy" }
  /** It went as deep, or grew as large, as we allow. */
  | { kind: "recursion" | "memory" }
  | { kind: "crash" }
);

export type Execution = Ending & {
  /** The first of each kind, in order. C and C++ go on after one that a judge may forgive. */
  faults: Fault[];
  stdout: string;
  stderr: string;
  millis: number;
  /** It used a file such as input.txt in place of a standard stream, which a judge would reject. */
  readFile: boolean;
};

/** `recording` is as in docs/recordings.md. A run that reaches its cap ends as a time-out. */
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
