import { expect } from "@playwright/test";
import {
  crashed,
  type Expected,
  limited,
  printed,
  type Runner,
  refusedAt,
  test,
} from "./fixtures.ts";

test.describe.configure({ timeout: 60_000 });

test("C++: a whole hunt's worth of inputs, each from a fresh state", async ({ runner }) => {
  const code = `#include <bits/stdc++.h>
using namespace std;
int runs;
int main() {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  ios::sync_with_stdio(false); cin.tie(0);
  volatile int big[3000000]; int n; cin >> n; big[n] = n;
  vector<pair<char, int>> v{{'a', big[n]}};
  auto [letter, number] = v[0];
  cout << letter << number << ' ' << ++runs << __gcd(4, 6) << endl;
}`;
  const inputs = Array.from({ length: 2000 }, (_, n) => `${n}`);
  const runs = await runner.runs("cpp", code, inputs);
  expect(runs).toMatchObject(inputs.map((n) => printed(`a${n} 12\n`)));
});

test("C++: a file in place of standard input", async ({ runner }) => {
  const code = `#include <bits/stdc++.h>
int main() { std::ifstream in("C:\\\\work\\\\input.txt"); int n; in >> n; std::cout << n; }`;
  expect(await runner.runs("cpp", code, ["2"])).toMatchObject([printed("2", true)]);
});

test("C: files in place of the standard streams, in an old style", async ({ runner }) => {
  const code = `#include <stdio.h>
void main() {
  int new;
  freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);
  scanf("%d", &new); printf("%d", abs(new));
}`;
  expect(await runner.runs("c", code, ["-4"])).toMatchObject([printed("4", true)]);
});

/** A program with a line for each case, which runs the one that its input names. */
async function expectCases(runner: Runner, head: string, cases: Case[], limitMs = 20_000) {
  const arms = cases.map(([code], n) => `  if (n == ${n}) { ${code} }`);
  const code = `${head}
int main() { int n, zero; scanf("%d %d", &n, &zero); printf("case");
${arms.join("\n")}
}`;
  const firstLine = head.split("\n").length + 2;
  const inputs = cases.map((_, n) => `${n} 0`);
  const expected = cases.map(([, ending, fault], n) => ({
    ...ending,
    faults: fault ? [{ line: firstLine + n, ...fault }] : [],
  }));
  expect(await runner.runs("cpp", code, inputs, limitMs)).toMatchObject(expected);
}

type Case = [code: string, ending: Expected, fault?: Expected];

const index = (access: string, index: number, length?: number, container = "array"): Expected => ({
  kind: "index",
  ...{ access, index, length, container },
});

test("C++: an access out of bounds has its line and its index", async ({ runner }) => {
  const head = `#include <bits/stdc++.h>
using namespace std;
int line[4096], grid[20][20]; struct { int x, last[3]; } cell;`;
  const goesOn = { end: "exited" };
  await expectCases(runner, head, [
    ["line[10000 + zero] = 1;", crashed(/bounds/, "case"), index("writes", 10000, 4096)],
    ['scanf("%d", &line[-50LL + zero]);', crashed(/bounds/, "case"), index("writes", -50, 4096)],
    ["/* 구슬 */ line[4097 + zero]++;", goesOn, index("writes", 4097, 4096)],
    ['printf("%d", 1 + grid[zero - 1][3]);', printed("case1"), index("reads", -1, 20)],
    ["cin >> grid[1][(char)(zero - 2)];", goesOn, index("writes", -2, 20)],
    ["grid[0][399 + zero] = 1;", goesOn, index("writes", 399, 20)],
    ["swap(cell.last[4 + zero], cell.x);", goesOn, index("uses", 4, 3)],
    ["int some[n]; some[n + zero - 7] = 1;", goesOn],
    ["int some[n]; cout << some[n + zero];", goesOn, index("reads", 8)],
    ["vector<int> v(3); v[3 + zero] = 1;", goesOn, index("writes", 3, 3, "vector")],
    ["vector<int> v(50); v.clear(); v[40] = 1;", goesOn, index("writes", 40, 0, "vector")],
    ["vector<int> v(3); sort(&v[0], &v[3 + zero]);", goesOn],
    ['string s = "ab"; cout << (s[3 + zero] == 1);', goesOn, index("reads", 3, 2, "string")],
    ["array<int, 2> a{}; a[zero - 99] = 1;", { end: "crashed" }, index("writes", -99, 2)],
    ["queue<int> q; q.push(1); q.pop(); cout << q.front();", goesOn, { kind: "empty" }],
  ]);
});

test("C++: a crash has its line, and is told from our limits", async ({ runner }) => {
  const head = `#include <cstdio>
#include <vector>
int leaf(int n) { for (volatile int i = 0; i < 2; i++) n++; return n; }
int deep(int n) { volatile int kept = leaf(n);
  return n ? deep(n - 1) ^ kept : 0; }
int wide(int n) { volatile int kept[1000000]; kept[n] = n; return n ? wide(n - 1) ^ kept[n] : 0; }
int sign(int n) { if (n) return 1; }`;
  await expectCases(runner, head, [
    ["return *(int *)(-8 + zero);", crashed(/out of bounds/, "case"), { kind: "crash" }],
    ["return *(int *)(long)zero;", crashed(/null pointer/, "case"), { kind: "crash" }],
    [
      "return std::vector<int>(2).at(5);",
      crashed(/out_of_range was thrown with/, "case"),
      { kind: "crash" },
    ],
    ["return n / zero;", crashed(/by zero/, "case"), { kind: "crash" }],
    ["return 4;", crashed(/exit code 4$/, "case")],
    ["return sign(zero);", { end: "crashed" }, { kind: "no-return", line: 7 }],
    ["return deep(1000000);", limited("recursion"), { kind: "recursion", line: 5 }],
    ["return wide(100);", { ...limited("recursion"), line: 6 }],
    ['for (;;) printf("%p", new char[100000000]);', limited("memory"), { kind: "memory" }],
    ['printf("%p", new char[2000000000]);', limited("memory")],
    ['for (;;) printf("%9999d", n);', { end: "flooded" }],
  ]);
});

test("C: a time-out names the loop that does not end, and keeps the prints", async ({ runner }) => {
  const code = `#include <stdio.h>
int cells[9], step;
int roll(int at) {
  while (cells[at] == 0 && at < 8) at++;
  return at;
}
int main() {
  printf("before");
  scanf("%d %d", &step, &cells[5]);
  for (int cast = 0; cast < 3 + step; cast++) {
    while (1) {
      for (int i = 0; i < cells[5]; i++) cells[8] += roll(i % 9);
      cells[0] += step;
      if (cells[0]) break;
    }
  }
}`;
  expect(await runner.runs("c", code, ["0 50", "1 50"], 300)).toMatchObject([
    { end: "timeout", stdout: "before", faults: [{ kind: "loop", line: 11 }] },
    printed("before"),
  ]);
});

test("C: a step outside each dimension of a global finds zeros", async ({ runner }) => {
  const code = `#include <stdio.h>
#include <string.h>
int before[9999], seen[30][30][30], after[9999], at;
int main() {
  scanf("%d", &at);
  memset(before, 1, sizeof before), memset(after, 1, sizeof after), memset(seen, 1, sizeof seen);
  printf("%d %d", seen[at][at][at] + seen[-32 * at][0][0] + seen[3 * at][0][0], before[-at] == after[-at]);
}`;
  expect(await runner.runs("c", code, ["-1"])).toMatchObject([printed("0 1")]);
});

test("C: fresh locals hold rubbish, and the compiler's doubts are kept", async ({ runner }) => {
  const code = `#include <stdio.h>
int main() {
  int n, sum, seen[100];
  scanf("%d", &n);
  int also[n];
  seen[n] = also[n - 1] = 1;
  printf("%d %d", seen[n / 2] < -1000, also[n / 2] < -1000);
  sum += n;
  seen[n++] = n;
}`;
  const faults = [
    { kind: "order", line: 9, name: "n" },
    { kind: "unset", line: 8, name: "sum" },
  ];
  expect(await runner.runs("c", code, ["9"])).toMatchObject([{ ...printed("1 1"), faults }]);
});

const REFUSALS: Record<string, [code: string, expected: Expected]> = {
  "a compile error": ["int main() {\n  /* 구슬 */ return missing;\n}", refusedAt(2, 19)],
  "a misspelt header": ["\n#include <iostraem>", refusedAt(2, 1)],
  "a function with no body": ["\nint f(); int main() { return f(); }", refusedAt(2, 5)],
  "a misspelt main": ["void f() {}\nint mian() {\n if (1) { f(); }\n}", refusedAt(2, 5)],
  "a constant that only GCC folds": [
    "#include <math.h>\nint a[(int)sqrt(9)]; int main() {}",
    { limit: "dialect" },
  ],
  exceptions: ["int main() { try { throw 1; } catch (int) {} }", { limit: "exceptions" }],
  "a header of GCC's": ["#include <ext/rope>", { limit: "module", detail: "ext/rope" }],
};

for (const [name, [code, expected]] of Object.entries(REFUSALS)) {
  test(`C++: ${name}`, async ({ runner }) => {
    expect((await runner.trial("cpp", code)).rejection).toMatchObject(expected);
  });
}

test("C: a misspelt function is an error on its line", async ({ runner }) => {
  const { rejection } = await runner.trial("c", '// prinf\nint main() {\n  prinf("1");\n}');
  expect(rejection).toMatchObject(refusedAt(3, 3));
});
