/**
 * The page never holds a wasm object, only a handle that knows how to make it. So after a trap,
 * which can leave the module's memory in any state, a new module starts and all handles still work.
 */

import { signal } from "@preact/signals";
import { __wbg_reset_state as newModule } from "../../pkg/light/guseul.js";
import { isRefusal } from "./refusal.ts";

type WasmObject = { free(): void };

/** What the module last failed with, until the page has said so. */
export const lastTrap = signal<{ error: unknown } | undefined>(undefined);

let generation = 0;
const objectsBehind = new WeakMap<object, () => WasmObject>();

/** Calls into the module. If that traps, it is tried once more, in a new one. */
export function guarded<T>(call: () => T, mayRetry = true): T {
  try {
    return call();
  } catch (error) {
    if (isRefusal(error)) throw error;
    newModule();
    generation++;
    // The call may have come from a render, which must change no state.
    queueMicrotask(() => {
      lastTrap.value = { error };
    });
    if (!mayRetry) throw error;
    return guarded(call, false);
  }
}

/** The wasm object behind a handle, for use inside a guarded call. Anything else is itself. */
export function unwrapped<T>(value: T): T {
  return (objectsBehind.get(value as object)?.() ?? value) as T;
}

/** A handle on what `make` gives. Its `free` is safe at any time: the next use makes it again. */
export function handleOf<T extends WasmObject>(make: () => T): T {
  let made: { object: T; generation: number } | undefined;
  const live = (): T => {
    if (made?.generation !== generation) made = { object: make(), generation };
    return made.object;
  };
  const free = (): void => {
    guarded(() => made?.generation === generation && made.object.free());
    made = undefined;
  };
  const handle = new Proxy({} as T, {
    get(_, name) {
      if (name === "free") return free;
      const member = guarded(() => Reflect.get(live(), name));
      if (typeof member !== "function") return member;
      return (...args: unknown[]) => guarded(() => member.apply(live(), args.map(unwrapped)));
    },
  });
  objectsBehind.set(handle, live);
  guarded(live);
  return handle;
}
