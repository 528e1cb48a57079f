/** Reads what the compiler and the linker said. */

import type { Tokens } from "./tokens.ts";

type Span = [first: number, last: number];

/** An error or a warning. `token` is where it is in the user's code, and `span` what it is about. */
export type Remark = {
  isError: boolean;
  message: string;
  token?: number;
  span?: Span;
  /** Its own lines and its notes, without the excerpts of code. */
  text: string;
};

const HEAD = /(?:^|: )(?:fatal )?(error|warning): (.*?)(?: \[-W[^\]]*\])?$/;
const USER_POSITION = /^main\.c(?:pp)?:(\d+):(\d+):/;
const RANGE = /\{(\d+):(\d+)-(\d+):(\d+)\}/g;
/** An excerpt of the code could say anything, and a chain of includes belongs to what follows it. */
const SKIPPED = /^\s*\d* \||^In file included from /;

export function readLog(log: string, tokens: Tokens): Remark[] {
  const remarks: Remark[] = [];
  for (const line of log.split("\n").filter((line) => !SKIPPED.test(line))) {
    const [, severity, message] = HEAD.exec(line) ?? [];
    if (message) remarks.push({ isError: severity === "error", message, text: "" });
    const remark = remarks.at(-1);
    if (!remark) continue;
    remark.text += `${line}\n`;
    // An error inside a header is followed by a note on the user's line that instantiated it.
    const position = USER_POSITION.exec(line);
    if (!position) continue;
    const token = tokens.at(Number(position[1]), Number(position[2]));
    remark.token ??= token;
    const ranges = Array.from(
      line.matchAll(RANGE),
      (range): Span => [
        tokens.at(Number(range[1]), Number(range[2])),
        tokens.at(Number(range[3]), Number(range[4]) - 1),
      ],
    );
    // Where the ranges are one, they are those of a macro, and a note gives their places within it.
    if (String(ranges[0]) === String(ranges[1])) continue;
    remark.span ??= ranges.find(([first, last]) => first <= token && token <= last);
  }
  return remarks;
}

/** Clang knows C's `index` or `round` with no header, and puts their definition at the user's own. */
const BUILT_IN = /^(\S+:\d+:\d+): error: [\s\S]*^\1: note: previous definition/m;

export const involvesLibrary = ({ text }: Remark): boolean =>
  /\binclude\//.test(text) || BUILT_IN.test(text);
