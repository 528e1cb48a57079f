/** `long` and `size_t` have 32 bits here, and 64 on a judge. These edits widen them, line for line. */

import { Tokens } from "./tokens.ts";

const WIDER: [RegExp, string][] = [
  [/^((?:0x[\da-f']+|[\d']+)u?)l(u?)$/i, "$1LL$2"],
  [/^(U?)LONG_(MAX|MIN)$/, "$1LLONG_$2"],
  [/^(atol|s(?:tr)?tou?l|__builtin_(?:popcount|clz|ctz|ffs)l)$/, "$1l"],
  [/^(labs|lround)$/, "l$1"],
  [/^size_t$/, "__size64"],
];
const FORMAT = /(%[-+ #\d.*]*)[lz]([diuoxX])/g;
const TYPE_WORD = /^(long|int|unsigned|signed|const|double)$/;
const GIVES_A_SIZE = /^(size|length|capacity|count|r?find|find_(first|last)_(not_)?of)$/;
/** These bind tighter than `->*`, and none of them applies to a size. */
const POSTFIX = /^(\.|->|\[|\(|\+\+|--)$/;

export function widen(code: string, isCpp: boolean): string {
  const tokens = new Tokens(code);
  const sizeEnds = isCpp ? tokens.list.flatMap((_, index) => endOfSize(tokens, index) ?? []) : [];
  const longs = tokens.list.filter((_, index) => isPlainLong(tokens, index));
  for (const [index, token] of tokens.list.entries()) {
    if (token.text.startsWith('"')) token.text = token.text.replace(FORMAT, "$1ll$2");
    for (const [narrow, wide] of WIDER) token.text = token.text.replace(narrow, wide);
    if (token.text === "size_type" && tokens.text(index - 2) === "string") {
      tokens.take(index - 2, index - 1);
      token.text = "__size64";
    }
    if (!isCpp && isStrlenCall(tokens, index)) token.text = "(__size64)strlen";
  }
  for (const token of longs) token.text = "long long";
  for (const index of sizeEnds) tokens.edit(index, (text) => `${text}->*__wide `);
  return tokens.toString();
}

/** A `long` that is no part of `long long` or `long double`, in whatever order they are written. */
function isPlainLong(tokens: Tokens, index: number): boolean {
  if (tokens.text(index) !== "long") return false;
  const { line } = tokens.list[index] ?? {};
  return [-1, 1].every((step) => {
    for (let at = index + step; TYPE_WORD.test(tokens.text(at)); at += step) {
      if (/long|double/.test(tokens.text(at)) && tokens.list[at]?.line === line) return false;
    }
    return true;
  });
}

/** Where the expression named by this token ends, if it may be a size from the library. */
function endOfSize(tokens: Tokens, index: number): number | undefined {
  if (tokens.text(index) === "npos" && /^(::|\.)$/.test(tokens.text(index - 1))) return index;
  const isMethod =
    GIVES_A_SIZE.test(tokens.text(index)) && /^(\.|->)$/.test(tokens.text(index - 1));
  if (!(isMethod && tokens.text(index + 1) === "(") && !isStrlenCall(tokens, index)) return;
  const end = tokens.partner(index + 1);
  return POSTFIX.test(tokens.text(end + 1)) ? undefined : end;
}

/** After a type, it is a `strlen` of the program's own that is being declared. */
function isStrlenCall(tokens: Tokens, index: number): boolean {
  const isCall = tokens.text(index) === "strlen" && tokens.text(index + 1) === "(";
  return isCall && /^(\W+|return)$/.test(tokens.text(index - 1));
}
