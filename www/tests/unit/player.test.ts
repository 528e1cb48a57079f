import { expect, test } from "vitest";
import {
  advance,
  needsClock,
  paused,
  played,
  released,
  restingAt,
  scrubbed,
  stepped,
} from "../../src/state/player.ts";

const TRACK = { last: 3, secondsTo: (position) => position };

/** Every state that a clock with this tick passes through, until the player needs it no more. */
function run(player, tick = 0.05, track = TRACK) {
  const states = [player];
  while (needsClock(states.at(-1))) {
    states.push(advance(states.at(-1), tick, track));
    expect(states.length).toBeLessThan(10_000);
  }
  return states;
}

const positions = (states) => [...new Set(states.map(({ position }) => position))];

test.each([0.016, 1, 1000])("plays each step in turn, with ticks of %d s", (tick) => {
  const states = run(played(restingAt(0), 3), tick);
  expect(positions(states)).toEqual([1, 2, 3]);
  expect(states.at(-1)).toEqual(restingAt(3));
});

test("plays steps that take no time", () => {
  const states = run(played(restingAt(0), 3), 0.05, { last: 3, secondsTo: () => 0 });
  expect(positions(states)).toEqual([1, 2, 3]);
});

test("takes each step's own time, and a breath between two", () => {
  const seconds = run(played(restingAt(0), 3), 0.01).length * 0.01;
  expect(seconds).toBeCloseTo(1 + 2 + 3 + 2 * 0.25, 0);
});

test("starts again from the end, and goes on from the middle of a step", () => {
  expect(played(restingAt(3), 3)).toMatchObject({ head: 0, position: 1 });
  expect(played(scrubbed(2.5), 3)).toMatchObject({ head: 2.5, position: 3 });
});

test("a pause finishes the step that has begun", () => {
  const states = run(paused(advance(played(restingAt(1), 3), 0.5, TRACK)));
  expect(states[0].head).toBe(1.25);
  expect(states.at(-1)).toEqual(restingAt(2));
});

test("a step back plays the motion backwards, from where it had got to", () => {
  const heads = run(stepped(advance(stepped(restingAt(1), 2), 1, TRACK), 1)).map((it) => it.head);
  expect([heads[0], heads.at(-1)]).toEqual([1.5, 1]);
  expect(heads).toEqual(heads.toSorted().toReversed());
});

test("a second step acts at once, and a far one jumps", () => {
  expect(stepped(stepped(restingAt(0), 1), 2)).toMatchObject({ head: 1, position: 2 });
  expect(stepped(restingAt(0), 2)).toEqual(restingAt(2));
});

test("a scrub holds still, and settles on the nearer step when let go", () => {
  expect(advance(scrubbed(1.3), 5, TRACK)).toEqual(scrubbed(1.3));
  expect(run(released(scrubbed(1.3))).at(-1)).toEqual(restingAt(1));
  expect(run(released(scrubbed(1.6))).at(-1)).toEqual(restingAt(2));
});

test("stops at the end of a track that has grown shorter", () => {
  expect(run(played(restingAt(8), 9)).at(-1)).toEqual(restingAt(3));
});
