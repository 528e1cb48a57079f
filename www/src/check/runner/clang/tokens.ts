/** C and C++ as tokens, for edits that must leave comments, strings and includes alone. */

const TOKEN = new RegExp(
  [
    /\/\/.*|\/\*[\s\S]*?\*\/|\s+/,
    /#\s*include.*/,
    /R"([^(]*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
    /\d[\w'.]*|[\p{L}\p{N}_$]+/u,
    /->|::|<=>|\+\+|--|[\s\S]/,
  ]
    .map((part) => part.source)
    .join("|"),
  "gu",
);
const BLANK = /^(\s|\/\/|\/\*)/;
const DEPTH = new Map(Object.entries({ "(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1 }));

/** Changing `text` edits the code. `line` and `column` count from 1, the column in bytes. */
export type Token = { text: string; readonly line: number; readonly column: number };

export class Tokens {
  /** Without the comments and white space. */
  readonly list: Token[];
  readonly #all: Token[] = [];

  constructor(code: string) {
    const encoder = new TextEncoder();
    let [line, column] = [1, 1];
    for (const [text] of code.matchAll(TOKEN)) {
      this.#all.push({ text, line, column });
      const lines = text.split("\n");
      line += lines.length - 1;
      column = (lines.length > 1 ? 1 : column) + encoder.encode(lines.at(-1)).length;
    }
    this.list = this.#all.filter(({ text }) => !BLANK.test(text));
  }

  text(index: number): string {
    return this.list[index]?.text ?? "";
  }

  edit(index: number, change: (text: string) => string): void {
    const token = this.list[index];
    if (token) token.text = change(token.text);
  }

  /** Empties the tokens from `first` to `last`, and returns their texts. The lines stay. */
  take(first: number, last: number): string[] {
    const taken = this.list.slice(first, last + 1);
    const texts = taken.map(({ text }) => text);
    for (const token of taken) token.text = "";
    return texts;
  }

  /** The index of the last token that starts at this place or before it. */
  at(line: number, column: number): number {
    return this.list.findLastIndex(
      (token) => token.line < line || (token.line === line && token.column <= column),
    );
  }

  /** The bracket that matches the one at `index`, in either direction. */
  partner(index: number): number {
    const step = DEPTH.get(this.text(index)) ?? 0;
    let at = index;
    for (let depth = step; depth !== 0 && this.list[at]; depth += DEPTH.get(this.text(at)) ?? 0) {
      at += step;
    }
    return at;
  }

  has(pattern: RegExp): boolean {
    return this.list.some(({ text }) => pattern.test(text));
  }

  toString(): string {
    return this.#all.map(({ text }) => text).join("");
  }
}
