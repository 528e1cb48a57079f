// Each program runs in the page and on this machine, and both must print and end alike.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import which from "which";
import type { Runnable } from "../../src/check/runner/types.ts";
import { type Runner, test } from "./fixtures.ts";
import { JAVASCRIPT, PYTHON } from "./judge/scripts.ts";

const INPUT = "1 0\nabc\n";
const FOLDER = new URL("judge/", import.meta.url);
const TOOLS = { c: "gcc", cpp: "g++", python: "python3", javascript: process.execPath };

function needs(language: Runnable): void {
  const tool = TOOLS[language];
  const isMissing = !which.sync(tool, { nothrow: true });
  if (isMissing && process.env.GUSEUL_NO_SKIP) throw new Error(`${tool} is not installed`);
  const isCompiled = language === "c" || language === "cpp";
  const version = isMissing ? "" : spawnSync(tool, ["-v"], { encoding: "utf8" }).stderr;
  // Other versions refuse some of what judges take, and a Mac's gcc is clang.
  const isOther = isCompiled && !/Target: x86_64.*linux[\s\S]*gcc version 1[0-3]\./.test(version);
  if (isOther && process.env.GUSEUL_NO_SKIP) throw new Error(`${tool} is not a judge's GCC`);
  const reason = isMissing ? `${tool} is not installed` : `${tool} is not GCC 10 to 13 on x86-64`;
  if (isMissing || isOther) console.log(`Skipped: ${reason}`);
  test.skip(isMissing || isOther, reason);
}

function runNatively(language: Runnable, code: string) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  const file = { c: "main.c", cpp: "main.cpp", python: "main.py", javascript: "main.cjs" }[
    language
  ];
  writeFileSync(`${cwd}/${file}`, code);
  // Playwright asks for colours, which Node would then print.
  const env = { ...process.env, FORCE_COLOR: "0" };
  const options = { cwd, env, input: INPUT, encoding: "utf8" } as const;
  if (language === "python" || language === "javascript") {
    return spawnSync(TOOLS[language], [file], options);
  }
  const flags = /^\/\/ flags: (.*)/.exec(code)?.[1]?.split(" ") ?? [];
  // Ubuntu's GCC adds checks that a judge's does not have.
  const plain = ["-U_FORTIFY_SOURCE", "-O2", "-w"];
  const built = spawnSync(TOOLS[language], [file, ...plain, ...flags, "-o", "main"], options);
  expect(built.status, built.stderr).toBe(0);
  return spawnSync("./main", options);
}

async function compare(runner: Runner, language: Runnable, code: string): Promise<void> {
  const { stdout, status } = runNatively(language, code);
  const end = status === 0 ? "exited" : "crashed";
  const runs = await runner.runs(language, code, [INPUT]);
  expect.soft(runs, code).toMatchObject([{ stdout, end, readFile: false }]);
}

test.describe.configure({ timeout: 120_000 });

for (const file of readdirSync(FOLDER).filter((name) => /\.c(pp)?$/.test(name))) {
  const language = file.endsWith(".c") ? "c" : "cpp";
  test(`as with ${TOOLS[language]}: ${file}`, async ({ runner }) => {
    needs(language);
    await compare(runner, language, readFileSync(new URL(file, FOLDER), "utf8"));
  });
}

test("as with python3", async ({ runner }) => {
  needs("python");
  for (const code of PYTHON) await compare(runner, "python", code);
});

test("as with node", async ({ runner }) => {
  for (const code of JAVASCRIPT) await compare(runner, "javascript", code);
});
