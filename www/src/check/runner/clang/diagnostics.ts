import type { Diagnostic, Refusal } from "../types.ts";

const USER_POSITION = /(?:^|from )main\.c(?:pp)?:(\d+):(?:(\d+):)?/;
const ERROR = /(?:^|: )(?:fatal )?error: (.*)/;
/** An excerpt of the code, which could say anything. */
const EXCERPT = /^\s*\d* \|/;

const NEEDS_EXCEPTIONS = /cannot use '\w+' with exceptions disabled/;
/** A header that a judge has. Any other that is not found is more likely a typo. */
const MISSING_HEADER = /^'((?:ext|bits|sys|tr1)\/.*|\w*intrin\.h|execinfo\.h)' file not found/;
const MISSING_FUNCTION =
  /(?:undefined symbol: |undeclared identifier ')(mmap|fork|[gs]etrlimit|_?(?:set|long)jmp|pthread_\w+|__cxa_\w+)\b/;

/** The errors of a compiler's log, each at the place in the user's code that led to it. */
export function parseErrors(log: string, code: string): Diagnostic[] {
  const codeLines = code.split("\n");
  const errors: Diagnostic[] = [];
  let unplaced: Diagnostic | undefined;
  for (const text of log.split("\n")) {
    if (EXCERPT.test(text)) continue;
    const message = ERROR.exec(text)?.[1];
    if (message) {
      unplaced = { line: 1, column: 1, message };
      errors.push(unplaced);
    }
    // An error inside a header is followed by a note on the user's line that instantiated it.
    const [, line, byteColumn] = USER_POSITION.exec(text) ?? [];
    if (unplaced && byteColumn) {
      unplaced.line = Number(line);
      unplaced.column = characterColumn(codeLines[unplaced.line - 1] ?? "", Number(byteColumn));
      unplaced = undefined;
    }
  }
  return errors;
}

function characterColumn(line: string, byteColumn: number): number {
  const before = new TextEncoder().encode(line).subarray(0, byteColumn - 1);
  return new TextDecoder().decode(before).length + 1;
}

export function explainFailure(log: string, code: string): Refusal {
  const diagnostics = parseErrors(log, code);
  for (const { message } of diagnostics) {
    if (NEEDS_EXCEPTIONS.test(message)) {
      return { kind: "unsupported", limit: "exceptions", detail: message };
    }
    const missing = (MISSING_HEADER.exec(message) ?? MISSING_FUNCTION.exec(message))?.[1];
    if (missing) return { kind: "unsupported", limit: "module", detail: missing };
  }
  return { kind: "compile-error", diagnostics, log };
}
