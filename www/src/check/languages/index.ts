/** All that the page knows of each programming language. How to run one is the runner's part. */

import type { GRAMMARS } from "../editor/grammars.ts";
import type { Runnable } from "../runner/types.ts";

export type LanguageId = Runnable | "java";

export type Language = {
  name: string;
  grammar: keyof typeof GRAMMARS;
  /** What gives it away, once strings and comments are gone. Each sign that is there counts once. */
  signs: RegExp[];
  /** What a whole program has, and a snippet lacks. */
  whole: RegExp[];
  /** Another language, whose code it takes as its own. */
  includes?: LanguageId;
  /** What the runner calls it, if it runs in a browser. */
  runner?: Runnable;
  /** What its file is likely to be called. */
  fileName(code: string): string;
};

const INCLUDES_AND_MAIN = [/^[ \t]*#[ \t]*include\b/m, /\bmain\s*\([^()\n]*\)\s*\{/];

export const LANGUAGES: Record<LanguageId, Language> = {
  python: {
    name: "Python",
    grammar: "python",
    signs: [
      /^[ \t]*def \w+\(/m,
      /^[ \t]*(?:from [\w.]+ import\b|import [\w., ]+$)/m,
      /^[ \t]*(?:if|elif|for|while)\b.*:[ \t]*$/m,
      /\bin range\(/,
      /\bmap\(int\b|\bint\(input\(|\binput\(\)\.split\(\)|\bsys\.std(?:in|out)\b/,
      /(?<![.\w])print\(/,
    ],
    whole: [/\binput\(|\bstdin\b|\bopen\(/, /\bprint\(|\bstdout\b/],
    runner: "python",
    fileName: () => "solution.py",
  },
  cpp: {
    name: "C++",
    grammar: "cpp",
    signs: [
      /^[ \t]*#[ \t]*include\b/m,
      /^[ \t]*#[ \t]*define\b/m,
      /\b(?:int|signed|int32_t)\s+main\s*\(/,
      /(?<![.\w])(?:scanf|printf)\s*\(/,
      /\busing\s+namespace\b|\bstd::/,
      /\bcin\s*>>|\bcout\s*<</,
    ],
    whole: INCLUDES_AND_MAIN,
    includes: "c",
    runner: "cpp",
    fileName: () => "solution.cpp",
  },
  c: {
    name: "C",
    grammar: "cpp",
    // It has the signs of C++, and is told from that by what it lacks.
    signs: [],
    whole: INCLUDES_AND_MAIN,
    runner: "c",
    fileName: () => "solution.c",
  },
  java: {
    name: "Java",
    grammar: "java",
    signs: [
      /\bimport\s+(?:static\s+)?java\./,
      /\bstatic\s+void\s+main\s*\(/,
      /\bSystem\.(?:out|in)\b/,
      /\bpublic\s+class\b|\bclass\s+(?:Main|Solution)\s*\{/,
      /\bnew\s+(?:int\s*\[|Scanner|BufferedReader|StringTokenizer)/,
    ],
    whole: [/\bclass\s/, /\bvoid\s+main\s*\(/],
    fileName: javaFileName,
  },
  javascript: {
    name: "JavaScript",
    grammar: "javascript",
    signs: [
      /\brequire\s*\(|^import\b.*\bfrom\s*""/m,
      /\bconsole\.\w+\(/,
      /\b(?:const|let|var)\s+(?:[\w$]+\s*=|[[{])/,
      /\bfunction\b[\s\w$]*\(|=>/,
      /\bprocess\.(?:stdin|stdout|platform|exit)\b|\breadFileSync\b/,
    ],
    whole: [/\breadFileSync\b|\bstdin\b/, /\bconsole\.log\b|\bstdout\b/],
    runner: "javascript",
    fileName: () => "solution.js",
  },
};

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];

/** Only letters and digits get into the command, so the code cannot put anything else there. */
function javaFileName(code: string): string {
  return `${/^public\s+(?:final\s+)?class\s+([\p{L}\p{N}_]+)/mu.exec(code)?.[1] ?? "Main"}.java`;
}
