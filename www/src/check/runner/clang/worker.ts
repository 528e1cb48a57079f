import type { Compiler } from "../protocol.ts";
import { importRuntime, RUNTIME_URL, serveThroughFetch } from "../worker/runtime-files.ts";
import { serve } from "../worker/serve.ts";
import { explainFailure, parseErrors } from "./diagnostics.ts";
import { repair, widenLong } from "./dialect.ts";
import { PRECOMPILED_HEADER } from "./flags.ts";
import { type Attempt, type Built, build, locate } from "./toolchain.ts";

/** C++17 is the judges' usual choice, and compiles much faster than C++20. */
const USES_CPP20 =
  /\b(?:ranges|views|numbers)::|<=>|\.(?:contains|starts_with|ends_with)\(|\b(?:ssize|erase_if|popcount|bit_width)\(|#include\s*<(?:bit|span|ranges|concepts)>/;

const INCLUDES_CPP_HEADER = /#\s*include\s*[<"](?:\w+|bits\/stdc\+\+\.h)[>"]/;

let clang: typeof import("@yowasp/clang");
let precompiledHeader: Uint8Array;

/**
 * Starts from the precompiled header even if the code includes less, since that is three times as
 * fast. Only if an error involves a header may the extra names be to blame.
 */
async function buildQuickly(attempt: Attempt): Promise<Built> {
  if (attempt.dialect === "cpp17" && INCLUDES_CPP_HEADER.test(attempt.code)) {
    const built = await buildLikeGcc({ ...attempt, precompiledHeader });
    if ("wasm" in built || !built.log.includes("include/")) return built;
  }
  return buildLikeGcc(attempt);
}

/** Builds, with a second try for code that only GCC takes. */
async function buildLikeGcc(attempt: Attempt): Promise<Built> {
  const built = await build(clang.commands, attempt);
  if ("wasm" in built) return built;
  const repaired = repair(attempt.code, parseErrors(built.log, attempt.code));
  if (repaired === attempt.code) return built;
  return build(clang.commands, { ...attempt, code: repaired });
}

serve<Compiler>({
  async start(files) {
    serveThroughFetch(files);
    clang = await importRuntime("bundle.js");
    const header = await fetch(RUNTIME_URL + PRECOMPILED_HEADER);
    precompiledHeader = new Uint8Array(await header.arrayBuffer());
    // Without arguments, it only loads itself.
    await clang.runLLVM(undefined, {}, { fetchProgress: () => {} });
  },

  async compile({ language, code }) {
    const cppDialect = USES_CPP20.test(code) ? "cpp20" : "cpp17";
    const dialect = language === "c" ? "c11" : cppDialect;
    const widened = widenLong(code);
    if (widened !== code) {
      // A widened format that no longer fits its argument would print rubbish.
      const built = await buildQuickly({ code: widened, dialect, flags: ["-Werror=format"] });
      if ("wasm" in built) return built.wasm;
    }
    const built = await buildQuickly({ code, dialect, flags: [] });
    return "wasm" in built ? built.wasm : explainFailure(built.log, code);
  },

  locate: (trap) => locate(clang.commands, trap),
});
