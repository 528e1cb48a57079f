/**
 * Small programs that every recorder must record alike. Each file here has one, in each language that
 * can say it, and the recording that all must give. It starts at the function named as the file is.
 *
 * Braces close on the line before, so that a line has the same number as in Python.
 */
import { readdirSync, readFileSync } from "node:fs";

type Language = "python" | "cpp" | "javascript" | "java";
// biome-ignore lint/suspicious/noExplicitAny: an event is whatever the recorder wrote
type Event = Record<string, any>;

export const MOST_EVENTS = 300_000;

/** What goes before and after the programs. The input says which of them to run. */
const FRAMES: Record<Language, (names: string[]) => [head: string, tail: string]> = {
  python: () => [
    "import sys; from collections import deque; from dataclasses import dataclass",
    "def main(): globals()[input()]()\nmain()",
  ],
  cpp: (names) => [
    "#include <bits/stdc++.h>\nusing namespace std;",
    `int main() { string name; cin >> name; ${names.map((it) => `if (name == "${it}") ${it}();`).join(" ")} }`,
  ],
  javascript: (names) => [
    "",
    `function main() { ({ ${names} })[require("fs").readFileSync(0, "utf8")](); }\nmain();`,
  ],
  java: (names) => [
    "import java.util.*; public class Main {",
    `public static void main(String[] arguments) { String name = new Scanner(System.in).next();
    ${names.map((it) => `if (name.equals("${it}")) ${it}();`).join(" ")} } }`,
  ],
};

function sectionsOf(file: string): Record<string, string> {
  const [, ...sections] = readFileSync(new URL(file, import.meta.url), "utf8").split(/^== /m);
  return Object.fromEntries(sections.map((section) => section.trimEnd().split(/\n(.*)/s)));
}

/** All the programs of a language as one source, so that its compiler starts once. */
export function tableFor(language: Language) {
  const files = readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(".txt"));
  const entries = files
    .map((file) => ({ name: file.replace(".txt", ""), sections: sectionsOf(file) }))
    .filter(({ sections }) => language in sections);
  const [head, tail] = FRAMES[language](entries.map(({ name }) => name));
  const lines = head.split("\n");
  const programs = entries.map(({ name, sections }) => {
    const offset = lines.length;
    const length = lines.push(...sections[language].split("\n")) - offset;
    return { name, offset, length, expected: sections.recording };
  });
  return { code: [...lines, tail].join("\n"), programs };
}

type Program = ReturnType<typeof tableFor>["programs"][number];

/**
 * A recording as the files here give it: the outline, and then a row for each line, call and return,
 * with the changes that follow. Only the order of the outline and of a line's changes is put aside.
 */
export function describe(program: Program, recording: string, hasCrashed: boolean): string {
  const events: Event[] = recording
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  if ("cut" in events[events.length - 1]) return `cut after ${events.length - 1} events`;
  const start = events.findIndex(({ call }) => call?.[0] === program.name);
  const rows = [...outlineOf(program, events), ...rowsOf(program, events.slice(start))];
  return [...rows, ...(hasCrashed ? ["crashed"] : [])].join("\n");
}

function outlineOf({ offset, length }: Program, events: Event[]): string[] {
  const rows = ["branch", "loop", "wrapped"].flatMap((kind) =>
    events
      .filter((event) => event[kind]?.[0] > offset && event[kind][0] <= offset + length)
      .map((event) => `${kind} ${event[kind][0] - offset}-${event[kind][1] - offset}`),
  );
  return rows.sort();
}

function rowsOf({ offset }: Program, events: Event[]): string[] {
  const rows: { head: string; changes: string[] }[] = [];
  // The frame's `main` is the first call, and the rows end when they are back in it.
  let depth = 1;
  for (const event of events) {
    if (event.call) {
      const [name, first, last] = event.call;
      rows.push({ head: `call ${name} ${first - offset}-${last - offset}`, changes: [] });
      depth++;
    } else if ("return" in event) {
      rows.push({ head: `return ${JSON.stringify(event.return)}`, changes: [] });
      if (--depth === 1) break;
    } else if (event.line) rows.push({ head: `${event.line - offset}`, changes: [] });
    else rows[rows.length - 1].changes.push(changeOf(event, depth));
  }
  return rows.map(({ head, changes }) =>
    [head, ...(head.startsWith("call") ? changes : changes.sort())].join(" "),
  );
}

/** As `row[1]=7`, or `queue[0:1]=[]` for a splice. A variable of another call has its depth first. */
function changeOf({ set, splice }: Event, currentDepth: number): string {
  const [depth, name, path, ...rest] = set ?? splice;
  const steps = splice ? [...path, `${rest[0]}:${rest[0] + rest[1]}`] : path;
  const place = name + steps.map((step: number | string) => `[${step}]`).join("");
  return `${depth === currentDepth ? "" : `${depth}:`}${place}=${JSON.stringify(rest.at(-1))}`;
}
