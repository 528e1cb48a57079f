/** How much a statement may change, judged from its text. Too much only costs time. */

export type Reach = "NOTHING" | "NAMES" | "ELEMENTS" | "RANGES";

const CHANGES_RANGES =
  /\b(?:mem(?:set|cpy|move)|bzero|str(?:n?cpy|cat)|f?gets|fread|q?sort|(?:fill|copy|swap|rotate|reverse|remove|replace)(?:_\w+)?|stable_sort|iota|transform|unique)\s*\(/;
const HARMLESS_CALL =
  /\b(?:if|while|for|switch|return|sizeof|size|length|empty|front|back|top|begin|end|count|find|min|max|abs|make_pair|make_tuple|printf|puts)\s*\(/g;
const CALL_OR_INPUT = /[\w>\])]\s*\(|>>/;
const CHANGE = /(?<![=!<>])=(?!=)|<<=|\+\+|--/;
/** Such as `x = `, `sum += ` and `i++`, but not `p.x = ` or `*p = `. */
const CHANGE_OF_NAME =
  /(?<![.>*] ?)\b\w+ ?(?:[-+*/%&|^]?=(?!=)|\+\+|--)|(?:\+\+|--)\w+\b(?! ?[[.(]| ?->)/g;

/** With `hasMaps`, reading `counts[key]` may add the key. */
export function reachOf(text: string, hasMaps: boolean): Reach {
  const code = text.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'/g, "0");
  if (CHANGES_RANGES.test(code)) return "RANGES";
  const isIndirect = CHANGE.test(code.replace(CHANGE_OF_NAME, ""));
  if (isIndirect || CALL_OR_INPUT.test(code.replace(HARMLESS_CALL, "?"))) return "ELEMENTS";
  return CHANGE.test(code) || (hasMaps && code.includes("[")) ? "NAMES" : "NOTHING";
}
