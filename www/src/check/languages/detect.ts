import type { Runnable } from "../runner/types.ts";

export type CodeLanguage = Runnable | "java";

/**
 * Strings and comments of any of the languages. Python's `//` divides, so taking it for a comment
 * loses the end of a line, which does no harm.
 */
const STRING_OR_COMMENT =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\/\*[\s\S]*?\*\/|\/\/.*|#(?![ \t]*(?:include[ \t]*[<"]|define[ \t]+[A-Z_])).*/g;

/** Each sign that is present counts once. C++ stands for C too, until the two are told apart. */
const SIGNS: [CodeLanguage, RegExp[]][] = [
  [
    "python",
    [
      /^[ \t]*def \w+\(/m,
      /^[ \t]*(?:from [\w.]+ import\b|import [\w., ]+$)/m,
      /^[ \t]*(?:if|elif|for|while)\b.*:[ \t]*$/m,
      /\bin range\(/,
      /\bmap\(int\b|\bint\(input\(|\binput\(\)\.split\(\)|\bsys\.std(?:in|out)\b/,
      /(?<![.\w])print\(/,
    ],
  ],
  [
    "cpp",
    [
      /^[ \t]*#[ \t]*include\b/m,
      /^[ \t]*#[ \t]*define\b/m,
      /\b(?:int|signed|int32_t)\s+main\s*\(/,
      /(?<![.\w])(?:scanf|printf)\s*\(/,
      /\busing\s+namespace\b|\bstd::/,
      /\bcin\s*>>|\bcout\s*<</,
    ],
  ],
  [
    "java",
    [
      /\bimport\s+(?:static\s+)?java\./,
      /\bstatic\s+void\s+main\s*\(/,
      /\bSystem\.(?:out|in)\b/,
      /\bpublic\s+class\b|\bclass\s+(?:Main|Solution)\s*\{/,
      /\bnew\s+(?:int\s*\[|Scanner|BufferedReader|StringTokenizer)/,
    ],
  ],
  [
    "javascript",
    [
      /\brequire\s*\(|^import\b.*\bfrom\s*""/m,
      /\bconsole\.\w+\(/,
      /\b(?:const|let|var)\s+(?:[\w$]+\s*=|[[{])/,
      /\bfunction\b[\s\w$]*\(|=>/,
      /\bprocess\.(?:stdin|stdout|platform|exit)\b|\breadFileSync\b/,
    ],
  ],
];

const CPP_ONLY = [
  /#[ \t]*include[ \t]*<(?:\w+|bits\/.*)>/,
  /\b(?:using\s+namespace|template\s*<|class\s+\w+\s*[{:]|nullptr|constexpr)|::/,
  /\bcin\s*>>|\bcout\s*<</,
  /\bnew\s+\w+\s*[[(;]/,
  /\b(?:int|char|bool|auto|long)\s*&\s*\w+\s*[,):=]/,
];

/** Python, when there is nothing to go by. */
export function detectLanguage(code: string): CodeLanguage {
  const bare = code
    .replaceAll("\r", "")
    .replace(STRING_OR_COMMENT, (text) => (/^["'`]/.test(text) ? '""' : ""));
  const [language] = SIGNS.map(
    ([name, signs]) => [name, signs.filter((sign) => sign.test(bare)).length] as const,
  ).reduce((best, next) => (next[1] > best[1] ? next : best));
  return language === "cpp" && !needsCpp(bare) ? "c" : language;
}

/** Much C++ includes only C's headers, and gives itself away by what C would refuse. */
function needsCpp(bare: string): boolean {
  const usesBool = /\b(?:bool|true|false)\b/.test(bare);
  const declaresBool = /stdbool\.h|(?:typedef|define|enum)\b.*\b(?:bool|true)\b/.test(bare);
  const namesStructAlone = [...bare.matchAll(/\bstruct\s+(\w+)\s*\{/g)].some(([, name]) => {
    const isTypedef = new RegExp(`\\}\\s*${name}\\s*[;,]|typedef\\s+struct\\s+\\w+\\s+${name}\\b`);
    const declaresVariable = new RegExp(`(?<!struct\\s+)\\b${name}(?:\\s+|\\s*[*&]\\s*)[a-zA-Z_]`);
    return !isTypedef.test(bare) && declaresVariable.test(bare);
  });
  const sizesArrayByConst = [...bare.matchAll(/^const\s+int\s+(\w+)\s*=/gm)].some(([, name]) =>
    new RegExp(`^\\w[^(\\n]*\\[${name}\\b`, "m").test(bare),
  );
  return (
    CPP_ONLY.some((sign) => sign.test(bare)) ||
    (usesBool && !declaresBool) ||
    namesStructAlone ||
    sizesArrayByConst
  );
}
