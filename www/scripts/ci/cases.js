// `node cases.js FOLDER` runs the JSON files of cases in FOLDER through the built module.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import init, { solve, step } from "guseul";
import { fail } from "../lib/commands.js";
import { readJson } from "../lib/json.js";
import { wins } from "./replay.js";

const folder = process.argv[2] ?? fail("Usage: node www/scripts/ci/cases.js FOLDER");
await init();

for (const { name, variant, input, output } of casesOf("answers.json")) {
  test(`answers ${name} as ${variant}`, () => {
    const solution = solve(input, { variant });
    if (variant === "15644" && output !== "-1") assertShortestPath(solution.output, output, input);
    else assert.equal(solution.output, output);
    assert.equal(step(solution, 0).phase, "start");
    assert.ok(step(solution, solution.steps - 1).board);
  });
}

for (const { name, text, variant, output } of casesOf("pasted.json")) {
  test(`reads ${name}`, () => {
    const solution = solve(text);
    assert.deepEqual([solution.variant, solution.output], [variant, output]);
  });
}

for (const { name, text, line, cause } of casesOf("refused.json")) {
  test(`refuses ${name}: ${cause}`, () => {
    const position = /^[1-9]\d*$/;
    assert.throws(
      () => solve(text),
      (/** @type {Error & { code: string, line: number, column: number }} */ error) => {
        assert.ok(error instanceof Error);
        assert.match(error.code, /^\S+$/);
        assert.match(error.message, /\S/);
        assert.match(String(error.line), position);
        assert.match(String(error.column), position);
        if (line !== null) assert.equal(error.line, line, error.message);
        return true;
      },
    );
  });
}

const amongProse = ["mixed.json", "posts.json"].flatMap(casesOf);
for (const { name, text, output, line, column, claims, ...leave } of amongProse) {
  test(`${output === null ? "refuses" : "reads"} ${name}`, () => {
    if (output === null) {
      const place = { ...(line && { line }), ...(column && { column }) };
      return assert.throws(() => solve(text), { code: /^\S+$/, ...place });
    }
    if (leave.mayRefuse && isRefused(text)) return;
    const solution = solve(text);
    assert.equal(solution.output, output);
    for (const [index, { claim }] of (claims ? solution.overview().cases : []).entries()) {
      if (claim || !leave.mayMissClaims) assert.equal(claim?.answer ?? null, claims[index]);
    }
  });
}

/** @param {string} text */
function isRefused(text) {
  try {
    solve(text).free();
    return false;
  } catch (error) {
    if (error instanceof Error && "code" in error) return true;
    throw error;
  }
}

/** @param {string} file */
function casesOf(file) {
  const cases = readJson(join(folder, file));
  assert.ok(cases.length > 0, `${file} has no cases`);
  return cases;
}

/**
 * @param {string} output
 * @param {string} expected one of perhaps several shortest paths
 * @param {string} input
 */
function assertShortestPath(output, expected, input) {
  const tilts = Number.parseInt(expected, 10);
  assert.match(output, new RegExp(`^${tilts}\n[LRUD]{${tilts}}$`));
  assert.ok(wins(input, output.slice(-tilts)), `${output.slice(-tilts)} does not win`);
}
