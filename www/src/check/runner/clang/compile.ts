/**
 * Builds code that was written for GCC on 64-bit Linux, trying the likeliest reading first. No step
 * moves a statement off its line.
 *
 *     widen      `long` and `size_t` get 64 bits
 *     compile    as C11 or C++17, and as C++20 if the errors call for it
 *     repair     what only clang objects to, and compile again
 *     assembly   the program notes its line, and calls out of long loops
 *
 * A new difference from GCC belongs in `tests/runner/judge.spec.ts` first.
 */

import type { Binary } from "../protocol.ts";
import type { Fault, Rejection } from "../types.ts";
import { explainFailure } from "./diagnostics.ts";
import { type Attempt, type Dialect, RARE_HEADERS } from "./flags.ts";
import { involvesLibrary, type Remark, readLog } from "./log.ts";
import { instrument } from "./recorder/instrument.ts";
import { isOfWrongWidth, repair } from "./repairs.ts";
import { Tokens } from "./tokens.ts";
import { toAssembly, toModule } from "./toolchain.ts";
import { widen } from "./widen.ts";

/** One error can hide the next. */
const MOST_REPAIRS = 4;

const MAIN = /^(main|__main_argc_argv):/m;
const CPP_HEADER = /^#\s*include\s*[<"](?:\w+|bits\/stdc\+\+\.h)[>"]/;
const CPP20_TOKEN = /^(<=>|concept|consteval|co_yield)$/;
const OF_CPP20 =
  /^'auto' not allowed in function|(named|identifier|type name|template) '(ranges|views|numbers|span|contains|(starts|ends)_with|erase(_if)?|ssize|popcount|count[lr]_(zero|one)|bit_\w+|midpoint|to_array|format|requires)'/;

/** Widening can set two types apart that were one. A list of overloads names them by chance. */
const OF_WIDENING = /^(?!.*include\/.*not viable).*(long long|size_t|__size64|__wide|->\*)/im;

/** How an attempt ended, after its repairs. */
type Result = {
  attempt: Attempt;
  tokens: Tokens;
  remarks: Remark[];
  log: string;
  assembly?: string;
};

export async function compile(language: "c" | "cpp", code: string): Promise<Binary | Rejection> {
  const widened = widen(code, language === "cpp");
  let result = await tryDialects(language, widened);
  if (widened !== code && errorsIn(result).some(({ text }) => OF_WIDENING.test(text))) {
    result = await tryDialects(language, code);
  }
  return link(result);
}

/** Starts from the build that worked, with all its repairs. */
export async function compileRecorded(
  plain: Attempt,
  original: string,
): Promise<Binary | Rejection> {
  const code = instrument(plain.code, plain.dialect === "c11" ? "c" : "cpp", original);
  return link(await withRepairs({ ...plain, code, isRecorded: true }));
}

async function link(result: Result): Promise<Binary | Rejection> {
  const { attempt, tokens, remarks, log, assembly } = result;
  if (!assembly) return explainFailure(remarks, tokens, log);
  const misfit = remarks.find(isOfWrongWidth);
  if (misfit) return { kind: "unsupported", limit: "dialect", detail: misfit.message };
  // The linker would let this through, since the library has a `main` that traps.
  const linked = MAIN.test(assembly)
    ? await toModule(assembly, attempt)
    : { log: "error: undefined symbol: main" };
  if (!linked.output) return explainFailure(readLog(linked.log, tokens), tokens, linked.log);
  return { ...attempt, wasm: linked.output, code: tokens.toString(), faults: faultsIn(result) };
}

async function tryDialects(language: "c" | "cpp", code: string): Promise<Result> {
  const tokens = new Tokens(code);
  const hasLibrary = language === "cpp" && tokens.has(CPP_HEADER);
  const headers = Object.entries(hasLibrary ? RARE_HEADERS : {}).flatMap(([header, names]) =>
    tokens.has(names) ? [header] : [],
  );
  const attempt = (dialect: Dialect, isQuick = false): Promise<Result> =>
    withRepairs({ code, dialect, isQuick, headers });
  if (language === "c") return attempt("c11");

  // C++17 is the judges' usual choice, and the precompiled header makes it three times as fast.
  const result = await attempt("cpp17", hasLibrary);
  if (result.assembly) return result;
  if (errorsIn(result).some(({ message }) => OF_CPP20.test(message)) || tokens.has(CPP20_TOKEN)) {
    const newer = await attempt("cpp20");
    if (newer.assembly || errorsIn(newer).length < errorsIn(result).length) return newer;
  }
  // The names that the code did not ask for may be to blame.
  if (!hasLibrary || !errorsIn(result).some(involvesLibrary)) return result;
  const exact = await attempt("cpp17");
  return exact.assembly ? exact : result;
}

async function withRepairs(attempt: Attempt): Promise<Result> {
  let { code } = attempt;
  for (let round = 0; ; round++) {
    const { output: assembly, log } = await toAssembly({ ...attempt, code });
    const tokens = new Tokens(code);
    const remarks = readLog(log, tokens);
    if (round < MOST_REPAIRS) repair(tokens, remarks);
    if (tokens.toString() === code) return { attempt, tokens, remarks, log, assembly };
    code = tokens.toString();
  }
}

const errorsIn = ({ remarks }: Result): Remark[] => remarks.filter(({ isError }) => isError);

/** The compiler's warnings of code whose result is a matter of luck. */
function faultsIn({ remarks, tokens }: Result): Fault[] {
  return remarks.flatMap(({ message, token = -1 }): Fault[] => {
    const line = tokens.list[token]?.line;
    const name = /'([^']+)'/.exec(message)?.[1];
    if (!line || !name) return [];
    if (message.includes("is uninitialized when used")) return [{ kind: "unset", line, name }];
    return message.includes("unsequenced") ? [{ kind: "order", line, name }] : [];
  });
}
