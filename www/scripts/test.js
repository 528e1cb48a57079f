import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildModule, buildModules, buildSite } from "./lib/build.js";
import { fail, npx, run } from "./lib/commands.js";
import { WWW } from "./lib/paths.js";
import { setUp, setUpRustLinters, WASM_TARGET } from "./lib/setup.js";

/**
 * Each stage builds what it needs, so that `npm test -- STAGE` can run it alone.
 * @type {Record<string, () => unknown>}
 */
const STAGES = {
  lint() {
    setUpRustLinters();
    run(["cargo", "fmt", "--all", "--check"]);
    run(npx("biome", "check", "--config-path=.biome.json", "--error-on-warnings"));
    run(["cargo", "clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
    run(["cargo", "clippy", "--lib", "--target", WASM_TARGET, "--", "-D", "warnings"]);
  },

  types() {
    buildModules();
    run(npx("tsc", "-p", WWW));
  },

  rust() {
    run(["cargo", "test"]);
  },

  module() {
    buildModule();
    // Node 20 takes no glob, and Windows has no shell to expand one.
    const folder = join(WWW, "tests", "module");
    const files = readdirSync(folder).filter((file) => file.endsWith(".test.js"));
    run([process.execPath, "--test", ...files], { cwd: folder });
  },

  unit() {
    run(npx("vitest", "run", "--root", join(WWW, "tests", "unit")));
  },

  async browser() {
    buildSite();
    const { findChromium } = await import("./lib/browsers.js");
    if (!findChromium()) run(npx("playwright", "install", "--only-shell", "chromium"));
    run(npx("playwright", "test", "--config", WWW));
  },
};

const all = Object.keys(STAGES);
const asked = process.argv.slice(2);
if (!asked.every((name) => all.includes(name))) fail(`Usage: npm test [-- ${all.join(" | ")}]`);

setUp();
const chosen = asked.length > 0 ? asked : all;
for (const name of chosen) {
  console.log(`\n== ${name} ==`);
  await STAGES[name]?.();
}
console.log(`\nPassed: ${chosen.join(", ")}`);
