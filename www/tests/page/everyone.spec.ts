import axe from "axe-core";
import { BLIZZARD, button, ESCAPE, expect, paste, test } from "./guseul.ts";

async function expectSound(page, where) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    where,
  ).toEqual([]);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, `sideways scroll in ${where}`).toBe(0);
}

for (const [colorScheme, locale] of [
  ["light", "en-GB"],
  ["dark", "ko-KR"],
]) {
  test.describe(`${colorScheme}, ${locale}`, () => {
    test.use({ colorScheme, locale });

    test("axe finds nothing in any mode, and nothing scrolls sideways @phone", async ({ page }) => {
      test.slow();
      const modes = {
        [ESCAPE]: ["watch", "learn", "play", "draw"],
        "15\n4": ["watch"],
        oops: ["watch"],
        [`${BLIZZARD}answer: 3\n${BLIZZARD}`]: ["watch", "play", "draw", "check"],
      };
      for (const [text, names] of Object.entries(modes)) {
        for (const mode of names) {
          await paste(page, text, mode);
          await page.getByTestId(mode === "check" ? "code" : "canvas").waitFor();
          await expectSound(page, `${mode} of ${text}`);
        }
      }
      await page.getByTestId("learn-tab").click();
      await page.getByTestId("chapter-regroup").click();
      await page.locator("[data-mistake]").first().waitFor();
      await page.getByTestId("scrubber").fill("1");
      await expectSound(page, "a chapter");
      await page.getByTestId("check-tab").click();
      await page.getByTestId("code").fill("const answer = 0; // always\nconsole.log(answer, 'x');");
      await page.getByTestId("check").click();
      await page.locator("[data-verdict]").waitFor();
      await page.locator(".lookups summary").last().click();
      await expectSound(page, "a verdict and the catalogue");
      await page.locator("[data-mistake] button").first().click();
      await expectSound(page, "a comparison");
    });

    test("axe finds nothing in any dialog, or in the embed view @phone", async ({ page }) => {
      for (const open of [
        () => page.keyboard.press("?"),
        () => page.locator(".sources button").click(),
        async () => {
          await page.locator(".utilities button").first().click();
          await page.locator(".options .segments button").nth(1).click();
          await page.locator(".preview[aria-busy=false] img").waitFor();
        },
      ]) {
        await open();
        await page.getByRole("dialog").waitFor();
        await expectSound(page, "a dialog");
        await page.keyboard.press("Escape");
      }
      await page.goto("./#embed");
      await page.reload();
      await page.getByTestId("canvas").waitFor();
      await expectSound(page, "the embed view");
    });
  });
}

test("the board and its controls are in sight together @phone", async ({ page, isMobile }) => {
  await button(page, "Blizzard").click();
  const ids = isMobile ? ["canvas", "play"] : ["canvas", "play", "input", "answer"];
  for (const id of ids) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 0.99 });
});

test("the controls stay in sight in every mode, and in a comparison @phone", async ({ page }) => {
  const expectInSight = async (...ids) => {
    for (const id of ids) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 0.99 });
  };
  for (const mode of ["play", "draw"]) {
    await page.getByTestId(`${mode}-tab`).click();
    await expectInSight("canvas", "play");
  }
  await paste(page, BLIZZARD, "check");
  await page.getByText("Known mistakes").click();
  await page.locator("[data-mistake=stale-tail] button").click();
  await expectInSight("canvas", "mistaken-canvas", "play");
  await expect(page.getByTestId("mistaken-caption")).toContainText(/old marbles? stays? behind/);
  await page.locator(".steps button").last().click();
  await expectInSight("canvas");
});

test("the board has a text alternative that follows the steps", async ({ page }) => {
  await paste(page, BLIZZARD);
  await page.getByTestId("next").click();
  await expect(page.getByTestId("canvas")).toHaveAccessibleDescription("0 3 2 2 0 2 2 0 2");
});
