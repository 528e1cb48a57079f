import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Plugin } from "vite";
import { compileFlags, PRECOMPILED_HEADER } from "../src/check/runner/clang/flags.ts";
import type { RuntimeFile, RuntimeName } from "../src/check/runner/protocol.ts";

const NODE_MODULES = fileURLToPath(new URL("../../node_modules", import.meta.url));
const CACHE = join(NODE_MODULES, ".cache", "runtimes");
const MANIFEST_ID = "virtual:runtimes";
const CATCH_ALL_HEADER = new URL("../src/check/runner/clang/stdc++.h", import.meta.url);

/** `path` is below `runtimes/`, and changes whenever the contents do: it may be cached for good. */
type Source = { name: string; path: string; make(): Promise<Uint8Array> };

/** Puts the language runtimes in the build, gzipped, and lists them in `virtual:runtimes`. */
export function runtimes(): Plugin {
  return {
    name: "runtimes",
    resolveId: (id) => (id === MANIFEST_ID ? `\0${id}` : null),
    async load(id) {
      if (id !== `\0${MANIFEST_ID}`) return null;
      const emit = async (source: Source): Promise<RuntimeFile> => {
        const gzipped = await cachedGzip(source);
        // Not ".gz": some hosts send those with a Content-Encoding, and others do not.
        const path = `runtimes/${source.path}.bin`;
        this.emitFile({ type: "asset", fileName: path, source: gzipped });
        return { name: source.name, path, size: gzipped.length };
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
  const { directory, file } = installed("clang", "@yowasp/clang");
  const modules = ["", 2, 3, 4].map((number) => `gen/llvm.core${number}.wasm`);
  const files = ["gen/bundle.js", "gen/llvm-resources.tar", ...modules].map(file);
  return [...files, precompiledHeader(directory)];
}

function installed(
  runtime: RuntimeName,
  packageName: string,
): { directory: string; file(path: string): Source } {
  const root = join(NODE_MODULES, packageName);
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const directory = `${runtime}-${version}`;
  return {
    directory,
    file: (path) => ({
      name: basename(path),
      path: `${directory}/${basename(path)}`,
      make: () => readFile(join(root, path)),
    }),
  };
}

function precompiledHeader(directory: string): Source {
  const header = readFileSync(CATCH_ALL_HEADER, "utf8");
  const args = [
    ...compileFlags("cpp17"),
    "-fpch-instantiate-templates",
    ...["-x", "c++-header", "include/bits/stdc++.h", "-o", PRECOMPILED_HEADER],
  ];
  const digest = createHash("sha256").update(`${header}${args}`).digest("hex").slice(0, 8);
  return {
    name: PRECOMPILED_HEADER,
    path: `${directory}/${digest}-${PRECOMPILED_HEADER}`,
    async make() {
      const { commands, runLLVM } = await import("@yowasp/clang");
      // Loading it first keeps its progress out of the build's output.
      await runLLVM(undefined, {}, { fetchProgress: () => {} });
      const output = await commands["clang++"](args, { include: { bits: { "stdc++.h": header } } });
      return output?.[PRECOMPILED_HEADER] as Uint8Array;
    },
  };
}

async function cachedGzip({ path, make }: Source): Promise<Uint8Array> {
  const cached = join(CACHE, path);
  if (!existsSync(cached)) {
    // Renamed into place, so that an interrupted or parallel build never sees half a file.
    const partial = `${cached}.${process.pid}`;
    await mkdir(dirname(cached), { recursive: true });
    await writeFile(partial, await promisify(gzip)(await make()));
    await rename(partial, cached);
  }
  return readFile(cached);
}
