import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";
import { Edits, type Span } from "../../worker/edits.ts";
import { forGrammar } from "./grammar.ts";
import { expandMacros, macrosOf, withoutComments, withoutDirectives } from "./macros.ts";

/** A parsed C or C++ program, and the edits to it. */
export class Source extends Edits {
  readonly isCpp: boolean;
  readonly hasMaps: boolean;
  readonly top: SyntaxNode;
  /** The macros that stand for a number. */
  readonly constants: Set<string>;
  readonly #plain: string;
  readonly #writtenNames: Set<string>;

  constructor(repaired: string, isCpp: boolean, original: string) {
    // A variable in a register has no address.
    const code = expandMacros(withoutComments(repaired)).replace(/\bregister\b(?=[ \t]+\w)/g, "");
    super(code);
    this.isCpp = isCpp;
    this.#writtenNames = new Set(original.match(/[\p{L}\w$]+/gu));
    this.hasMaps = /map\s*</.test(code);
    this.#plain = withoutDirectives(code);
    this.top = parser.parse(forGrammar(this.#plain, isCpp)).topNode;
    const macros = [...macrosOf(code)];
    this.constants = new Set(macros.flatMap(([name, { body }]) => (/\b\d/.test(body) ? name : [])));
  }

  /** A name as the user wrote it, before a repair made `visit_` of it. Empty if a repair added it. */
  written(name: string): string {
    return [name, name.replace(/_$/, "")].find((each) => this.#writtenNames.has(each)) ?? "";
  }

  /** On one line. */
  text({ from, to }: Span): string {
    return this.#plain.slice(from, to).replace(/\s+/g, " ").trim();
  }
}

export function childrenOf(node: SyntaxNode | null): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}
