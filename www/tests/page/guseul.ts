/** What the page's specs share. A page error fails any test. */

import { deflateSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";

export const ESCAPE = "5 5\n#####\n#R.B#\n#...#\n##O##\n#####\n";
export const BLIZZARD = "3 1\n0 3 2\n2 0 2\n2 1 2\n2 1\n";

export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto("./");
    await expect(page.getByTestId("answer")).not.toBeEmpty();
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** For tests that run Python or C++: they share one page, so that each runtime starts once. */
export const warmTest = base.extend({
  warmPage: [
    async ({ browser }, use, { project }) => {
      const page = await browser.newPage(project.use);
      await page.goto("./");
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],
  page: async ({ warmPage: page }, use) => {
    const errors = [];
    page.removeAllListeners("pageerror");
    page.on("pageerror", (error) => errors.push(error));
    await page.getByTestId("watch-tab").click();
    // The page forgets the earlier tests' failing inputs as if another tab had removed them.
    await page.evaluate((key) => {
      localStorage.removeItem(key);
      dispatchEvent(new StorageEvent("storage", { key }));
    }, "guseul.failures");
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function paste(page, text, mode?) {
  await page.getByTestId("input").fill(text);
  if (mode) await page.getByTestId(`${mode}-tab`).click();
}

export const picture = (page, id = "canvas") =>
  page.getByTestId(id).evaluate((canvas) => canvas.toDataURL());

/** Finds a cell on the screen as a user does: by pointing until the page names it. */
export async function cellAt(page, row, column) {
  const canvas = page.getByTestId("canvas");
  await canvas.scrollIntoViewIfNeeded();
  const found = await canvas.evaluate(async (element, name) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const hits = [];
    for (let y = top; y < top + height; y += height / 24) {
      for (let x = left; x < left + width; x += width / 30) {
        element.dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y }));
        await Promise.resolve();
        if (document.querySelector("[data-testid=pointed]").textContent.startsWith(name))
          hits.push([x, y]);
      }
    }
    return hits;
  }, `row ${row}, column ${column} `);
  expect(found.length).toBeGreaterThan(0);
  const mean = (axis) => found.reduce((sum, hit) => sum + hit[axis], 0) / found.length;
  return [mean(0), mean(1)];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

export async function dropFile(page, target, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], "dropped.txt"));
      return transfer;
    },
    [...bytes],
  );
  await page.getByTestId(target).dispatchEvent("drop", { dataTransfer });
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** A link of version 1 with these fields. */
export const linkWith = (fields) =>
  `./#v=1&s=${deflateSync(JSON.stringify(fields)).toString("base64url")}`;

/** Pastes as a user does, into whatever has the focus. */
export async function pasteByKey(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export async function chooseVariant(page, name) {
  await page.getByText("Other variants").click();
  await page.locator(".readings").getByRole("button", { name }).click();
  await page.getByText("Other variants").click();
}

export async function shared(page, name) {
  await button(page, "Share").click();
  const field = page.getByRole("textbox", { name });
  await expect(field).toHaveValue(/#v=1/);
  return field.inputValue();
}

export async function check(page, code, verdict) {
  await page.getByTestId("code").fill(code);
  await page.getByTestId("check").click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", verdict, {
    timeout: 100_000,
  });
}
