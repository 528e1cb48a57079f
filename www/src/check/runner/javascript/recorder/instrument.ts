/** Inserts the calls of a `Recorder` into JavaScript. Every statement stays on its line. */

import type { AnyNode, Function as FunctionNode, MemberExpression, Program } from "acorn";
import { Edits } from "../../worker/edits.ts";
import { childrenOf, hoistedNames, isFunction, lexicalNames, namesOf, targetsOf } from "./names.ts";
import { HOOKS } from "./recorder.ts";

const TOP = `${HOOKS}.top`;
const CHANGING_METHOD =
  /^(?:push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear)$/;
const HAS_NO_LINE = /^(?:Block|Empty|Function|Import|Labeled|While|DoWhile)/;
const LOOP = /^(?:For|While|DoWhile)/;

type Scope = {
  /** The call that the code runs in. */
  call: string;
  /** The call that each name belongs to, if it is recorded. */
  owners: Map<string, string | undefined>;
  /** For each open loop, its labels and the code that ends a pass. */
  loops: { labels: string[]; passEnd: string }[];
};

export function instrument(code: string, tree: Program): string {
  const edits = new Edits(code);
  new Instrumenter(edits).body(tree, { call: TOP, owners: new Map(), loops: [] }, () =>
    edits.outline.map((event) => `${HOOKS}.note('${event}');`).join(""),
  );
  return edits.apply();
}

function declaring(scope: Scope, names: string[], owner: string | undefined): Scope {
  const declared = names.map((name) => [name, owner] as const);
  return { ...scope, owners: new Map([...scope.owners, ...declared]) };
}

class Instrumenter {
  readonly #edits: Edits;
  /** The members that are assigned to or deleted, and the methods that change their object. */
  readonly #changed = new Set<AnyNode>();

  constructor(edits: Edits) {
    this.#edits = edits;
  }

  /** `start` goes after "use strict", which has to come first. */
  body(node: AnyNode, outer: Scope, start: () => string): void {
    const scope = declaring(outer, [...hoistedNames(node), ...lexicalNames(node)], outer.call);
    const statements = childrenOf(node).filter((child) => !("directive" in child));
    const first = statements[0]?.start ?? (node.type === "Program" ? node.end : node.end - 1);
    const opening = this.#edits.insert(first, "");
    for (const statement of statements) this.#statement(statement, scope);
    opening.text = `;${start()}`;
  }

  #statement(node: AnyNode, outer: Scope, labelStart = node.start, labels: string[] = []): void {
    const edits = this.#edits;
    const names = lexicalNames(node);
    const scope = declaring(outer, names, outer.call);
    const lineAt = (offset: number): string =>
      `${HOOKS}.line(${scope.call}, ${edits.lineAt(offset)})`;
    const line = lineAt(node.start);
    const loopBody = (body: AnyNode, start: string, passEnd = ""): void =>
      this.#braced(
        body,
        { ...scope, loops: [...scope.loops, { labels, passEnd }] },
        start,
        passEnd,
      );
    if (!HAS_NO_LINE.test(node.type)) edits.insert(labelStart, `${line};`);
    this.#outline(node);

    switch (node.type) {
      case "LabeledStatement":
        this.#statement(node.body, scope, labelStart, [...labels, node.label.name]);
        break;
      case "ForOfStatement":
      case "ForInStatement":
        this.#expression(node.right, scope);
        loopBody(node.body, this.#sets(namesOf(node.left), scope), `;${line};`);
        break;
      case "ForStatement":
        // The last part of the head, which may be empty, comes after a semicolon.
        edits.insert(
          node.update?.start ?? edits.code.lastIndexOf(")", node.body.start - 1),
          node.update ? `${line}, ` : line,
        );
        for (const part of [node.init, node.test, node.update])
          if (part) this.#expression(part, scope);
        loopBody(node.body, this.#sets(namesOf(node.init ?? null), scope));
        break;
      case "WhileStatement":
        this.#wrap(node.test, `(${line}, `, ")", scope);
        loopBody(node.body, "");
        break;
      case "DoWhileStatement":
        this.#wrap(node.test, `(${lineAt(node.test.start)}, `, ")", scope);
        loopBody(node.body, `${line};`);
        break;
      case "ContinueStatement": {
        const loop = scope.loops.findLast(
          (it) => !node.label || it.labels.includes(node.label.name),
        );
        edits.insert(node.start, loop?.passEnd ?? "");
        break;
      }
      case "IfStatement":
        this.#expression(node.test, scope);
        for (const arm of [node.consequent, node.alternate]) if (arm) this.#braced(arm, scope);
        break;
      case "ReturnStatement":
        if (scope.call === TOP) this.#children(node, scope);
        else if (node.argument)
          this.#wrap(node.argument, ` ${HOOKS}.leave(${scope.call}, (`, "))", scope);
        else edits.insert(node.start, `${HOOKS}.leave(${scope.call});`);
        break;
      case "VariableDeclaration": {
        this.#children(node, scope);
        const values = node.declarations.filter(({ init }) => !isFunction(init));
        edits.insert(
          node.end,
          this.#sets(
            values.flatMap(({ id }) => namesOf(id)),
            scope,
          ),
        );
        break;
      }
      case "TryStatement":
        // Nothing may come between its blocks.
        for (const block of [node.block, node.handler?.body, node.finalizer]) {
          if (block) this.#children(block, declaring(scope, lexicalNames(block), scope.call));
        }
        break;
      case "FunctionDeclaration":
        this.#function(node, scope, node.id?.name);
        break;
      default:
        this.#children(node, scope);
    }
    // A variable that was hidden shows again, unless it is declared further down.
    const hidden = names.filter((name) => outer.owners.get(name) === outer.call);
    if (hidden.length > 0) edits.insert(node.end, `;try {${this.#sets(hidden, outer)}} catch {}`);
  }

  #outline(node: AnyNode): void {
    const isLoop = LOOP.test(node.type);
    const isBranch = node.type === "IfStatement" || node.type === "SwitchStatement";
    const from = node.start;
    if (isLoop || isBranch)
      this.#edits.addToOutline(isLoop ? "loop" : "branch", { from, to: node.end });
    const parts = childrenOf(node).filter(({ type }) => !/Statement|SwitchCase/.test(type));
    const to = isLoop || isBranch ? Math.max(from + 1, ...parts.map(({ end }) => end)) : node.end;
    if (node.type !== "DoWhileStatement" && (isLoop || isBranch || !holdsBlock(node))) {
      this.#edits.addToOutline("wrapped", { from, to });
    }
  }

  #braced(node: AnyNode, scope: Scope, start = "", end = ""): void {
    this.#edits.insert(node.start, `{${start}`);
    this.#statement(node, scope);
    this.#edits.insert(node.end, `${end}}`);
  }

  /** The statements that note these variables. */
  #sets(names: string[], scope: Scope): string {
    return this.#byOwner(names, scope)
      .map((operands) => `;${HOOKS}.set(0, ${operands});`)
      .join("");
  }

  /** A name that was never declared is a global. */
  #byOwner(names: string[], { owners }: Scope): string[] {
    return names.flatMap((name) => {
      const owner = owners.has(name) ? owners.get(name) : TOP;
      return owner ? `${owner}, {${name}}` : [];
    });
  }

  #children(node: AnyNode, scope: Scope): void {
    for (const child of childrenOf(node)) {
      if (/Statement$|^(?:Function|Class|Variable)Declaration$/.test(child.type))
        this.#statement(child, scope);
      else if (isFunction(child)) this.#function(child as AnyFunction, scope, nameIn(node), node);
      else this.#expression(child, scope);
    }
  }

  #wrap(node: AnyNode, before: string, after: string, scope: Scope): void {
    this.#edits.insert(node.start, before);
    this.#expression(node, scope);
    this.#edits.insert(node.end, after);
  }

  #expression(node: AnyNode, scope: Scope): void {
    if (isFunction(node)) this.#function(node as AnyFunction, scope);
    else if (node.type === "AssignmentExpression") this.#assignment(node, node.left, scope);
    else if (node.type === "UpdateExpression") this.#assignment(node, node.argument, scope);
    else if (node.type === "MemberExpression" && this.#changed.has(node)) this.#touch(node, scope);
    else {
      if (node.type === "UnaryExpression" && node.operator === "delete")
        this.#changed.add(node.argument);
      if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
        const { property, computed } = node.callee;
        if (!computed && property.type === "Identifier" && CHANGING_METHOD.test(property.name))
          this.#changed.add(node.callee);
      }
      this.#children(node, scope);
    }
  }

  #assignment(node: AnyNode, pattern: AnyNode, scope: Scope): void {
    for (const target of targetsOf(pattern)) this.#changed.add(target);
    const sets = this.#byOwner(namesOf(pattern), scope);
    this.#edits.insert(node.start, ` ${HOOKS}.set(`.repeat(sets.length));
    this.#children(node, scope);
    this.#edits.insert(node.end, sets.map((operands) => `, ${operands})`).join(""));
  }

  #touch({ object, property, computed }: MemberExpression, scope: Scope): void {
    // Wrapping a part of `a?.b.c` would end its short cut.
    if (object.type === "Super" || this.#edits.code.slice(object.start, object.end).includes("?."))
      return;
    this.#wrap(object, ` ${HOOKS}.${computed ? "container" : "touch"}((`, "))", scope);
    if (computed) this.#wrap(property, `${HOOKS}.key((`, "))", scope);
  }

  /** An arrow without braces counts as part of the line that calls it. */
  #function(node: AnyFunction, outer: Scope, name = "anonymous", parent?: AnyNode): void {
    const edits = this.#edits;
    const parameters = node.params.flatMap(namesOf);
    if (node.body.type !== "BlockStatement") {
      this.#expression(node.body, declaring(outer, parameters, undefined));
      return;
    }
    // The recorder reads fields, and must not be called back.
    if (parent?.type === "Property" && parent.kind === "get") return;
    const call = `${HOOKS}${node.start}`;
    const scope = { ...declaring(outer, parameters, call), call };
    const span = `${edits.lineAt(node.start)}, ${edits.lineAt(node.end - 1)}`;
    const isMethod = parent?.type === "MethodDefinition" && parent.kind === "method";
    const start = [
      `const ${call} = ${HOOKS}.enter("${node.id?.name ?? name}", ${span});`,
      this.#sets(parameters, scope),
      isMethod ? `${HOOKS}.self(${call}, this);` : "",
    ];
    this.body(node.body, scope, () => start.join(""));
    edits.insert(node.end - 1, `;${HOOKS}.leave(${call});`);
  }
}

type AnyFunction = Extract<AnyNode, FunctionNode>;

/** The name that a function gets from the declaration, the assignment or the class around it. */
function nameIn(parent: AnyNode): string | undefined {
  const named =
    "key" in parent ? parent.key : "left" in parent ? parent.left : "id" in parent && parent.id;
  return named && named.type === "Identifier" ? named.name : undefined;
}

const holdsBlock = (node: AnyNode): boolean =>
  /^(?:BlockStatement|ClassBody|LabeledStatement)$/.test(node.type) ||
  childrenOf(node).some(holdsBlock);
