import assert from "node:assert/strict";
import { test } from "vitest";
import { seeded } from "../../scripts/bench/lib/inputs.js";
import { slips } from "../../scripts/bench/lib/slips.js";

const braces = (table) => `${table}
// 1 + 1 < 3
while (nx < 5 && ny > 0) {
  nx += dx[2];
  break;
}`;

const PROGRAMS = {
  ".py": `dx = [0, 1, -1]
# 1 + 1 < 3
while nx < 5 and ny > 0:
    nx += dx[2]
    break`,
  ".js": braces("const dx = [0, 1, -1];"),
  ".c": `${braces("void f() { int dx[] = {0, 1, -1};")}}`,
  ".cpp": `${braces("void f() { int dx[] = {0, 1, -1};")}}`,
  ".java": `${braces("class A { void f() { int[] dx = {0, 1, -1};")}}}`,
};

const KINDS = "constant direction dropped edge jump logic negation sign variable".split(" ");

for (const [extension, text] of Object.entries(PROGRAMS)) {
  test(`plants every kind of slip in ${extension}, each on the one line that it names`, () => {
    const planted = (seed) => [...slips(text, extension, seeded(seed))];
    assert.deepEqual([...new Set(planted(1).map((slip) => slip.kind))].sort(), KINDS);
    for (const slip of planted(1)) {
      const [old, now] = [text, slip.text].map((it) => it.split("\n"));
      const changed = old.flatMap((line, at) => (line === now[at] ? [] : [at + 1]));
      assert.deepEqual(changed, [slip.line]);
      assert.notEqual(slip.line, 2, "a comment is no place for a slip");
    }
    assert.deepEqual(planted(1), planted(1));
    assert.notDeepEqual(planted(1), planted(2));
  });
}
