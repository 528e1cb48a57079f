/** The lessons' listings as programs, on this machine's own compilers. */

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WWW } from "../../scripts/lib/paths.js";

export const LANGUAGES = {
  py: { tool: "python3", comment: "#", run: ["python3", "Main.py"] },
  cpp: { tool: "g++", comment: "//", build: ["g++", "-std=c++17", "Main.cpp"], run: ["./a.out"] },
  java: { tool: "javac", comment: "//", build: ["javac", "Main.java"], run: ["java", "Main"] },
};

/** Whether a language's tests must be skipped, since its tool is not there. */
export function lacks(extension) {
  const { error } = spawnSync(LANGUAGES[extension].tool, ["--version"]);
  return error !== undefined && !process.env.GUSEUL_NO_SKIP;
}

export function listing(puzzle, extension) {
  return readFileSync(join(WWW, "src", "learn", "listings", `${puzzle}.${extension}`), "utf8");
}

export function saved(extension, code) {
  const folder = mkdtempSync(join(tmpdir(), "guseul-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, `Main.${extension}`), code);
  return folder;
}

/** Builds a program, and gives a function from its input to its output. */
export function program(extension, code) {
  const cwd = saved(extension, code);
  const execute = ([command, ...words], input?) =>
    execFileSync(command, words, { cwd, input, encoding: "utf8", maxBuffer: 2 ** 28 });
  const { build, run } = LANGUAGES[extension];
  if (build) execute(build);
  return (input) => execute(run, input);
}

const PRINTS = {
  py: (tag, names) => `print(${[`"@${tag}"`, ...names].join(", ")})`,
  cpp: (tag, names) => `cout << ${[`"@${tag}"`, ...names].join(` << ' ' << `)} << '\\n';`,
  java: (tag, names) =>
    `System.out.println(${[`"@${tag}"`, ...names.map((name) => `(${name})`)].join(` + " " + `)});`,
};

/**
 * The program, with a print of `names[tag]` at each tagged line: after one that assigns, at each
 * pass of a loop, after each test of a `while`, and before any other line, which may never come back.
 */
export function traced(lines, extension, names) {
  const codes = lines.map(({ code }) => [code]);
  lines.forEach(({ code, tag }, at) => {
    if (!tag) return;
    const [indent] = /^ */.exec(code);
    const print = indent + PRINTS[extension](tag, names.get(tag) ?? []);
    if (/^ *(while|for)\b/.test(code)) codes[at].push(`    ${print}`);
    else if (/^(?! *if\b).*( [-+]?= |^ *tilt\()/.test(code)) codes[at].push(print);
    else codes[at].splice(-1, 0, print);
    if (!/^ *while\b/.test(code)) return;
    const end = lines.findIndex((line, below) => below > at && !line.code.startsWith(`${indent} `));
    codes[end].splice(extension === "py" ? 0 : 1, 0, print);
  });
  return `${codes.flat().join("\n")}\n`;
}
