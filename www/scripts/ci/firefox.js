// A smoke test of www/dist in Firefox. Playwright drives only its own builds; Puppeteer drives any.
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../lib/browsers.js";
import { fail } from "../lib/commands.js";
import { serve } from "../lib/server.js";
import { SAMPLE } from "./sample.js";

const executablePath = findFirefox() ?? fail("Install Firefox, or name it in FIREFOX_PATH.");

test("Firefox solves a case, steps through it and paints it", async (t) => {
  const site = await serve({ path: "some/path" });
  t.after(() => site.close());
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(site.url);

  await page.waitForFunction(() => document.querySelector("[data-testid=answer]")?.textContent);
  await page.locator("[data-testid=input]").fill(SAMPLE.text);
  await page.waitForFunction(
    (output) => document.querySelector("[data-testid=answer]")?.textContent === output,
    {},
    SAMPLE.output,
  );

  const start = await page.$eval("[data-testid=caption]", (caption) => caption.textContent);
  await page.locator("[data-testid=next]").click();
  await page.waitForFunction(
    (start) => document.querySelector("[data-testid=caption]")?.textContent !== start,
    {},
    start,
  );
  await page.waitForFunction(isPainted);
});

/** Runs in the page. A blank or merely cleared canvas has one colour; marbles have many. */
function isPainted() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("[data-testid=canvas]"));
  const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
  return image && new Set(new Uint32Array(image.data.buffer)).size > 20;
}
