// The module's vector code is not the native build's, so it too is set against the naive rules.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "vitest";
import init, { solve, step } from "../../src/node.js";
import { NAIVE_SAMPLES } from "../native.js";

await init();

test("the module agrees with the naive rules, step by step", async (t) => {
  const samples = spawn(NAIVE_SAMPLES, { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(samples, "close");
  t.onTestFinished(() => void samples.kill());
  const variants = new Set();
  for await (const line of createInterface({ input: samples.stdout })) {
    const { text, variant, moves, output, steps } = JSON.parse(line);
    const solution = solve(text, { variant, moves: moves ?? undefined });
    if (output !== null) assert.equal(solution.output, output, text);
    if (steps !== null) assert.equal(solution.steps, steps.length, text);
    for (const [index, expected] of (steps ?? []).entries()) {
      const { phase, board, score = null } = step(solution, index);
      assert.deepEqual([phase, board, score], expected, `step ${index} of\n${text}`);
    }
    solution.free();
    variants.add(variant);
  }
  assert.deepEqual([await closed, variants.size], [[0, null], 6]);
});
