import { itemsOf, type Pairs, scalarText } from "./values.ts";

const MAX_NESTING = 12;
/** When more items than this change at once, the whole list is noted. */
const MAX_SETS = 16;

/** An item's mirror if it is a container, or else its JSON. */
type Part = Mirror | string;

/** What the recording last said of one container, or of one variable. */
export class Mirror {
  readonly original: object;
  /** For a variable, its depth and name as an event gives them. */
  readonly variable: string | undefined;
  /** The mirrors that have this one as a part, and how many times. */
  readonly holders = new Map<Mirror, number>();
  items: unknown[] = [];
  parts: Part[] = [];
  pairs: Pairs | undefined;
  #text = "";

  constructor(original: object, variable?: string) {
    this.original = original;
    this.variable = variable;
  }

  toString(): string {
    if (this.#text) return this.#text;
    const texts = this.parts.map(String);
    const isUniform = texts.length > 8 && texts.every((text) => text === texts[0]);
    this.#text = isUniform ? `{"times":[${texts.length},${texts[0]}]}` : `[${texts}]`;
    return this.#text;
  }

  /** Each variable and path that leads here. The texts on the way are out of date. */
  *places(path: number[]): Iterable<string> {
    this.#text = "";
    if (this.variable) yield `${this.variable},[${path.slice(1)}]`;
    for (const [holder, times] of this.holders) {
      for (let index = -1, found = 0; found < times; found++) {
        index = holder.parts.indexOf(this, index + 1);
        yield* holder.places([index, ...path]);
      }
    }
  }

  isWithin(other: Mirror): boolean {
    return this === other || [...this.holders.keys()].some((holder) => holder.isWithin(other));
  }
}

/** Mirrors every container that a variable leads to, and notes how they change. */
export class Mirrors {
  readonly #all = new Map<unknown, Mirror>();
  readonly #note: (event: string) => void;

  constructor(note: (event: string) => void) {
    this.#note = note;
  }

  has(value: unknown): boolean {
    return this.#all.has(value);
  }

  hold(holder: Mirror, value: unknown, nesting = 0): Part {
    const text = nesting > MAX_NESTING ? "null" : scalarText(value);
    if (text) return text;
    const known = this.#all.get(value);
    if (known && holder.isWithin(known)) return "null";
    const mirror = known ?? new Mirror(value as object);
    mirror.holders.set(holder, (mirror.holders.get(holder) ?? 0) + 1);
    if (known) return known;
    this.#all.set(value, mirror);
    mirror.items = itemsOf(mirror);
    mirror.parts = mirror.items.map((item) => this.hold(mirror, item, nesting + 1));
    return mirror;
  }

  release(holder: Mirror, parts: Part[]): void {
    for (const part of parts) {
      if (typeof part === "string") continue;
      const times = (part.holders.get(holder) ?? 0) - 1;
      if (times > 0) part.holders.set(holder, times);
      else part.holders.delete(holder);
      if (part.holders.size > 0) continue;
      this.#all.delete(part.original);
      this.release(part, part.parts);
    }
  }

  set(mirror: Mirror, index: number, item: unknown): void {
    const old = mirror.parts[index];
    if (old && Object.is(mirror.items[index], item)) return;
    const part = this.hold(mirror, item);
    mirror.items[index] = item;
    mirror.parts[index] = part;
    if (old) this.release(mirror, [old]);
    if (String(part) === old?.toString()) return;
    for (const place of mirror.places([index])) this.#note(`{"set":[${place},${part}]}`);
  }

  /** With a key, that is the only item that can have changed. */
  update(container: unknown, key: unknown): void {
    const mirror = this.#all.get(container);
    if (!mirror) return;
    const list = container as unknown[];
    const isSameSize = list.length === mirror.items.length;
    if (isSameSize && Number.isInteger(key) && (key as number) in mirror.items) {
      this.set(mirror, key as number, list[key as number]);
      return;
    }
    const items = itemsOf(mirror);
    if (items.length === mirror.items.length) this.#updateItems(mirror, items);
    else this.#splice(mirror, items);
    for (const pair of mirror.pairs?.values() ?? []) this.update(pair, 1);
  }

  #updateItems(mirror: Mirror, items: unknown[]): void {
    const changed = [...items.keys()].filter((at) => !Object.is(items[at], mirror.items[at]));
    if (changed.length <= MAX_SETS) {
      for (const index of changed) this.set(mirror, index, items[index]);
      return;
    }
    this.#replace(mirror, items, 0, 0);
    for (const place of mirror.places([])) this.#note(`{"set":[${place},${mirror}]}`);
  }

  /** Replaces what lies between the items that both lists begin with and those they end with. */
  #splice(mirror: Mirror, items: unknown[]): void {
    const old = mirror.items;
    const shorter = Math.min(old.length, items.length);
    let head = 0;
    let tail = 0;
    while (head < shorter && Object.is(old[head], items[head])) head++;
    while (head + tail < shorter && Object.is(old.at(-1 - tail), items.at(-1 - tail))) tail++;
    const change = `${head},${old.length - head - tail},[${this.#replace(mirror, items, head, tail)}]`;
    for (const place of mirror.places([])) this.#note(`{"splice":[${place},${change}]}`);
  }

  /** Keeps `head` parts at the start and `tail` at the end, and returns the new ones between. */
  #replace(mirror: Mirror, items: unknown[], head: number, tail: number): Part[] {
    const { parts } = mirror;
    const added = items.slice(head, items.length - tail).map((item) => this.hold(mirror, item));
    mirror.items = items;
    mirror.parts = parts.slice(0, head).concat(added, parts.slice(parts.length - tail));
    this.release(mirror, parts.slice(head, parts.length - tail));
    return added;
  }
}
