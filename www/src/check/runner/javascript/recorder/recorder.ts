/**
 * Records a run of an instrumented program, as docs/dev/formats.md describes. The program says which
 * variables it sets and which objects it touches, so only those are compared.
 *
 * An arrow without braces is no call, but part of the calling line. An object that starts out as
 * `{}` is a map. A method has a variable `this` only if no other variable holds its object.
 */

import { Mirror, Mirrors } from "./mirrors.ts";

/** The global through which the program finds its recorder. */
export const HOOKS = "__rec";

const MAX_BYTES = 8_000_000;
const BATCH_SIZE = 256;
/** In `a.push(f())`, `a` is touched before the call and changes after it. Older touches are done. */
const MAX_PENDING = 8;

/** Stops the program. One that catches it is stopped again at its next line. */
const CUT = Symbol("cut");

/** One call, or the top level. */
class Call {
  readonly event: string;
  readonly variables = new Map<string, Mirror>();
  depth = 0;
  /** The objects that its current line has changed, each with a key if that is known. */
  touched: [container: unknown, key: unknown][] = [];

  constructor(event: string) {
    this.event = event;
  }
}

export class Recorder {
  readonly top = new Call("");
  readonly #open = [this.top];
  readonly #mirrors = new Mirrors((event) => this.note(event));
  readonly #containers: unknown[] = [];
  readonly #write: (events: string) => void;
  #unsent = "";
  #events = 0;
  readonly #mostEvents: number;
  #bytes = 0;
  #isCut = false;

  constructor(write: (events: string) => void, mostEvents: number) {
    this.#write = write;
    this.#mostEvents = mostEvents;
  }

  note(event: string): void {
    if (this.#isCut) throw CUT;
    this.#bytes += event.length + 1;
    this.#isCut = ++this.#events > this.#mostEvents || this.#bytes > MAX_BYTES;
    this.#unsent += this.#isCut ? '{"cut":null}\n' : `${event}\n`;
    if (this.#isCut || this.#events % BATCH_SIZE === 0) this.#send();
    if (this.#isCut) throw CUT;
  }

  /** After an uncaught exception or an exit, the calls stay open at the line that was running. */
  finish(): void {
    try {
      this.#noteChanges();
    } catch (error) {
      if (error !== CUT) throw error;
    }
    this.#send();
  }

  line(call: Call, line: number): void {
    this.#moveTo(call);
    if (call.touched.length > 0) call.touched = [];
    this.note(`{"line":${line}}`);
  }

  enter(name: string, firstLine: number, lastLine: number): Call {
    const call = new Call(JSON.stringify({ call: [name, firstLine, lastLine] }));
    this.#moveTo(call);
    return call;
  }

  leave<Value>(call: Call, value: Value): Value {
    this.#moveTo(call);
    this.#pop(value);
    return value;
  }

  /** Passes `result` through, so that it can wrap an assignment. */
  set<Result>(result: Result, call: Call, values: Record<string, unknown>): Result {
    // A closure may outlive the call whose variable this is.
    if (this.#open[call.depth] !== call) return result;
    this.#noteChanges();
    for (const name in values) {
      const variable = call.variables.get(name) ?? new Mirror(call, `${call.depth},"${name}"`);
      call.variables.set(name, variable);
      this.#mirrors.set(variable, 0, values[name]);
    }
    return result;
  }

  /** A method shows its object, unless some variable does. */
  self(call: Call, object: unknown): void {
    if (!this.#mirrors.has(object)) this.set(0, call, { this: object });
  }

  touch<Value>(container: Value, key?: unknown): Value {
    this.#current.touched.push([container, key]);
    return container;
  }

  /** `a[i] = x` has become `container(a)[key(i)] = x`. */
  container<Value>(container: Value): Value {
    this.#containers.push(container);
    return container;
  }

  key<Key>(key: Key): Key {
    this.touch(this.#containers.pop(), key);
    return key;
  }

  get #current(): Call {
    return this.#open.at(-1) ?? this.top;
  }

  #send(): void {
    const events = this.#unsent;
    this.#unsent = "";
    if (events) this.#write(events);
  }

  #noteChanges(): void {
    const { touched } = this.#current;
    for (const [container, key] of touched) this.#mirrors.update(container, key);
    if (touched.length > MAX_PENDING) touched.splice(0, touched.length - MAX_PENDING);
  }

  /** Leaves the calls that an exception or an `await` ended, or enters a new or resumed one. */
  #moveTo(call: Call): void {
    const isOpen = this.#open[call.depth] === call;
    while (isOpen && this.#current !== call) this.#pop(null);
    this.#noteChanges();
    if (isOpen) return;
    this.note(call.event);
    call.depth = this.#open.push(call) - 1;
    const values = [...call.variables].map(([name, { items }]) => [name, items[0]]);
    call.variables.clear();
    if (values.length > 0) this.set(0, call, Object.fromEntries(values));
  }

  #pop(value: unknown): void {
    this.#noteChanges();
    const result = new Mirror(this);
    result.parts = [this.#mirrors.hold(result, value)];
    this.note(`{"return":${result.parts[0]}}`);
    for (const variable of [result, ...this.#current.variables.values()]) {
      this.#mirrors.release(variable, variable.parts);
    }
    this.#open.pop();
  }
}
