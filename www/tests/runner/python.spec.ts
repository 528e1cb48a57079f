import { expect } from "@playwright/test";
import { crashed, type Expected, limited, printed, refusedAt, test } from "./fixtures.ts";

const CASES: Record<string, [code: string, expected: Expected]> = {
  "input()": ["a, b = map(int, input().split())\nprint(a + b, input())", printed("3 구슬\n")],
  "sys.stdin": [
    "import sys\ninput = sys.stdin.readline\nsys.stdout.write(input())",
    printed("1 2\n"),
  ],
  "open(0)": ["print(len(open(0).read().split()), end='')", printed("3")],
  "/dev/null": ["open('/dev/null', 'w').write('7')", printed("")],
  "open('/dev/stdin')": ["print(open('/dev/stdin').readline(), end='')", printed("1 2\n")],
  "fast input and output": [
    `import io, os, atexit
line = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline()
atexit.register(lambda: os.write(1, line))`,
    printed("1 2\n"),
  ],
  "a forgotten input file": [
    "import sys\nsys.stdin = open('../data/input.txt', 'r')\nprint(input())",
    printed("1 2\n", true),
  ],
  "an input file behind a test": [
    "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\nprint(input())",
    printed("1 2\n"),
  ],
  "an output file": ["out = open('output.txt', 'w')\nout.write('7')", printed("7", true)],
  "the last file that has anything in it": [
    "for name, text in ('a', '6'), ('b', '7'), ('c', ''): open(name, 'a').write(text)",
    printed("7", true),
  ],
  "__main__ and exit()": [
    "if __name__ == '__main__':\n print(1)\n exit()\nprint(2)",
    printed("1\n"),
  ],
  "a thread for a deeper stack": [
    `import threading
threading.stack_size(1 << 26)
threading.Thread(target=lambda: print(1)).start()`,
    printed("1\n"),
  ],
  "deep recursion through lru_cache": [
    `import sys
from functools import lru_cache
sys.setrecursionlimit(10 ** 6)
@lru_cache(None)
def depth(n): return n and depth(n - 1) + 1
print(depth(50000))`,
    printed("50000\n"),
  ],
  "an exception": [
    "print('before', end='')\n[][0]",
    crashed(/"main.py", line 2.*IndexError: list index out of range$/s, "before"),
  ],
  "an exception in a condition": [
    "cells = []\nif cells[0] == 1:\n pass",
    { end: "crashed", readFile: false, faults: [{ kind: "crash", line: 2 }] },
  ],
  "a module that only older versions have": ["from cgi import test", limited("module")],
  "a non-zero exit": ["import sys\nsys.exit(3)", crashed(/exit code 3$/)],
  "Python's own recursion limit": [
    "import sys\nsys.setrecursionlimit(10 ** 5)\ndef f(): f()\nf()",
    crashed(/RecursionError/),
  ],
  "a misspelt module": ["import colections", crashed(/ModuleNotFoundError/)],
  "a module that we lack": ["import numpy", { ...limited("module"), detail: "numpy" }],
  "recursion through C": [
    `import sys
sys.setrecursionlimit(10 ** 6)
def f(n): return n and sum(map(f, [n - 1]))
f(100000)`,
    limited("recursion"),
  ],
  "the memory cap": ["a = [0] * 300_000_000", limited("memory")],
  "a list that grows for ever": [
    "rows = []\nwhile True:\n rows.append([0] * 10 ** 7)",
    { ...limited("memory"), faults: [{ kind: "memory", line: 3 }] },
  ],
  "the output cap": [
    "while True:\n try: print('x' * 10000)\n except BaseException: pass",
    { end: "flooded" },
  ],
};

for (const [name, [code, expected]] of Object.entries(CASES)) {
  test(`Python: ${name}`, async ({ runner }) => {
    const input = "1 2\n구슬\n";
    expect(await runner.runs("python", code, [input, input])).toMatchObject([expected, expected]);
  });
}

test("Python: a syntax error", async ({ runner }) => {
  const { rejection } = await runner.trial("python", "a = 1\nif a = 2: pass");
  expect(rejection).toMatchObject(refusedAt(2, 4));
});

test("Python: nothing is left for the next input or program", async ({ runner }) => {
  const code = `import builtins, math, os, sys
print("seen" in globals(), hasattr(builtins, "seen"), math.pi > 3, sys.getrecursionlimit())
print(os.path.exists("note"), input())
seen = builtins.seen = math.pi = 0
sys.setrecursionlimit(99)
open("note", "w").write("x")
sys.stdin = sys.stdout = None
os.close(0)`;
  const fresh = ["a", "b"].map((line) => printed(`False False True 1000\nFalse ${line}\n`));
  expect(await runner.runs("python", code, ["a\nunread", "b"])).toMatchObject(fresh);
  expect(await runner.runs("python", code, ["a", "b"])).toMatchObject(fresh);
});

test("Python: a time-out has its loop and its prints, and the next input runs", async ({
  runner,
}) => {
  const code = `word = input()
print(word, end="")
def roll(n):
    for i in range(n): pass
def both(n): return n and both(n - 1) + both(n - 1)
for cast in range(3):
    while word == "spin":
        try:
            for i in range(5):
                roll(i)
        except BaseException: pass
if word == "split": both(99)
if word == "native": sum(range(10 ** 11))`;
  const inputs = ["spin", "split", "native", "stop"];
  expect(await runner.runs("python", code, inputs, 300)).toMatchObject([
    { end: "timeout", stdout: "spin", faults: [{ kind: "loop", line: 7 }] },
    { end: "timeout", faults: [{ kind: "busy", line: 5 }] },
    { end: "timeout", faults: [] },
    printed("stop"),
  ]);
});
