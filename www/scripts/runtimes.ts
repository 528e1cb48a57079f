import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Plugin } from "vite";
import type { RuntimeFile, RuntimeName } from "../src/runner/protocol.ts";

const NODE_MODULES = fileURLToPath(new URL("../../node_modules", import.meta.url));
const CACHE = join(NODE_MODULES, ".cache", "runtimes");
const MANIFEST_ID = "virtual:runtimes";

type Source = { packageName: string; paths: Record<string, string> };

const inDirectory = (directory: string, names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, join(directory, name)]));

const SOURCES: Record<RuntimeName, Source> = {
  pyodide: {
    packageName: "pyodide",
    paths: inDirectory(".", [
      "pyodide.mjs",
      "pyodide.asm.mjs",
      "pyodide.asm.wasm",
      "pyodide-lock.json",
      "python_stdlib.zip",
    ]),
  },
  clang: {
    packageName: "@yowasp/clang",
    paths: inDirectory("gen", [
      "bundle.js",
      "llvm.core.wasm",
      "llvm.core2.wasm",
      "llvm.core3.wasm",
      "llvm.core4.wasm",
      "llvm-resources.tar",
    ]),
  },
};

/** Puts the language runtimes in the build, gzipped, and lists them in `virtual:runtimes`. */
export function runtimes(): Plugin {
  return {
    name: "runtimes",
    resolveId: (id) => (id === MANIFEST_ID ? `\0${id}` : null),
    async load(id) {
      if (id !== `\0${MANIFEST_ID}`) return null;
      const manifest: Record<string, RuntimeFile[]> = {};
      for (const [runtime, { packageName, paths }] of Object.entries(SOURCES)) {
        const root = join(NODE_MODULES, packageName);
        const { version } = JSON.parse(await readFile(join(root, "package.json"), "utf8"));
        const emit = async ([name, path]: [string, string]): Promise<RuntimeFile> => {
          const source = await cachedGzip(join(root, path), version);
          // Not ".gz": some hosts send those with a Content-Encoding, and others do not.
          const fileName = `runtimes/${runtime}-${version}/${name}.bin`;
          this.emitFile({ type: "asset", fileName, source });
          return { name, path: fileName, size: source.length };
        };
        manifest[runtime] = await Promise.all(Object.entries(paths).map(emit));
      }
      return `export default ${JSON.stringify(manifest)};`;
    },
  };
}

async function cachedGzip(path: string, version: string): Promise<Uint8Array> {
  const cached = join(CACHE, createHash("sha256").update(`${path}@${version}`).digest("hex"));
  if (!existsSync(cached)) {
    // Renamed into place, so that an interrupted or parallel build never sees half a file.
    const partial = `${cached}.${process.pid}`;
    await mkdir(CACHE, { recursive: true });
    await writeFile(partial, await promisify(gzip)(await readFile(path)));
    await rename(partial, cached);
  }
  return readFile(cached);
}
