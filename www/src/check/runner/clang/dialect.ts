/** Solutions are written for GCC on 64-bit Linux. These edits bridge the gap, and keep the lines. */

import type { Diagnostic } from "../types.ts";

/** Given the error's line, split at its column, returns the line as it should be. */
type Repair = { error: RegExp; fix(before: string, rest: string): string };

const REPAIRS: Repair[] = [
  // libc++'s headers declare more than GCC's, so a global `count` or `map` may clash with std's.
  { error: /^reference to '\w+' is ambiguous/, fix: (before, rest) => `${before}::${rest}` },
  { error: /^variable-sized object may not be initialized/, fix: zeroWithMemset },
  {
    error: /^a type specifier is required/,
    fix: (before, rest) => before + rest.replace(/^main\b/, "int main"),
  },
  {
    error: /^'main' must return 'int'|^return type of 'main' is not 'int'/,
    fix: (before, rest) => before + rest.replace(/^void\b/, "int"),
  },
];

/** Turns `a[n] = {0}` into two declarators, so that others can still follow it. */
function zeroWithMemset(before: string, rest: string): string {
  const name = /(\w+)\s*(?:\[[^\]]*\]\s*)*\[\s*$/.exec(before)?.[1] ?? /^\w+/.exec(rest)?.[0];
  const zeroed = `*${name}_ = (__typeof__(${name}_))__builtin_memset(${name}, 0, sizeof ${name})`;
  return before + rest.replace(/^([^={;]*)=?\s*\{[ {]*(?:0|false)?[ ,}]*\}/, `$1, ${zeroed}`);
}

/** libc++ also brings in more of the C library, which has functions such as `y1` and `index`. */
const TAKEN_NAME = /^redefinition of '([jy][01n]|r?index|time|clock|gamma|log|exp|round)' as diff/;

/** Returns the code unchanged if none of its errors is one that GCC would let through. */
export function repair(code: string, errors: Diagnostic[]): string {
  const lines = code.split("\n");
  const repaired = new Set<string>();
  for (const { line, column, message } of errors.toSorted((a, b) => b.column - a.column)) {
    const fix = REPAIRS.find(({ error }) => error.test(message))?.fix;
    const text = lines[line - 1];
    if (!fix || text === undefined || repaired.has(`${line}:${column}`)) continue;
    repaired.add(`${line}:${column}`);
    lines[line - 1] = fix(text.slice(0, column - 1), text.slice(column - 1));
  }
  const takenNames = errors.flatMap(({ message }) => TAKEN_NAME.exec(message)?.[1] ?? []);
  return editTokens(lines.join("\n"), (token) =>
    takenNames.includes(token) ? `${token}_` : token,
  );
}

/** `long` has 32 bits here. Makes it `long long`, along with its literals and formats. */
export function widenLong(code: string): string {
  const widened = editTokens(code, (token) =>
    token === "long" ? "long long" : token.replace(/^((?:0x[\da-f]+|\d+)u?)l(u?)$/i, "$1LL$2"),
  );
  if (widened === code) return code;
  return editTokens(widened, (token) =>
    token.startsWith('"')
      ? token.replace(/(%[-+ #\d.*]*)l([diuxX])/g, "$1ll$2")
      : token.replace(/^(U?)LONG_(MAX|MIN)$/, "$1LLONG_$2"),
  );
}

/** Comments, includes, literals and words; `long long` and the like count as one word. */
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|#\s*include.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|long\s+(?:(?:int|unsigned)\s+)?(?:long|double)\b|\w+/g;

function editTokens(code: string, edit: (token: string) => string): string {
  return code.replace(TOKEN, (token) => edit(token));
}
