// Plants one ordinary slip in a program, and knows on which line.
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";

/**
 * @typedef {ReturnType<typeof cppLanguage.parser.parse>["topNode"]} Node
 * @typedef {{ text: string, nodes: Node[], isPython: boolean }} Source
 * @typedef {(text: string, node: Node, source: Source) => string[]} Rewrite
 *   what a hasty hand could have typed in place of a node's text
 * @typedef {{ kind: string, line: number, before: string, after: string, text: string }} Slip
 */

/** @type {Record<string, typeof cppLanguage>} */
export const LANGUAGES = {
  ".c": cppLanguage,
  ".cpp": cppLanguage,
  ".java": javaLanguage,
  ".js": javascriptLanguage,
  ".cjs": javascriptLanguage,
  ".py": pythonLanguage,
};

const NUMBER = /^(Number|IntegerLiteral)$/;
const VARIABLE = /^(VariableName|Identifier)$/;
const LIST = /^(ArrayExpression|TupleExpression|InitializerList|ArrayInitializer)$/;
const PLAIN_STATEMENT = /^(Expression|Assign|Update|Break|Continue)Statement$/;
/** How far the eye strays, in characters. */
const NEARBY = 200;

/** @type {Record<string, Rewrite>} */
const KINDS = {
  edge: swap(/^CompareOp$/, "< <=", "> >="),
  sign: swap(/^(Arith|Update|Assign)Op$/, "+ -", "+= -=", "++ --"),
  logic: swap(/^(LogicOp|and|or)$/, "&& ||", "and or"),
  jump: swap(/^(break|continue)$/, "break continue"),
  constant: (text, node, source) =>
    NUMBER.test(node.name) && /^\d{1,4}$/.test(text) && !isInTable(node, source)
      ? [+text + 1, +text - 1].filter((value) => value >= 0).map(String)
      : [],
  direction: (text, node, source) =>
    isStep(text) && LIST.test(node.parent?.name ?? "") && isInTable(node, source)
      ? ["-1", "0", "1"].filter((step) => +step !== +text)
      : [],
  variable: (text, node, source) => {
    if (!isVariable(node)) return [];
    const near = source.nodes.filter((it) => Math.abs(it.from - node.from) < NEARBY);
    const names = new Set(near.filter(isVariable).map((it) => textOf(it, source)));
    return [...names].filter((name) => differsInOneLetter(name, text));
  },
  negation: (text, node, { isPython }) => {
    const isCondition = /^(if|elif|while)$/.test(node.prevSibling?.name ?? "");
    if (!isCondition || node.parent?.name === "DoStatement") return [];
    return [isPython ? `not (${text})` : `(!${text})`];
  },
  dropped: (text, node, { isPython }) =>
    PLAIN_STATEMENT.test(node.name) && !/^["']/.test(text) ? [isPython ? "pass" : ";"] : [],
};

/**
 * Every slip that a program could have, in a random order in which the kinds come equally often.
 * Some do not compile, and some change no answer.
 * @param {string} text
 * @param {string} extension one of `LANGUAGES`
 * @param {(below: number) => number} random
 * @returns {Generator<Slip>}
 */
export function* slips(text, extension, random) {
  /** @type {Source} */
  const source = { text, nodes: [], isPython: extension === ".py" };
  LANGUAGES[extension]?.parser.parse(text).iterate({
    enter: ({ node }) => void source.nodes.push(node),
  });
  const sites = source.nodes.filter((node) => !textOf(node, source).includes("\n"));
  let piles = Object.entries(KINDS).map(([kind, rewrite]) =>
    sites.flatMap((node) =>
      rewrite(textOf(node, source), node, source).map((typed) => ({ kind, node, typed })),
    ),
  );
  for (;;) {
    piles = piles.filter((pile) => pile.length > 0);
    const pile = piles[random(piles.length)];
    const [edit] = pile?.splice(random(pile.length), 1) ?? [];
    if (!edit) return;
    const head = text.slice(0, edit.node.from);
    const slipped = head + edit.typed + text.slice(edit.node.to);
    const line = head.split("\n").length;
    const [before = "", after = ""] = [text, slipped].map((it) => it.split("\n")[line - 1]?.trim());
    yield { kind: edit.kind, line, before, after, text: slipped };
  }
}

/**
 * @param {RegExp} name of the nodes to look at
 * @param {string[]} pairs each two tokens that pass for one another
 * @returns {Rewrite}
 */
function swap(name, ...pairs) {
  const twins = pairs.map((pair) => pair.split(" "));
  return (text, node) =>
    twins
      .filter((pair) => name.test(node.name) && pair.includes(text))
      .flatMap((pair) => pair.filter((token) => token !== text));
}

/** @type {(node: Node, source: Source) => string} */
const textOf = (node, source) => source.text.slice(node.from, node.to);

/** @type {(text: string) => boolean} */
const isStep = (text) => /^[-+]?[01]$/.test(text);

/** @type {(node: Node) => boolean} */
const isVariable = (node) =>
  VARIABLE.test(node.name) && !/^(ArgList|ArgumentList|Param)/.test(node.nextSibling?.name ?? "");

/** @type {(one: string, other: string) => boolean} */
const differsInOneLetter = (one, other) =>
  one.length === other.length && [...one].filter((letter, at) => letter !== other[at]).length === 1;

/**
 * Whether a node lies in a list of nothing but 0, 1 and -1, with both signs.
 * @param {Node} node
 * @param {Source} source
 */
function isInTable(node, source) {
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (!LIST.test(outer.name)) continue;
    const entries = [...(textOf(outer, source).match(/[^\s,()[\]{}]+/g) ?? [])];
    if (entries.every(isStep) && entries.includes("-1") && entries.includes("1")) return true;
  }
  return false;
}
