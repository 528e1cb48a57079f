import { WATCH_MS } from "../worker/clock.ts";
import type { Job } from "../worker/job.ts";

const SIGALRM = 14;
/** Python asks every few dozen instructions, which is too often to read the time. */
const ASKS_PER_LOOK = 64;

/**
 * Stands in for Pyodide's interrupt buffer, whose first item is the signal to raise. It has one when
 * the job's time is up, and another a little later. Being asked also lets WebKit end the worker.
 */
export class Alarm {
  #job: Job | undefined;
  #asks = 0;
  #rings = 0;

  set(job: Job | undefined): void {
    this.#job = job;
    this.#rings = 0;
  }

  get 0(): number {
    if (++this.#asks % ASKS_PER_LOOK !== 0 || !this.#job) return 0;
    if (this.#job.overtime < this.#rings * WATCH_MS) return 0;
    this.#rings++;
    return SIGALRM;
  }

  set 0(_cleared: number) {}
}
