import type { Tree } from "@yowasp/clang";
import { MEMORY_CAP, STACK_SIZE } from "../caps.ts";
import type { Trap, Wasm } from "../protocol.ts";
import { codeSectionStart } from "./sections.ts";
import catchAllHeader from "./stdc++.h?raw";

type Commands = typeof import("@yowasp/clang").commands;

export type Attempt = { code: string; standard: string; flags: string[] };
export type Built = { wasm: Wasm } | { log: string };

const SUPPORT_FILES: Tree = {
  include: { bits: { "stdc++.h": catchAllHeader } },
  "imported.txt": "system\n",
};

const COMMON_FLAGS = [
  "-O2",
  "-gline-tables-only",
  "-DONLINE_JUDGE",
  "-Iinclude",
  "-Wno-everything",
  // WebAssembly cannot call a `void main`, so that has to be repaired.
  "-Werror=main-return-type",
  "-ferror-limit=0",
  "-fno-color-diagnostics",
  // Address 0 is ordinary memory in WebAssembly, where a judge would stop the program.
  "-fsanitize=null",
  "-fsanitize-trap=null",
  "-fno-sanitize-merge",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
  "-lc-printscan-long-double",
  // With the stack first, overflowing it traps instead of overwriting the globals.
  `-Wl,--stack-first,-z,stack-size=${STACK_SIZE},--max-memory=${MEMORY_CAP}`,
  "-Wl,--export=fflush,--export=__stack_pointer,--allow-undefined-file=imported.txt",
];

export async function build(
  commands: Commands,
  { code, standard, flags }: Attempt,
): Promise<Built> {
  const isCpp = standard.includes("++");
  const fileName = isCpp ? "main.cpp" : "main.c";
  const args = [fileName, `-std=${standard}`, ...COMMON_FLAGS, ...flags];
  // This libc++ was built without exceptions.
  if (isCpp) args.push("-fno-exceptions");

  const log = new Transcript();
  try {
    const files = { ...SUPPORT_FILES, [fileName]: code };
    const output = await commands[isCpp ? "clang++" : "clang"](args, files, { stderr: log.write });
    return { wasm: output?.["a.out"] as Wasm };
  } catch (error) {
    if (!log.text) throw error;
    return { log: log.text };
  }
}

/** The innermost place in the user's code among the frames of a trap, such as "main.cpp:12". */
export async function locate(
  commands: Commands,
  { wasm, frames }: Trap,
): Promise<string | undefined> {
  const places = new Transcript();
  // Browsers count from the start of the module, and DWARF from the start of its code.
  const codeStart = codeSectionStart(wasm);
  const args = ["--exe=a.out", "--inlines", ...frames.map((at) => (at - codeStart).toString(16))];
  await commands.addr2line(args, { "a.out": wasm }, { stdout: places.write, stderr: null });
  return /\bmain\.c(?:pp)?:[1-9]\d*/.exec(places.text)?.[0];
}

class Transcript {
  readonly #decoder = new TextDecoder();
  text = "";

  readonly write = (bytes: Uint8Array | null): void => {
    if (bytes) this.text += this.#decoder.decode(bytes, { stream: true });
  };
}
