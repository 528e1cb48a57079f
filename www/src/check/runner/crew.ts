import { MOST_WORKERS, type Pool } from "./pool.ts";
import type { Host } from "./protocol.ts";
import type { Sandbox } from "./sandbox.ts";
import type { PrepareOptions, Rejection } from "./types.ts";

type Worker<Source> = Sandbox<Host<Source>>;
type Waiter<Source> = { resolve(worker: Worker<Source>): void; reject(error: unknown): void };

/** The workers that hold one program. It grows while runs wait, up to one for each core. */
export class Crew<Source> {
  readonly #pool: Pool<Host<Source>>;
  readonly #source: Source;
  readonly #lifetime = new AbortController();
  readonly #idle: Worker<Source>[] = [];
  readonly #waiting: Waiter<Source>[] = [];
  /** Counts those that are busy or starting too. */
  #size = 1;
  #most = MOST_WORKERS;

  constructor(pool: Pool<Host<Source>>, source: Source, signal: AbortSignal) {
    signal.throwIfAborted();
    this.#pool = pool;
    this.#source = source;
    const untilDismissed = { signal: this.#lifetime.signal };
    signal.addEventListener("abort", () => this.dismiss(signal.reason), untilDismissed);
  }

  get lifetime(): AbortSignal {
    return this.#lifetime.signal;
  }

  /** Loads the program into its first worker. */
  async start(onProgress: PrepareOptions["onProgress"]): Promise<Rejection | undefined> {
    const { signal } = this.#lifetime;
    const worker = await this.#pool.take({ onProgress, signal });
    const rejection = await worker.call((host) => host.load(this.#source), signal);
    this.#release(worker);
    return rejection;
  }

  /** Lends the next free worker, first come first served. */
  async employ<T>(use: (worker: Worker<Source>, lifetime: AbortSignal) => Promise<T>): Promise<T> {
    const { signal } = this.#lifetime;
    signal.throwIfAborted();
    const worker =
      this.#idle.pop() ??
      (await new Promise<Worker<Source>>((resolve, reject) => {
        this.#waiting.push({ resolve, reject });
        this.#grow();
      }));
    try {
      return await use(worker, signal);
    } finally {
      this.#release(worker);
    }
  }

  dismiss(reason?: unknown): void {
    this.#lifetime.abort(reason);
    for (const worker of this.#idle.splice(0)) this.#pool.giveBack(worker);
    for (const { reject } of this.#waiting.splice(0)) reject(this.#lifetime.signal.reason);
  }

  #release(worker: Worker<Source>): void {
    if (!worker.isOpen) {
      this.#size--;
      this.#grow();
    } else if (this.#lifetime.signal.aborted) this.#pool.giveBack(worker);
    else if (this.#waiting.length === 0) this.#idle.push(worker);
    else this.#waiting.shift()?.resolve(worker);
  }

  async #grow(): Promise<void> {
    if (this.#waiting.length === 0 || this.#size >= this.#most) return;
    this.#size++;
    try {
      // Nothing aborts this start: if the program is done by then, the next one gets the worker.
      const { signal } = new AbortController();
      const worker = await this.#pool.take({ onProgress() {}, signal });
      await worker.call((host) => host.load(this.#source), signal);
      this.#release(worker);
    } catch (error) {
      // The device has no room for another. The others go on, if there are any.
      this.#most = --this.#size;
      if (this.#size === 0) this.dismiss(error);
    }
  }
}
