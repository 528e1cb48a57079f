import { expect } from "@playwright/test";
import { crashed, type Expected, limited, printed, refusedAt, test } from "./fixtures.ts";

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

test("C++: code that only GCC on 64 bits takes as it is", async ({ runner }) => {
  const code = `#include <iostream>
#include <fstream>
using namespace std;
int map[3], count, y1;
main() {
  ifstream in("C:\\\\work\\\\input.txt");
  long n; in >> n;
  int zeros[n] = {0, };
  char narrowed[] = {n};
  /* 구슬 */ count++; count += zeros[1] + y1 + map[0];
  printf("%d %ld", count, n << 40);
  system("pause");
}`;
  expect(await runner.runs("cpp", code, ["2"])).toMatchObject([printed("1 2199023255552", true)]);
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

test("C++: the user's faults are told from our limits", async ({ runner }) => {
  const code = `#include <cstdio>
#include <vector>
int deep(int n) { volatile int kept = n; return n ? deep(n - 1) ^ kept : 0; }
int wide(int n) { volatile int kept[1000000]; kept[n] = n; return n ? wide(n - 1) ^ kept[n] : 0; }
int grid[9];
int main() {
  std::vector<int> v; volatile int zero = 0; int n;
  scanf("%d", &n); printf("case");
  if (n == 0) return grid[n + 500000000 + zero];
  if (n == 1) return v[zero];
  if (n == 2) return v.at(5);
  if (n == 3) return n / zero;
  if (n == 4) return 4;
  if (n == 5) return deep(1000000);
  if (n == 6) return wide(100);
  if (n == 7) for (;;) printf("%p", new char[100000000]);
  if (n == 8) for (;;) printf("%9999d", n);
  if (n == 9) while (!zero);
}`;
  const inputs = Array.from({ length: 11 }, (_, n) => `${n}`);
  expect(await runner.runs("cpp", code, inputs, 2000)).toMatchObject([
    crashed(/out of bounds\s+at main.cpp:9$/, "case"),
    crashed(/\(bad array index, null pointer.*main.cpp:10$/s, "case"),
    crashed(/out_of_range was thrown with.*main.cpp:11$/s, "case"),
    crashed(/by zero\s+at main.cpp:12$/, "case"),
    crashed(/exit code 4$/, "case"),
    limited("recursion"),
    limited("recursion"),
    limited("memory"),
    { end: "flooded" },
    { end: "timeout" },
    printed("case"),
  ]);
});

test("C++: names from headers that were not included stay free", async ({ runner }) => {
  const code = `#include <cstdio>
int INFINITY = 7, isdigit;
int main() { printf("%d", INFINITY + isdigit); }`;
  expect(await runner.runs("cpp", code)).toMatchObject([printed("7")]);
});

const REFUSALS: Record<string, [code: string, expected: Expected]> = {
  "a compile error": ["int main() {\n  /* 구슬 */ return missing;\n}", refusedAt(2, 19)],
  "a misspelt header": ["\n#include <iostraem>", refusedAt(2, 10)],
  "a link error": ["int f(); int main() { return f(); }", { kind: "compile-error" }],
  exceptions: ["int main() { try { throw 1; } catch (int) {} }", { limit: "exceptions" }],
  "a header of GCC's": ["#include <ext/rope>", { limit: "module", detail: "ext/rope" }],
};

for (const [name, [code, expected]] of Object.entries(REFUSALS)) {
  test(`C++: ${name}`, async ({ runner }) => {
    expect((await runner.trial("cpp", code)).refusal).toMatchObject(expected);
  });
}
