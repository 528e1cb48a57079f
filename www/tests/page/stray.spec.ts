import {
  BLIZZARD,
  button,
  cellAt,
  chooseVariant,
  drag,
  ESCAPE,
  expect,
  linkWith,
  paste,
  picture,
  test,
} from "./guseul.ts";

/** Sends real touches: each frame lists where the fingers are. */
async function touch(page, frames) {
  const session = await page.context().newCDPSession(page);
  let count = 0;
  for (const fingers of [...frames, []]) {
    const type =
      fingers.length === 0 ? "touchEnd" : fingers.length > count ? "touchStart" : "touchMove";
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    count = fingers.length;
  }
}

test("only a swipe tilts: no other button does, nor two fingers", async ({ page, hasTouch }) => {
  await paste(page, ESCAPE, "play");
  await page.keyboard.press("ArrowDown");
  const [one, other] = [await cellAt(page, 3, 2), await cellAt(page, 2, 4)];
  if (hasTouch) await touch(page, [[one], [one, other]]);
  else for (const button of ["right", "middle"]) await page.mouse.click(...one, { button });
  await expect(page.getByLabel("Your tilts")).toHaveValue("D");
  const above = await cellAt(page, 1, 2);
  await (hasTouch ? touch(page, [[one], [above]]) : drag(page, one, above));
  await expect(page.getByLabel("Your tilts")).toHaveValue("DU");
});

test("a pinch paints nothing, and one finger does", async ({ page, hasTouch }) => {
  test.skip(!hasTouch, "it takes fingers");
  await paste(page, ESCAPE, "draw");
  const [left, middle, right] = [
    await cellAt(page, 3, 2),
    await cellAt(page, 3, 3),
    await cellAt(page, 3, 4),
  ];
  await touch(page, [[left], [left, right]]);
  await touch(page, [[left], [middle], [middle, right], [left, right]]);
  await expect(page.getByTestId("input")).toHaveValue(ESCAPE);
  await touch(page, [[left], [right]]);
  await expect(page.getByTestId("input")).toHaveValue(ESCAPE.replace("#...#", "#####"));
});

test("at a later step, a drag in Draw goes back to the start and paints nothing", async ({
  page,
}) => {
  await paste(page, ESCAPE, "draw");
  await page.getByTestId("scrubber").fill("1");
  await drag(page, await cellAt(page, 2, 3), await cellAt(page, 3, 3));
  await expect(page.getByTestId("scrubber")).toHaveValue("0");
  await expect(page.getByTestId("input")).toHaveValue(ESCAPE);
});

for (const [text, mode] of [
  [ESCAPE, "play"],
  [ESCAPE, "draw"],
  [BLIZZARD, "play"],
]) {
  test(`an embed of ${text.slice(0, 3)} from ${mode} cannot be edited`, async ({ page }) => {
    await page.goto(`${linkWith({ text, mode })}&embed`);
    await page.reload();
    const canvas = page.getByTestId("canvas");
    const shown = async () => [
      await page.locator("#board-text").textContent(),
      await page.locator(".position").textContent(),
    ];
    const before = await shown();
    await page.mouse.click(...(await cellAt(page, 3, 2)));
    await drag(page, await cellAt(page, 2, 2), await cellAt(page, 3, 2));
    for (const key of ["ArrowDown", "Shift+ArrowUp", "Enter", "u"]) await canvas.press(key);
    expect(await shown()).toEqual(before);
  });
}

test("a touch or a scroll does not pin the line", async ({ page, hasTouch }) => {
  test.skip(!hasTouch, "it takes fingers");
  await button(page, "Blizzard").click();
  const [x, y] = await cellAt(page, 1, 1);
  await page.getByTestId("canvas").dispatchEvent("pointerleave", { pointerType: "mouse" });
  const pointed = page.getByTestId("pointed");
  const line = await picture(page, "line");
  await page.touchscreen.tap(x, y);
  await expect(pointed).toContainText("cell 48");
  const { x: left, y: top, width, height } = await page.getByTestId("line").boundingBox();
  await page.touchscreen.tap(left + width - 24, top + height / 2);
  await expect(pointed).toContainText("cell 48");
  await page.getByTestId("last").tap();
  await expect(pointed).toBeEmpty();
  await page.getByTestId("first").tap();
  await touch(
    page,
    [0, 20, 40, 60].map((way) => [[x, y + 60 - way]]),
  );
  await expect(pointed).toBeEmpty();
  expect(await picture(page, "line")).toBe(line);
});

test("a new text has neither the old zoom nor the old case", async ({ page }) => {
  await paste(page, "49\n100");
  await button(page, "Zoom in").click();
  await paste(page, "47\n100");
  await expect(button(page, "Fit the board")).toBeDisabled();
  await paste(page, `${ESCAPE}\n${ESCAPE}`);
  await page.getByLabel("2 cases").selectOption("1");
  await paste(page, `${BLIZZARD}\n${BLIZZARD}`);
  await expect(page.getByLabel("2 cases")).toHaveValue("0");
});

test("a zoomed view follows the keyboard's cursor", async ({ page }) => {
  await paste(page, "25\n100", "draw");
  for (const key of "+++") await page.keyboard.press(key);
  for (let cell = 0; cell < 12; cell++) await page.keyboard.press("ArrowUp");
  await expect(page.getByTestId("pointed")).toContainText("row 1, column 13");
  await cellAt(page, 1, 13);
});

test("Space plays and pauses after a click on a step", async ({ page }) => {
  await page.getByLabel("Speed").selectOption("0.5");
  await page.locator(".steps button").nth(2).click();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeHidden();
  await expect(page.getByTestId("scrubber")).not.toHaveValue("2");
});

test("a notice leaves the hint in sight", async ({ page }) => {
  await paste(page, ESCAPE, "play");
  await page.keyboard.press("h");
  await page.keyboard.press("c");
  await expect(page.locator(".notice")).not.toBeEmpty();
  const [notice, hint] = [
    await page.locator(".notice").boundingBox(),
    await page.getByTestId("standing").boundingBox(),
  ];
  expect(notice.y + notice.height).toBeLessThan(hint.y);
});

test("a new puzzle opens in Play with its way hidden, and says if it is past the limit", async ({
  page,
}) => {
  await button(page, "New puzzle").click();
  await page.getByLabel("Fewest tilts").fill("12");
  await button(page, "Make one").click();
  await expect(page.getByTestId("standing")).toContainText("takes 12, so it cannot be won", {
    timeout: 20_000,
  });
  await expect(page.getByTestId("scrubber")).toHaveAttribute("max", "0");
  await expect(page.locator(".explanation")).toHaveCount(0);
});

test("the rules are those of the chosen variant", async ({ page }) => {
  await chooseVariant(page, /^BOJ 15653/);
  await expect(page.locator(".rules")).toContainText("however many");
  await expect(page.locator(".rules")).not.toContainText("ten");
});
