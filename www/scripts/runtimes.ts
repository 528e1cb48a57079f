import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import type { Tree } from "@yowasp/clang";
import type { Plugin } from "vite";
import {
  compileFlags,
  HEADERS,
  LEAN_HEADERS,
  PRECOMPILED_HEADER,
  RECORDER,
} from "../src/check/runner/clang/flags.ts";
import type { RuntimeFile, RuntimeName } from "../src/check/runner/protocol.ts";
import { changedHeaders, withoutUnused } from "./plugins/sysroot.ts";

const NODE_MODULES = fileURLToPath(new URL("../../node_modules", import.meta.url));
const CACHE = join(NODE_MODULES, ".cache", "runtimes");
const MANIFEST_ID = "virtual:runtimes";
const OUR_HEADERS = new URL("../../crate/languages/c/include/", import.meta.url);
const RECORDER_FOLDER = new URL("../../crate/languages/c/recorder/", import.meta.url);

/** The best quality takes minutes where this one takes seconds. */
const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 7, [constants.BROTLI_PARAM_LGWIN]: 24 };

/** `path` is below `runtimes/`, and changes whenever the contents do: it may be cached for good. */
type Source = { name: string; path: string; make(): Promise<Uint8Array> };

/** Puts the language runtimes in the build, compressed, and lists them in `virtual:runtimes`. */
export function runtimes(): Plugin {
  return {
    name: "runtimes",
    resolveId: (id) => (id === MANIFEST_ID ? `\0${id}` : null),
    async load(id) {
      if (id !== `\0${MANIFEST_ID}`) return null;
      const emit = async (source: Source): Promise<RuntimeFile> => {
        const bytes = await cachedBrotli(source);
        // Not ".br": some hosts send those with a Content-Encoding, and others do not.
        const path = `runtimes/${source.path}.br.bin`;
        this.emitFile({ type: "asset", fileName: path, source: bytes });
        return { name: source.name, path, size: bytes.length };
      };
      const manifest: Record<RuntimeName, RuntimeFile[]> = {
        pyodide: await Promise.all(pyodideSources().map(emit)),
        clang: await Promise.all(clangSources().map(emit)),
      };
      return `export default ${JSON.stringify(manifest)};`;
    },
  };
}

function pyodideSources(): Source[] {
  const { file } = installed("pyodide", "pyodide");
  const code = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];
  return [...code, "pyodide-lock.json", "python_stdlib.zip"].map(file);
}

function clangSources(): Source[] {
  const { file, made, read } = installed("clang", "@yowasp/clang");
  const modules = ["", 2, 3, 4].map((number) => `gen/llvm.core${number}.wasm`);
  const tar = read("gen/llvm-resources.tar");
  const sysroot = withoutUnused(tar);
  const ours = (name: string): string => readFileSync(new URL(name, OUR_HEADERS), "utf8");
  const include: Tree = {
    ...changedHeaders(tar),
    "judge.h": ours("judge.h"),
    "common.h": ours("common.h"),
    bits: { "stdc++.h": "#include <common.h>\n" },
  };
  const recorder = recorderFiles();
  const headers = JSON.stringify({ ...include, recorder });
  const recorderArgs = ["-x", "c", "-O2", "-msimd128", "-c", "recorder.c", "-o", RECORDER];
  const args = [...compileFlags("cpp17"), LEAN_HEADERS, "-fpch-instantiate-templates"];
  args.push("-x", "c++-header", "include/common.h", "-o", PRECOMPILED_HEADER);
  return [
    ...["gen/bundle.js", ...modules].map(file),
    made("llvm-resources.tar", sysroot, async () => sysroot),
    made(HEADERS, headers, async () => Buffer.from(headers)),
    made(PRECOMPILED_HEADER, `${JSON.stringify(include)}${args}`, () => compile(args, { include })),
    made(RECORDER, `${headers}${recorderArgs}`, () => compile(recorderArgs, recorder)),
  ];
}

function recorderFiles(): Tree {
  const names = readdirSync(RECORDER_FOLDER);
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(new URL(name, RECORDER_FOLDER), "utf8")]),
  );
}

/** Runs clang, and returns the file that the last argument names. */
async function compile(args: string[], files: Tree): Promise<Uint8Array> {
  const { commands, runLLVM } = await import("@yowasp/clang");
  // Loading it first keeps its progress out of the build's output.
  await runLLVM(undefined, {}, { fetchProgress: () => {} });
  const output = await commands["clang++"](args, files);
  return output?.[args.at(-1) ?? ""] as Uint8Array;
}

function installed(title: string, packageName: string) {
  const root = join(NODE_MODULES, packageName);
  const read = (path: string): Uint8Array => new Uint8Array(readFileSync(join(root, path)));
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const directory = `${title}-${version}`;
  return {
    read,
    file: (path: string): Source => ({
      name: basename(path),
      path: `${directory}/${basename(path)}`,
      make: async () => read(path),
    }),
    /** A file of our own making, named after all that it is made from. */
    made(name: string, from: string | Uint8Array, make: Source["make"]): Source {
      const digest = createHash("sha256").update(from).digest("hex").slice(0, 8);
      return { name, path: `${directory}/${digest}-${name}`, make };
    },
  };
}

async function cachedBrotli({ path, make }: Source): Promise<Uint8Array> {
  const cached = join(CACHE, `${path}.br`);
  if (!existsSync(cached)) {
    // Renamed into place, so that an interrupted or parallel build never sees half a file.
    const partial = `${cached}.${process.pid}`;
    await mkdir(dirname(cached), { recursive: true });
    await writeFile(partial, await promisify(brotliCompress)(await make(), { params: BROTLI }));
    await rename(partial, cached);
  }
  return readFile(cached);
}
