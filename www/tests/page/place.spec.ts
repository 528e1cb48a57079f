/** A student's place in a lesson, and the room that a lesson has. */

import { BLIZZARD, button, ESCAPE, expect, paste, picture, shared, test } from "./guseul.ts";

async function study(page, text, chapter, beat) {
  await paste(page, text, "learn");
  await page.getByTestId(`chapter-${chapter}`).click();
  await expect(page.getByTestId("caption")).not.toBeEmpty();
  await page.getByTestId("scrubber").fill(beat);
}

test("the place outlasts a mistake, the editor, a reload and Back", async ({ page }) => {
  await study(page, BLIZZARD, "explode", "2");
  const caption = await page.getByTestId("caption").textContent();
  const isInPlace = async () => {
    await expect(page.getByTestId("chapter-explode")).toHaveAttribute("aria-current", "page");
    await expect(page.getByTestId("input")).toHaveValue(BLIZZARD);
    await expect(page.getByTestId("caption")).toHaveText(caption);
  };
  const seeMistake = async () => {
    await page.locator("[data-mistake=no-waves]").click();
    await page.getByTestId("mistaken-canvas").waitFor();
  };
  const write = () => page.getByTestId("write-it").click();
  const toTab = () => page.getByTestId("learn-tab").click();
  const back = () => page.goBack();
  const reload = () => page.reload();
  for (const trip of [
    [reload],
    [seeMistake, reload, () => button(page, "Back to the lesson").click()],
    [seeMistake, toTab],
    [seeMistake, back],
    [write, toTab],
    [write, back],
    [() => page.getByTestId("chapter-slide").click(), back],
    [() => button(page, "Marble Escape").click(), back],
    [() => page.goto("./licenses.txt"), back],
  ]) {
    for (const act of trip) await act();
    await isInPlace();
  }
  await paste(page, `${BLIZZARD.replace("3 1", "3 2")}3 1\n`);
  await expect(page.getByTestId("scrubber")).toHaveValue("0");
});

test("a link carries the listing's language, and leaves the visitor's own", async ({ page }) => {
  await study(page, BLIZZARD, "slide", "1");
  await button(page, "Java").click();
  const link = await shared(page, "Link to this step");
  await button(page, "Close").click();
  await button(page, "C++").click();
  await page.goto(link);
  await expect(button(page, "Java")).toHaveAttribute("aria-pressed", "true");
  await page.getByTestId("next").click();
  await page.reload();
  await expect(page.getByTestId("scrubber")).toHaveValue("2");
  await button(page, "Back to mine").click();
  await expect(button(page, "C++")).toHaveAttribute("aria-pressed", "true");
});

/** Each node of the tree, as a pointer finds it: its name, and where it is. */
function nodes(page) {
  return page.getByTestId("tree").evaluate(async (tree) => {
    const { left, top, right, bottom } = tree.getBoundingClientRect();
    const found = {};
    for (let y = top; y < bottom; y += 9) {
      for (let x = left; x < right; x += 9) {
        tree.dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y }));
        await Promise.resolve();
        const name = document.querySelector("[data-testid=pointed-node]").textContent;
        if (name) found[name] = [...(found[name] ?? []), [x, y]];
      }
    }
    tree.dispatchEvent(new PointerEvent("pointerleave"));
    return Object.entries(found).map(([name, all]) => [name, all[all.length >> 1]]);
  });
}

test("a node shows its board when pointed at, and a click goes to no other", async ({ page }) => {
  // On a large screen the tree is enlarged, and a pointer must still find its nodes.
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const chapter of ["search", "limit"]) {
    await study(page, ESCAPE, chapter, "0");
    const all = await nodes(page);
    expect(all.length).toBeGreaterThan(8);
    const [beats, boards] = [new Set(), new Set()];
    for (const [name, at] of all) {
      await page.mouse.move(...at);
      const pointed = await picture(page);
      await page.mouse.click(...at);
      expect((await picture(page)) === pointed, name).toBe(true);
      beats.add(await page.getByTestId("scrubber").inputValue());
      boards.add(pointed);
    }
    expect(boards.size).toBeGreaterThan(8);
    expect(beats.size).toBeGreaterThan(chapter === "search" ? 8 : 1);
  }
});

test("the input folds away for a large board, a rooted tree and a wide editor", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByTestId("learn-tab").click();
  await page.getByTestId("chapter-search").click();
  await expect(page.getByTestId("caption")).not.toBeEmpty();
  await page.getByTestId("last").click();
  const board = await page.getByTestId("canvas").boundingBox();
  expect(Math.min(board.width, board.height)).toBeGreaterThan(300);
  expect((await nodes(page)).map(([name]) => name)).toContain("Start");

  await page.getByTestId("check-tab").click();
  await page.getByTestId("code").fill("#".repeat(80));
  const hidden = (editor) => editor.scrollWidth - editor.clientWidth;
  expect(await page.locator(".cm-scroller").evaluate(hidden)).toBe(0);
  await expect(page.getByLabel("Examples")).toBeHidden();
  await page.getByTestId("input").click();
  await expect(page.getByLabel("Examples")).toBeVisible();
  await button(page, "Fold the input away").click();
  await expect(page.getByLabel("Examples")).toBeHidden();
});
