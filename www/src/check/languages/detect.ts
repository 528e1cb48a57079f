import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from "./index.ts";

/**
 * Strings and comments of any of the languages. Python's `//` divides, so taking it for a comment
 * loses the end of a line, which does no harm.
 */
const STRING_OR_COMMENT =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?<!`)`[^`]+`(?!`)|\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|#(?![ \t]*(?:include[ \t]*[<"]|define[ \t]+[A-Z_]|pragma\b)|ifn?def |if [01]\b|endif\b).*/g;

/** Far more than a judge takes. No more than this is searched. */
export const LONGEST_PROGRAM = 200_000;

const CPP_ONLY = [
  /#[ \t]*include[ \t]*<(?:\w+|bits\/.*)>/,
  /\b(?:using\s+namespace|template\s*<|class\s+\w+\s*[{:]|nullptr|constexpr)|::/,
  /\bcin\s*>>|\bcout\s*<</,
  /\bnew\s+\w+\s*[[(;]/,
  /\b(?:int|char|bool|auto|long)\s*&\s*\w+\s*[,):=]/,
];

/** Without its comments, and with its strings emptied. Each line stays in its place. */
export function bareCode(code: string): string {
  // Some patterns take time that grows as the square of a line's length.
  return code
    .replace(/^(.{500}).+/gm, "$1")
    .replace(
      STRING_OR_COMMENT,
      (text) => (/^["'`]/.test(text) ? '""' : "") + text.replace(/[^\n]/g, ""),
    );
}

function evidenceIn(code: string): { language: LanguageId; signs: number; bare: string } {
  const bare = bareCode(code.slice(0, LONGEST_PROGRAM).replaceAll("\r", ""));
  const [best, signs] = LANGUAGE_IDS.map(
    (id) => [id, LANGUAGES[id].signs.filter((sign) => sign.test(bare)).length] as const,
  ).reduce((best, next) => (next[1] > best[1] ? next : best));
  return { language: best === "cpp" && !needsCpp(bare) ? "c" : best, signs, bare };
}

/** Python, when there is nothing to go by. */
export function detectLanguage(code: string): LanguageId {
  return evidenceIn(code).language;
}

/** Whether the code shows signs of a language that `chosen` would not take. */
export function isOtherThan(chosen: LanguageId, code: string): boolean {
  const { language, signs } = evidenceIn(code);
  return signs > 0 && language !== chosen && language !== LANGUAGES[chosen].includes;
}

export function holdsProgram(text: string): boolean {
  if (text.length > LONGEST_PROGRAM) return false;
  const { language, signs, bare } = evidenceIn(text);
  return signs >= 2 && LANGUAGES[language].whole.every((sign) => sign.test(bare));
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
