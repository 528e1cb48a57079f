/** Edits that make clang take what GCC takes, and do what it does. They keep the lines. */

import { involvesLibrary, type Remark } from "./log.ts";
import type { Tokens } from "./tokens.ts";

type Placed = Remark & { token: number };
type Repair = [symptom: RegExp, mend: (tokens: Tokens, remark: Placed) => void];

const REPAIRS: Repair[] = [
  [/^reference to '\w+' is ambiguous|^redefinition of '\w+'/, rename],
  [
    /^typedef redefinition|^functions that differ only|^declaration conflicts with|^static declaration of/,
    rename,
  ],
  [/^conflicting types for/, declareEarlier],
  [/^variable-sized object may not be initialized/, initialiseByCopy],
  [/^format specifies type/, castArgument],
  [/^a type specifier is required|^'main' must return|^return type of 'main'/, returnInt],
  [/^(first|second|third) parameter of 'main'/, dropParameters],
];

/** Mends what it can of the remarks, each place once. */
export function repair(tokens: Tokens, remarks: Remark[]): void {
  const seen = new Set<string>();
  for (const { token, ...remark } of remarks) {
    const mend = REPAIRS.find(([symptom]) => symptom.test(remark.message))?.[1];
    const key = `${remark.message} ${remark.span ?? token}`;
    if (token !== undefined && !seen.has(key)) mend?.(tokens, { ...remark, token });
    seen.add(key);
  }
  // WebAssembly calls a function only with the number of arguments that it takes: here 0 or 2.
  const main = tokens.list.findLastIndex(
    ({ text }, at) => text === "main" && tokens.text(at + 1) === "(",
  );
  const parameters = tokens.list.slice(main + 2, tokens.partner(main + 1)).map(({ text }) => text);
  const commas = parameters.filter((text) => text === ",").length;
  if (commas !== 1 && !/^(void)?$/.test(parameters.join("")))
    dropParameters(tokens, { token: main });
}

/** Our headers declare more than GCC's, so the program's `visit`, `array` or `link` may be taken. */
function rename(tokens: Tokens, remark: Placed): void {
  const name = / (?:to|of|for) '(\w+)'/.exec(remark.message)?.[1] ?? tokens.text(remark.token);
  if (!involvesLibrary(remark) || !/^\w*[^\W_]$/.test(name)) return;
  for (const [index, token] of tokens.list.entries()) {
    if (token.text !== name) continue;
    const [owner, link] = [tokens.text(index - 2), tokens.text(index - 1)];
    const isQualified = link === "::" && /^(std|ranges|ios|ios_base)$/.test(owner);
    const isMethodCall = /^(\.|->)$/.test(link) && tokens.text(index + 1) === "(";
    if (!isQualified && !isMethodCall) token.text += "_";
  }
}

/** C takes an undeclared function to return an int, and GCC lets it turn out to return nothing. */
function declareEarlier(tokens: Tokens, remark: Placed): void {
  const name = tokens.text(remark.token);
  if (!remark.text.includes("previous implicit declaration")) rename(tokens, remark);
  else if (tokens.text(remark.token - 1) === "void") {
    const isCall = (_: unknown, at: number): boolean =>
      tokens.text(at) === name && tokens.text(at + 1) === "(";
    tokens.edit(tokens.list.findIndex(isCall), () => `({ void ${name}(); ${name}; })`);
  }
}

/** Turns `a[n] = {1, 2}` into several declarators, so that others can still follow it. */
function initialiseByCopy(tokens: Tokens, { token }: Placed): void {
  let start = tokens.list.findLastIndex(({ text }, at) => at < token && text === "[");
  if (tokens.text(token + 1) === "[" && tokens.text(token - 1) !== "[") start = token + 1;
  while (tokens.text(start - 1) === "]") start = tokens.partner(start - 1);
  const name = tokens.text(start - 1);
  let end = start;
  while (tokens.text(end) === "[") end = tokens.partner(end) + 1;
  const open = tokens.text(end) === "=" ? end + 1 : end;
  const close = tokens.partner(open);
  const values = tokens.list.slice(open, close + 1).map(({ text }) => text);

  const isZero = values.every((text) => /^([{},]|0|false|NULL|nullptr|"")$/.test(text));
  const isFlat = tokens.partner(start) + 1 === end;
  // Only a first row lies at the start of the array, whatever the length of the rows.
  if (!isZero && !isFlat && /\} , \{/.test(values.join(" "))) return;
  const items = isFlat ? values : ["{", ...values.filter((text) => !/^[{}]$/.test(text)), "}"];
  const zeroed = `__builtin_memset(${name}, 0, sizeof ${name})`;
  const first = isZero ? "" : `, ${name}__first[] = ${items.join(" ").replace(/,( ,)+/g, ",")}`;
  const filled = isZero
    ? zeroed
    : `__builtin_memcpy(${zeroed}, ${name}__first, sizeof ${name}__first)`;
  tokens.take(end, close);
  tokens.edit(close, () => `${first}, *${name}__ = (__typeof__(${name}__))${filled}`);
}

/** The types that a format wants and gets, with any typedef seen through. */
const MISMATCH = /type (?:'[^']*' \(aka )?'([^']*)'\)? but .* type (?:'[^']*' \(aka )?'([^']*)'/;
const INTEGER = /^((un)?signed|char|short|int|long|_Bool|bool| )+$/;

/** Whether this remark is of an integer that takes more or less room than `printf` gives it. */
export function isOfWrongWidth({ message }: Remark): boolean {
  const types = MISMATCH.exec(message)?.slice(1) ?? [];
  const wide = types.filter((type) => type.includes("long long"));
  return types.every((type) => INTEGER.test(type)) && wide.length === 1;
}

/** On a judge each argument has a register, whose top half is ignored, or is zero for an int. */
function castArgument(tokens: Tokens, remark: Placed): void {
  if (!remark.span || !isOfWrongWidth(remark)) return;
  const [, wanted = "", given = ""] = MISMATCH.exec(remark.message) ?? [];
  const widened = given.includes("long") ? "(__size64)(signed)" : "(__size64)(unsigned)";
  const cast = wanted.includes("long long") ? widened : "(signed)";
  tokens.edit(remark.span[0], (text) => `${cast}(${text}`);
  tokens.edit(remark.span[1], (text) => `${text})`);
}

function returnInt(tokens: Tokens, { token }: Placed): void {
  if (tokens.text(token) === "main") tokens.edit(token, () => "signed main");
  else if (tokens.text(token + 1) === "main") tokens.edit(token, () => "signed");
}

/** GCC takes any parameters for `main`, such as a count that `#define int long long` has widened. */
function dropParameters(tokens: Tokens, { token }: { token: number }): void {
  const close = tokens.partner(token + 1);
  if (tokens.text(token) !== "main" || tokens.text(close + 1) !== "{") return;
  const parameters = tokens.take(token + 2, close - 1).join(" ");
  const [count, ...lists] = parameters.match(/\w+(?=[ [\]]*(,|$))/g) ?? [];
  const locals = lists.map((name) => `char **${name} = 0;`);
  tokens.edit(close + 1, () => `{ signed ${count} = 1; ${locals.join(" ")}`);
}
