import { readFileSync } from "node:fs";
import { BLIZZARD, button, downloaded, ESCAPE, expect, linkWith, paste, test } from "./guseul.ts";

/** Opens Share, noting in `written` each text that is drawn on a figure since it was last begun. */
async function share(page) {
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText, scale } = prototype;
    prototype.scale = function (...args) {
      Object.assign(globalThis, { figure: this, written: [] });
      scale.apply(this, args);
    };
    prototype.fillText = function (text, ...args) {
      if (this === globalThis.figure) written.push(text);
      fillText.call(this, text, ...args);
    };
  });
  await button(page, "Share").click();
}

async function wordsOfFigure(page) {
  await expect(page.getByTestId("figure-size")).not.toBeEmpty();
  return page.evaluate(() => written.join(" "));
}

async function open(page, fields) {
  await page.goto(linkWith(fields));
  await page.getByText("This is a shared link").waitFor();
}

async function setStep(page, name, step) {
  await page.getByLabel(name).fill(String(step));
  await page.getByLabel(name).blur();
}

/** The share of a picture's pixels that are within a few levels of each colour. */
const sharesOf = (picture, colours) =>
  picture.evaluate(async (element, colours) => {
    await element.decode?.();
    const bitmap = await createImageBitmap(element);
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
    return colours.map((colour) => {
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        if (colour.every((level, channel) => Math.abs(data[at + channel] - level) < 4)) count++;
      return (4 * count) / data.length;
    });
  }, colours);

const preview = (page) => page.getByAltText("Preview of the figure");

test("the first click on Save after typing a range saves that range", async ({ page }) => {
  await paste(page, BLIZZARD);
  await share(page);
  await button(page, "Sheet").click();
  await wordsOfFigure(page);
  await page.getByLabel("To step").fill("2");
  const saving = page.waitForEvent("download");
  await button(page, "Save").click({ delay: 20 });
  expect((await saving).suggestedFilename()).toBe("guseul-21611-steps-0-2.png");
});

test("a sheet holds the cast, or any range, and is saved and copied @phone", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await paste(page, BLIZZARD);
  await share(page);
  await button(page, "Sheet").click();
  expect(await wordsOfFigure(page)).toMatch(/Start.*Cast 1.*Ice flies.*10 Score Explode.*Regroup/);
  await setStep(page, "From step", 2);
  await setStep(page, "To step", 3);
  expect(await wordsOfFigure(page)).toMatch(/^0 Score Cast 1 \(↓ 1\) · slide.*Five 2s.*\+10$/);

  const saved = await downloaded(page, "Save");
  await button(page, "Copy").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Copied");
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const { width, height } = await createImageBitmap(await item.getType("image/png"));
    return [width, height];
  });
  expect(copied).toEqual([saved.readUInt32BE(16), saved.readUInt32BE(20)]);
  expect(await page.getByRole("dialog").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test.describe("a figure", () => {
  test("of a comparison has its labels and scores", async ({ page }) => {
    await open(page, { text: BLIZZARD, step: 1, comparison: { mistake: "strike-scores" } });
    await share(page);
    expect(await wordsOfFigure(page)).toContain("Right 0 Score With the mistake 1 Score");
  });

  test("of a lesson has the beat's sentence and lists, and a tree only with the page", async ({
    page,
  }) => {
    for (const [chapter, hasTree] of [
      ["search", true],
      ["pair", false],
    ]) {
      await open(page, { text: ESCAPE, mode: "learn", chapter, step: 1 });
      await expect(page.getByTestId(`chapter-${chapter}`)).toHaveAttribute("aria-current", "page");
      await page.getByTestId("listing").locator(".lit").first().waitFor();
      const caption = await page.getByTestId("caption").textContent();
      await share(page);
      const words = await wordsOfFigure(page);
      expect(words).toContain(caption);
      if (hasTree) expect(words).toMatch(/new already seen lost won queue \d+ items? \[/);
      expect(words.includes("already seen")).toBe(hasTree);
      await button(page, "Close").click();
    }
  });

  test("in Check my code is of the followed program, or is not offered", async ({ page }) => {
    test.slow();
    await paste(page, ESCAPE, "check");
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toContainText("no board on show");
    await button(page, "Close").click();
    const file = new URL("../../../crate/tests/follow/programs/escape_calls.cjs", import.meta.url);
    await page.getByTestId("code").fill(readFileSync(file, "utf8"));
    await page.getByTestId("run").click();
    await page.getByTestId("own-canvas").waitFor();
    await share(page);
    expect(await wordsOfFigure(page)).toContain("My program By the rules");
  });

  test("keeps the zoom, and a long sheet says where it ends", async ({ page }) => {
    await paste(page, "41\n1");
    for (let times = 0; times < 4; times++) await button(page, "Zoom in").click();
    await share(page);
    await wordsOfFigure(page);
    // The cell of the 1 is a red disc, which on the whole board is a dot.
    const [red] = await sharesOf(preview(page), [[0xe0, 0x35, 0x41]]);
    expect(red).toBeGreaterThan(0.003);
    await button(page, "Sheet").click();
    await page.getByRole("combobox", { name: "Steps" }).selectOption("All steps");
    await expect(page.getByRole("dialog")).toContainText("ends at step 35");
  });

  test("in the plain style is on white, even in the dark", async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    for (const text of [BLIZZARD, "5\n7"]) {
      await paste(page, text);
      await share(page);
      await button(page, "Plain").click();
      await wordsOfFigure(page);
      const [white] = await sharesOf(preview(page), [[255, 255, 255]]);
      expect(white).toBeGreaterThan(0.9);
      await button(page, "Close").click();
    }
  });

  test("as a GIF of a 7 × 7 cast is under 1 MB, and decodes to what was painted", async ({
    page,
  }) => {
    test.slow();
    await button(page, "Blizzard").click();
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      globalThis.painted = [];
      Worker.prototype.postMessage = function (message, transfer) {
        if (message.kind === "frame")
          painted.push({ ...message, data: message.image.data.slice() });
        postMessage.call(this, message, transfer);
      };
    });
    await button(page, "Share").click();
    await button(page, "GIF").click();
    expect((await downloaded(page, "Save")).length).toBeLessThan(1e6);
    const frames = await preview(page).evaluate(async ({ src }) => {
      const data = await (await fetch(src)).arrayBuffer();
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      const results = [];
      for (const [frameIndex, { data: wanted, isAtRest, delay }] of painted.entries()) {
        const { image } = await decoder.decode({ frameIndex });
        const got = new Uint8Array(wanted.length);
        await image.copyTo(got, { format: "RGBA" });
        let [worst, wrong] = [0, 0];
        for (let at = 0; at < got.length; at++) {
          const error = Math.abs(got[at] - wanted[at]);
          worst = Math.max(worst, error);
          if (error > 24) wrong++;
        }
        const lag = image.duration / 1000 - delay;
        results.push({ isAtRest, worst, wrong: wrong / got.length, lag });
        image.close();
      }
      return results;
    });
    const atRest = frames.filter((frame) => frame.isAtRest);
    expect(atRest).toHaveLength(10);
    expect(frames.length).toBeGreaterThan(80);
    // Any pixel left over from an earlier frame would be off by far more.
    expect(Math.max(...atRest.map(({ worst }) => worst))).toBeLessThan(40);
    expect(Math.max(...frames.map(({ wrong }) => wrong))).toBeLessThan(0.03);
    expect(frames.filter(({ lag }) => lag !== 0)).toEqual([]);
  });

  test("that is no longer wanted stops being made", async ({ page }) => {
    await paste(page, "99\n1");
    await button(page, "Share").click();
    await button(page, "GIF").click();
    await page.getByRole("combobox", { name: "Steps" }).selectOption("All steps");
    await expect.poll(() => page.workers().length).toBe(1);
    await button(page, "Close").click();
    await expect.poll(() => page.workers().length, { timeout: 2000 }).toBe(0);
  });
});
