import type { AnyNode, Pattern } from "acorn";

export function childrenOf(node: AnyNode): AnyNode[] {
  const children = Object.values(node).flat() as (AnyNode | null)[];
  return children.filter((child): child is AnyNode => typeof child?.type === "string");
}

export const isFunction = (node: AnyNode | null | undefined): boolean =>
  Boolean(node?.type.includes("Function"));

/** The names and the members that a pattern assigns to. */
export function targetsOf(pattern: AnyNode | null): Pattern[] {
  switch (pattern?.type) {
    case "Identifier":
    case "MemberExpression":
      return [pattern];
    case "VariableDeclaration":
      return pattern.declarations.flatMap(({ id }) => targetsOf(id));
    case "ArrayPattern":
    case "ObjectPattern":
    case "RestElement":
      return childrenOf(pattern).flatMap(targetsOf);
    case "Property":
      return targetsOf(pattern.value);
    case "AssignmentPattern":
      return targetsOf(pattern.left);
    default:
      return [];
  }
}

export const namesOf = (pattern: AnyNode | null): string[] =>
  targetsOf(pattern).flatMap((target) => (target.type === "Identifier" ? target.name : []));

/** What `let` and `const` declare directly in a block, a loop's head or a `switch`. */
export function lexicalNames(node: AnyNode): string[] {
  return childrenOf(node).flatMap((child) => {
    if (child.type === "SwitchCase") return lexicalNames(child);
    return child.type === "VariableDeclaration" && child.kind !== "var" ? namesOf(child) : [];
  });
}

/** What `var` declares anywhere in a function's body. */
export function hoistedNames(node: AnyNode): string[] {
  if (node.type === "VariableDeclaration") return node.kind === "var" ? namesOf(node) : [];
  return isFunction(node) ? [] : childrenOf(node).flatMap(hoistedNames);
}
