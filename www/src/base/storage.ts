/** What survives a reload. Where storage is blocked or full, the page works and forgets. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Fields, fieldsOf } from "./fields.ts";

const VERSION = 2;
const PREFIX = "guseul.";

/** Named records in one of the browser's two storages. */
class Records {
  readonly #storage: () => Storage;

  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  #attempt<T>(use: (storage: Storage) => T, otherwise: T): T {
    try {
      return use(this.#storage());
    } catch {
      return otherwise;
    }
  }

  names(): string[] {
    const keys = this.#attempt(Object.keys, []);
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  load(name: string): Fields {
    return this.#attempt((all) => fieldsOf(JSON.parse(all.getItem(PREFIX + name) ?? "{}")), {});
  }

  /** Whether it could be saved. If not, what was saved before is still there. */
  save(name: string, fields: object): boolean {
    return this.#attempt((all) => {
      all.setItem(PREFIX + name, JSON.stringify({ version: VERSION, ...fields }));
      return true;
    }, false);
  }

  /** Saves these fields and leaves the rest, which may be another tab's. */
  update(name: string, fields: object): void {
    this.save(name, { ...this.load(name), ...fields });
  }

  remove(name: string): void {
    this.#attempt((all) => all.removeItem(PREFIX + name), undefined);
  }
}

export const allTabs = new Records(() => localStorage);
export const thisTab = new Records(() => sessionStorage);

/** Tells of each record that another tab saves or removes. */
export function onChangeElsewhere(listener: (name: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/** A record that all tabs share, as what `read` makes of it, and the way to change it. */
export function shared<T extends object>(
  name: string,
  read: (saved: Fields) => T,
): [ReadonlySignal<T>, (change: Partial<T>) => void] {
  const saved = signal(allTabs.load(name));
  onChangeElsewhere((changed) => {
    if (changed === name) saved.value = allTabs.load(name);
  });
  const update = (change: Partial<T>): void => {
    saved.value = { ...saved.value, ...change };
    allTabs.update(name, change);
  };
  return [computed(() => read(saved.value)), update];
}
