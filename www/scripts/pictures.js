// Remakes the README's pictures and the picture for link previews, from the page as last built.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./lib/browsers.js";
import { WWW } from "./lib/paths.js";
import { serve } from "./lib/server.js";
import { LINK_PICTURE } from "./plugins/link-preview.js";

const site = await serve();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ locale: "en", colorScheme: "light", reducedMotion: "reduce" });
const press = (/** @type {string} */ name) =>
  page.getByRole("button", { name, exact: true }).click();

/** @param {string} puzzle @param {number} step of its first example */
async function boardOf(puzzle, step) {
  await press(puzzle);
  await page.getByTestId("scrubber").fill(String(step));
  const canvas = page.getByTestId("canvas");
  await canvas.evaluate(({ style }) => Object.assign(style, { width: "460px", height: "420px" }));
  // One frame to measure it, and one to paint it.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return canvas.evaluate((/** @type {HTMLCanvasElement} */ it) => it.toDataURL());
}

try {
  await page.goto(site.url);
  const boards = [await boardOf("Marble Escape", 5), await boardOf("Blizzard", 5)];

  await press("Share");
  await press("GIF");
  const [gif] = await Promise.all([page.waitForEvent("download"), press("Save")]);
  await gif.saveAs(join(WWW, "..", "docs", "blizzard.gif"));

  await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 1360, height: 820 });
  await page.getByTestId("check-tab").click();
  const program = join(WWW, "..", "crate", "tests", "follow", "programs", "blizzard_line.py");
  await page.getByTestId("code").fill(readFileSync(program, "utf8").replace(">= 4", "> 4"));
  await page.getByTestId("run").click();
  await page.getByTestId("own-canvas").waitFor();
  await page.screenshot({ path: join(WWW, "..", "docs", "following.png") });

  const { file, width, height } = LINK_PICTURE;
  await page.setViewportSize({ width, height });
  await page.evaluate(
    (html) => {
      document.body.innerHTML = html;
    },
    `<div style="height: 100vh; display: grid; place-content: center; text-align: center">
      <h1 style="justify-content: center; align-items: center; gap: 16px; font-size: 60px; line-height: 1.2">
        <img src="./icon.svg" width="64" style="align-self: center; margin: 0"> 구슬 <span style="font-weight: 400">Guseul</span>
      </h1>
      <p style="margin: 4px 0 16px; color: var(--ink-soft); font-size: 30px">
        삼성 기출 풀이를 눈으로 보고, 내 코드의 반례를 찾아보세요
      </p>
      <div>${boards.map((board) => `<img src="${board}">`).join("")}</div>
    </div>`,
  );
  await page.screenshot({ path: join(WWW, "public", file) });
} finally {
  await browser.close();
  await site.close();
}
