/** Where the lines of some code are, after it has been edited. */

import { diff } from "@codemirror/merge";

/** Past this many changed lines the library compares roughly, and stays quick. */
const SCAN_LIMIT = 500;

/** Gives a line's new number, from 1, or nothing if that line is gone. */
export function movedLines(before: string, after: string): (line: number) => number | undefined {
  const changes = diff(...asLetters(before, after), { scanLimit: SCAN_LIMIT });
  return (line) => {
    const change = changes.findLast(({ fromA }) => fromA < line);
    if (!change) return line;
    const { fromA, toA, fromB, toB } = change;
    // Lines that were rewritten one for one are still the same lines.
    const isKept = line > toA || toA - fromA === toB - fromB;
    return isKept ? line + toB - toA : undefined;
  };
}

/** The library compares letters, so each different line becomes a letter of its own. */
function asLetters(before: string, after: string): [string, string] {
  const letters = new Map<string, string>();
  const letterOf = (line: string): string => {
    const letter = letters.get(line) ?? String.fromCharCode(letters.size);
    letters.set(line, letter);
    return letter;
  };
  const spell = (code: string): string => code.split("\n").map(letterOf).join("");
  return [spell(before), spell(after)];
}
