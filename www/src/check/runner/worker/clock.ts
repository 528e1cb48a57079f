import type { Job } from "./job.ts";

/** How many passes of a loop, or calls, may go by between two looks at the time. */
export const FUEL = 50_000;

/** For how long a program that is out of time goes on, to show which loop it does not leave. */
export const WATCH_MS = 100;

type Lines = { ofLoop(loop: number): number; current(): number };

/**
 * Returns what a program calls when its fuel is spent, and which gives it more. The argument is a
 * number for the loop whose pass begins, its negative if the loop is being entered, and 0 elsewhere.
 */
export function createClock(job: Job, lines: Lines): (loop: number) => number {
  const passes = new Map<number, number>();
  const entered = new Set<number>();
  return (loop) => {
    if (job.hasEnded) job.halt();
    const { overtime } = job;
    if (overtime < 0) return FUEL;
    if (loop < 0) entered.add(-loop);
    if (loop > 0) passes.set(loop, (passes.get(loop) ?? 0) + 1);
    if (overtime < WATCH_MS) return 1;

    // The loops within the endless one are entered again and again.
    const [stuck] = [...passes].filter(([loop]) => !entered.has(loop)).sort((a, b) => b[1] - a[1]);
    job.timeOut(stuck && lines.ofLoop(stuck[0]), lines.current());
    return job.halt();
  };
}
