export type Span = { from: number; to: number };
type Edit = Span & { text: string };

/** Changes to a program's text, and the outline that its recording begins with. */
export class Edits {
  readonly code: string;
  readonly outline: string[] = [];
  readonly #edits: Edit[] = [];
  readonly #lineOfOffset: Uint32Array;

  constructor(code: string) {
    this.code = code;
    let line = 1;
    this.#lineOfOffset = Uint32Array.from({ length: code.length + 1 }, (_, offset) =>
      code[offset] === "\n" ? line++ : line,
    );
  }

  lineAt(offset: number): number {
    return this.#lineOfOffset[offset] ?? 1;
  }

  /** Texts at one offset come in the order of their insertion. */
  insert(offset: number, text: string): Edit {
    return this.replace({ from: offset, to: offset }, text);
  }

  replace({ from, to }: Span, text: string): Edit {
    const edit = { from, to, text };
    this.#edits.push(edit);
    return edit;
  }

  addToOutline(kind: "loop" | "branch" | "wrapped", { from, to }: Span): void {
    const lines = [this.lineAt(from), this.lineAt(to - 1)];
    if (kind === "wrapped" && lines[0] === lines[1]) return;
    this.outline.push(JSON.stringify({ [kind]: lines }));
  }

  apply(): string {
    let edited = "";
    let copied = 0;
    for (const { from, to, text } of this.#edits.toSorted((a, b) => a.from - b.from)) {
      edited += this.code.slice(copied, from) + text;
      copied = Math.max(copied, to);
    }
    return edited + this.code.slice(copied);
  }
}
