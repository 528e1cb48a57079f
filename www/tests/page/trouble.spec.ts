import { readFileSync } from "node:fs";
import { BLIZZARD, button, ESCAPE, expect, paste, test } from "./guseul.ts";

/** Makes the exports named in `globalThis.traps` trap, each as many times as it says. */
function breakable() {
  globalThis.traps = {};
  globalThis.modules = new Set();
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
    get() {
      modules.add(this);
      const exports = { ...get.call(this) };
      for (const [name, real] of Object.entries(exports)) {
        if (typeof real !== "function") continue;
        exports[name] = (...args) => {
          if (traps[name]-- > 0) throw new WebAssembly.RuntimeError("unreachable");
          return real(...args);
        };
      }
      return exports;
    },
  });
}

test.describe("after a trap", () => {
  const trap = (page, name, times) =>
    page.evaluate((some) => Object.assign(traps, some), { [name]: times });

  test.beforeEach(async ({ page }) => {
    await page.addInitScript(breakable);
    await page.reload();
    await paste(page, ESCAPE);
  });

  for (const name of ["solve", "step", "solution_labels", "painter_paint"]) {
    test(`in ${name}, a new module gives the answer, and the page says so`, async ({ page }) => {
      await trap(page, name, 1);
      await paste(page, BLIZZARD);
      await expect(page.getByText("was restarted")).toContainText("RuntimeError");
      expect(await page.evaluate(() => modules.size)).toBe(2);
      await expect(page.getByTestId("answer")).toHaveText("10");
      await page.getByTestId("next").click();
      await expect(page.getByTestId("caption")).toContainText("Ice flies");
    });

    test(`that repeats in ${name}, the text is kept and the page goes on`, async ({ page }) => {
      await trap(page, name, 1e6);
      await paste(page, BLIZZARD);
      await expect(page.getByText("was restarted")).toBeVisible();
      await expect(page.getByTestId("input")).toHaveValue(BLIZZARD);
      await expect(page.getByText("Check the connection")).toHaveCount(0);
      await trap(page, name, 0);
      await paste(page, ESCAPE);
      await expect(page.getByTestId("answer")).toHaveText("2");
      await page.getByTestId("next").click();
      await expect(page.getByTestId("caption")).toContainText("Tilt right");
    });
  }
});

test("a failed download is called one, and can be tried again", async ({ page, context }) => {
  await context.route("**/panel-*.js*", (route) => route.abort(), { times: 1 });
  await page.getByTestId("check-tab").click();
  await expect(page.getByText("Check the connection")).toBeVisible();
  await button(page, "Try again").click();
  await page.getByTestId("code").fill("print(1)");
  await context.route("**/runtimes/**", (route) => route.abort());
  await page.getByTestId("check").click();
  await expect(page.getByTestId("verdict")).toContainText("Check the connection");
});

test("says so when the module itself does not arrive", async ({ context }) => {
  await context.route("**/*.wasm", (route) => route.abort());
  const page = await context.newPage();
  await page.goto("./");
  await expect(page.getByText("Check the connection")).toBeVisible();
});

test("Share, and its GIF's worker, are fetched again after a failure", async ({
  page,
  context,
}) => {
  await context.route("**/assets/share-*.js*", (route) => route.abort(), { times: 1 });
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("Check the connection");
  await button(page, "Try again").click();
  await expect(page.getByRole("textbox", { name: "Link to this step" })).toHaveValue(/#v=/);
  await context.route("**/assets/worker-*.js", (route) => route.abort(), { times: 1 });
  await button(page, "GIF").click();
  await expect(page.getByRole("dialog")).toContainText("Check the connection");
  await button(page, "Try again").click();
  await expect(page.getByTestId("figure-size")).not.toBeEmpty({ timeout: 20_000 });
});

test("a trap in the worker is called ours, and the next call works", async ({ page, context }) => {
  const script = `(${breakable})(); traps.invent = 1;\n`;
  const broken = async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: script + (await response.text()) });
  };
  await context.route("**/assets/worker-*.js", broken, { times: 1 });
  await button(page, "New puzzle").click();
  await button(page, "Make one").click();
  await expect(page.getByRole("dialog")).toContainText("Guseul itself failed");
  await button(page, "Make one").click();
  await expect(page.getByTestId("answer")).toHaveText("6");
});

test("long calls leave the page free, and do not pile up", async ({ page }) => {
  test.slow();
  const worst = new URL("../../scripts/bench/lib/worst-board.txt", import.meta.url);
  await paste(page, readFileSync(worst, "utf8"), "check");
  await page.getByText("My program printed something else").click();
  const printed = page.getByLabel("What it printed");
  await printed.pressSequentially("12345", { delay: 300 });
  await expect(printed).toHaveValue("12345");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
  await paste(page, ESCAPE);
  await expect(page.getByText("No mistake that we know")).toBeVisible();
});
