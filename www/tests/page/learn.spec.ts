import init, { catalogue } from "../../src/node.js";
import { BLIZZARD, button, ESCAPE, expect, linkWith, paste, picture, test } from "./guseul.ts";

const lit = (page) => page.getByTestId("listing").first().locator(".lit");

/** What has been written on a canvas since it was last cleared. */
const writtenOn = (page, id) => () => page.getByTestId(id).evaluate((canvas) => canvas.written);

test.beforeEach(({ page }) =>
  page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText, scale } = prototype;
    prototype.scale = function (...args) {
      this.canvas.written = "";
      scale.apply(this, args);
    };
    prototype.fillText = function (text, ...args) {
      this.canvas.written += `${text} `;
      fillText.call(this, text, ...args);
    };
  }),
);

/** Opens a chapter, and waits for its script. */
async function study(page, text, chapter) {
  await paste(page, text, "learn");
  await page.getByTestId(`chapter-${chapter}`).click();
  await lit(page).first().waitFor();
}

test("a lesson loads when it is opened, with the problem of the chosen variant", async ({
  page,
}) => {
  const fetched = [];
  page.on("response", (response) => fetched.push(response.text().catch(() => "")));
  const hasLesson = async () => (await Promise.all(fetched)).join().includes("def number_cells");
  await page.reload();
  await paste(page, BLIZZARD);
  expect(await hasLesson()).toBe(false);
  await page.getByTestId("learn-tab").click();
  await expect(page.getByTestId("problem")).toContainText("1 up, 2 down, 3 left, 4 right");
  expect(await hasLesson()).toBe(true);
  await paste(page, BLIZZARD.replace(/2 1\n$/, "0 1\n"));
  await expect(page.getByTestId("problem")).toContainText("0 right, 1 down, 2 left, 3 up");
  await paste(page, "7\n31\n");
  await expect(page.getByTestId("problem")).toContainText("N ≤ 999");
});

test("lights each line with its values, in each language, and links to the beat", async ({
  page,
}) => {
  await study(page, BLIZZARD, "explode");
  const before = await picture(page);
  await page.getByTestId("scrubber").fill("2");
  await expect(page.getByTestId("caption")).toContainText("Score 2 × 5 = 10");
  await expect(lit(page).first()).toHaveText("score += line[i] * (j - i)score = 10");
  await expect.poll(writtenOn(page, "lists")).toMatch(/^line 0 0 0 i 0 2 0 3 0 4 0 5 3 j /);
  await button(page, "Java").click();
  await expect(lit(page).first()).toHaveText("score += line[i] * (j - i);score = 10");

  await button(page, "Share").click();
  const link = page.getByRole("textbox", { name: "Link to this step" });
  await expect(link).toHaveValue(/#v=1/);
  const address = await link.inputValue();
  await button(page, "Close").click();
  await page.getByTestId("next").click();
  await expect.poll(() => picture(page)).not.toBe(before);
  await page.goto(address);
  await page.getByText("This is a shared link").waitFor();
  await lit(page).first().waitFor();
  await expect(page.getByTestId("caption")).toContainText("Score 2 × 5 = 10");
  await expect(page.getByTestId("listing")).toContainText("static boolean explode()");
});

test("steps through both searches, and ties a repeat to its first visit", async ({ page }) => {
  await study(page, ESCAPE, "search");
  const [caption, queue] = [page.getByTestId("caption"), page.getByTestId("lists")];
  await expect(queue).toHaveAccessibleName("queue: (1, 1, 1, 3, 0)");
  await page.getByTestId("scrubber").fill("6");
  await expect(caption).toHaveText(
    "DD leaves red at (2, 1) and blue at (2, 3), already visited: D got there first.",
  );
  await expect(queue).toHaveAccessibleName("queue: (1, 1, 1, 2, 1) (1, 2, 1, 3, 1)");
  await button(page, "Go to the first visit").click();
  await expect(page.getByTestId("scrubber")).toHaveValue("2");
  await page.getByTestId("last").click();
  await expect(caption).toContainText("The answer is 2.");
  await expect(lit(page).last()).toHaveText("return depth + 1depth + 1 = 2");
  await page.getByTestId("chapter-depth").click();
  await expect(caption).toContainText("nothing is remembered");
});

test("keeps lighting lines far into a long search", async ({ page }) => {
  const text = "7 7\n#######\n#R....#\n#.....#\n#..O..#\n#.....#\n#....B#\n#######\n";
  await page.goto(linkWith({ text, mode: "search", strategy: "depth", step: 3000 }));
  await lit(page).first().waitFor();
  await expect(lit(page)).toHaveCount(6);
  await expect(page.getByTestId("scrubber")).toHaveValue("3000");
});

test("offers an example where the input never shows a chapter's idea", async ({ page }) => {
  const dull = {
    "3 0\n0 0 0\n0 0 0\n0 0 0\n": ["strike", "slide", "explode", "regroup"],
    "3 7\n#######\n#R#B#O#\n#######\n": ["pair", "hole"],
  };
  for (const [text, chapters] of Object.entries(dull)) {
    for (const chapter of chapters) {
      await paste(page, text, "learn");
      await page.getByTestId(`chapter-${chapter}`).click();
      await button(page, "Open an input that shows it").click();
      await expect(page.getByTestId("input")).not.toHaveValue(text);
      await expect(page.getByTestId("listing")).toBeVisible();
      await expect(async () => {
        await page.getByTestId("scrubber").fill("1", { timeout: 500 });
        await expect(lit(page).first()).toBeVisible({ timeout: 500 });
      }).toPass();
    }
  }
});

test("a chapter declares the names that it brings in, as its language spells them", async ({
  page,
}) => {
  await study(page, BLIZZARD, "snail");
  for (const language of ["Python", "C++", "Java"]) {
    await button(page, language).click();
    const [above] = (await page.getByTestId("listing").textContent()).split(/number_?cells/i);
    for (const name of ["TURN_X", "TURN_Y", "cells", "number", "row"])
      expect(above).toContain(name);
    expect(above).not.toContain("DX");
  }
  await page.getByTestId("chapter-explode").click();
  await expect(page.locator(".idea")).toContainText("runEnd");
  await page.getByTestId("chapter-all").click();
  await expect(page.locator(".whole")).toContainText(/\/\/ 4\. Slide[^/]*static void slide/);
});

test("the board shows what the listing has written so far", async ({ page }) => {
  await study(page, BLIZZARD, "explode");
  // The rulers come first, and the two cursors last.
  const written = writtenOn(page, "pins");
  await page.getByTestId("scrubber").fill("1");
  await expect.poll(written).toBe("0 1 2 0 1 2 i j ");
  await page.getByTestId("next").click();
  await expect.poll(written).toBe("0 1 2 0 1 2 0 0 0 0 0 i j ");
});

test("the limit's two boards lie on either side of it", async ({ page }) => {
  await study(page, ESCAPE, "limit");
  await button(page, "Try one that takes 10").click();
  await expect(page.getByTestId("answer")).toHaveText("10");
  await button(page, "Try one that takes 11").click();
  await expect(page.getByTestId("answer")).toHaveText("-1");
  await button(page, "Show the whole input").click();
  await expect(page.getByText(/takes 11 tilts/)).toBeVisible();
});

test("another puzzle's lesson starts at its problem, and Snail's leads to its code", async ({
  page,
}) => {
  await study(page, ESCAPE, "all");
  await button(page, "Blizzard").click();
  await expect(page.getByTestId("problem")).toBeVisible();
  await button(page.getByRole("banner"), "Snail").click();
  await button(page, "Next: The walk in code →").click();
  await expect(page.getByTestId("chapter-snail")).toHaveAttribute("aria-current", "page");
});

test("a step brings the picture, its sentence and its line into sight", async ({ page }) => {
  await study(page, ESCAPE, "search");
  for (const [width, height] of [
    [375, 667],
    [667, 375],
    [910, 700],
  ]) {
    await page.setViewportSize({ width, height });
    await page.getByTestId("learn-tab").scrollIntoViewIfNeeded();
    await expect(page.getByTestId("next")).toBeInViewport();
    await page.getByTestId("next").click();
    for (const part of [page.getByTestId("tree"), page.getByTestId("caption"), lit(page).last()])
      await expect(part, `at ${width}`).toBeInViewport({ ratio: 0.5 });
  }
});

test("every known mistake ends some chapter", async ({ page }) => {
  test.slow();
  await init();
  for (const [text, variant] of [
    [ESCAPE, "13460"],
    [ESCAPE, "15653"],
    [BLIZZARD, "21611"],
  ]) {
    await page.goto(linkWith({ text, variant, mode: "learn" }));
    await expect(page.getByRole("heading", { name: variant })).toBeVisible();
    await page.getByTestId("problem").waitFor();
    const listed = new Set();
    for (const chapter of await page.getByTestId(/^chapter-/).all()) {
      await chapter.click();
      const cards = page.locator("[data-mistake]");
      await cards.first().waitFor();
      for (const card of await cards.all()) listed.add(await card.getAttribute("data-mistake"));
    }
    expect(listed).toEqual(new Set(catalogue(variant).map(({ mistake }) => mistake.id)));
  }
});

test("a mistake is one click from its run, and one click back", async ({ page }) => {
  await study(page, BLIZZARD, "regroup");
  await page.locator("[data-mistake=last-group-lost]").click();
  await expect(page.getByTestId("mistaken-canvas")).toBeVisible();
  await button(page, "Back to the lesson").click();
  await expect(page.getByTestId("chapter-regroup")).toHaveAttribute("aria-current", "page");
  await expect(page.getByTestId("input")).toHaveValue(BLIZZARD);
});

test("the skeleton replaces the user's code only with a way back", async ({ page }) => {
  await paste(page, BLIZZARD, "check");
  const code = page.getByTestId("code");
  await code.fill("print('mine')");
  await page.getByTestId("learn-tab").click();
  await page.getByTestId("write-it").click();
  await expect(code).toContainText("TODO: Fill number[x][y]");
  await page.locator(".workbench").getByRole("button", { name: /^Undo/ }).click();
  await expect(code).toHaveText("print('mine')");
});
