import { type ImportDeclaration, type Options, type Position, type Program, parse } from "acorn";
import type { Rejection } from "../types.ts";
import { syntaxError } from "../worker/rejection.ts";

export const FILE_NAME = "main.js";

/** The program, wrapped as Node wraps a CommonJS module. */
export type Main = (
  exports: object,
  require: (name: string) => unknown,
  module: object,
  fileName: string,
  directory: string,
) => unknown;

type Rewrite = (source: string, tree: Program) => string;
type ParseError = SyntaxError & { pos: number; loc: Position };

const PARAMETERS = "exports, require, module, __filename, __dirname";
const OPTIONS: Options = { ecmaVersion: "latest", allowReturnOutsideFunction: true };

/** Parses first, since browsers do not say where the syntax error of an `eval` is. */
export function compile(code: string, rewrite: Rewrite = (source) => source): Main | Rejection {
  const source = code.replace(/^#!/, "//");
  const errors: ParseError[] = [];
  for (const wrap of [wrapScript, wrapModule]) {
    try {
      // biome-ignore lint/security/noGlobalEval: running the user's code is this sandbox's purpose
      return globalThis.eval(`(${wrap(source, rewrite)})\n//# sourceURL=${FILE_NAME}`);
    } catch (error) {
      if (!Object.hasOwn(error as Error, "loc")) {
        return { kind: "unsupported", limit: "module", detail: String(error) };
      }
      errors.push(error as ParseError);
    }
  }
  // The reading that got further is the one that was meant.
  const { loc, message } = errors.reduce((a, b) => (b.pos > a.pos ? b : a));
  return syntaxError(FILE_NAME, {
    line: loc.line,
    column: loc.column + 1,
    message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`,
  });
}

function wrapScript(source: string, rewrite: Rewrite): string {
  return `function (${PARAMETERS}) {${rewrite(source, parse(source, OPTIONS))}\n}`;
}

function wrapModule(source: string, rewrite: Rewrite): string {
  const tree = parse(source, { ...OPTIONS, sourceType: "module" });
  let requires = "";
  let rest = source;
  for (const node of tree.body) {
    if (node.type !== "ImportDeclaration") continue;
    requires += asRequires(node);
    const blank = source.slice(node.start, node.end).replace(/./g, " ");
    rest = rest.slice(0, node.start) + blank + rest.slice(node.end);
  }
  return `async function (${PARAMETERS}) {"use strict";${requires}${rewrite(rest, tree)}\n}`;
}

function asRequires({ specifiers, source }: ImportDeclaration): string {
  const statements = specifiers.map((specifier) => {
    const imported = specifier.type === "ImportSpecifier" ? specifier.imported : undefined;
    const member = imported?.type === "Identifier" ? `.${imported.name}` : "";
    return `const ${specifier.local.name} = require(${source.raw})${member};`;
  });
  return statements.join("");
}
