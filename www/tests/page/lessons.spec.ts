/** What a lesson shows round its beats: labels, links, and one way of counting. */

import { BLIZZARD, button, ESCAPE, expect, linkWith, paste, picture, test } from "./guseul.ts";

const lit = (page) => page.getByTestId("listing").first().locator(".lit");

async function study(page, text, chapter) {
  await paste(page, text, "learn");
  await page.getByTestId(`chapter-${chapter}`).click();
  await lit(page).first().waitFor();
}

test("every value beside the code has its name", async ({ page }) => {
  await study(page, BLIZZARD, "strike");
  await expect(lit(page).locator("var")).toHaveText("x = 1, y = 1, d = 2, s = 1");
});

test("each problem links to its judge, from its heading and from its lesson", async ({ page }) => {
  for (const [text, variant, address] of [
    [ESCAPE, "13459", "https://www.acmicpc.net/problem/13459"],
    [ESCAPE, "13460", "https://www.acmicpc.net/problem/13460"],
    [ESCAPE, "15644", "https://www.acmicpc.net/problem/15644"],
    [ESCAPE, "15653", "https://www.acmicpc.net/problem/15653"],
    [BLIZZARD, "21611", "https://www.acmicpc.net/problem/21611"],
    [BLIZZARD, "tower-defense", /^https:\/\/www\.codetree\.ai\/.*\/maze-tower-defense\//],
    ["3\n4", "1913", "https://www.acmicpc.net/problem/1913"],
  ]) {
    await page.goto(linkWith({ text, variant, mode: "learn" }));
    await expect(page.locator(".goal a")).toHaveAttribute("href", address);
    await expect(page.getByTestId("problem").locator("a")).toHaveAttribute("href", address);
  }
});

test("the walls' numbers, from 1, give way to a chapter's rulers, from 0", async ({ page }) => {
  const toggleNumbers = async () => {
    await page.getByTestId("canvas").press("n");
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  await study(page, ESCAPE, "roll");
  await expect(page.getByText("rows and columns count from 0")).toBeAttached();
  const ruled = await picture(page);
  await toggleNumbers();
  expect(await picture(page)).toBe(ruled);

  await button(page, "The problem").click();
  await expect(page.getByTestId("caption")).toContainText("row 2, column 2");
  await expect(page.getByText("counts from 1")).toBeAttached();
  const numbered = await picture(page);
  await toggleNumbers();
  expect(await picture(page)).not.toBe(numbered);
});

test("writing back has an example with stale marbles, and is no part of the whole", async ({
  page,
}) => {
  await study(page, BLIZZARD, "write-back");
  await button(page, "Try one whose line shrinks").click();
  await expect(page.getByTestId("answer")).toHaveText("10");
  await lit(page).first().waitFor();
  await page.getByTestId("scrubber").fill("7");
  await expect(page.getByTestId("caption")).toContainText("board[1][2] still holds an old 3");
  await expect(lit(page).last()).toHaveText("board[x][y] = 0board[x][y] = 0");
  await page.getByTestId("chapter-all").click();
  await expect(page.locator(".whole")).toContainText("def regroup");
  await expect(page.locator(".whole")).not.toContainText("write_back");
});
