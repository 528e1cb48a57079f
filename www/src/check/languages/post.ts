/** Takes a program out of a pasted post. A text that is only a program is left as it is. */

import { bareCode, holdsProgram, LONGEST_PROGRAM } from "./detect.ts";
import { listingsIn } from "./listings.ts";

/** What web pages put in code in place of a space, or of nothing. */
export const ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff]/g;

/** A text with plain line ends and plain spaces. */
export const plainText = (text: string): string => mendSpaces(text.replace(/\r\n?/g, "\n"));

export function mendSpaces(text: string): string {
  return text.replace(ODD_SPACE, (space) => (/[\u200b\u2060\ufeff]/.test(space) ? "" : " "));
}

const FENCED = /^ {0,3}(`{3,}|~{3,}).*\n([\s\S]*?)^ {0,3}\1[ \t]*$/gm;
const KEYWORD =
  /^\s*(?:#|@\w|(?:import|from|package|using|class|def|if|elif|else|for|while|try|except|with|return|global|del|assert|case|break|continue|pass)\b)/;
/** `count = 0`, `queue.append(start)`, `int main()` or `});`. */
const STATEMENT =
  /[;{}]\s*$|^\s*[\p{L}\w.,[\]() *]+?\s*[-+*/%|&^]?=|^\s*[\p{L}\w.]+\(.*\)\s*$|^\s*[)\]}]/u;
/** A Korean sentence, or an English one at the margin. */
const SENTENCE =
  /\p{Script=Hangul}[,.]? +[\p{L}\d]|[\w)\]] +\p{Script=Hangul}|\p{Script=Hangul}[.?!]\s*$|^(?=\S)[^"]*?(?:[A-Za-z]+,? ){3}[A-Za-z]/u;
const DEFINED = /^(?:def|function|class) (\w+)|^(?:\w[\w *&]* )?(\w+)\(.*\)\s*\{/gm;

/** `other` is a line that may well be either, such as a heading, a line number or `else`. */
type Kind = "blank" | "code" | "prose" | "other";

/** Of a line with no strings or comments left in it. */
function kindOf(line: string): Kind {
  if (!/[^\s"]/.test(line)) return "blank";
  const isStatement = KEYWORD.test(line) || STATEMENT.test(line);
  // A sentence may quote code, but code does not end as a sentence does.
  const endsAsSentence = /\p{L}{2}[.?!]\s*$|\S +\p{Script=Hangul}+다\s*$/u.test(line);
  if (SENTENCE.test(line) && (!isStatement || endsAsSentence)) return "prose";
  return isStatement || /^\s+.*[a-z]/i.test(line) ? "code" : "other";
}

/** The stretches between sentences, and the whole from its first line of code to its last. */
function stretchesOf(text: string): { parts: string[]; whole: string } {
  const lines = text.split("\n");
  const kinds = bareCode(text).split("\n").map(kindOf);
  /** An end with only comments beyond it is the program's own, and stays. */
  const trimmed = (from: number, to: number): string => {
    const within = kinds.slice(from, to);
    const [first, last] = [within.indexOf("code"), within.lastIndexOf("code")];
    if (first < 0) return "";
    const isOwn = (beyond: Kind[]): boolean => beyond.every((kind) => kind === "blank");
    const start = isOwn(kinds.slice(0, from + first)) ? 0 : from + first;
    if (isOwn(kinds.slice(from + last + 1))) return lines.slice(start).join("\n");
    return `${lines.slice(start, from + last + 1).join("\n")}\n`;
  };
  const breaks = kinds.flatMap((kind, at) => (kind === "prose" ? at : []));
  return {
    parts: [-1, ...breaks].map((after, at) => trimmed(after + 1, breaks[at] ?? lines.length)),
    whole: trimmed(0, lines.length),
  };
}

/** Posts give a function at a time, and then the whole: the longest part that needs no other. */
function wholeAmong(parts: string[], text: string): string | undefined {
  const namesIn = (code: string): string[] =>
    Array.from(code.matchAll(DEFINED), ([, name, typed]) => name ?? typed ?? "");
  const defined = namesIn(text);
  const standsAlone = (part: string): boolean => {
    const own = namesIn(part);
    return defined.every((name) => own.includes(name) || !new RegExp(`\\b${name}\\(`).test(part));
  };
  const programs = parts.filter((part) => holdsProgram(part) && standsAlone(part));
  return programs.sort((one, other) => other.length - one.length)[0];
}

/** Nothing, if the text holds no program. */
export function findProgram(text: string): string | undefined {
  if (text.length > LONGEST_PROGRAM) return undefined;
  const listings = listingsIn(text);
  const numbered = wholeAmong(listings, listings.join(""));
  if (numbered || !holdsProgram(text)) return numbered;
  const fenced = Array.from(text.matchAll(FENCED), ([, , code = ""]) => code);
  const { parts, whole } = stretchesOf(text);
  const program = wholeAmong(fenced, text) ?? wholeAmong(parts, text) ?? whole;
  return holdsProgram(program) ? program : text;
}

export const programIn = (text: string): string => findProgram(text) ?? text;
