import { expect } from "@playwright/test";
import { test } from "./fixtures.ts";
import { record, replay } from "./replay.ts";

test("Python recording: the top level, and a comprehension", async ({ runner }) => {
  const code = `def double(n):
    return 2 * n
total = sum(double(k) for k in [1, 5])`;
  const { flow, events } = await record(runner, "python", code);
  expect(flow).toBe("1 3 double( 2 ) double( 2 )");
  expect(replay(events)).toMatchObject([{ total: 12 }]);
});

test("Python recording: containers, by whatever name they are changed", async ({ runner }) => {
  const code = `import collections, heapq
class Marble:
    def __init__(self, y): self.y, self.path = y, []
    def roll(self): self.y += 1; self.path += ["U"]
def paint(grid):
    hits = 0
    def hit():
        nonlocal hits
        hits += 1
        return hits
    row = grid[1]
    row[-1] = hit()
    row.append(hit())
    return
board, shared = [[0] * 2 for _ in range(2)], [[0]] * 2
queue, seen, far = collections.deque([(1, True)]), set(), collections.defaultdict(list)
red, heap, huge = Marble(3), [4], [0] * 100_000
paint(board); red.roll(); heapq.heappush(heap, 2)
push = queue.append; push((2, None)); queue.popleft()
seen.add((1, 2)); far["a"].append(7); shared[0][0] = 9; huge[5] = 1
pass`;
  const { before, all, recording } = await record(runner, "python", code);
  expect(before(14)[1]).toMatchObject({ hits: 2, row: [0, 1, 2] });
  const { board, shared, queue, seen, far, red, heap } = before(21)[0];
  expect(JSON.stringify([board, shared, queue, seen, far, red, heap])).toBe(
    '[[[0,0],[0,1,2]],[[9],[9]],[[2,null]],[[1,2]],[["a",[7]]],[4,["U"]],[2,4]]',
  );
  expect(all("splice")).toContainEqual([0, "queue", [], 0, 1, []]);
  expect(all("set")).toContainEqual([0, "huge", [5], 1]);
  expect(recording.length).toBeLessThan(5000);
});

test("Python recording: a generator, a thread and an exit", async ({ runner }) => {
  const code = `import threading
def steps():
    yield 1
def main():
    for step in steps():
        print(step)
    exit()
threading.Thread(target=main).start()`;
  const { flow } = await record(runner, "python", code);
  expect(flow).toBe("1 2 4 8 main( 5 steps( 3 ) 6 5 steps( ) 7");
});
