import type { Tree } from "@yowasp/clang";
import type { Trap, Wasm } from "../protocol.ts";
import { compileFlags, type Dialect, LINK_FLAGS, PRECOMPILED_HEADER } from "./flags.ts";
import { codeSectionStart } from "./sections.ts";
import catchAllHeader from "./stdc++.h?raw";

type Commands = typeof import("@yowasp/clang").commands;

export type Attempt = {
  code: string;
  dialect: Dialect;
  flags: string[];
  precompiledHeader?: Uint8Array;
};
export type Built = { wasm: Wasm } | { log: string };

export async function build(commands: Commands, attempt: Attempt): Promise<Built> {
  const { code, dialect, flags, precompiledHeader } = attempt;
  const isCpp = dialect !== "c11";
  const fileName = isCpp ? "main.cpp" : "main.c";
  const files: Tree = {
    [fileName]: code,
    include: { bits: { "stdc++.h": catchAllHeader } },
    // What the C library lacks, and the worker that runs the program supplies.
    imports: "system\n",
  };
  const args = [fileName, ...compileFlags(dialect), ...flags, ...LINK_FLAGS];
  args.push("-Wl,--allow-undefined-file=imports");
  if (precompiledHeader) {
    files[PRECOMPILED_HEADER] = precompiledHeader;
    args.push("-include-pch", PRECOMPILED_HEADER);
  }

  const log = new Transcript();
  try {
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
