/** The editor's grammar is made for colouring, and has gaps. Each has a stand-in of its length. */

import { blank, LITERAL } from "./macros.ts";

type StandIn = [gap: RegExp, fill: (text: string) => string];

const asName = (text: string): string => text.replace(/./g, "z");

const CONTAINER =
  /\b(?:vector|array|deque|list|queue|priority_queue|stack|pair|tuple|(?:unordered_|multi)?(?:set|map)|greater|less)\s*<[\w\s:,*+-]*>/g;
const MAX_NESTING = 6;

const DECLARATION_START = String.raw`(?:^|[;{}])\s*(?:(?:const|static)\s+)*`;
const TYPE = String.raw`(?!(?:struct|class|union|enum|return|throw)\b)[\w:]+`;
const BRACES = String.raw`\{(?:[^{};]|\{[^{};]*\})*\}`;
const BRACED_VALUE = String.raw`(?=\{)(?<=${DECLARATION_START}${TYPE}\s+\w+\s*)${BRACES}(?=\s*[;,])`;

const STAND_INS: StandIn[] = [
  [new RegExp(LITERAL, "g"), (text) => `"${"z".repeat(text.length - 2)}"`],
  // It takes a name in capitals for a macro, and may skip it.
  [/\b[A-Z]|[\u0080-\uffff]/g, asName],
  [/\b(?:and|or)\b/g, (text) => "||".padEnd(text.length)],
  [/\bnot\b/g, () => "!  "],
  // It may read `vector<vector<vector<int>>> cube(5)` as a comparison. The innermost goes first.
  ...Array<StandIn>(MAX_NESTING).fill([CONTAINER, (text) => `${"z".repeat(text.length - 1)} `]),
  // In `a < b && c > d` it sees a template.
  [/(?<!<)<(?=[^<=>][^>]*?(?:&&\s*[^\s>,.)]|\|\||[?;]))/g, () => "+"],
  [/,(?<=\bfor\s*\([^;:]*;[^;()]*,)/g, () => "+"],
  // It allows only some statements after a label.
  [/\b(?:case\b(?:::|[^:;])*|default\s*):/g, blank],
  // It may read `Spot next{y, x};` as a function.
  [new RegExp(BRACED_VALUE, "g"), blank],
  // Of a struct's fields, only the last may have a value.
  [/(?<=(?<![.\w])\w+)(?:\s*=\s*-?\w+|\{\w*\})(?=\s*,)/g, blank],
  [/(?<=\bnew\s[\w\s:<>,]*)\*+(?=\s*\[)/g, blank],
  [/(?<=\[\s*)\{[^{};]*\}(?=\s*\])/g, (text) => `(${text.slice(1, -1)})`],
  // What our repairs write.
  [/->\*/g, () => "  ."],
  [/\(\{ void \w+\(\); \w+; \}\)/g, asName],
];

const FREE_IN_C: StandIn = [/\b(?:new|delete|class|this|try|template)\b/g, asName];

export function forGrammar(code: string, isCpp: boolean): string {
  const standIns = isCpp ? STAND_INS : [...STAND_INS, FREE_IN_C];
  return standIns.reduce((text, [gap, fill]) => text.replace(gap, fill), code);
}
