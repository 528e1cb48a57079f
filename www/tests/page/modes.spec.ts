import { BLIZZARD, button, cellAt, drag, ESCAPE, expect, paste, test } from "./guseul.ts";

test("plays Marble Escape by key, button and swipe", async ({ page }) => {
  await paste(page, ESCAPE, "play");
  const standing = page.getByTestId("standing");
  await expect(page.locator(".answer")).not.toContainText("RD");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByText("Nothing moves that way.")).toBeVisible();
  await page.keyboard.press("ArrowDown");
  await button(page, "Hint").click();
  await expect(standing).toHaveText("1 tilt so far; the fewest is 2. Tilt right → (2 to go).");
  await page.getByTestId("undo").click();
  await button(page, "Tilt right").click();
  await drag(page, await cellAt(page, 2, 3), await cellAt(page, 4, 3));
  await expect(standing).toContainText("Won in 2 tilts, the fewest possible!");
  await button(page, "Restart").click();
  await expect(standing).toContainText("0 tilts so far");
});

test("watches a pasted string of tilts", async ({ page }) => {
  await paste(page, ESCAPE, "play");
  const moves = page.getByLabel("Your tilts");
  await moves.fill("left");
  await expect(page.getByText("“e” is not a direction")).toBeVisible();
  await moves.fill("l d");
  await expect(page.getByTestId("standing")).toContainText("This can no longer be won");
});

test("casts by pointing, and by keys", async ({ page }) => {
  await paste(page, BLIZZARD, "play");
  await page.mouse.click(...(await cellAt(page, 2, 1)));
  const input = page.getByTestId("input");
  await expect(input).toHaveValue(/^3 2\n[\s\S]*\n2 1\n3 1\n$/);
  await page.mouse.move(0, 0);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(input).toHaveValue(/\n3 1\n1 1\n$/);
  await page.getByTestId("undo").click();
  await page.getByTestId("undo").click();
  await expect(input).toHaveValue(BLIZZARD);
});

test("a cast lands on the board on show, and undo takes back only casts", async ({ page }) => {
  const input = page.getByTestId("input");
  await paste(page, BLIZZARD, "play");
  await expect(page.getByTestId("undo")).toBeDisabled();
  await page.keyboard.press("u");
  await expect(input).toHaveValue(BLIZZARD);
  const left = await cellAt(page, 2, 1);
  await page.getByTestId("scrubber").fill("2");
  await page.mouse.click(...left);
  await expect(page.getByTestId("scrubber")).toHaveValue("5");
  await expect(input).toHaveValue(BLIZZARD);
  await page.getByTestId("first").click();
  await page.mouse.dblclick(...(await cellAt(page, 2, 3)));
  await expect(input).toHaveValue(BLIZZARD.replace(/2 1\n$/, "4 1\n"));
  await page.getByTestId("undo").click();
  await expect(input).toHaveValue(BLIZZARD);
  await expect(page.getByTestId("undo")).toBeDisabled();
  await page.getByTestId("redo").click();
  await expect(input).toHaveValue(/4 1\n$/);
});

test("Play keeps the fewest tilts to itself until it is asked, for each board", async ({
  page,
}) => {
  await paste(page, `${ESCAPE}answer: 2`, "play");
  await page.getByText("Other variants").click();
  const card = () => page.locator(".headline, .particulars, .standing").allInnerTexts();
  expect((await card()).join()).not.toMatch(/\b2\b/);
  await page.getByLabel("Your tilts").fill("DURD");
  await expect(page.getByTestId("standing")).toHaveText("Won in 4 tilts. It can be done in fewer.");
  await button(page, "Show").click();
  await expect(page.getByTestId("answer")).toBeVisible();
  await expect(page.getByTestId("standing")).toContainText("It can be done in 2.");
  await page.getByLabel("Examples").selectOption("1");
  await expect(page.getByTestId("answer")).toBeHidden();
});

test("in Draw, a drag on the array scrolls it and paints nothing", async ({ page }) => {
  await button(page, "Blizzard").click();
  await page.getByTestId("draw-tab").click();
  const before = await page.getByTestId("input").inputValue();
  const { x, y, width, height } = await page.getByTestId("line").boundingBox();
  await drag(page, [x + width - 60, y + height / 2], [x + 60, y + height / 2]);
  await expect(page.getByTestId("input")).toHaveValue(before);
  expect(await page.locator(".picture.line").evaluate((box) => box.scrollLeft)).toBeGreaterThan(50);
});

test("makes a new puzzle that takes the chosen number of tilts", async ({ page }) => {
  await button(page, "New puzzle").click();
  await page.getByLabel("Columns").fill("10");
  await page.getByLabel("Fewest tilts").fill("9");
  await button(page, "Make one").click();
  await expect(page.getByTestId("input")).toHaveValue(/^7 10\n/);
  await expect(page.getByTestId("answer")).toHaveText("9");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("draws walls, drags a marble, resizes and undoes", async ({ page }) => {
  await paste(page, ESCAPE, "draw");
  const input = page.getByTestId("input");
  await drag(page, await cellAt(page, 3, 2), await cellAt(page, 3, 4));
  await expect(input).toHaveValue(ESCAPE.replace("#...#", "#####"));
  await expect(page.getByTestId("answer")).toHaveText("-1");
  await page.getByTestId("undo").click();
  await drag(page, await cellAt(page, 2, 2), await cellAt(page, 3, 3));
  await expect(page.getByTestId("answer")).toHaveText("1");
  await button(page, "Columns: more").click();
  await expect(input).toHaveValue(/^5 6\n######\n#..B.#\n#.R..#\n/);
});

test("shrinking a board keeps the order of the marbles", async ({ page }) => {
  await paste(page, "3 7\n#######\n#O..RB#\n#######\n", "draw");
  await button(page, "Columns: fewer").click();
  await expect(page.getByTestId("input")).toHaveValue(/#O\.RB#/);
});

test("sets a Blizzard marble by touch or click, gaps and all", async ({ page, hasTouch }) => {
  await paste(page, BLIZZARD, "draw");
  await button(page, "Empty").click();
  const cell = await cellAt(page, 2, 1);
  await (hasTouch ? page.touchscreen.tap(...cell) : page.mouse.click(...cell));
  await expect(page.getByTestId("input")).toHaveValue(BLIZZARD.replace("2 0 2", "0 0 2"));
  await expect(page.getByTestId("answer")).toHaveText("8");
});
