import type { Pool } from "./pool.ts";
import type { Host, Report } from "./protocol.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Ending, Execution, Prepared, PrepareOptions, Program, Refusal } from "./types.ts";

/** Names the place in the user's code where a crash with these frames happened. */
type Locate = (frames: number[], signal: AbortSignal) => Promise<string | undefined>;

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

  run(input: string, timeLimitMs: number): Promise<Execution> {
    const turn = this.#lastTurn.then(() => this.#execute(input, timeLimitMs));
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  dispose(reason?: unknown): void {
    this.#lifetime.abort(reason);
    if (this.#idle) this.#pool.giveBack(this.#idle);
    this.#idle = undefined;
  }

  async #execute(input: string, timeLimitMs: number): Promise<Execution> {
    if (!this.#idle?.isOpen) await this.load(() => {});
    const sandbox = this.#idle;
    this.#idle = undefined;
    if (!sandbox) throw this.#lifetime.signal.reason;

    const seen = { stdout: "", stderr: "", readFile: false };
    let ending: Ending = { end: "timeout" };
    const absorb = (report: Report): void => {
      seen.stdout += report.stdout;
      seen.stderr += report.stderr;
      seen.readFile = report.readFile;
      ending = report.ending ?? ending;
    };

    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeLimitMs);
    const signal = AbortSignal.any([this.#lifetime.signal, deadline.signal]);
    try {
      const outcome = await sandbox.call("run", input, signal, absorb);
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
