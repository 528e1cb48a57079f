import { expect } from "@playwright/test";
import { crashed, type Expected, limited, printed, refusedAt, test } from "./fixtures.ts";

const READLINE = `const rl = require("readline").createInterface({
  input: process.stdin, output: process.stdout });`;
const BOTH_LINES = printed("[ '1 2', '구슬' ]\n");

const CASES: Record<string, [code: string, expected: Expected]> = {
  "readFileSync behind a platform test": [
    `const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
console.log(require("fs").readFileSync(path).toString().trim().split("\\n"));`,
    BOTH_LINES,
  ],
  "readFileSync(0) in a module": [
    `import { readFileSync as read } from "node:fs";
console.log((await read(0, "utf8")).trim().split("\\n"));`,
    BOTH_LINES,
  ],
  "a forgotten input file": [
    `console.log(require("fs").readFileSync(__dirname + "/input.txt")[0]);`,
    printed("49\n", true),
  ],
  "readline events": [
    `${READLINE} const lines = [];
rl.on("line", (line) => lines.push(line)).on("close", () => { console.log(lines); process.exit(); });`,
    BOTH_LINES,
  ],
  "readline with for-await": [
    `${READLINE} (async () => { const lines = [];
for await (const line of rl) lines.push(line);
console.log(lines); })();`,
    BOTH_LINES,
  ],
  "stdin events": [
    `let text = ""; process.stdin.resume(); process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => text += chunk).on("end", () => process.stdout.write(text));`,
    printed("1 2\n구슬\n"),
  ],
  "Node's formatting": [
    `console.log([[1, 2], [3]], { a: 1n }, -0); console.log("%d!", 4);`,
    printed("[ [ 1, 2 ], [ 3 ] ] { a: 1n } -0\n4!\n"),
  ],
  "a top-level return, and an unused import": [
    `const { exec } = require("child_process"); console.log(1); return; console.log(2);`,
    printed("1\n"),
  ],
  "process.exit inside a try": [
    "try { console.log(1); process.exit(0); } catch (error) { console.log(error); }",
    printed("1\n"),
  ],
  timers: ["setTimeout(console.log, 9, 2); setImmediate(console.log, 1);", printed("1\n2\n")],
  "undeclared variables with a browser's names": [
    "location = [1]; name = 2; console.log(location, name);",
    printed("[ 1 ] 2\n"),
  ],
  "nothing left by the last input": [
    `const fs = require("fs");
console.log(typeof seen, [].last, Math.max(1, 2), "mark" in fs);
seen = Array.prototype.last = fs.mark = 1; Math.max = console.log = null;`,
    printed("undefined undefined 2 false\n"),
  ],
  "a change that cannot be undone": [
    `console.log([].last); Object.defineProperty(Array.prototype, "last", { value: 1 });`,
    printed("undefined\n"),
  ],
  "an exception": ["console.log(1);\n[][0][0];", crashed(/^main.js:2: TypeError/, "1\n")],
  "a rejection": ["(async () => { await 0;\nmissing(); })();", crashed(/^main.js:2: Reference/)],
  "a non-zero exit": ["process.exitCode = 2;", crashed(/exit code 2$/)],
  "deep recursion": [
    "const leaf = (n) => n;\n(function f() {\n leaf(1);\n f(); })();",
    { ...limited("recursion"), faults: [{ kind: "recursion", line: 4 }] },
  ],
  "an endless queue": [
    "for (const queue = []; ; )\n queue.push(1);",
    { ...limited("memory"), faults: [{ kind: "memory", line: 2 }] },
  ],
  "a method that we lack": ["process.stdin.pipe(process.stdout);", limited("module")],
  "a module that we lack": [`require("vm").createContext();`, limited("module")],
  "the output cap": [`for (;;) console.log("x".repeat(10000));`, { end: "flooded" }],
};

for (const [name, [code, expected]] of Object.entries(CASES)) {
  test(`JavaScript: ${name}`, async ({ runner }) => {
    const runs = await runner.runs("javascript", code, Array(2).fill("1 2\n구슬\n"));
    expect(runs).toMatchObject([expected, expected]);
  });
}

test("JavaScript: a syntax error", async ({ runner }) => {
  const { rejection } = await runner.trial("javascript", "let a;\nlet b = ;");
  expect(rejection).toMatchObject(refusedAt(2, 9));
});

test("JavaScript: a time-out has its loop and its prints", async ({ runner }) => {
  const code = `console.log(1);
for (const cast of [1, 2])
  again: while (cast)
    try { for (let i = 0; i < 9; i++) if (i > 5) continue again; } catch {}`;
  expect(await runner.runs("javascript", code, [""], 300)).toMatchObject([
    { end: "timeout", stdout: "1\n", faults: [{ kind: "loop", line: 3 }] },
  ]);
});
