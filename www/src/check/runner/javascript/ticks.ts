/** Has JavaScript look at the clock, in each loop and function. Every statement stays on its line. */

import type { AnyNode, Program } from "acorn";
import { Edits } from "../worker/edits.ts";
import { childrenOf, isFunction } from "./recorder/names.ts";

/** The global that the program calls, with a loop as `createClock` takes it, and its line. */
export const TICK = "__tick";

const LOOP = /^(?:For|While|DoWhile)/;

export function addTicks(code: string, tree: Program): string {
  const edits = new Edits(code);
  const tick = (loop: number, node: AnyNode): string =>
    `;if (!(--__fuel > 0)) __fuel = ${TICK}(${loop}, ${edits.lineAt(node.start)});`;

  const visit = (node: AnyNode, labelStart = node.start): void => {
    const body = "body" in node ? (node.body as AnyNode) : undefined;
    if (body && LOOP.test(node.type)) {
      edits.insert(labelStart, `{${tick(-(node.start + 1), node)}`);
      edits.insert(body.start, `{${tick(node.start + 1, node)}`);
      for (const child of childrenOf(node)) visit(child);
      edits.insert(body.end, "}");
      edits.insert(node.end, "}");
      return;
    }
    if (isFunction(node) && body?.type === "BlockStatement") {
      const first = body.body.find((statement) => !("directive" in statement));
      if (first) edits.insert(first.start, tick(0, node));
    }
    const isLabel = node.type === "LabeledStatement";
    for (const child of childrenOf(node)) visit(child, isLabel ? labelStart : child.start);
  };

  visit(tree);
  return `${edits.apply()}\n;var __fuel;`;
}
