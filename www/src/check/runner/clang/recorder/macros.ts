/** Makes C and C++ plain enough to parse. Each edit keeps the lines. */

export const LITERAL = /"(?:\\[\s\S]|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])+'/.source;
const COMMENT_OR_LITERAL = new RegExp(`//(?:\\\\\\r?\\n|.)*|/\\*[\\s\\S]*?\\*/|${LITERAL}`, "g");
const DIRECTIVE = /^[ \t]*#(?:\\[ \t\r]*\n|.)*/gm;
const DEFINITION = /^\s*#\s*define\s+(\w+)(?:\(([^)]*)\))?([\s\S]*)/;
const TOKEN = `${DIRECTIVE.source}|${LITERAL}|\\w+|[^\\s]`;

/** A macro that holds statements, or changes something, would hide that from the recorder. */
const HIDES_WORK = /[;{[]|\b(?:for|while|if|do|return|mem\w+)\b|(?<![=!<>])=(?!=)|\+\+|--/;
const MAX_NESTING = 4;

type Macro = { parameters: string[] | undefined; body: string };

export const blank = (text: string): string => text.replace(/[^\n]/g, " ");

export function withoutComments(code: string): string {
  return code.replace(COMMENT_OR_LITERAL, (text) => (text.startsWith("/") ? blank(text) : text));
}

export function withoutDirectives(code: string): string {
  return code.replace(DIRECTIVE, blank);
}

/** Those that are defined once: which of several holds is for the compiler to say. */
export function macrosOf(code: string): Map<string, Macro> {
  const definitions = (code.match(DIRECTIVE) ?? []).flatMap((directive) => {
    const [, name, parameters, body = ""] = DEFINITION.exec(directive) ?? [];
    const macro = {
      parameters: parameters?.split(",").map((parameter) => parameter.trim()),
      body: body.replace(/\\?\s*\n/g, " ").trim(),
    };
    return name ? [[name, macro] as const] : [];
  });
  return new Map(
    definitions.filter(([name]) => definitions.filter(([other]) => other === name).length === 1),
  );
}

/** Writes out the macros that hide work, such as `FOR(i, n)`. */
export function expandMacros(code: string): string {
  const macros = macrosOf(code);
  const wanted = new Map<string, Macro>();
  let expanded = code;
  for (let round = 0; round < MAX_NESTING; round++) {
    for (const [name, macro] of macros) {
      const words: string[] = macro.body.match(/\w+/g) ?? [];
      const isSimple = !/#|__VA_/.test(macro.body) && !words.includes(name);
      const hidesWork = HIDES_WORK.test(macro.body) || words.some((word) => wanted.has(word));
      if (isSimple && hidesWork) wanted.set(name, macro);
    }
    expanded = expandOnce(expanded, wanted);
  }
  return expanded;
}

function expandOnce(code: string, macros: Map<string, Macro>): string {
  const tokens = new RegExp(TOKEN, "gm");
  let expanded = "";
  let copied = 0;
  for (let token = tokens.exec(code); token; token = tokens.exec(code)) {
    const macro = macros.get(token[0]);
    if (!macro) continue;
    const { parameters, body } = macro;
    if (parameters && !/^\s*\(/.test(code.slice(tokens.lastIndex))) continue;
    const values = parameters ? readArguments(code, tokens) : [];
    const filled = body.replace(
      new RegExp(TOKEN, "g"),
      (word) => values[parameters?.indexOf(word) ?? -1] ?? word,
    );
    const breaks = code.slice(token.index, tokens.lastIndex).replace(/[^\n]/g, "");
    expanded += `${code.slice(copied, token.index)} ${filled} ${breaks}`;
    copied = tokens.lastIndex;
    if (copied === 0) return code;
  }
  return expanded + code.slice(copied);
}

/** Moves `tokens` past the closing bracket. */
function readArguments(code: string, tokens: RegExp): string[] {
  const values: string[] = [];
  let depth = 0;
  let start = 0;
  for (let token = tokens.exec(code); token; token = tokens.exec(code)) {
    if (token[0] === "(" && depth++ === 0) start = tokens.lastIndex;
    else if (token[0] === ")" ? --depth === 0 : token[0] === "," && depth === 1) {
      values.push(code.slice(start, token.index).replace(/\s*\n/g, " "));
      start = tokens.lastIndex;
      if (depth === 0) break;
    }
  }
  return values;
}
