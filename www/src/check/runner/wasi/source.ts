/** What the code says of a place that a compiled program reports. */

import { type Place, packPlace } from "../clang/hooks.ts";
import { Tokens } from "../clang/tokens.ts";
import type { Access } from "../types.ts";

const ASSIGNS = /^(=[^=]|[-+*/%&|^]=|<<=|>>=|\+\+|--)/;
const OPERAND_END = /[\w)\]]$/;

export class Source {
  readonly #tokens: Tokens;
  readonly #lines: string[];
  readonly #accesses = new Map<number, Access | undefined>();

  constructor(code: string) {
    this.#tokens = new Tokens(code);
    this.#lines = code.split("\n");
  }

  /** What the subscript that starts here does with its item: nothing, if it is `&a[n]`. */
  accessAt(place: Place): Access | undefined {
    const key = packPlace(place.line, place.column);
    if (!this.#accesses.has(key)) this.#accesses.set(key, this.#readAccess(place));
    return this.#accesses.get(key);
  }

  #readAccess({ line, column }: Place): Access | undefined {
    const tokens = this.#tokens;
    const start = tokens.at(line, column);
    let end = start + 1;
    while (/^(\[|\.|->)$/.test(tokens.text(end))) {
      end = tokens.text(end) === "[" ? tokens.partner(end) + 1 : end + 2;
    }
    const textOf = (first: number, last: number): string =>
      tokens.list
        .slice(first, last)
        .map(({ text }) => text)
        .join("");
    const subscript = textOf(start, end);
    const [before, after] = [tokens.text(start - 1), textOf(end, end + 3)];
    const statement = tokens.list.findLastIndex(({ text }, at) => at < start && /[;{}]/.test(text));
    const takesInput = /cin>>|scanf\(/.test(textOf(statement + 1, start));

    if (!subscript.includes("[")) return "uses";
    if (
      before === "&" &&
      tokens.text(start - 2) !== "&" &&
      !OPERAND_END.test(tokens.text(start - 2))
    ) {
      return takesInput ? "writes" : undefined;
    }
    if (ASSIGNS.test(after) || /^(\+\+|--)$/.test(before) || (before === ">" && takesInput)) {
      return "writes";
    }
    const isArgument = /^[,)]/.test(after) && this.#isInCall(start);
    return isArgument || after.startsWith("(") ? "uses" : "reads";
  }

  /** Whether the subscript that starts here is of a first row, as in `a[0][i]`. */
  isInFirstRow({ line, column }: Place): boolean {
    return /^\w+\[0\]\[/.test(this.#lines[line - 1]?.slice(column - 1) ?? "");
  }

  /** The compiler may give a loop the line of its `break`. Its head is above, and less indented. */
  headOfLoop(line: number): number {
    let depth = Number.POSITIVE_INFINITY;
    for (let at = line; at > 0 && depth > 0; at--) {
      const text = this.#lines[at - 1] ?? "";
      const indent = text.search(/[^\s{]/);
      if (indent < 0 || indent >= depth) continue;
      if (/\b(for|while|do)\b/.test(text)) return at;
      depth = indent;
    }
    return line;
  }

  #isInCall(start: number): boolean {
    const [opener, callee] = [this.#tokens.text(start - 1), this.#tokens.text(start - 2)];
    return opener === "," || (opener === "(" && /^(?!(if|while|switch)$)\w+$/.test(callee));
  }
}
