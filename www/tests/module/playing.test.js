import assert from "node:assert/strict";
import { test } from "vitest";
import init, { catalogue, puzzles, readMoves, solve, step } from "../../src/node.js";

await init();
const [escapes, blizzards] = puzzles().map(({ examples }) => examples.map(({ text }) => text));

test("a regroup's example tells the length from the number", () => {
  const solution = solve(blizzards[0]);
  const frames = Array.from({ length: solution.steps }, (_, at) => step(solution, at));
  const { caption } = frames.find(({ phase }) => phase === "regroup");
  assert.match(caption.en, /2\s2\s2\s→\s\(3,\s2\)/);
});

test("following the hints wins, or there is no hint", () => {
  const LETTERS = { "↑": "U", "↓": "D", "←": "L", "→": "R" };
  const endings = new Set();
  for (const text of escapes) {
    for (let wasted = 0; wasted < 12; wasted++) {
      for (const variant of ["13460", "15653"]) {
        let moves = "LR".repeat(6).slice(0, wasted);
        const standing = () => {
          const solution = solve(text, { variant, moves });
          return solution.standing(solution.steps - 1);
        };
        const hinted = () => LETTERS[standing().hint?.en.match(/[↑↓←→]/)];
        const isHinted = hinted() !== undefined;
        while (hinted()) moves += hinted();
        if (isHinted) assert.match(standing().words.en, /^Won in/, `${text}${moves}`);
        else assert.doesNotMatch(standing().words.en, /so far/);
        endings.add(isHinted ? "won" : standing().words.en.includes("limit of 10") && "late");
      }
    }
  }
  assert.ok(endings.has("won") && endings.has("late"));
});

test("reads moves as people type them", () => {
  assert.equal(readMoves(" l, d\n→ U"), "LDRU");
  assert.throws(() => readMoves("left"), { code: "bad-option" });
});

test("judges a printed answer in any frame", () => {
  const said = (text, variant, printed) => solve(text, { variant }).explainAnswer(printed).words.en;
  const path = solve(escapes[0], { variant: "15644" }).output.split("\n")[1];
  const score = solve(blizzards[0]).output;
  for (const printed of [score, `#1 ${score}`, ` #12  ${score}\r\n`])
    assert.equal(said(blizzards[0], "21611", printed), "That is the right answer.");
  for (const printed of ["7", `7 ${path}`, `#1 7\n${path}`])
    assert.equal(said(escapes[0], "15644", printed), "That is the right answer.");
  assert.match(said(escapes[0], "13460", `7 ${path}`), /right answer for BOJ 15644/);
  assert.match(said(escapes[0], "15644", "7 UUUUUUU"), /not what follows/);
  assert.match(said(escapes[0], "13460", "99"), /^No mistake/);
});

test("two runs differ in the cells in which their boards do", () => {
  const { input } = catalogue("21611").find(({ mistake }) => mistake.id === "stale-tail");
  const [right, wrong] = [false, true].map((mistaken) =>
    solve(input, { contrast: { mistake: "stale-tail", form: 0, mistaken } }),
  );
  const cellsOf = (run, index) => step(run, Math.min(index, run.steps - 1)).board.split(/\s/);
  const side = right.overview().size.rows;
  let count = 0;
  for (let index = 0; index < Math.max(right.steps, wrong.steps); index++) {
    const theirs = cellsOf(wrong, index);
    const expected = cellsOf(right, index).flatMap((marble, at) =>
      marble === theirs[at] ? [] : { row: Math.floor(at / side), column: at % side },
    );
    assert.deepEqual(right.differences(wrong, index), expected);
    count += expected.length;
  }
  assert.ok(count > 0);
});

test("each variant has a rule of its own", () => {
  const rules = puzzles().flatMap(({ variants }) => variants.map(({ rule }) => rule.en));
  assert.equal(new Set(rules).size, rules.length);
});
