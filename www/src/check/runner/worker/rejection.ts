import type { Diagnostic, Rejection } from "../types.ts";

export function syntaxError(fileName: string, diagnostic: Diagnostic): Rejection {
  const { line, column, message } = diagnostic;
  const log = `${fileName}:${line}:${column}: ${message}`;
  return { kind: "compile-error", diagnostics: [diagnostic], log };
}

export function reasonOf(rejection: Rejection): string {
  return rejection.kind === "unsupported" ? rejection.detail : rejection.log;
}
