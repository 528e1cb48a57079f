import { BLIZZARD, button, ESCAPE, expect, paste, picture, test } from "./guseul.ts";

const SCREENS = [
  [375, 667],
  [667, 375],
  [844, 390],
  [910, 700],
  [1280, 720],
  [1920, 1080],
];

/** The pairs of these parts that cover each other. */
const overlaps = (page, selector) =>
  page.locator(selector).evaluateAll((parts) => {
    const boxes = parts.map((part) => ({
      name: part.outerHTML.slice(0, 60),
      box: part.getBoundingClientRect(),
    }));
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return boxes.flatMap((one, at) =>
      boxes
        .slice(0, at)
        .flatMap((other) => (meet(one.box, other.box) ? [[one.name, other.name]] : [])),
    );
  });

test("the first screen has the goal, answer, board and controls, and nothing covers another", async ({
  page,
}) => {
  await button(page, "Blizzard").click();
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    for (const id of ["answer", "canvas", "caption", "play"])
      await expect(page.getByTestId(id), `${id} at ${width}`).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByText("add up the score")).toBeInViewport();
    const parts =
      "header button, .tagline, .goal, .tabs button, canvas, .board-tools, .score, .caption, .controls";
    expect(await overlaps(page, parts), `at ${width}`).toEqual([]);
  }
});

test("two runs' boards stay level, though one caption is longer", async ({ page }) => {
  await paste(page, ESCAPE, "learn");
  await page.getByTestId("chapter-position").click();
  await page.locator("[data-mistake=visited-red-only]").click();
  await expect(page.getByTestId("mistaken-caption")).toContainText("program");
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const [right, mistaken] = await page
      .locator(".board canvas")
      .evaluateAll((boards) => boards.map((board) => board.clientHeight));
    expect(mistaken, `at ${width}`).toBe(right);
  }
});

test("an error is in sight from the top of the page @phone", async ({ page }) => {
  await paste(page, ESCAPE.replace("R.B", "RxB"));
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.getByTestId("error")).toBeInViewport({ ratio: 0.99 });
});

test("the line scrolls to its last cell, and follows the next step again", async ({ page }) => {
  await button(page, "Blizzard").click();
  const box = page.locator(".picture.line");
  const start = await picture(page, "line");
  await box.evaluate((box) => box.scrollTo(box.scrollWidth, 0));
  await expect.poll(() => picture(page, "line")).not.toBe(start);
  const { width, height } = await box.boundingBox();
  await box.hover({ position: { x: width - 16, y: height / 2 } });
  await expect(page.getByTestId("pointed")).toContainText("cell 48");
  await page.getByTestId("next").click();
  await expect.poll(() => box.evaluate((box) => box.scrollLeft)).toBe(0);
});

test("a win leads to a puzzle that takes one tilt more", async ({ page }) => {
  await paste(page, ESCAPE, "play");
  await page.getByLabel("Your tilts").fill("RD");
  await expect(page.getByTestId("win")).toContainText("Perfect!");
  await button(page, "Next puzzle").click();
  await expect(page.getByTestId("answer")).toHaveText("3");
  await expect(page.getByTestId("standing")).toContainText("0 tilts so far");
});

test("a table's columns line up, and its text is the judge's", async ({ page }) => {
  await paste(page, "11\n1");
  const answer = page.getByTestId("answer");
  expect(await answer.textContent()).toMatch(/^121 82 83 [\d \n]+\n6 6$/);
  const ends = await answer
    .locator("> span > :nth-last-child(2)")
    .evaluateAll((rows) => rows.slice(0, 6).map((row) => row.getBoundingClientRect().right));
  expect(Math.max(...ends) - Math.min(...ends)).toBeLessThan(1);
});

test("a failing input plays where it can be seen @phone", async ({ page }) => {
  await paste(page, BLIZZARD, "check");
  await page.getByTestId("code").fill("const answer = 0;\nconsole.log(answer);");
  await page.getByTestId("check").click();
  await button(page, "Watch this input").click();
  await expect(page.getByTestId("canvas")).toBeInViewport({ ratio: 0.99 });
});
