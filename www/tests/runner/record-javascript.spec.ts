import { expect } from "@playwright/test";
import { test } from "./fixtures.ts";
import { record, replay } from "./replay.ts";

test("JavaScript recording: the top level with no semicolons, and a timer", async ({ runner }) => {
  const code = `const twice = (n) => { return[2 * n] }
total = twice(1)
for (let i = 0; i < 1;) i++
while (total.pop());
setTimeout(() => { twice(2)[1][0] })`;
  const { flow, events } = await record(runner, "javascript", code);
  expect(flow).toBe("1 2 twice( 1 ) 3 3 3 4 4 5 anonymous( 5 twice( 1 )");
  expect(replay(events)).toEqual([{ total: [], i: 1 }, {}]);
});

test("JavaScript recording: containers, by whatever name they change", async ({ runner }) => {
  const code = `import readline from "node:readline";
class Marble { path = []; roll(way) { this.path.push(way); } }
const board = [], seen = {}, far = new Map(), keys = new Set(), red = new Marble();
let hits = 0, huge = new Int8Array(100000), queue = [{ y: 1, x: true }];
function paint(grid) {
  const row = grid[1];
  [row[0], row[1]] = [row[1], ++hits];
  { let row = 5; }
  return;
}
for await (const line of readline.createInterface({ input: process.stdin }))
  board.push(line.split(" ").map(Number));
paint(board); red.roll("U"); seen["1,2"] = 1; seen["1,2"]++; far.set(3, []); far.get(3).push(4);
keys.add("k"); huge[5] = 1; queue.push({ y: 2, x: 0.5 }); queue.shift();
console.log(hits);`;
  const { before, all } = await record(runner, "javascript", code, "1 2\n3 4\n");
  expect(before(9)[1].row).toEqual([4, 1]);
  const { board, seen, far, keys, red, hits, queue } = before(15)[0];
  expect(JSON.stringify([board, seen, far, keys, red, hits, queue])).toBe(
    '[[[1,2],[4,1]],[["1,2",2]],[[3,[4]]],["k"],[["U"]],1,[[2,null]]]',
  );
  expect(all("splice")).toContainEqual([0, "queue", [], 0, 1, []]);
  expect(all("set")).toContainEqual([0, "huge", [5], 1]);
});
