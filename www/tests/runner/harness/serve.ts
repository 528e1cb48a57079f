import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type InlineConfig, preview } from "vite";
import { runtimes } from "../../../scripts/runtimes.ts";

export type Site = { url: string; close(): Promise<void> };

/** Builds the harness page, and serves it on loopback under a sub-path. */
export async function serveHarness(): Promise<Site> {
  const outDir = await mkdtemp(join(tmpdir(), "guseul-runner-"));
  const config: InlineConfig = {
    configFile: false,
    root: fileURLToPath(new URL(".", import.meta.url)),
    logLevel: "error",
    build: { outDir },
  };
  await build({ ...config, base: "./", plugins: [runtimes()] });
  const server = await preview({
    ...config,
    base: "/some/path/",
    preview: { host: "127.0.0.1", port: 0 },
  });
  return {
    url: server.resolvedUrls?.local[0] ?? "",
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
