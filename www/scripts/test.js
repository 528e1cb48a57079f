import { buildModulesQuickly, buildSite, bundle } from "./lib/build.js";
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
    // In the build's profile, so that the two share their macros.
    const asBuilt = ["--target", WASM_TARGET, "--profile", "wasm-quick"];
    run(["cargo", "clippy", "--lib", ...asBuilt, "--", "-D", "warnings"]);
  },

  types() {
    needModules();
    run(npx("tsc", "-p", WWW));
  },

  rust() {
    run(["cargo", "test"]);
  },

  node() {
    needModules();
    inNode("^(?!.*@long)");
  },

  async browser() {
    needModules();
    bundle();
    await inBrowser("desktop", "phone");
  },

  /** Long hunts; and on the tuned build, random walks and the size of the first load. */
  async long() {
    run(["cargo", "test", "--tests", "--", "--ignored"]);
    buildSite();
    inNode("@long");
    await inBrowser("long");
  },
};

let hasModules = false;

function needModules() {
  if (!hasModules) buildModulesQuickly();
  hasModules = true;
}

/** @param {string} titles a pattern */
function inNode(titles) {
  run(["cargo", "build", "--bins", "--examples"]);
  run(npx("vitest", "run", "--testNamePattern", titles), { cwd: WWW });
}

/** @param {string[]} projects */
async function inBrowser(...projects) {
  const { findChromium } = await import("./lib/browsers.js");
  if (!findChromium()) run(npx("playwright", "install", "--only-shell", "chromium"));
  run(npx("playwright", "test", "--config", WWW, ...projects.map((name) => `--project=${name}`)));
}

const all = Object.keys(STAGES);
const asked = process.argv.slice(2);
if (!asked.every((name) => all.includes(name))) fail(`Usage: npm test [-- ${all.join(" | ")}]`);

setUp();
const chosen = asked.length > 0 ? asked : all.filter((name) => name !== "long");
for (const name of chosen) {
  console.log(`\n== ${name} ==`);
  await STAGES[name]?.();
}
console.log(`\nPassed: ${chosen.join(", ")}`);
