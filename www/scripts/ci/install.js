// Installs Guseul outside the checkout in each way that the docs name, and has it do its job.
// The git URLs give the last commit, not the work tree.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import { build } from "vite";
import { chromiumOptions } from "../lib/browsers.js";
import { npx, outputOf, run } from "../lib/commands.js";
import { ROOT } from "../lib/paths.js";
import { scratchFolder } from "../lib/scratch.js";
import { serve } from "../lib/server.js";
import { SAMPLE } from "./sample.js";

/** @typedef {import("node:test").TestContext} TestContext */

const REPOSITORY = pathToFileURL(ROOT).href.replace(/\/$/, "");
const CONSUMER_PRINTS = "1 tilt";

const browser = await chromium.launch(chromiumOptions());
after(() => browser.close());

test("npm install of the tarball", async (t) => {
  const folder = scratchFolder();
  run(["npm", "pack", "--loglevel=warn", "--pack-destination", folder]);
  await tryPackage(t, join(folder, ...readdirSync(folder)));
});

test("npm install of the git URL", (t) => tryPackage(t, `git+${REPOSITORY}`));

test("cargo install of the git URL", () => {
  const cwd = scratchFolder();
  run(["cargo", "install", "--locked", "--git", REPOSITORY, "--root", cwd, "guseul"], { cwd });
  const output = outputOf([join(cwd, "bin", "guseul"), "solve"], { cwd, input: SAMPLE.text });
  assert.equal(output, SAMPLE.output);
});

test("the command line's notices cover its crates, for each system", () => {
  const notices = (/** @type {string} */ target) =>
    outputOf([process.execPath, "www/scripts/notices.js", target]);
  const linux = notices("x86_64-unknown-linux-musl");
  for (const title of [/^clap \d/m, /^encoding_rs \d/m, /^musl /m]) assert.match(linux, title);
  assert.doesNotMatch(linux, /^(wasm-bindgen|junction) /m);
  assert.match(notices("x86_64-pc-windows-msvc"), /^junction \d/m);
});

test("www/dist under a sub-path", async (t) => {
  const site = await serve({ path: "some/path" });
  t.after(() => site.close());
  await tryPage(site.url);
});

/**
 * @param {TestContext} t
 * @param {string} source what `npm install` is given
 */
async function tryPackage(t, source) {
  const cwd = scratchFolder();
  cpSync(new URL("consumer", import.meta.url), cwd, { recursive: true });
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ type: "module" }));
  run(["npm", "install", "--allow-git=all", source], { cwd });
  const main = join(cwd, "main.js");

  await t.test("runs in Node", () => {
    assert.equal(outputOf([process.execPath, main]), CONSUMER_PRINTS);
    assert.match(createRequire(main).resolve("guseul/guseul_bg.wasm"), /\.wasm$/);
  });

  await t.test("has types", () => {
    const settings = ["--strict", "--checkJs", "--module", "nodenext", "--target", "es2022"];
    run(npx("tsc", "--noEmit", ...settings, main));
  });

  await t.test("runs from a bundler", async (t) => {
    await build({ root: cwd, configFile: false, logLevel: "warn" });
    const site = await serve({ folder: join(cwd, "dist") });
    t.after(() => site.close());
    const page = await browser.newPage();
    const printed = page.waitForEvent("console", (message) => message.type() === "log");
    await page.goto(site.url);
    assert.equal((await printed).text(), CONSUMER_PRINTS);
  });

  await t.test("gives guseul-page", async (t) => {
    assert.match(outputOf(npx("guseul-page", "--help"), { cwd }), /--port/);
    // Not through npm, which would leave the server behind when it is stopped.
    const script = join(cwd, "node_modules/guseul/www/scripts/guseul-page.js");
    const server = spawn(process.execPath, [script, "--port", "0"], { cwd });
    t.after(() => server.kill());
    server.stderr.pipe(process.stderr);
    const [greeting] = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    await tryPage(/http:\S+/.exec(greeting)?.[0] ?? "");
  });
}

/** @param {string} url */
async function tryPage(url) {
  const page = await browser.newPage();
  const wasm = page.waitForResponse(/\.wasm$/);
  await page.goto(url);
  assert.equal(await (await wasm).headerValue("content-type"), "application/wasm");
  await expect(page.getByTestId("answer")).toHaveText(/\d/);
  await page.getByTestId("input").fill(SAMPLE.text);
  await expect(page.getByTestId("answer")).toHaveText(SAMPLE.output);
  await page.close();
}
