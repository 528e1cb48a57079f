/** For code that cannot run here: the command that checks it, and the cases to take away. */

import { strToU8, zipSync } from "fflate";
import type { JSX } from "preact";
import { testCases } from "../engine/index.ts";
import { download } from "../export/download.ts";
import { solved } from "../state/solved.ts";
import { Snippet } from "../ui/snippet.tsx";
import { codeLanguage, work } from "./code.ts";
import type { CodeLanguage } from "./languages/detect.ts";
import { checkWords } from "./words.ts";

/** How to build a program, if it needs that, and how to run it. */
function recipe(language: CodeLanguage, code: string): [string, string] {
  // Only word characters get into the command, so the code cannot put anything else there.
  const name =
    /public\s+(?:final\s+)?class\s+(\w+)/.exec(code)?.[1] ??
    /\bclass\s+(Main|Solution)\b/.exec(code)?.[1] ??
    "Main";
  const folder = /^\s*package\s+([\w.]+)\s*;/m.exec(code)?.[1];
  const recipes: Record<CodeLanguage, [string, string]> = {
    java: [`javac -d . ${name}.java\n`, `java ${folder ? `${folder}.` : ""}${name}`],
    python: ["", "python3 solution.py"],
    javascript: ["", "node solution.js"],
    c: ["gcc -O2 -o solution solution.c\n", "./solution"],
    cpp: ["g++ -O2 -o solution solution.cpp\n", "./solution"],
  };
  return recipes[language];
}

function downloadCases(variant: string, examStyle: boolean): void {
  const files = testCases(variant, examStyle).flatMap(({ name, input, output }) => [
    [`${name}.in`, strToU8(input)] as const,
    [`${name}.out`, strToU8(output)] as const,
  ]);
  const zip = zipSync(Object.fromEntries(files), { level: 1 });
  download(`guseul-${variant}.zip`, new Blob([zip.slice()], { type: "application/zip" }));
}

export function Elsewhere(): JSX.Element {
  const t = checkWords.value;
  const { variant } = solved.value.solution;
  const { code, examStyle } = work.value;
  const [build, run] = recipe(codeLanguage.value, code);
  const command = `${build}guseul check --variant ${variant}${examStyle ? " --exam-style" : ""} -- ${run}`;
  return (
    <>
      <Snippet title={t.useCommand} text={command} wraps />
      <p class="small">{t.getCommand}</p>
      <button type="button" onClick={() => downloadCases(variant, examStyle)}>
        {t.zip}
      </button>
    </>
  );
}
