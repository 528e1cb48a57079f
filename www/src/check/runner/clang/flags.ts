import { MEMORY_CAP, STACK_SIZE } from "../caps.ts";

export type Dialect = keyof typeof DIALECT_FLAGS;

export type Attempt = {
  code: string;
  dialect: Dialect;
  /** Whether to start from the precompiled header, even if the code includes less. */
  isQuick: boolean;
  /** More headers, to come before the code. */
  headers: string[];
  /** Whether the code calls the recorder. */
  isRecorded?: boolean;
};

/** recorder/recorder.c, compiled with the build. */
export const RECORDER = "recorder.o";

/** include/common.h, compiled with the build for C++17. Parsing it takes most of a compile's time. */
export const PRECOMPILED_HEADER = "common.pch";

/** The files of `include`, as a tree in JSON: ours, and the library's that the build has changed. */
export const HEADERS = "headers.json";

/** Otherwise the library's headers include many more, and the precompiled one is half as large again. */
export const LEAN_HEADERS = "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES";

/** Headers that GCC's catch-all has and common.h leaves out, each with the names that call for it. */
export const RARE_HEADERS: Record<string, RegExp> = {
  any: /^any_cast$/,
  atomic: /^atomic$/,
  charconv: /^(from|to)_chars$/,
  chrono: /^chrono$/,
  complex: /^complex$/,
  exception: /^(exception|terminate)$/,
  forward_list: /^forward_list$/,
  fstream: /^[io]?fstream$/,
  mutex: /^mutex$/,
  optional: /^(optional|nullopt)$/,
  random: /^(mt19937|minstd_rand|random_device)|_(distribution|engine)$/,
  regex: /^regex$/,
  typeinfo: /^typeid$/,
  valarray: /^valarray$/,
  variant: /^variant$/,
};

const CPP_FLAGS = [
  // This libc++ was built without exceptions.
  "-fno-exceptions",
  // GCC's library keeps what the standard has dropped.
  ...["AUTO_PTR", "BINDERS", "RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION"].map(
    (feature) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${feature}`,
  ),
];

const DIALECT_FLAGS = {
  c11: ["-std=gnu11"],
  cpp17: ["-std=gnu++17", ...CPP_FLAGS],
  cpp20: ["-std=gnu++20", ...CPP_FLAGS],
};

export const compileFlags = (dialect: Dialect): string[] => [
  ...DIALECT_FLAGS[dialect],
  "-O1",
  "-gline-directives-only",
  ...["-isystem", "include"],
  "-DONLINE_JUDGE",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  "-Wno-everything",
  "-Wformat",
  ...["-Wuninitialized", "-Wno-sometimes-uninitialized", "-Wunsequenced"],
  // WebAssembly cannot call a `void main`, so that has to be repaired.
  "-Werror=main-return-type",
  "-ferror-limit=0",
  "-fno-color-diagnostics",
  "-fdiagnostics-print-source-range-info",
  // Clang draws conclusions that GCC does not, from a loop that never ends or a value never set.
  "-fno-finite-loops",
  ...["-Xclang", "-no-enable-noundef-analysis"],
  // Address 0 is ordinary memory in WebAssembly, where a judge would stop the program.
  "-fsanitize=null,array-bounds,return",
  "-fsanitize-trap=null",
  "-fno-sanitize-merge",
  "-fstrict-flex-arrays=1",
  // Every frame then moves the stack pointer, which is where it gets filled.
  "-mno-red-zone",
];

export const LINK_FLAGS = [
  ...["-m", "wasm32", "-L/usr/lib/wasm32-wasip1", "-L/usr/lib/wasm32-unknown-wasip1"],
  "/usr/lib/wasm32-wasip1/crt1-command.o",
  ...["-lwasi-emulated-process-clocks", "-lwasi-emulated-signal", "-lc-printscan-long-double"],
  ...["-lc++", "-lc++abi", "-lc", "-lclang_rt.builtins"],
  ...["malloc", "gets", "system"].map((name) => `--wrap=${name}`),
  // With the stack first, overflowing it traps instead of overwriting the globals.
  ...["--stack-first", "-z", `stack-size=${STACK_SIZE}`, `--max-memory=${MEMORY_CAP}`],
  "--strip-all",
];
