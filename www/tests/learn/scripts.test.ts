/** What the chapters say, apart from their code. */

import { expect, test } from "vitest";
import { solve, step } from "../../src/node.js";
import {
  beatsOf,
  blizzard,
  CHAPTERS,
  cases,
  skips,
  TAKES_ELEVEN,
  TAKES_TEN,
  TAUGHT,
} from "./chapters.ts";

const tagsOf = (beat) => beat.lit.map(({ tag }) => tag);
const script = (text, chapter, variant?) => beatsOf(solve(text, { variant }), chapter);

function checkSteps(beats, steps, where) {
  const shown = beats.map((beat) => beat.step);
  expect(shown, where).toEqual(shown.toSorted((one, other) => one - other));
  expect(Math.max(...shown), where).toBeLessThan(steps);
  // The page has only a stretch of a long script, and works out the steps of the rest.
  if (shown.length > 200)
    expect(shown, where).toEqual(shown.map((_, at) => Math.min(at, steps - 1)));
}

function checkSkips(beats, where) {
  const silent = beats.filter(
    (beat, at) => beat.step > (beats[at - 1]?.step ?? 0) + 1 && !skips(beat),
  );
  expect(silent, where).toEqual([]);
  for (const [at, { caption, step }] of beats.entries()) {
    if (!skips(beats[at])) continue;
    expect(caption.en, where).toMatch(/^\(Skipping [^)]+\) \S/);
    expect(caption.ko, where).toMatch(/^\([^)]+ 생략\) \S/);
    const [, tilts] = /Skipping (\d+) tilt/.exec(caption.en) ?? [];
    if (tilts) expect(Number(tilts), where).toBe(step - (beats[at - 1]?.step ?? 0) - 1);
  }
}

for (const puzzle of TAUGHT) {
  for (const chapter of Object.keys(CHAPTERS[puzzle.id])) {
    test(`${puzzle.id}’s ${chapter} only goes forwards, and says where it skips`, () => {
      for (const { id } of puzzle.variants) {
        for (const { text, solution } of cases(puzzle, id, { chapter })) {
          const beats = beatsOf(solution, chapter);
          checkSteps(beats, solution.steps, `${id} on\n${text}`);
          checkSkips(beats, `${id} on\n${text}`);
        }
      }
    });
  }
}

test("a search that reaches the limit ends on its test, apart from the last tilt", () => {
  for (const chapter of ["search", "limit", "all"]) {
    const [tilt, end] = script(TAKES_ELEVEN, chapter).slice(-2);
    expect(tagsOf(tilt)).toContain("tilt");
    expect(tagsOf(end)).toEqual(["pop", "limit", "too-deep", "fail"]);
    expect(end.lit[1].values).toEqual([["depth", 10]]);
    const popped = end.lit[0].values.slice(0, 4).map(([, value]) => value);
    expect(end.pins.flatMap(({ cell }) => [cell.row, cell.column])).toEqual(popped);
  }
});

test("the depth-first search claims only what it knows", () => {
  const ending = (text, variant) => script(text, "depth", variant).at(-1).caption.en;
  expect(ending(TAKES_TEN, "15653")).toMatch(/The answer is 10\.$/);
  expect(ending(TAKES_ELEVEN, "13460")).toMatch(/The answer is -1\.$/);
  expect(ending(TAKES_ELEVEN, "13459")).toMatch(/only whether you can win, so the answer is 0\.$/);
  expect(ending(TAKES_ELEVEN, "15653")).toMatch(/cannot tell its answer\. BFS gives 11\.$/);

  const run = solve(TAKES_ELEVEN, { chapter: "depth" });
  const said = run.labels(0, run.steps).flatMap(({ name }, at) => [name, step(run, at).caption]);
  const knowing = /new position|: new|^\w+ new|seen|visited|새 상태|처음 방문|이미 방문/;
  expect(said.filter(({ en, ko }) => knowing.test(en) || knowing.test(ko))).toEqual([]);
});

test("a long roll says how many cells it leaves out", () => {
  const wall = "#".repeat(20);
  const beats = script(`3 20\n${wall}\n#BR${".".repeat(15)}O#\n${wall}\n`, "roll");
  const counted = beats.filter((beat) => tagsOf(beat).includes("count"));
  expect(counted.slice(-2).map(({ lit }) => lit[1].values[0][1])).toEqual([9, 16]);
  expect(counted.at(-1).caption.en).toContain("(Skipping 6 cells.)");
});

test("the explosions end with a call that finds nothing", () => {
  const all = cases(TAUGHT[1], "21611").map(({ solution }) => beatsOf(solution, "explode"));
  const exploding = all.filter((beats) => beats.length > 0);
  expect(exploding.flat().some(({ caption }) => /Skipping \d+ waves/.test(caption.en))).toBe(true);
  for (const beats of exploding) {
    const lastCall = beats.slice(beats.findLastIndex((beat) => tagsOf(beat).includes("scan")));
    expect(lastCall.flatMap(tagsOf)).not.toContain("clear");
    expect(lastCall.at(-1).caption.en).toContain("explode returns false");
  }
});

test("writing back picks a cast that leaves stale marbles, and clears them", () => {
  // The first cast hits nothing, and turns 1 1 1 2 2 2 into 3 1 3 2.
  const stale = blizzard(3, "111222", "1 1");
  const run = solve(stale, { chapter: "write-back" });
  const boards = [0, 4, 8].map((at) => step(run, at).board);
  expect(boards).toEqual(["0 0 2\n1 0 2\n1 1 2", "0 0 2\n3 0 2\n1 3 2", "0 0 0\n3 0 0\n1 3 2"]);
  expect(script(stale, "write-back").at(-1).caption.en).toContain(
    "2 old marbles would have stayed",
  );

  // 1 2 grows to 1 1 1 2, and that becomes 3 1 1 2. Without its 3, it is 2 1 1 2: never shorter.
  const steady = script(blizzard(3, "12", "1 1", "1 1", "3 1"), "write-back");
  expect(steady.at(-1).caption.en).toContain("No old marble");
  // Five marbles grow to ten, and the second cast leaves eight.
  const late = script(blizzard(5, "21212", "1 1", "3 2"), "write-back");
  expect(late[0].caption.en).toContain("(Skipping to the end of cast 2.)");
});
