import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "vite";
import { WWW } from "../lib/paths.js";
import { LINK_PICTURE } from "./link-preview.js";

const WORKER = "service-worker.js";

/**
 * Adds the service worker to the build, with the list of the release's files.
 * @param {import("vite").PluginOption[]} plugins for the worker's own bundle
 * @returns {import("vite").Plugin}
 */
export function offline(plugins = []) {
  let script = "";
  return {
    name: "offline",
    async buildStart() {
      script = await bundleWorker(plugins);
    },
    writeBundle({ dir = "" }) {
      const release = JSON.stringify(describeRelease(dir));
      writeFileSync(join(dir, WORKER), `const RELEASE = ${release};\n${script}`);
    },
  };
}

/** @param {import("vite").PluginOption[]} plugins */
async function bundleWorker(plugins) {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    plugins,
    build: {
      write: false,
      // A classic script, since not every browser takes a module as its service worker.
      rolldownOptions: { input: join(WWW, "src", "service-worker.ts"), output: { format: "iife" } },
    },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput} */ (result).output[0].code;
}

/** @param {string} folder */
function describeRelease(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
  const runtimes = paths.filter((path) => path.startsWith("runtimes/"));
  const site = paths
    .filter((path) => !runtimes.includes(path) && path !== LINK_PICTURE.file)
    // An asset has its hash in its name already.
    .map((url) => ({ url, revision: url.startsWith("assets/") ? null : hash(join(folder, url)) }));
  const sizes = runtimes.map((path) => [path, statSync(join(folder, path)).size]);
  return { site, runtimes: Object.fromEntries(sizes) };
}

/** @param {string} file */
function hash(file) {
  return createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 16);
}
