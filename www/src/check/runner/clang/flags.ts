import { MEMORY_CAP, STACK_SIZE } from "../caps.ts";

export type Dialect = keyof typeof DIALECT_FLAGS;

/** bits/stdc++.h, compiled with the build for C++17. Parsing it takes most of a compile's time. */
export const PRECOMPILED_HEADER = "stdc++.pch";

/** This libc++ was built without exceptions. */
const DIALECT_FLAGS = {
  c11: ["-std=gnu11"],
  cpp17: ["-std=gnu++17", "-fno-exceptions"],
  cpp20: ["-std=gnu++20", "-fno-exceptions"],
};

export const compileFlags = (dialect: Dialect): string[] => [
  ...DIALECT_FLAGS[dialect],
  "-O1",
  "-gline-tables-only",
  "-Iinclude",
  "-DONLINE_JUDGE",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  "-Wno-everything",
  // WebAssembly cannot call a `void main`, so that has to be repaired.
  "-Werror=main-return-type",
  "-ferror-limit=0",
  "-fno-color-diagnostics",
  // Address 0 is ordinary memory in WebAssembly, where a judge would stop the program.
  "-fsanitize=null",
  "-fsanitize-trap=null",
  "-fno-sanitize-merge",
];

export const LINK_FLAGS = [
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
  "-lc-printscan-long-double",
  // With the stack first, overflowing it traps instead of overwriting the globals.
  `-Wl,--stack-first,-z,stack-size=${STACK_SIZE},--max-memory=${MEMORY_CAP}`,
  "-Wl,--export=fflush,--export=__stack_pointer",
];
