import { expect, test } from "vitest";
import { movedLines } from "../../src/check/editor/moved-lines.ts";

const code = (letters) => [...letters].join("\n");

test.each([
  ["abcd", [1, 2, 3, 4]],
  ["xyabcd", [3, 4, 5, 6]],
  ["abxcdy", [1, 2, 4, 5]],
  ["acd", [1, undefined, 2, 3]],
  ["xabZd", [2, 3, 4, 5]],
  ["axyd", [1, 2, 3, 4]],
  ["axyzd", [1, undefined, undefined, 5]],
  ["xy", [undefined, undefined, undefined, undefined]],
])("the lines abcd, edited to %s", (after, expected) => {
  expect([1, 2, 3, 4].map(movedLines(code("abcd"), code(after)))).toEqual(expected);
});
