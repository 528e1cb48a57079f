import { expect } from "@playwright/test";
import type { Runnable } from "../../src/check/runner/types.ts";
import { MOST_EVENTS } from "../recordings/table.ts";
import type { Runner } from "./fixtures.ts";

type Value = number | string | null | Value[];
type Variables = Record<string, Value>;
// biome-ignore lint/suspicious/noExplicitAny: an event is whatever the recorder wrote
type Event = Record<string, any>;

function expand(value: Value | { times: [number, Value] }): Value {
  if (Array.isArray(value)) return value.map(expand);
  if (value === null || typeof value !== "object") return value;
  return Array.from({ length: value.times[0] }, () => expand(value.times[1]));
}

/** The variables of each open call after these events, from the globals inwards. */
export function replay(events: Event[]): Variables[] {
  const scopes: Variables[] = [{}];
  const walk = (depth: number, path: (string | number)[]) =>
    path.reduce((at: Event, key) => at[key], scopes[depth]);
  for (const event of events) {
    if (event.call) scopes.push({});
    else if ("return" in event) scopes.pop();
    else if (event.set) {
      const [depth, name, path, value] = event.set;
      const keys = [name, ...path];
      walk(depth, keys.slice(0, -1))[keys.at(-1)] = expand(value);
    } else if (event.splice) {
      const [depth, name, path, start, count, items] = event.splice;
      walk(depth, [name, ...path]).splice(start, count, ...items.map(expand));
    }
  }
  return scopes;
}

/** Records a program, which has to print and end as it does when it is only run. */
export async function recordEach(
  runner: Runner,
  language: Runnable,
  code: string,
  inputs: string[],
) {
  const args = [language, code, inputs, MOST_EVENTS] as const;
  const runs = await runner.pageFor(language).evaluate((args) => harness.record(...args), args);
  return runs.map(({ plain, recorded }) => {
    if ("unrecordable" in recorded) throw new Error(recorded.unrecordable);
    if (plain) expect(recorded).toMatchObject({ end: plain.end, stdout: plain.stdout });
    return recorded;
  });
}

export async function record(runner: Runner, language: Runnable, code: string, input = "") {
  const [recorded] = await recordEach(runner, language, code, [input]);
  const lines = recorded.recording.trimEnd().split("\n");
  const events: Event[] = lines.map((line) => JSON.parse(line));
  const all = (kind: string) => events.filter((event) => kind in event).map((event) => event[kind]);
  return {
    ...recorded,
    events,
    all,
    /** The order of lines and calls, such as "1 f( 2 )". */
    flow: events
      .flatMap((e) => e.line ?? (e.call ? `${e.call[0]}(` : "return" in e ? ")" : []))
      .join(" "),
    /** The variables when this line is about to run for the last time. */
    before: (line: number) =>
      replay(
        events.slice(
          0,
          events.findLastIndex((event) => event.line === line),
        ),
      ),
  };
}
