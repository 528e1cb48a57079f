import type { SyntaxNode } from "@lezer/common";
import { isDeclarator } from "./declarations.ts";
import { childrenOf, type Source } from "./source.ts";

export type Signature = {
  /** With its class, if it is defined outside that: `Board::tilt`. */
  name: string;
  parameters: SyntaxNode[];
  /** The type to hold a returned value in, if there is one. */
  result: string | undefined;
  /** Otherwise it counts as part of the line that calls it. */
  isRecorded: boolean;
};

const NOT_A_TYPE = /\b(?:static|inline|__inline|virtual|friend|extern)\b/g;
const NO_PLAIN_RESULT = /^(?:void)?$|.\bauto\b|\bauto\b.|^explicit|__attribute__/;

/** Of a function or a lambda. */
export function signatureOf(node: SyntaxNode, body: SyntaxNode, source: Source): Signature {
  let declarator = childrenOf(node).find(({ name }) => name.endsWith("Declarator"));
  while (declarator && !declarator.getChild("ParameterList")) {
    declarator = childrenOf(declarator).find(isDeclarator);
  }
  const isLambda = node.name === "LambdaExpression";
  const isAssigned = /^(?:InitDeclarator|AssignmentExpression)$/.test(node.parent?.name ?? "");
  const named = isLambda ? isAssigned && node.parent?.firstChild : declarator?.firstChild;
  const name = named ? source.text(named) : "lambda";

  const trailing = (declarator ?? node).getChild("TrailingReturnType");
  const leading = isLambda ? "auto" : source.text({ from: node.from, to: declarator?.from ?? 0 });
  const type = (trailing ? source.text(trailing).slice(2) : leading).replace(NOT_A_TYPE, "").trim();

  // A container calls these halfway through a change, when it cannot be read.
  const isConstructor = !isLambda && !node.getChild("Type") && !node.parent?.type.isTop;
  const isCallback = !named || isConstructor || /\boperator\b|(\b\w+)::\1$/.test(name);
  const hasLoop = /\b(?:for|while)\b/.test(source.text(body));
  const isBarred = /\bconst(?:expr|eval)\b|~/.test(source.text({ from: node.from, to: body.from }));
  return {
    name,
    parameters: childrenOf((declarator ?? node).getChild("ParameterList")),
    result: NO_PLAIN_RESULT.test(type) || name === "main" ? undefined : type,
    isRecorded: !isBarred && (!isCallback || hasLoop),
  };
}
