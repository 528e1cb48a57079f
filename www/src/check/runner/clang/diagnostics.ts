/** Says whether a build that failed is the program's fault or ours, and where. */

import type { Diagnostic, Rejection } from "../types.ts";
import type { Remark } from "./log.ts";
import type { Tokens } from "./tokens.ts";

const NEEDS_EXCEPTIONS = /cannot use '\w+' with exceptions disabled/;

/** What a judge has and we lack. Any other header or name that is not found is more likely a typo. */
const MISSING = [
  /^'((?:ext|bits|sys|tr[12]|linux|experimental)\/.*|\w*intrin\.h|(?:execinfo|omp|termios|pwd|netdb|error)\.h)' file not found/,
  /(?:undefined symbol: |undeclared identifier ')(mmap|fork|alarm|getpid|[gs]etrlimit|_?(?:set|long)jmp|pthread_\w+|__cxa_\w+|(?:jthread|thread|this_thread|__gnu_\w+|__builtin_\w+)\b)/,
  /^no member named '(_Find_\w+|_Unchecked_\w+|__\w+)'/,
  /^(__float128|_Decimal\d+) is not supported/,
];

/** GCC's extensions. Each needs a token as its evidence, since a real slip gives the same message. */
const GCC_ONLY: [message: RegExp, evidence: RegExp][] = [
  [/^variable-sized object may not be initialized/, /./],
  [
    /variable length array .* (file scope|storage)|constant expression|compile-time constant/,
    /^(sqrt|pow|log2?|log10|ceil|floor|round|exp|acos|atan)$/,
  ],
  [/\basm\b|instruction|invalid operand in/, /^_*asm_*$/],
];

export function explainFailure(remarks: Remark[], tokens: Tokens, log: string): Rejection {
  const errors = remarks.filter(({ isError }) => isError);
  for (const { message } of errors) {
    if (NEEDS_EXCEPTIONS.test(message)) {
      return { kind: "unsupported", limit: "exceptions", detail: message };
    }
    const missing = MISSING.map((pattern) => pattern.exec(message)?.[1]).find(Boolean);
    if (missing) return { kind: "unsupported", limit: "module", detail: missing };
  }
  const [{ message = log, text = "" } = {}] = errors;
  // A missing brace makes functions look nested too, but is then an error of its own.
  const isNested = (error: Remark): boolean => /^function definition is not/.test(error.message);
  if (
    GCC_ONLY.some(([symptom, evidence]) => symptom.test(message) && tokens.has(evidence)) ||
    (text.startsWith("main.c:") && errors.every(isNested)) ||
    text.startsWith("main.s:")
  ) {
    return { kind: "unsupported", limit: "dialect", detail: message };
  }
  return { kind: "compile-error", diagnostics: errors.map((error) => place(error, tokens)), log };
}

function place({ message, token }: Remark, tokens: Tokens): Diagnostic {
  const symbol = /undefined symbol: (?:.*::)?~?([^(<\s]+)/.exec(message)?.[1];
  const index = token ?? (symbol ? findSymbol(symbol, tokens) : -1);
  const { line = 1, column = 1 } = tokens.list[index] ?? {};
  const bytes = new TextEncoder().encode(tokens.toString().split("\n")[line - 1]);
  const before = new TextDecoder().decode(bytes.subarray(0, column - 1));
  return { line, column: before.length + 1, message: message.replace(/^\S+\.[oa]\S*: /, "") };
}

/** The linker gives no line. A missing `main` is most likely the last function that nothing calls. */
function findSymbol(symbol: string, tokens: Tokens): number {
  const texts = tokens.list.map(({ text }) => text);
  if (symbol !== "main") return texts.indexOf(symbol);
  const isDefinition = (at: number): boolean =>
    /^\w/.test(tokens.text(at - 1)) &&
    texts[at + 1] === "(" &&
    texts[tokens.partner(at + 1) + 1] === "{";
  return texts.findLastIndex(
    (text, at) =>
      !/^(if|for|while|switch)$/.test(text) && isDefinition(at) && texts.indexOf(text) === at,
  );
}
