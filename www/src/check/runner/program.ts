import type { Pool } from "./pool.ts";
import type { Host, Report } from "./protocol.ts";
import type { Sandbox } from "./sandbox.ts";
import type {
  Ending,
  Execution,
  Prepared,
  PrepareOptions,
  Program,
  Recorded,
  Refusal,
} from "./types.ts";

/** Names the place in the user's code where a crash with these frames happened. */
type Locate = (frames: number[], signal: AbortSignal) => Promise<string | undefined>;

type Method = "run" | "record";
type Finished = Execution & { recording: string };

export async function loadProgram<Source>(
  pool: Pool<Host<Source>>,
  source: Source,
  options: PrepareOptions,
  locate?: Locate,
): Promise<Prepared> {
  const program = new HostedProgram(pool, source, options.signal, locate);
  const refusal = await program.load(options.onProgress);
  if (refusal) program.dispose();
  return refusal ?? { kind: "ready", program };
}

class HostedProgram<Source> implements Program {
  readonly #pool: Pool<Host<Source>>;
  readonly #source: Source;
  readonly #locate: Locate | undefined;
  readonly #lifetime = new AbortController();
  /** Absent while a call is in flight, so that a busy sandbox never goes back to the pool. */
  #idle: Sandbox<Host<Source>> | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(pool: Pool<Host<Source>>, source: Source, signal: AbortSignal, locate?: Locate) {
    signal.throwIfAborted();
    this.#pool = pool;
    this.#source = source;
    this.#locate = locate;
    const untilDisposed = { signal: this.#lifetime.signal };
    signal.addEventListener("abort", () => this.dispose(signal.reason), untilDisposed);
  }

  async load(onProgress: PrepareOptions["onProgress"]): Promise<Refusal | undefined> {
    const { signal } = this.#lifetime;
    const sandbox = await this.#pool.take({ onProgress, signal });
    const refusal = await sandbox.call("load", this.#source, signal);
    this.#idle = sandbox;
    return refusal;
  }

  async run(input: string, timeLimitMs: number): Promise<Execution> {
    const { recording: _, ...execution } = await this.#takeTurn("run", input, timeLimitMs);
    return execution;
  }

  record(input: string, timeLimitMs: number): Promise<Recorded> {
    return this.#takeTurn("record", input, timeLimitMs);
  }

  #takeTurn(method: Method, input: string, timeLimitMs: number): Promise<Finished> {
    const turn = this.#lastTurn.then(() => this.#execute(method, input, timeLimitMs));
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  dispose(reason?: unknown): void {
    this.#lifetime.abort(reason);
    if (this.#idle) this.#pool.giveBack(this.#idle);
    this.#idle = undefined;
  }

  async #execute(method: Method, input: string, timeLimitMs: number): Promise<Finished> {
    if (!this.#idle?.isOpen) await this.load(() => {});
    const sandbox = this.#idle;
    this.#idle = undefined;
    if (!sandbox) throw this.#lifetime.signal.reason;

    const seen = { stdout: "", stderr: "", recording: "", readFile: false };
    let ending: Ending = { end: "timeout" };
    const absorb = (report: Report): void => {
      seen.stdout += report.stdout;
      seen.stderr += report.stderr;
      seen.recording += report.recording;
      seen.readFile = report.readFile;
      ending = report.ending ?? ending;
    };

    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeLimitMs);
    const signal = AbortSignal.any([this.#lifetime.signal, deadline.signal]);
    try {
      const outcome = await sandbox.call(method, input, signal, absorb);
      absorb(outcome);
      if (outcome.spent) sandbox.close();
      this.#idle = sandbox;
      const place = outcome.frames && (await this.#locate?.(outcome.frames, this.#lifetime.signal));
      if (place) seen.stderr += `\n    at ${place}`;
      return { ...seen, ...ending, millis: outcome.millis };
    } catch (error) {
      if (error !== deadline.signal.reason) throw error;
      return { ...seen, ...ending, millis: timeLimitMs };
    } finally {
      clearTimeout(timer);
    }
  }
}
