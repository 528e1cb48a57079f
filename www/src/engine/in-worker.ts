/** Lends a worker to one piece of work at a time, so that no long call waits behind another. */

import { type Remote, wrap } from "comlink";
import { DownloadError } from "../base/errors.ts";
import type { Calls } from "./worker.ts";

export type WorkerCalls = Omit<Remote<Calls>, "start" | "freeAll">;

type Thread = { worker: Worker; calls: Remote<Calls>; started: Promise<void> };

/** The last one used, ready for the next work. */
let idle: Thread | undefined;

function newThread(): Thread {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const calls = wrap<Calls>(worker);
  return { worker, calls, started: calls.start() };
}

/**
 * Runs `work` with a worker's calls. The wasm objects that it gets live until it ends. Aborting
 * ends the worker in mid-call, and so does any failure: the next work gets a new module.
 */
export async function inWorker<T>(
  work: (calls: WorkerCalls) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  const thread = idle ?? newThread();
  idle = undefined;
  const listening = new AbortController();
  const interrupted = new Promise<never>((_, reject) => {
    const until = { signal: listening.signal };
    signal?.addEventListener("abort", () => reject(signal.reason), until);
    thread.worker.addEventListener("error", (event) => reject(errorOf(event)), until);
  });
  try {
    const working = thread.started.then(async () => {
      const result = await work(thread.calls);
      await thread.calls.freeAll();
      return result;
    });
    const result = await Promise.race([working, interrupted]);
    putBack(thread);
    return result;
  } catch (error) {
    thread.worker.terminate();
    throw error;
  } finally {
    listening.abort();
  }
}

function putBack(thread: Thread): void {
  idle?.worker.terminate();
  idle = thread;
}

/** A script that could not be fetched gives a plain event, with no message. */
function errorOf(event: Event): Error {
  return event instanceof ErrorEvent
    ? new Error(event.message)
    : new DownloadError("the worker's script did not arrive");
}
