// How often the marked lines hold a known fault, in the page; for Java, on the command line.
// npm run bench -- following FOLDER, where FOLDER is as `slips --out` writes it. In its slips.tsv,
// `line` may also be several lines with commas, or nothing for a right program.
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../lib/browsers.js";
import { buildSite } from "../lib/build.js";
import { fail } from "../lib/commands.js";
import { serve } from "../lib/server.js";
import { buildChecker } from "./lib/checker.js";
import { printTable, rank } from "./lib/table.js";

/**
 * @typedef {{ file: string, variant: string, faults: number[] }} Program
 * @typedef {{ lines?: number[], agrees?: boolean, millis?: number }} Told
 *   the lines of its parting, whether it was followed to the end, and the wait after the verdict
 */

/** What a right program is run on. */
const INPUTS = {
  13460: "7 7\n#######\n#..R#B#\n#.#...#\n#...#.#\n#.#...#\n#O..#.#\n#######\n",
  21611: "5 3\n0 0 0 0 0\n3 3 3 2 1\n1 1 0 2 3\n3 2 2 1 3\n3 1 1 1 2\n3 2\n2 2\n1 1\n",
};

/** @param {string[]} args */
export default async function following([folder]) {
  if (!folder) return fail("Usage: npm run bench -- following FOLDER");
  const check = buildChecker();
  buildSite();
  const site = await serve();
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en" });
  await page.goto(site.url);
  /** @type {Record<string, (Program & Told)[]>} */
  const byLanguage = {};
  for (const program of programsIn(folder)) {
    const { file, variant, faults } = program;
    const told = file.endsWith(".java")
      ? { lines: check(file, `--variant=${variant}`)?.parting?.lines }
      : await followInPage(page, program);
    console.log(`${file}: at fault ${faults}, marked ${told.lines ?? "none"}`);
    byLanguage[extname(file)] = [...(byLanguage[extname(file)] ?? []), { ...program, ...told }];
  }
  await browser.close();
  await site.close();
  printTable(Object.entries(byLanguage).map(([language, all]) => ({ language, ...tally(all) })));
}

/** @type {(folder: string) => Program[]} */
function programsIn(folder) {
  const [, ...rows] = readFileSync(join(folder, "slips.tsv"), "utf8").split("\n").filter(Boolean);
  return rows.map((row) => {
    const [name = "", , variant = "", lines] = row.split("\t");
    return { file: join(folder, name), variant, faults: lines ? lines.split(",").map(Number) : [] };
  });
}

/** @type {(page: import("@playwright/test").Page, program: Program) => Promise<Told>} */
async function followInPage(page, { file, variant, faults }) {
  await page.getByTestId("input").fill(Reflect.get(INPUTS, variant));
  await page.getByTestId("check-tab").click();
  // `fill` would replace only the lines in sight.
  await page.getByTestId("code").press("ControlOrMeta+a");
  await page.keyboard.insertText(readFileSync(file, "utf8"));
  const action = page.getByTestId(faults.length > 0 ? "check" : "run");
  const millis = await action.evaluate(waitAfterVerdict, undefined, { timeout: 0 });
  const card = page.getByTestId(/^(parting|followed)$/);
  if ((await card.count()) === 0) return {};
  const lines = await card.getAttribute("data-lines");
  const agrees = /(to the end|agree with the rules)\.$/m.test(await card.innerText());
  return { lines: lines?.split(",").map(Number), agrees, millis };
}

/**
 * In the page: clicks, and times how long the work goes on once there is a verdict.
 * @param {HTMLElement} button
 */
async function waitAfterVerdict(button) {
  const until = async (/** @type {() => unknown} */ holds) => {
    do await new Promise((done) => setTimeout(done, 10));
    while (!holds());
    return performance.now();
  };
  button.click();
  const verdict = await until(() => document.querySelector("[data-verdict]"));
  return (await until(() => !document.querySelector("progress"))) - verdict;
}

/** @param {(Program & Told)[]} all */
function tally(all) {
  /** @type {(some: typeof all, holds: (one: Program & Told) => unknown) => string} */
  const share = (some, holds) => `${some.filter(holds).length} of ${some.length}`;
  const right = all.filter(({ faults }) => faults.length === 0);
  const wrong = all.filter(({ faults }) => faults.length > 0);
  const marks = (/** @type {number} */ most) =>
    share(wrong, ({ faults, lines }) => lines?.slice(0, most).some((it) => faults.includes(it)));
  const waits = wrong.flatMap(({ millis }) => millis ?? []);
  return {
    "right, followed to the end": share(right, ({ agrees }) => agrees),
    "right, shown a parting": share(right, ({ lines }) => lines),
    "fault marked": marks(Infinity),
    "in the first 3": marks(3),
    "wait: median, 90th":
      waits.length > 0 ? [0.5, 0.9].map((it) => `${rank(waits, it).toFixed(0)} ms`).join(", ") : "",
  };
}
