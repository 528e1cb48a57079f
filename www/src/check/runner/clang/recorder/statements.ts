import type { SyntaxNode } from "@lezer/common";
import type { Span } from "../../worker/edits.ts";
import type { Declarations, Declared } from "./declarations.ts";
import { reachOf } from "./reach.ts";
import { childrenOf, type Source } from "./source.ts";

/** Instruments what an expression or a declaration holds: lambdas, structs and indexes. */
export type LookThrough = (node: SyntaxNode, marksIndexes: boolean) => void;

const isStatement = (node: SyntaxNode): boolean =>
  node.type.is("Statement") || /^(?:Declaration|TypeDefinition|\w+Specifier)$/.test(node.name);

/** Instruments the statements of one function. */
export class Statements {
  readonly #source: Source;
  readonly #names: Declarations;
  readonly #lookThrough: LookThrough;
  readonly #result: string | undefined;
  /** How many of the names in scope are not this function's. */
  readonly #outerNames: number;
  /** For each open loop, what ends a pass. */
  readonly #passEnds: string[] = [];

  constructor(source: Source, names: Declarations, lookThrough: LookThrough, result?: string) {
    this.#source = source;
    this.#names = names;
    this.#lookThrough = lookThrough;
    this.#result = result;
    this.#outerNames = names.inScope.length;
  }

  /** The count of the function's variables that are in scope, and so the slot of the next. */
  get live(): number {
    return this.#names.inScope.length - this.#outerNames;
  }

  declare(variables: Declared[]): string {
    const calls = variables.map((variable) => {
      const isReference = Number(variable.steps[0] === "reference");
      const operands = this.#names.addressAndType(variable.name, variable);
      const name = this.#source.written(variable.name);
      const call = `__rec_declare(${this.live}, "${name}", ${isReference}, ${operands});`;
      this.#names.inScope.push(variable);
      return call;
    });
    return calls.join("");
  }

  block(node: SyntaxNode): void {
    this.#names.inBlock(() => {
      this.#children(node);
      this.#source.insert(node.to - 1, `__rec_block_end(${this.live});`);
    });
  }

  #children(node: SyntaxNode): void {
    for (const child of childrenOf(node)) {
      if (isStatement(child) || child.name === "CatchClause") this.#statement(child);
    }
  }

  #statement(node: SyntaxNode): void {
    const kind = node.name;
    if (kind === "CompoundStatement") this.block(node);
    else if (/^(?:Case|Labeled|Attribute|Try|Catch)/.test(kind)) this.#children(node);
    else if (/^(?:If|Switch)/.test(kind)) this.#branch(node);
    else if (/^(?:For|While)/.test(kind)) this.#loop(node);
    else if (kind === "DoStatement") this.#doLoop(node);
    else if (/TypeDefinition|Specifier/.test(kind)) this.#lookThrough(node, false);
    else if (this.#source.text(node) !== ";") this.#simple(node);
  }

  #simple(node: SyntaxNode): void {
    const source = this.#source;
    source.insert(node.from, `${this.#line(node)};`);
    // The statements of a lambda have lines of their own.
    if (!/; ?\}/.test(source.text(node))) source.addToOutline("wrapped", node);
    if (node.name === "ContinueStatement") source.insert(node.from, this.#passEnds.at(-1) ?? "");
    this.#expressions([node]);
    if (node.name === "ReturnStatement") this.#holdResult(node);
    if (node.name === "Declaration") source.insert(node.to, this.declare(this.#names.read(node)));
  }

  /** Puts the returned value in a variable first. */
  #holdResult(node: SyntaxNode): void {
    const result = this.#result;
    const [keyword, value] = childrenOf(node);
    if (!keyword || !value || value.name === ";" || !result) return;
    // With no declared type, a call may return nothing at all.
    if (result === "auto" && value.name === "CallExpression") return;
    const [open, close] = value.name === "CommaExpression" ? "()" : "  ";
    const type = result === "auto" ? result : "__rec_result";
    const operands = this.#names.addressAndType("__rec_value", this.#names.shapeNamed(result));
    this.#source.replace(keyword, `{${type} __rec_value =${open}`);
    const semicolon = { from: node.to - 1, to: node.to };
    this.#source.replace(semicolon, `${close}; __rec_return(${operands}); return __rec_value;}`);
  }

  #branch(node: SyntaxNode): void {
    const test = node.getChild("ConditionClause") ?? node;
    this.#source.insert(node.from, this.#head("branch", node, test));
    this.#expressions([test]);
    for (const arm of node.getChildren("Statement")) this.#braced(arm, "", "");
  }

  #loop(node: SyntaxNode): void {
    const parts = childrenOf(node);
    const body = parts.pop() as SyntaxNode;
    const headEnd = parts.at(-1) ?? node;
    const firstPass = this.#head("loop", node, headEnd);
    this.#source.insert(node.from, firstPass);
    this.#names.inBlock(() => {
      const counters = node.getChild("Declaration");
      const start = this.declare(this.#names.read(counters ?? node));
      this.#expressions(parts);
      // A counter lives on, while the variable of a range is made anew.
      const passEnd = counters ? `${this.#line({ from: node.from, to: headEnd.to })};` : firstPass;
      this.#passEnds.push(passEnd);
      this.#braced(body, start, passEnd);
      this.#passEnds.pop();
    });
  }

  #doLoop(node: SyntaxNode): void {
    const [body, test] = [node.getChild("Statement"), node.getChild("ParenthesizedExpression")];
    if (!body || !test) return;
    this.#passEnds.push("");
    this.#braced(body, this.#head("loop", node, node.firstChild ?? node), "");
    this.#passEnds.pop();
    this.#source.insert(test.from + 1, `${this.#line(test)}, `);
    this.#expressions([test]);
  }

  #braced(node: SyntaxNode, start: string, end: string): void {
    this.#source.insert(node.from, `{${start}`);
    this.#names.inBlock(() => this.#statement(node));
    this.#source.insert(node.to, `${end}}`);
  }

  /** Puts a loop or a branch in the outline, and returns the call for its line. */
  #head(kind: "loop" | "branch", node: SyntaxNode, last: Span): string {
    const head = { from: node.from, to: last.to };
    this.#source.addToOutline(kind, node);
    this.#source.addToOutline("wrapped", head);
    return `${this.#line(head)};`;
  }

  #line(span: Span): string {
    const text = this.#source.text(span);
    const reach = reachOf(text, this.#source.hasMaps);
    const names = reach === "NOTHING" ? [] : [...new Set(text.match(/[\p{L}_][\p{L}\w]*/gu))];
    const written = names.map((name) => this.#source.written(name));
    const line = this.#source.lineAt(span.from);
    return `__rec_line(${line}, ${this.live}, __rec_${reach}, " ${written.join(" ")} ")`;
  }

  #expressions(parts: SyntaxNode[]): void {
    for (const part of parts) {
      this.#lookThrough(part, reachOf(this.#source.text(part), false) === "ELEMENTS");
    }
  }
}
