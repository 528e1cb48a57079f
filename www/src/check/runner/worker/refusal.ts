import type { Diagnostic, Refusal } from "../types.ts";

export function syntaxError(fileName: string, diagnostic: Diagnostic): Refusal {
  const { line, column, message } = diagnostic;
  const log = `${fileName}:${line}:${column}: ${message}`;
  return { kind: "compile-error", diagnostics: [diagnostic], log };
}

export function reasonOf(refusal: Refusal): string {
  return refusal.kind === "unsupported" ? refusal.detail : refusal.log;
}
