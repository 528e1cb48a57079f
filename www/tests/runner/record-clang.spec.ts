import { expect } from "@playwright/test";
import { test } from "./fixtures.ts";
import { record, replay } from "./replay.ts";

const json = (values: object): Record<string, string> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));

test("C recording: macros, goto and an old style", async ({ runner }) => {
  const code = `#define FOR(i, n) for (register int i = 0; i < (n); i++)
int twice(int n) { return 2 * n; }
main() {
  int total = 0;
  FOR(i, 3)
    if (i == 0) continue;
    else if (i == 1) total = twice(
      4);
  do switch (total) {
    case 8: total++; break;
    default: goto end;
  } while (1);
end:
  return 0;
}`;
  const { flow, all } = await record(runner, "c", code);
  expect(flow).toBe("main( 4 5 6 6 5 6 7 7 twice( 2 ) 5 6 7 5 9 9 10 10 12 9 9 11 14 )");
  expect(["loop", "branch", "wrapped", "return"].map((kind) => all(kind).join(" "))).toEqual([
    "5,8 9,12",
    "6,8 7,8 9,12",
    "7,8",
    "8 ",
  ]);
});

test("C recording: arrays, structs and pointers", async ({ runner }) => {
  const code = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct Spot Spot;
struct Spot { short y, x; Spot *next; };
struct { Spot items[1000000]; int tail; } queue;
char row[4];
Spot moved(Spot spot) { spot.x--; return spot; }
void paint(int n, int grid[n][n], int *count) {
  grid[1][0] = ++*count;
  return;
}
int main(void) {
  int n, count = 4, copy[2][2];
  scanf("%d %s", &n, row);
  int grid[n][n], **rows = malloc(sizeof *rows);
  memset(grid, -1, sizeof grid);
  paint(n, grid, &count);
  memcpy(copy, grid, sizeof grid);
  rows[0] = calloc(2, sizeof(int)), rows[0][1] = 7;
  queue.tail = 999999;
  queue.items[queue.tail++] = moved((Spot){3, 0});
  { int n = 9; }
  return 0;
}`;
  const { events, all } = await record(runner, "c", code, "2 #R");
  const sets = all("set");
  expect(sets).toContainEqual([0, "queue", [0, 999_999, 1], -1]);
  expect(sets).toContainEqual([2, "grid", [1, 0], 5]);
  expect(all("return")).toContainEqual([3, -1, null]);
  const [globals, main] = replay(events.slice(0, -1).filter((e) => e.set?.[1] !== "queue"));
  expect(globals.row).toEqual(["#", "R", 0, 0]);
  const grid = "[[-1,-1],[5,-1]]";
  expect(json(main)).toEqual({ n: "2", count: "5", grid, copy: grid, rows: "[[0,7]]" });
});

test("C++ recording: containers, classes, references and lambdas", async ({ runner }) => {
  test.slow();
  const code = `#include <bits/stdc++.h>
using namespace std;
int count, far[40][40][40][40];
template <class T> class Tally {
  T sum = 0; vector<T> parts;
 public:
  void add(T part) { sum += part; parts.push_back(part); }
};
pair<int, bool> roll(vector<string> &board) {
  for (auto &row : board) row[0] = 'R';
  return {1, true};
}
int main() {
  int n = 2;
  vector<string> board(n, "..");
  vector<vector<bool>> seen(n, vector<bool>(n));
  queue<tuple<int, char, long>> todo; stack<int> done; priority_queue<int> heap;
  set<int> keys{1, 5}; map<pair<int, int>, list<int>> routes; deque<array<int, 1>> line;
  Tally<int> tally; int *fresh = new int[2]();
  auto [y, hole] = roll(board);
  function<void(int)> fall = [&](int left) {
    if (left) tally.add(left), fall(left - 1);
  };
  fall(2); seen[1][0] = true; fresh[1] = ++count; far[39][0][1][2] = 3;
  todo.push({1, 'L', 2}); todo.emplace(3, 'U', 4);
  auto &next = todo.front(); todo.pop();
  done.push(1); done.push(2); heap.push(4); keys.insert(3); line.push_front({6});
  routes[{1, 2}].push_back(8);
  sort(fresh, fresh + 2, [](int a, int b) { return a > b; });
  cout << y;
}`;
  const { events, all } = await record(runner, "cpp", code);
  expect(all("set")).toContainEqual([0, "far", [39, 0, 1, 2], 3]);
  expect(all("splice")).toContainEqual([1, "todo", [], 0, 1, []]);
  expect(all("splice")).toContainEqual([1, "keys", [], 1, 0, [3]]);
  expect(
    all("call")
      .map(([name]) => name)
      .join(" "),
  ).toBe("main roll fall add fall add fall");
  const [globals, main] = replay(events.slice(0, -1).filter((e) => e.set?.[1] !== "far"));
  expect(globals).toEqual({ count: 1 });
  expect(json(main)).toMatchObject({
    board: '["R.","R."]',
    seen: "[[0,0],[1,0]]",
    todo: '[[3,"U",4]]',
    done: "[1,2]",
    heap: "[4]",
    routes: "[[[1,2],[8]]]",
    line: "[[6]]",
    tally: "[3,[2,1]]",
    fresh: "[1,0]",
    hole: "1",
  });
});

test("C++ recording: code that the editor's grammar misreads", async ({ runner }) => {
  const code = `template <class T> struct vector { T item; vector(int n) : item(n) {} };
struct Spot { int y = 1, x = 2; } spot;
int main() {
  int a = 1, b = 2, **rows = new int *[1]();
  vector<vector<vector<int>>> cube(5);
  for (; a < b, a < 2 && b > (0);) a++;
  switch (a) { case 2: for (auto c : "}") if (not c and a) b++; }
  return 0;
}`;
  const { before } = await record(runner, "cpp", code);
  expect(before(8)).toEqual([{ spot: [1, 2] }, { a: 2, b: 3, c: 0, rows: [null], cube: [[[5]]] }]);
});

test("C recording: says when it cannot be made", async ({ runner }) => {
  const code = "#define __rec_line missing\nint main() { return 0; }";
  await expect(record(runner, "c", code)).rejects.toThrow(/missing/);
});
