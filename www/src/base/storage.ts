/** What survives a reload. Where storage is blocked or full, the page just forgets. */

import { effect, type Signal, signal } from "@preact/signals";
import { type Fields, fieldsOf } from "./fields.ts";

const VERSION = 1;
const SAVE_DELAY_MS = 250;

export function load(name: string): Fields {
  try {
    return fieldsOf(JSON.parse(localStorage.getItem(`guseul.${name}`) ?? "{}"));
  } catch {
    return {};
  }
}

const unsaved = new Map<string, object>();
let timer: number | undefined;

export function save(name: string, fields: object): void {
  unsaved.set(name, fields);
  clearTimeout(timer);
  timer = window.setTimeout(flush, SAVE_DELAY_MS);
}

export function flush(): void {
  for (const [name, fields] of unsaved) {
    try {
      localStorage.setItem(`guseul.${name}`, JSON.stringify({ version: VERSION, ...fields }));
    } catch {
      // Blocked or full: what was saved before is still there.
    }
  }
  unsaved.clear();
}

addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);

/** A signal that starts from what `read` makes of the saved fields, and saves each change. */
export function stored<T extends object>(name: string, read: (saved: Fields) => T): Signal<T> {
  const initial = read(load(name));
  const state = signal(initial);
  effect(() => {
    if (state.value !== initial) save(name, state.value);
  });
  return state;
}
