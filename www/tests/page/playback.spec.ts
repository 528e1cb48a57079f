/** Play goes to the end of whatever is on show, and the slider runs through the motion. */

import { BLIZZARD, button, ESCAPE, expect, paste, picture, test } from "./guseul.ts";

/** Presses Play, and lets the page's clock run until it stops. Every position must have shown. */
async function playsToItsEnd(page, what) {
  const scrubber = page.getByTestId("scrubber");
  await scrubber.fill("0");
  const last = Number(await scrubber.getAttribute("max"));
  expect(last, what).toBeGreaterThan(0);
  const seen = await page.locator(".position").evaluateHandle((counter) => {
    const all = [];
    const note = () => all.push(Number.parseInt(counter.textContent, 10));
    new MutationObserver(note).observe(counter, { characterData: true, subtree: true });
    return all;
  });
  await page.getByTestId("play").click();
  for (let second = 0; second < last && (await button(page, "Pause").count()); second++)
    await page.clock.runFor(1000);
  await expect(button(page, "Pause"), what).toBeHidden();
  expect(await seen.jsonValue(), what).toEqual(Array.from({ length: last }, (_, at) => at + 1));
}

const CHAPTERED = "5 6\n######\n#RB..#\n#.##.#\n#..O.#\n######\n";

for (const reducedMotion of ["no-preference", "reduce"]) {
  test.describe(`motion: ${reducedMotion}`, () => {
    test.beforeEach(async ({ page }) => {
      await page.emulateMedia({ reducedMotion });
      await page.clock.install();
      await page.reload();
      await page.getByLabel("Speed").selectOption("8");
    });

    test("every mode plays to its end", async ({ page }) => {
      for (const text of [ESCAPE, BLIZZARD, "3\n4"]) {
        await paste(page, text);
        for (const tab of await page.getByTestId(/^(watch|learn|play|draw)-tab$/).all()) {
          await tab.click();
          const moves = page.getByLabel("Your tilts");
          if (await moves.count()) await moves.fill("DURD");
          await playsToItsEnd(page, `${await tab.textContent()} of ${text}`);
        }
      }
    });

    for (const [name, text] of Object.entries({ escape: CHAPTERED, blizzard: BLIZZARD })) {
      test(`every chapter of ${name} plays to its end, and so does a mistake`, async ({ page }) => {
        test.slow();
        await paste(page, text, "learn");
        await page.getByTestId("problem").waitFor();
        const chapters = await page.getByTestId(/^chapter-/).all();
        expect(chapters.length).toBeGreaterThan(6);
        for (const chapter of chapters) {
          await chapter.click();
          await expect(page.getByTestId("caption")).not.toBeEmpty();
          await playsToItsEnd(page, await chapter.textContent());
        }
        await page.locator("[data-mistake]").first().click();
        await page.getByTestId("mistaken-canvas").waitFor();
        await playsToItsEnd(page, "a mistake");
      });
    }
  });
}

test("the slider runs through a step's motion both ways, and settles when let go", async ({
  page,
}) => {
  await paste(page, ESCAPE);
  const scrubber = page.getByTestId("scrubber");
  const { x, y, width, height } = await scrubber.boundingBox();
  // The thumb's centre stops 8 pixels short of either end.
  const dragTo = async (head) => {
    await page.mouse.move(x + 8 + ((width - 16) * head) / 2, y + height / 2);
    return picture(page);
  };
  await scrubber.fill("2");
  const atRest = await picture(page);
  await dragTo(2);
  await page.mouse.down();
  const forwards = [await dragTo(0.2), await dragTo(0.4), await dragTo(0.6), await dragTo(1.5)];
  expect(new Set([atRest, ...forwards]).size).toBe(5);
  expect(await dragTo(0.6)).toBe(forwards[2]);
  await page.mouse.move(x + 8 + (width - 16) * 0.8, y + 30);
  await page.mouse.up();
  await expect(scrubber).toHaveValue("2");
  await expect.poll(() => picture(page)).toBe(atRest);
  await scrubber.press("ArrowLeft");
  await expect(scrubber).toHaveValue("1");
});

test("the slider marks each cast, and the stage names the one on show", async ({ page }) => {
  await paste(page, `${BLIZZARD.replace("3 1", "3 2")}3 1\n`);
  await expect(page.getByTestId("marks")).toHaveAttribute("d", "M0 0v1M5 0v1");
  await expect(page.getByTestId("group")).toHaveCount(0);
  for (const [step, name] of [
    ["5", "Cast 1 (↓ 1)"],
    ["6", "Cast 2 (← 1)"],
  ]) {
    await page.getByTestId("scrubber").fill(step);
    await expect(page.getByTestId("group")).toHaveText(name);
  }
});
