import {
  BLIZZARD,
  button,
  cellAt,
  chooseVariant,
  dropFile,
  ESCAPE,
  expect,
  paste,
  picture,
  test,
} from "./guseul.ts";

test("answers a pasted input, and steps through it", async ({ page }) => {
  await paste(page, BLIZZARD);
  await expect(page.getByTestId("answer")).toHaveText("10");
  await expect(page.getByText("1×0 + 2×5 + 3×0")).toBeVisible();
  const caption = page.getByTestId("caption");
  await page.getByTestId("next").click();
  await expect(caption).toHaveText("Ice flies 1 cell down and destroys 1 marble.");
  await page.getByRole("button", { name: "explode +10" }).click();
  await expect(caption).toHaveText("Five 2s explode at cells 1–5: +10");
  await page.getByTestId("previous").click();
  await expect(caption).toContainText("closes up");
  await page.getByTestId("scrubber").fill("0");
  await page.getByLabel("Speed").selectOption("8");
  await page.getByTestId("play").click();
  await expect(page.getByText("5 / 5")).toBeVisible();
  await expect(button(page, "Play").last()).toBeVisible();
});

test("animates a step both ways, and then rests", async ({ page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const start = await picture(page);
  for (const way of ["next", "previous"]) {
    await page.getByTestId(way).click();
    const seen = new Set([start]);
    for (let frame = 0; frame < 3; frame++) {
      await page.clock.runFor(100);
      seen.add(await picture(page));
    }
    expect(seen.size).toBe(4);
    await page.clock.runFor(2000);
  }
  expect(await picture(page)).toBe(start);
});

test("with reduced motion, a step is at rest at once", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await page.getByTestId("next").click();
  const atOnce = await picture(page);
  await page.getByTestId("last").click();
  await page.getByTestId("scrubber").fill("1");
  expect(await picture(page)).toBe(atOnce);
});

test("an error takes away the answer, and leads to its place", async ({ page }) => {
  const broken = `😀 title\n${ESCAPE.replace("R.B", "RxB")}`;
  await paste(page, broken);
  await expect(page.getByTestId("answer")).toBeEmpty();
  await expect(page.getByTestId("error")).toContainText("Line 4, column 3");
  await page.getByTestId("error").click();
  const selected = await page
    .getByTestId("input")
    .evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  expect(selected).toBe("x");
  await button(page, "한국어").click();
  await expect(page.getByTestId("error")).toContainText("“x” 문자는 쓸 수 없습니다");
  await expect(page.getByTestId("input")).toHaveValue(broken);
});

test("lists several cases, and checks the answers that they claim", async ({ page }) => {
  await paste(page, `Example 1\n${ESCAPE}answer: 2\n\n${BLIZZARD}answer: 7`);
  await expect(page.getByText("Line 8 also says 2.")).toBeVisible();
  await expect(page.getByText("Marked lines were read; 3 skipped.")).toBeVisible();
  await page.getByLabel("2 cases").selectOption("1");
  await expect(page.getByTestId("answer")).toHaveText("10");
  await expect(page.getByText("Line 15 says 7, which is not our answer.")).toBeVisible();
});

test("another variant is one click away", async ({ page }) => {
  await paste(page, BLIZZARD);
  await expect(page.getByText("It was read as BOJ 21611.")).toBeVisible();
  await chooseVariant(page, /^CodeTree/);
  await expect(page.getByTestId("answer")).toHaveText("2");
  await paste(page, ESCAPE);
  await chooseVariant(page, /^BOJ 15644/);
  await expect(page.getByTestId("answer")).toHaveText("2 RD");
});

test("takes a dropped UTF-16 file, and undo brings the old text back", async ({ page }) => {
  await paste(page, "5\n7");
  await dropFile(page, "input", Buffer.from("\ufeff3\r\n4\r\n", "utf16le"));
  await expect(page.getByTestId("answer")).toHaveText("9 2 3 8 1 4 7 6 5 2 3");
  await button(page, "Undo").click();
  await expect(page.getByTestId("input")).toHaveValue("5\n7");
});

test("undo reaches one's own text after many examples and a reload", async ({ page }) => {
  await paste(page, ESCAPE);
  for (let pick = 0; pick < 12; pick++)
    await page.getByLabel("Examples").selectOption(String(pick % 2));
  await page.reload();
  for (let entry = 0; entry < 12; entry++) await button(page, "Undo").click();
  await expect(page.getByTestId("input")).toHaveValue(ESCAPE);
});

test("a text that another puzzle is pasted over stays in its tab", async ({ page }) => {
  await paste(page, ESCAPE);
  await paste(page, BLIZZARD);
  await button(page, "Marble Escape").click();
  await expect(page.getByTestId("input")).toHaveValue(ESCAPE);
  await paste(page, "");
  await expect(page.getByTestId("error")).toHaveCount(0);
});

test("Space plays after a click on a mode's tab", async ({ page }) => {
  await page.getByTestId("watch-tab").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
});

test("each puzzle's tab keeps its text, even a broken one", async ({ page }) => {
  const broken = ESCAPE.replace("O", "?");
  await paste(page, broken);
  await button(page, "Snail").click();
  await expect(page.getByTestId("caption")).toHaveText("1 goes in the centre.");
  await button(page, "Marble Escape").click();
  await expect(page.getByTestId("input")).toHaveValue(broken);
});

test("pointing at the board shows the cell in the line too", async ({ page }) => {
  await paste(page, BLIZZARD);
  const line = await picture(page, "line");
  await page.mouse.move(...(await cellAt(page, 3, 2)));
  await expect(page.getByTestId("pointed")).toHaveText("row 3, column 2 · cell 3 · marble 1");
  expect(await picture(page, "line")).not.toBe(line);
});

test("a large board zooms, and fits again", async ({ page }) => {
  await paste(page, "49\n100");
  await page.mouse.move(0, 0);
  const whole = await picture(page);
  await button(page, "Zoom in").click();
  expect(await picture(page)).not.toBe(whole);
  await button(page, "Fit the board").click();
  expect(await picture(page)).toBe(whole);
});

test("keys step, skip, copy and list themselves", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await paste(page, BLIZZARD);
  await page.getByTestId("canvas").focus();
  for (const [key, position] of [
    ["ArrowRight", 1],
    ["End", 5],
    [",", 4],
    ["PageUp", 1],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByTestId("scrubber")).toHaveValue(String(position));
  }
  await page.keyboard.press("c");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/)).toEqual([
    "0 3 2",
    "2 0 2",
    "2 1 2",
  ]);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("speaks Korean", async ({ page }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(page.getByTestId("caption")).toContainText("빨간 구슬은");
  });
});

test("paints a crowd of marbles, each colour on its own cells", async ({ page }) => {
  // Rows above the shark hold 1s and those below it 3s, with 2s between so that none explode.
  const marble = (row, column) => ((row + column) % 2 ? 2 : row < 24 ? 1 : 3);
  const rows = Array.from({ length: 49 }, (_, row) =>
    Array.from({ length: 49 }, (_, column) =>
      row === 24 && column === 24 ? 0 : marble(row, column),
    ).join(" "),
  );
  await paste(page, `49 1\n${rows.join("\n")}\n1 1`, "draw");
  const colours = await page
    .locator(".swatch:not(.floor)")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor.match(/\d+/g)));
  const counts = () =>
    page.getByTestId("canvas").evaluate((canvas, colours) => {
      const { width, height } = canvas;
      const count = (top, colour) => {
        const { data } = canvas.getContext("2d").getImageData(0, top, width, height * 0.45);
        const isNear = (at) => colour.every((part, k) => Math.abs(data[at + k] - part) < 50);
        return data.filter((_, at) => at % 4 === 0 && isNear(at)).length;
      };
      return [0, height * 0.55].map((top) => colours.map((colour) => count(top, colour)));
    }, colours);
  await expect(async () => {
    const [above, below] = await counts();
    // Each half has over 500 marbles of either of its colours.
    for (const present of [above[0], above[1], below[1], below[2]])
      expect(present).toBeGreaterThan(1000);
    for (const absent of [above[2], below[0]]) expect(absent).toBeLessThan(50);
  }).toPass({ timeout: 10_000 });
});
