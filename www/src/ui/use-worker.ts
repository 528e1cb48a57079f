import { type Signal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { inWorker, type WorkerCalls } from "../engine/index.ts";

/** Long enough that a call is not started, only to be ended, for each key. */
const PAUSE_MS = 120;

/** Neither field is there while the call runs. */
export type Awaiting<T> = { done?: { value: T }; failed?: { error: unknown } };

/** The result of a long call. When `inputs` change, the old call is ended and its result is gone. */
export function useWorker<T>(
  work: (calls: WorkerCalls) => Promise<T>,
  inputs: unknown[],
): Awaiting<T> {
  const state: Signal<Awaiting<T>> = useMemo(() => signal({}), inputs);
  useEffect(() => {
    const calling = new AbortController();
    const timer = setTimeout(async () => {
      try {
        state.value = { done: { value: await inWorker(work, calling.signal) } };
      } catch (error) {
        if (!calling.signal.aborted) state.value = { failed: { error } };
      }
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      calling.abort();
    };
  }, [state]);
  return state.value;
}
