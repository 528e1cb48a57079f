// What users feel, in a real browser. `npm run bench -- page [PART…]` runs some parts alone.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../lib/browsers.js";
import { buildSite } from "../lib/build.js";
import { gzippedLoad } from "../lib/first-load.js";
import { SOLUTIONS } from "../lib/paths.js";
import { serve } from "../lib/server.js";
import { escapeBoard, fullBlizzard, seeded, times } from "./lib/inputs.js";
import { frameGaps, spied, spy, timeToPicture } from "./lib/probes.js";
import { printTable, rank } from "./lib/table.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(what: string, figure: string) => void} Report */

const random = seeded(2027);
const board = (/** @type {number} */ size) =>
  escapeBoard(random, size, () => (random(6) === 0 ? "#" : "."));
const INPUTS = {
  "10 × 10": () => board(10),
  "64 × 64": () => board(64),
  "N = 7": () => fullBlizzard(random, 7, 10),
  "N = 49, 100 casts": () => fullBlizzard(random, 49, 100),
  "N = 199, 1,000 casts": () => fullBlizzard(random, 199, 1000),
  "a 999 snail": () => `999\n${1 + random(9999)}`,
};

const ms = (/** @type {number} */ millis) => `${millis.toFixed(millis < 100 ? 1 : 0)} ms`;
const paste = (/** @type {Page} */ page, /** @type {string} */ value) =>
  page.evaluate(timeToPicture, { selector: "[data-testid=input]", value });

/** @param {() => Promise<unknown>} action */
async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** @type {Record<string, (page: Page, report: Report) => Promise<void>>} */
const PARTS = {
  async load(page, report) {
    report("first load, gzipped", `${((await gzippedLoad(page)) / 1000).toFixed(1)} kB`);
  },

  async paste(page, report) {
    for (const [name, make] of Object.entries(INPUTS)) {
      const samples = [];
      for (const text of times(7, make)) samples.push(await paste(page, text));
      report(
        `paste to picture, ${name}`,
        `${ms(rank(samples, 0.5))} (worst ${ms(rank(samples, 1))})`,
      );
    }
  },

  async frames(page, report) {
    for (const name of /** @type {const} */ ([
      "10 × 10",
      "N = 49, 100 casts",
      "N = 199, 1,000 casts",
      "a 999 snail",
    ])) {
      for (const scrubs of [false, true]) {
        await paste(page, INPUTS[name]());
        if (name === "10 × 10") {
          await page.getByTestId("learn-tab").click();
          await page.getByTestId("chapter-search").click();
        }
        if (!scrubs) await page.getByTestId("play").click();
        const gaps = await page.evaluate(frameGaps, {
          frames: /49|10 ×/.test(name) ? 600 : 120,
          scrubs,
        });
        const within = Math.floor((100 * gaps.filter((gap) => gap <= 20).length) / gaps.length);
        report(
          `${scrubs ? "scrubbing" : "playing"}, ${name}`,
          `${within}% of frames within 20 ms (95th: ${ms(rank(gaps, 0.95))})`,
        );
      }
    }
    await page.getByTestId("last").click();
    const { paints } = await page.evaluate(spied);
    await page.waitForTimeout(2000);
    report("paints in 2 s of idling", String((await page.evaluate(spied)).paints - paints));
  },

  async memory(page, report) {
    const devtools = await page.context().newCDPSession(page);
    const afterEdits = async (/** @type {number} */ count) => {
      for (let edit = 0; edit < count; edit++)
        await paste(page, edit % 10 ? board(10) : INPUTS["N = 49, 100 casts"]());
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      return `${((await page.evaluate(spied)).wasmBytes / 1e6).toFixed(1)} + ${(usedSize / 1e6).toFixed(1)} MB`;
    };
    report(
      "wasm + JS memory, before and after 1,000 edits",
      `${await afterEdits(200)}, ${await afterEdits(1000)}`,
    );
  },

  async features(page, report) {
    for (const name of /** @type {const} */ (["10 × 10", "64 × 64"])) {
      await paste(page, INPUTS[name]());
      await page.getByText("Other variants").click();
      await page.getByRole("button", { name: /^BOJ 15653/ }).click();
      await page.getByText("Other variants").click();
      await page.getByTestId("learn-tab").click();
      await page.getByTestId("chapter-roll").click();
      report(
        `opening the search, ${name}`,
        ms(await page.evaluate(timeToPicture, { selector: "[data-testid=chapter-search]" })),
      );
      await page.getByTestId("watch-tab").click();
    }
    await paste(page, board(10));
    const samples = [];
    for (let puzzle = 0; puzzle < 15; puzzle++) {
      await page.getByRole("button", { name: "New puzzle" }).click();
      await page.getByLabel("Fewest tilts").fill("12");
      samples.push(await page.evaluate(timeToPicture, { selector: "[type=submit]" }));
    }
    report(
      "a new 10 × 10 puzzle of 12 tilts",
      `${ms(rank(samples, 0.5))} (worst ${ms(rank(samples, 1))})`,
    );
    for (const name of /** @type {const} */ (["N = 7", "N = 49, 100 casts"])) {
      await paste(page, INPUTS[name]());
      await page.getByRole("button", { name: "Share" }).click();
      const sized = page.locator("[data-testid=figure-size]:not(:empty)");
      await sized.waitFor();
      for (const [what, order] of Object.entries({
        "one cast": () => page.getByRole("button", { name: "GIF" }).click(),
        "the run": () => page.getByRole("combobox", { name: "Steps" }).selectOption("1"),
      })) {
        const time = await timed(() => order().then(() => sized.waitFor({ timeout: 0 })));
        const size = await page.getByTestId("figure-size").textContent();
        report(`a GIF of ${what}, ${name}`, `${ms(time)} (${size})`);
      }
      await page.getByRole("button", { name: "This step", exact: true }).click();
      await page.keyboard.press("Escape");
    }
  },

  async hunt(page, report) {
    await page.getByTestId("check-tab").click();
    for (const [language, extension] of Object.entries({
      JavaScript: "cjs",
      Python: "py",
      "C++": "cpp",
    })) {
      const right = readFileSync(join(SOLUTIONS, `escape.${extension}`), "utf8");
      const runs = {
        "first use, wrong": right.replace("= 10", "= 9"),
        wrong: right.replace("= 10", "= 11"),
        right,
      };
      for (const [what, code] of Object.entries(runs)) {
        await page.getByTestId("code").fill(code);
        const verdict = page.locator(`[data-verdict=${code === right ? "passed" : "wrong"}]`);
        await page.getByTestId("check").click();
        const found = await timed(() => verdict.waitFor({ timeout: 120_000 }));
        report(`the hunt, ${language}, ${what}`, ms(found));
        // The next check would otherwise cut the following short, and start its runtime anew.
        if (code !== right) await page.getByTestId(/^(parting|followed)$/).waitFor();
      }
    }
  },

  async blizzard(page, report) {
    await paste(page, INPUTS["N = 7"]());
    await page.getByTestId("check-tab").click();
    const languages = { JavaScript: "cjs", Python: "py", C: "c", "C++": "cpp" };
    for (const [language, extension] of Object.entries(languages)) {
      const code = readFileSync(join(SOLUTIONS, `blizzard.${extension}`), "utf8");
      await page.getByTestId("code").fill(code);
      const verdict = page.getByTestId("verdict");
      const samples = [];
      for (let pass = 0; pass < 4; pass++) {
        await page.getByTestId("check").click();
        await verdict.and(page.locator(":not([data-verdict])")).waitFor();
        const passed = verdict.and(page.locator("[data-verdict=passed]"));
        samples.push(await timed(() => passed.waitFor({ timeout: 120_000 })));
      }
      const [first = 0, ...later] = samples;
      report(
        `a right Blizzard, ${language}: first use, then`,
        `${ms(first)}, ${ms(rank(later, 0.5))}`,
      );
    }
  },
};

/** @param {string[]} names */
export default async function benchmark(names) {
  buildSite();
  const site = await serve();
  const browser = await chromium.launch(chromiumOptions());
  /** @type {Record<string, string>[]} */
  const rows = [];
  try {
    for (const [name, part] of Object.entries(PARTS)) {
      if (names.length > 0 && !names.includes(name)) continue;
      const page = await browser.newPage({ serviceWorkers: "block", locale: "en" });
      await page.addInitScript(spy);
      await page.goto(site.url);
      await page.getByTestId("answer").waitFor();
      await part(page, (what, measured) => rows.push({ what, measured }));
      await page.close();
    }
  } finally {
    printTable(rows);
    await browser.close();
    await site.close();
  }
}
