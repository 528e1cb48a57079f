import { Files } from "../../../../../crate/languages/javascript/files.cjs";
import { JUDGES_MEMORY, OUTPUT_CAP } from "../caps.ts";
import type { News, Outcome, Task } from "../protocol.ts";
import type { Ending, Fault, Limit } from "../types.ts";
import { sendNews } from "./serve.ts";

/** A worker that is killed gets no last word, so its first writes are sent at once, not in batches. */
const EAGER_WRITES = 200;
const BATCH_SIZE = 16 * 1024;

/** The words of V8 and JavaScriptCore, and of SpiderMonkey. */
const STACK_OVERFLOW = /Maximum call stack size exceeded|too much recursion/;
const OUT_OF_MEMORY =
  /out of memory|allocation failed|allocation size overflow|maximum size exceeded/i;

export const RECORDING_PATH = "dev/recording";
const CUT = '{"cut":null}\n';

export type Sink = (data: string | Uint8Array) => void;

/** Thrown through the program to stop it, once its job has an ending. */
const HALT = Symbol("halt");

/** One run as a program of any language sees it: its input, its output, its files and its end. */
export class Job {
  readonly input: Uint8Array;
  readonly stdout = this.#printer("stdout");
  readonly stderr = this.#printer("stderr");
  readonly #files = new Files();
  readonly #contents: string[] = [];
  readonly #startedAt = performance.now();
  readonly #timeLimitMs: number;
  readonly #faults: Fault[] = [];
  readonly #hasPrinted = { stdout: false, stderr: false };
  #unsent = { stdout: "", stderr: "", recording: "" };
  #prints = 0;
  #written = 0;
  #readFile = false;
  #isFlushing = false;
  #ending: Ending | undefined;

  constructor({ input, timeLimitMs }: Task) {
    this.input = new TextEncoder().encode(input);
    this.#timeLimitMs = timeLimitMs;
  }

  /** In milliseconds, and negative while there is time left. */
  get overtime(): number {
    return performance.now() - this.#startedAt - this.#timeLimitMs;
  }

  get hasEnded(): boolean {
    return this.#ending !== undefined;
  }

  read(path: string): Uint8Array {
    const file = this.#files.toRead(path);
    if (file === "input") this.#readFile = true;
    return typeof file === "number" ? new TextEncoder().encode(this.#contents[file]) : this.input;
  }

  write(path: string, { append }: { append: boolean }): Sink {
    if (path === RECORDING_PATH) return this.record;
    const file = this.#files.toWrite(path);
    if (file === "nowhere") return () => {};
    if (typeof file !== "number") return this[file];
    this.#contents[file] = append ? (this.#contents[file] ?? "") : "";
    return this.#sink((text) => {
      this.#contents[file] += text;
    });
  }

  /** Takes whole events of a recording, in batches. */
  readonly record: Sink = (data) => {
    const events = typeof data === "string" ? data : new TextDecoder().decode(data);
    this.#unsent.recording += events;
    if (events.endsWith(CUT)) this.#end({ end: "timeout" });
    sendNews(this.#takeNews());
  };

  exit(code: number): void {
    if (code === 0) this.#end({ end: "exited" });
    else this.crash(`exit code ${code}`);
  }

  /** Keeps the first fault of each kind, but a write out of bounds says more than a read. */
  note(fault: Fault): void {
    if (this.hasEnded || fault.line === 0) return;
    const kindOf = (some: Fault): string =>
      `${some.kind} ${"access" in some && some.access === "writes"}`;
    if (!this.#faults.some((known) => kindOf(known) === kindOf(fault))) this.#faults.push(fault);
  }

  crash(message: string, fault?: Fault): void {
    if (this.hasEnded) return;
    this.#unsent.stderr += `${this.#hasPrinted.stderr ? "\n" : ""}${message}`;
    this.#end({ end: "crashed" }, fault);
  }

  /** `loop` is the line of the loop that it does not leave, if there is one. */
  timeOut(loop: number | undefined, line: number): void {
    this.#end({ end: "timeout" }, loop ? { kind: "loop", line: loop } : { kind: "busy", line });
  }

  reachLimit(limit: Limit, detail: string, line?: number): void {
    this.#end({ end: "unsupported", limit, detail, line });
  }

  /** Ends at a limit so far out that, on a small input, it is the program that is at fault. */
  runAway(limit: "recursion" | "memory", detail: string, line?: number): void {
    this.#end({ end: "unsupported", limit, detail, line }, { kind: limit, line });
  }

  runOutOfMemory(bytesInUse: number, line?: number): void {
    if (bytesInUse >= JUDGES_MEMORY) this.runAway("memory", "out of memory", line);
    else this.reachLimit("memory", "out of memory", line);
  }

  /** Ends the job if `error` is the browser running out of stack or memory. */
  blameBrowserFor(error: unknown, line?: number): void {
    const message = String(error instanceof Error ? error.message : error);
    if (STACK_OVERFLOW.test(message)) this.runAway("recursion", message, line);
    else if (OUT_OF_MEMORY.test(message)) this.reachLimit("memory", message, line);
  }

  /** Stops the program. It may catch the throw and spin, so the page is told its ending first. */
  halt(): never {
    sendNews(this.#takeNews());
    throw HALT;
  }

  /** Takes what `flush` writes, although the job has ended. */
  hearOut(flush: () => void): void {
    this.#isFlushing = true;
    try {
      flush();
    } catch {
      // The program may have overwritten its library's own data.
    }
  }

  outcome(): Outcome {
    const ending = this.#ending ?? { end: "exited" };
    const lastFile = this.#contents.findLast((text) => text !== "");
    if (lastFile && !this.#hasPrinted.stdout) {
      // Its answer went to output.txt or the like.
      this.#unsent.stdout = lastFile;
      this.#readFile = true;
    }
    return { ...this.#takeNews(), ending, millis: performance.now() - this.#startedAt };
  }

  #end(ending: Ending, fault?: Fault): void {
    if (fault?.line && !this.hasEnded) {
      // What ends the run takes the place of an earlier fault of its line and kind.
      const same = this.#faults.findIndex(
        ({ kind, line }) => kind === fault.kind && line === fault.line,
      );
      this.#faults.splice(same < 0 ? this.#faults.length : same, 1, fault);
    }
    this.#ending ??= ending;
  }

  #printer(stream: "stdout" | "stderr"): Sink {
    return this.#sink((text) => {
      this.#hasPrinted[stream] = true;
      this.#unsent[stream] += text;
      if (++this.#prints <= EAGER_WRITES || this.#unsent[stream].length >= BATCH_SIZE) {
        sendNews(this.#takeNews());
      }
    });
  }

  #sink(accept: (text: string) => void): Sink {
    const decoder = new TextDecoder();
    return (data) => {
      if (this.hasEnded && !this.#isFlushing) throw HALT;
      const text = typeof data === "string" ? data : decoder.decode(data, { stream: true });
      const room = OUTPUT_CAP - this.#written;
      this.#written += text.length;
      if (text) accept(text.slice(0, Math.max(room, 0)));
      if (text.length > room) {
        this.#end({ end: "flooded" });
        this.halt();
      }
    };
  }

  #takeNews(): News {
    const unsent = this.#unsent;
    this.#unsent = { stdout: "", stderr: "", recording: "" };
    return { ...unsent, readFile: this.#readFile, faults: this.#faults, ending: this.#ending };
  }
}
