import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { linkPreview } from "../../scripts/plugins/link-preview.js";
import { BLIZZARD, button, ESCAPE, expect, linkWith, paste, shared, test } from "./guseul.ts";

const ESCAPE_CALLS = new URL(
  "../../../crate/tests/follow/programs/escape_calls.cjs",
  import.meta.url,
);

/** Version 1 of the stored formats. These must open whole in every later release. */
const PINNED_LINK =
  "./#v=1&s=eJyrVipJrShRslJ63b3mbc_eN3O3xOQZx-SZxOSZKpjG5CmDQEyecpCeE4jS09MDUcr-YEGInJKOUlliUWZiHsgUQ1MzExMlHaXkxOJUJStDHaXc_JRUJSul4tTEouQMJRC_LLVYyUpJSUepuKQosSQ1vVLJSikltaAkAyyUWqBkZVwLAGR-Lr8";
const PINNED_STORAGE = {
  "guseul.input": String.raw`{"version":1,"text":"no puzzle yet\n3\n4\n5 5\n#####\n#R.B#\n#...#\n##O##\n#####\n","variant":"15644","case":1,"mode":"play","moves":"RD","strategy":"depth"}`,
  "guseul.settings": '{"version":1,"language":"en","theme":"dark","speed":4,"numbers":true}',
  "guseul.drafts": String.raw`{"version":1,"texts":{"snail":"5\n7\n"}}`,
  "guseul.history": String.raw`{"version":1,"entries":[{"scenario":{"text":"7\n9\n","case":0,"mode":"watch","moves":"","strategy":"breadth"},"isTyped":true}],"isTyped":false}`,
  "guseul.code": '{"version":1,"code":"print(1)","language":"cpp","examStyle":true}',
  "guseul.failures": String.raw`{"version":1,"inputs":{"13460":["3 5\n#####\n#BRO#\n#####\n"]}}`,
};

/** Version 2 of the saved state, which must open whole too. */
const PINNED_DRAFTS = {
  "guseul.place": '{"version":2,"puzzle":"escape","mode":"play","strategy":"depth"}',
  "guseul.draft.1-1": String.raw`{"version":2,"box":"input","puzzle":"escape","text":"3 5\n#####\n#BRO#\n#####\n","details":{},"origin":"edit","made":1,"shown":1}`,
  "guseul.draft.1-2": String.raw`{"version":2,"box":"input","puzzle":"escape","text":"5 5\n#####\n#R.B#\n#...#\n##O##\n#####\n","details":{"variant":"15644","moves":"RD"},"origin":"whole","made":2,"shown":2}`,
  "guseul.draft.1-3":
    '{"version":2,"box":"code","puzzle":"escape","text":"print(1)","details":{"language":"cpp","examStyle":true},"origin":"whole","made":3,"shown":3}',
};

test("a link carries the step and not the code, and leaves the visitor's input alone", async ({
  page,
}) => {
  await paste(page, `int secret;\n/*\n${BLIZZARD}*/`, "check");
  await page.getByTestId("code").fill("print('my secret')");
  await page.getByTestId("watch-tab").click();
  await page.getByTestId("scrubber").fill("3");
  const link = await shared(page, "Link to this step");
  expect(String(inflateSync(Buffer.from(link.split("s=")[1], "base64url")))).not.toContain(
    "secret",
  );
  await button(page, "Close").click();
  await paste(page, ESCAPE);

  await page.goto(link);
  await expect(page.getByTestId("caption")).toContainText("Five 2s explode");
  await page.getByTestId("draw-tab").click();
  await button(page, "Size: more").click();
  await expect(page).not.toHaveURL(link);
  await page.reload();
  await expect(page.getByTestId("input")).toHaveValue(/^5 1/);
  await button(page, "Back to mine").click();
  await expect(page.getByTestId("input")).toHaveValue(ESCAPE);
  await page.reload();
  await expect(page.getByTestId("input")).toHaveValue(ESCAPE);
});

test("opens the pinned link", async ({ page }) => {
  await page.goto(PINNED_LINK);
  await expect(page.getByTestId("input")).toHaveValue(`달팽이\n3\n4\n${ESCAPE}`);
  await expect(page.getByTestId("answer")).toHaveText("2 RD");
  await expect(page.getByTestId("learn-tab")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByTestId("chapter-depth")).toHaveAttribute("aria-current", "page");
  await expect(page.getByTestId("scrubber")).toHaveValue("3");
});

test("opens the pinned saved state", async ({ page }) => {
  await page.evaluate((saved) => Object.assign(localStorage, saved), PINNED_STORAGE);
  await page.reload();
  await expect(page.getByTestId("answer")).toHaveText("2 RD");
  await expect(page.getByLabel("Your tilts")).toHaveValue("RD");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("Speed")).toHaveValue("4");
  await button(page, "Snail").click();
  await expect(page.getByTestId("input")).toHaveValue("5\n7\n");
  await page.getByTestId("check-tab").click();
  await expect(page.getByTestId("code")).toHaveText("print(1)");
  await expect(page.getByLabel("Language")).toHaveValue("cpp");
  await expect(page.getByLabel("Exam style")).toBeChecked();
  await page.getByTestId("undo").click();
  await expect(page.getByTestId("input")).toHaveValue("7\n9\n");
  await page.reload();
  await button(page, "Marble Escape").click();
  await expect(page.getByTestId("input")).toHaveValue(/^no puzzle yet/);
  await expect(page.getByTestId("code")).toHaveText("print(1)");
});

test("keeps all that version 1 could store, however long", async ({ page }) => {
  const texts = [..."abcdefghi"].map((sign) => `${ESCAPE}${sign.repeat(49_000)}`);
  const entries = texts.slice(0, -1).map((text) => ({ scenario: { text }, isTyped: true }));
  await page.evaluate((saved) => Object.assign(localStorage, saved), {
    "guseul.history": JSON.stringify({ version: 1, entries }),
    "guseul.input": JSON.stringify({ version: 1, text: texts.at(-1) }),
  });
  await page.reload();
  await page.getByTestId("input").waitFor();
  await page.reload();
  for (const text of texts.toReversed()) {
    await expect(page.getByTestId("input")).toHaveValue(text);
    await page.getByTestId("undo").click();
  }
});

test("opens the pinned drafts", async ({ page }) => {
  await page.evaluate((saved) => Object.assign(localStorage, saved), PINNED_DRAFTS);
  await page.reload();
  await expect(page.getByTestId("answer")).toHaveText("2 RD");
  await expect(page.getByLabel("Your tilts")).toHaveValue("RD");
  await page.getByTestId("check-tab").click();
  await expect(page.getByTestId("code")).toHaveText("print(1)");
  await expect(page.getByLabel("Language")).toHaveValue("cpp");
  await page.getByTestId("undo").click();
  await expect(page.getByTestId("input")).toHaveValue(/#BRO#/);
});

test("says when a link is damaged, or newer", async ({ page }) => {
  await page.goto(PINNED_LINK.slice(0, -9));
  await expect(page.getByText("This link is damaged")).toBeVisible();
  await page.goto(PINNED_LINK.replace("v=1", "v=2"));
  await expect(page.getByText("a newer Guseul")).toBeVisible();
  await expect(page.getByTestId("answer")).toHaveText("7");
});

test("opens a link as sentences and posts leave it", async ({ page }) => {
  const link = linkWith({ text: BLIZZARD });
  for (const written of [`${link}.`, `${link})`, `${link}에서`, link.replace("&", "&amp;")]) {
    await page.goto("./licenses.txt");
    await page.goto(written);
    await expect(page.getByTestId("input"), written).toHaveValue(BLIZZARD);
  }
});

test("the link beside a followed program opens the input in its picture", async ({ page }) => {
  await paste(page, ESCAPE, "check");
  await page
    .getByTestId("code")
    .fill(readFileSync(ESCAPE_CALLS, "utf8").replace("best > 10", "best > 1"));
  await page.getByTestId("check").click();
  await page.getByTestId("own-canvas").waitFor({ timeout: 20_000 });
  const failing = await page.locator(".evidence textarea").inputValue();
  await page.goto(await shared(page, "Link to this input"));
  await expect(page.getByTestId("input")).toHaveValue(`${failing}\n`);
  await expect(page.getByTestId("canvas")).toBeVisible();
});

test("an embed on another site copies its board, and plays a new puzzle", async ({ page }) => {
  await paste(page, ESCAPE, "play");
  const snippet = await shared(page, "Embed in a blog post");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(new URL("licenses.txt", page.url().replace("127.0.0.1", "localhost")).href);
  await page.setContent(snippet);
  const embed = page.frameLocator("iframe");
  await embed.getByTestId("last").click();
  await expect(embed.getByTestId("caption")).toContainText("which wins");
  await button(embed, "Copy the board as text").click();
  await expect(embed.getByText("Copied.")).toBeVisible();
});

test("the embed snippet shows the board, caption and controls alone", async ({ page, context }) => {
  await paste(page, BLIZZARD);
  const blog = await context.newPage();
  const snippet = await shared(page, "Embed in a blog post");
  await blog.goto("./licenses.txt");
  await blog.setContent(snippet);
  const embed = blog.frameLocator("iframe");
  await embed.getByTestId("next").click();
  await expect(embed.getByTestId("caption")).toContainText("Ice flies");
  await expect(embed.getByTestId("input")).toHaveCount(0);
});

test("an embed has cell numbers as its author had, not as its reader has", async ({ page }) => {
  const without = await shared(page, "Embed in a blog post");
  await page.getByRole("checkbox", { name: "Number the cells" }).check();
  const field = page.getByRole("textbox", { name: "Embed in a blog post" });
  await expect(field).not.toHaveValue(without);
  const snippets = (await field.inputValue()) + without;
  await page.goto("./licenses.txt");
  await page.setContent(snippets);
  for (const [at, pressed] of ["true", "false"].entries()) {
    const embed = page.locator("iframe").nth(at).contentFrame();
    await embed.owner().scrollIntoViewIfNeeded();
    await expect(button(embed, "Number the cells")).toHaveAttribute("aria-pressed", pressed);
  }
});

test("names a picture for link previews, which is there", async ({ page, request }) => {
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  const png = await (await request.get(new URL(await tag("image"), page.url()).href)).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)].map(String)).toEqual([
    await tag("image:width"),
    await tag("image:height"),
  ]);
  for (const address of ["https://me.example/guseul", "https://me.example/guseul/"])
    expect(linkPreview(address).transformIndexHtml()[0].attrs.content).toBe(
      "https://me.example/guseul/link-preview.png",
    );
});

test("works where storage is blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await page.reload();
  await paste(page, BLIZZARD);
  await expect(page.getByTestId("answer")).toHaveText("10");
  await expect(page.getByText("a reload will lose it")).toBeVisible();
  await page.getByTestId("undo").click();
  await page.getByTestId("redo").click();
  await expect(page.getByTestId("answer")).toHaveText("10");
  await page.reload();
  await expect(page.getByTestId("answer")).toHaveText("28");
});
