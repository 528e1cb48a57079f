import { format, inspect } from "node-inspect-extracted";
import type { Job, Sink } from "../worker/job.ts";

export function createConsole(job: Job): object {
  const printTo =
    (sink: Sink) =>
    (...values: unknown[]): void =>
      sink(`${format(...values)}\n`);
  const log = printTo(job.stdout);
  const error = printTo(job.stderr);
  const ignore = (): void => {};
  return {
    log,
    info: log,
    debug: log,
    table: log,
    dir: (value: unknown, options?: object): void => log(inspect(value, options)),
    error,
    warn: error,
    trace: error,
    assert(condition: unknown, ...values: unknown[]): void {
      if (!condition) error("Assertion failed", ...values);
    },
    time: ignore,
    timeLog: ignore,
    timeEnd: ignore,
    group: ignore,
    groupCollapsed: ignore,
    groupEnd: ignore,
    clear: ignore,
  };
}
