import type { Compiler } from "../protocol.ts";
import { importRuntime, serveThroughFetch } from "../worker/runtime-files.ts";
import { serve } from "../worker/serve.ts";
import { explainFailure, parseErrors } from "./diagnostics.ts";
import { repair, widenLong } from "./dialect.ts";
import { type Attempt, type Built, build, locate } from "./toolchain.ts";

/** C++17 is the judges' usual choice, and compiles much faster than C++20. */
const USES_CPP20 =
  /\b(?:ranges|views|numbers)::|<=>|\.(?:contains|starts_with|ends_with)\(|\b(?:ssize|erase_if|popcount|bit_width)\(|#include\s*<(?:bit|span|ranges|concepts)>/;

let clang: typeof import("@yowasp/clang");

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
    // Without arguments, it only loads itself.
    await clang.runLLVM(undefined, {}, { fetchProgress: () => {} });
  },

  async compile({ language, code }) {
    const cppStandard = USES_CPP20.test(code) ? "gnu++20" : "gnu++17";
    const standard = language === "c" ? "gnu11" : cppStandard;
    const widened = widenLong(code);
    if (widened !== code) {
      // A widened format that no longer fits its argument would print rubbish.
      const built = await buildLikeGcc({ code: widened, standard, flags: ["-Werror=format"] });
      if ("wasm" in built) return built.wasm;
    }
    const built = await buildLikeGcc({ code, standard, flags: [] });
    return "wasm" in built ? built.wasm : explainFailure(built.log, code);
  },

  locate: (trap) => locate(clang.commands, trap),
});
