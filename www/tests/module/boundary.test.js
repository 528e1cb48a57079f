// Nothing that a caller passes, or does, takes the module down.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "vitest";
import init, { catalogue, Hunt, invent, puzzles, solve, step } from "../../src/node.js";
import { GUSEUL } from "../native.js";

const { memory } = await init();

const ESCAPE = "5 5\n#####\n#R.B#\n#...#\n##O##\n#####\n";
const mistakes = new Map();
const variants = puzzles().flatMap((puzzle) => puzzle.variants.map(({ id }) => id));

test("refuses bad arguments, and goes on working", () => {
  const solution = solve(ESCAPE);
  const contrast = (mistake, form) => ({ contrast: { mistake, form, mistaken: true } });
  const options = [
    "13460",
    { variant: "1" },
    { variant: 13460 },
    { variant: "13460", prefer: "1" },
    { case: 1 },
    { case: -1 },
    { case: 0.5 },
    { moves: "left" },
    { moves: "LR".repeat(60_000) },
    { search: "best" },
    { contrast: {} },
    contrast("none", 0),
    contrast("no-cut", 0),
    contrast("limit-10", 0),
    contrast("no-limit", 1),
    contrast("visited-red-only", 24),
  ];
  const views = [{ width: 1e9 }, { height: Number.NaN }, { zoom: Infinity }, { dark: 1 }];
  const calls = [
    ...options.map((bad) => () => solve(ESCAPE, bad)),
    ...views.map((view) => () => solution.spot(0, view, 0, 0)),
    ...[-1, 3, 0.5, Number.NaN].map((index) => () => step(solution, index)),
    () => solve(undefined),
    () => solve(42),
    () => new Hunt({ variant: "13460", seed: -1 }),
    () => invent("13460", {}, 1),
  ];
  for (const [at, call] of calls.entries()) assert.throws(call, { code: "bad-option" }, `${at}`);
  assert.equal(step(solution, 2).phase, "tilt");
});

test("every form of every mistake runs in bounded memory on the examples", () => {
  for (const { examples, variants } of puzzles()) {
    for (const { text } of examples) {
      for (const { id: prefer } of variants) {
        const { variant } = solve(text, { prefer });
        for (const mistake of mistakesOf(variant)) {
          assert.ok(formsThatRun(text, variant, mistake) > 0, mistake);
          assert.ok(memory.buffer.byteLength < 64 << 20, mistake);
        }
      }
    }
  }
});

function mistakesOf(variant) {
  if (!mistakes.has(variant))
    mistakes.set(
      variant,
      catalogue(variant).map(({ mistake }) => mistake.id),
    );
  return mistakes.get(variant);
}

function formsThatRun(text, variant, mistake) {
  for (let form = 0; ; form++) {
    try {
      const solution = solve(text, { variant, contrast: { mistake, form, mistaken: true } });
      step(solution, solution.steps - 1);
      solution.free();
    } catch (error) {
      assert.equal(error.code, "bad-option");
      return form;
    }
  }
}

test("a hot loop that keeps its outputs does not abort Node", () => {
  const kept = [];
  for (let i = 0; i < 100_000; i++) {
    const solution = solve("21\n7");
    kept.push({ i, output: solution.output });
    solution.free();
  }
  assert.match(kept.at(-1).output, /\n12 10$/);
});

test("a seed gives the command line's inputs", (context) => {
  const root = mkdtempSync(join(tmpdir(), "guseul-"));
  context.onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [seed, variant] of variants.entries()) {
    const folder = join(root, variant);
    const gen = ["gen", "--variant", variant, "--seed", seed, "--count", 96, "--out", folder];
    execFileSync(GUSEUL, gen, { stdio: "pipe" });
    const hunt = new Hunt({ variant, seed });
    const inputs = readdirSync(folder).filter((name) => name.endsWith(".in"));
    assert.ok(inputs.length > 0);
    for (const name of inputs.sort()) {
      assert.equal(hunt.next(), readFileSync(join(folder, name), "utf8"), `${variant} ${name}`);
      const stdout = readFileSync(join(folder, name.replace(/in$/, "out")), "utf8");
      hunt.record({ end: "exited", stdout, stderr: "", millis: 1, readFile: false });
    }
  }
});
