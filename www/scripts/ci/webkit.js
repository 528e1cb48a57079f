// A smoke test of www/dist in WebKitGTK, which has the engine of Safari and of every iPhone browser.
// It needs Debian's webkit2gtk-driver, and a display such as xvfb-run's.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../lib/server.js";
import { SAMPLE } from "./sample.js";

const SPINNING_C = "#include <stdio.h>\nint main() {\n  while (1) {}\n}";

/** @type {Record<string, [code: string, verdict: string, line: number]>} */
const PROGRAMS = {
  "a crash in JavaScript": [
    'const cells = [require("fs")];\nconsole.log(cells[1][0]);',
    "crashed",
    2,
  ],
  "an endless loop in Python": ["n = input()\nwhile True:\n    print(end='')", "timeout", 2],
  "a crash in C": [
    '#include <stdio.h>\nint *cell;\nint main() {\n  scanf("");\n  return *cell;\n}',
    "crashed",
    5,
  ],
  "an endless loop in C": [SPINNING_C, "timeout", 3],
};

test("WebKit", async (t) => {
  const site = await serve({ path: "some/path" });
  t.after(() => site.close());
  const browser = await launch();
  t.after(() => browser.close());
  await browser.open(site.url);

  /** @type {(id: string, expression: string) => Promise<any>} */
  const on = (id, expression) =>
    browser.evaluate(`const element = document.querySelector("[data-testid=${id}]");
      return element && (${expression});`);
  /** @type {(id: string, text: string) => Promise<void>} */
  const fill = async (id, text) => {
    await until(() => on(id, `element.focus(), document.execCommand("selectAll")`));
    await on(id, `document.execCommand("insertText", false, ${JSON.stringify(text)})`);
    await sleep(500);
  };
  /** @param {string} code */
  const check = async (code) => {
    await fill("code", code);
    await on("check", "element.click()");
    await until(() => on("verdict", "!element.dataset.verdict"));
  };

  await t.test("solves a case", async () => {
    await fill("input", SAMPLE.text);
    await until(async () => (await on("answer", "element.textContent")) === SAMPLE.output);
    await on("check-tab", "element.click()");
  });

  for (const [name, [code, verdict, line]] of Object.entries(PROGRAMS)) {
    await t.test(`gives the line of ${name}`, async () => {
      await check(code);
      assert.equal(await until(() => on("verdict", "element.dataset.verdict")), verdict);
      assert.match(await on("verdict", "element.innerText"), new RegExp(`Line ${line}\\b`));
    });
  }

  await t.test("leaves nothing spinning, even when stopped in an endless loop", async () => {
    await check(SPINNING_C);
    await until(() => on("verdict", "/\\d+ \\/ \\d+/.test(element.innerText)"));
    await sleep(500);
    await on("verdict", `element.querySelector("button").click()`);
    await until(async () => {
      const before = browser.cpuSeconds();
      await sleep(4000);
      return browser.cpuSeconds() - before <= 1;
    });
  });
});

/**
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>} its first result that is true
 */
async function until(attempt) {
  for (const deadline = Date.now() + 180_000; Date.now() < deadline; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Still waiting for ${attempt}`);
}

/** Starts the browser, and speaks WebDriver to it. */
async function launch() {
  // A port that was free a moment ago.
  const spare = await serve();
  await spare.close();
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(spare.url).port}`], {
    // A session of its own, by which its processes are found.
    detached: true,
    stdio: "ignore",
    env: { ...process.env, LANGUAGE: "en" },
  });
  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  const send = async (path, body, method = "POST") => {
    const response = await fetch(spare.url + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  await until(() => send("status", undefined, "GET").catch(() => false));
  const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  return {
    open: (/** @type {string} */ url) => send(`${session}/url`, { url }),
    evaluate: (/** @type {string} */ script) =>
      send(`${session}/execute/sync`, { script, args: [] }),
    cpuSeconds: () =>
      execFileSync("ps", ["-o", "cputimes=", "--sid", String(driver.pid)], { encoding: "utf8" })
        .split("\n")
        .reduce((sum, seconds) => sum + Number(seconds), 0),
    close: () => send(session, undefined, "DELETE").finally(() => driver.kill()),
  };
}
