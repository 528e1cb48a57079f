/** What a paste, a key or a click does is what the page then shows. */

import {
  BLIZZARD,
  button,
  chooseVariant,
  ESCAPE,
  expect,
  linkWith,
  paste,
  pasteByKey,
  test,
} from "./guseul.ts";

const ONE_TILT = "3 5\n#####\n#ROB#\n#####\n";

const holds = (page, text) => expect(page.getByTestId("input")).toHaveValue(text);
const answers = (page, answer) => expect(page.getByTestId("answer")).toHaveText(answer);

async function pasteAt(page, offset, text) {
  await page.getByTestId("input").evaluate((area, at) => {
    area.focus();
    area.setSelectionRange(at, at);
  }, offset);
  await pasteByKey(page, text);
}

test("a pasted case replaces a lone one, wherever the caret is", async ({ page }) => {
  for (const offset of [0, 12, ESCAPE.length]) {
    await paste(page, ESCAPE);
    await pasteAt(page, offset, ONE_TILT);
    await holds(page, ONE_TILT);
    await answers(page, "1");
  }
  await page.getByTestId("undo").click();
  await holds(page, ESCAPE);
});

test("below an empty line, or in a list, a pasted case is added and shown", async ({ page }) => {
  await paste(page, `${ESCAPE}\nand then:`);
  await pasteAt(page, 999, ONE_TILT);
  await holds(page, `${ESCAPE}\nand then:\n${ONE_TILT}`);
  await answers(page, "1");
  await pasteAt(page, 12, BLIZZARD);
  await holds(page, `${ESCAPE}\nand then:\n${ONE_TILT}\n${BLIZZARD}`);
  await answers(page, "10");
  await pasteAt(page, 0, ONE_TILT.trim());
  await expect(page.getByLabel("4 cases")).toHaveValue("0");
});

test("a scrap goes in at the caret, and so does the board for a typed size", async ({ page }) => {
  await paste(page, ESCAPE);
  await pasteAt(page, 999, "answer: 2");
  await holds(page, `${ESCAPE}answer: 2`);
  await paste(page, "3 5\n");
  await pasteAt(page, 999, ONE_TILT.slice(4));
  await holds(page, ONE_TILT);
});

test("a pasted link opens, with or without the focus, and costs no text", async ({ page }) => {
  await paste(page, ESCAPE);
  const link = (text) => new URL(linkWith({ text }), "https://blog.example/guseul/").href;
  await pasteAt(page, 12, `Look at this (${link(BLIZZARD)}).`);
  await holds(page, BLIZZARD);
  await page.getByTestId("canvas").focus();
  await pasteByKey(page, `<iframe src="${link(ONE_TILT).replace("&", "&amp;")}&amp;embed">`);
  await holds(page, ONE_TILT);
  await button(page, "Back to mine").click();
  await holds(page, ESCAPE);
});

test("what is pasted or typed in a link is there at the next visit", async ({ page, context }) => {
  await paste(page, ESCAPE);
  const atNextVisit = async (text) => {
    await expect(page.getByText("This is a shared link")).toBeHidden();
    const next = await context.newPage();
    await next.goto("./");
    await holds(next, text);
    await next.close();
  };
  await page.goto(linkWith({ text: ONE_TILT }));
  await holds(page, ONE_TILT);
  await page.getByTestId("input").press("ControlOrMeta+End");
  await page.keyboard.type("mine");
  await atNextVisit(`${ONE_TILT}mine`);
  for (const text of [ONE_TILT, ESCAPE]) {
    await page.getByTestId("undo").click();
    await holds(page, text);
  }
  await page.goBack();
  await button(page, "Make this mine").waitFor();
  await pasteByKey(page, BLIZZARD);
  await atNextVisit(BLIZZARD);
});

test("a variant lasts through an edit, and through a paste only in My code", async ({ page }) => {
  await paste(page, BLIZZARD);
  await chooseVariant(page, /^CodeTree/);
  await page.getByTestId("input").press("ControlOrMeta+End");
  await page.keyboard.type("note");
  await answers(page, "2");
  await pasteByKey(page, BLIZZARD);
  await answers(page, "10");
  await page.getByTestId("check-tab").click();
  await page.getByLabel("Problem").selectOption("tower-defense");
  await paste(page, `${BLIZZARD}\n`);
  await answers(page, "2");
});

test("a list of one variant is not shown", async ({ page }) => {
  await expect(page.getByText("Other variants")).toBeVisible();
  await expect(page.locator(".readings")).toBeHidden();
  await paste(page, BLIZZARD.replace(/2 1\n$/, "4 1\n"));
  await expect(page.getByText("Other variants")).toBeHidden();
});

test("a middle click on the board pastes nothing", async ({ page }) => {
  await paste(page, ESCAPE);
  await page.getByTestId("canvas").click({ button: "middle" });
  // A headless browser has no selection of the desktop's to paste.
  await page.getByTestId("canvas").evaluate((canvas, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    canvas.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, BLIZZARD);
  await holds(page, ESCAPE);
  await pasteByKey(page, BLIZZARD);
  await holds(page, BLIZZARD);
});

test("undo by key leaves the caret where the text changed", async ({ page }) => {
  await paste(page, `title\n${ESCAPE}`);
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type("my ");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.type("a ");
  await holds(page, `a title\n${ESCAPE}`);
});

test("after a choice in a drop-down, the arrows step the board", async ({ page }) => {
  for (const [at, name] of ["Examples", "Speed"].entries()) {
    await page.getByLabel(name).focus();
    await page.getByLabel(name).selectOption("1");
    await page.keyboard.press("ArrowRight");
    await expect(page.getByLabel(name)).toHaveValue("1");
    await expect(page.getByTestId("scrubber")).toHaveValue(String(at + 1));
  }
  await page.getByLabel("Speed").focus();
  for (const _ of [1, 2]) await page.keyboard.press("ArrowDown");
  await expect(page.getByLabel("Speed")).toHaveValue("4");
});

test("a phone pastes from its first screen, and then shows the board @phone-only", async ({
  page,
  context,
}) => {
  await expect(button(page, "Paste")).toBeInViewport({ ratio: 1 });
  await context.grantPermissions([]);
  await button(page, "Paste").click();
  await expect(page.getByTestId("input")).toBeFocused();
  await expect(page.getByTestId("input")).toBeInViewport();
  await pasteByKey(page, BLIZZARD);
  await answers(page, "10");
  for (const id of ["answer", "canvas", "play"])
    await expect(page.getByTestId(id)).toBeInViewport({ ratio: 0.99 });
  await page.evaluate((text) => navigator.clipboard.writeText(text), ESCAPE);
  await button(page, "Paste").click();
  await holds(page, ESCAPE);

  const program =
    "import sys\nn, m = map(int, input().split())\nfor _ in range(n):\n    print(m)\n";
  await page.evaluate((text) => navigator.clipboard.writeText(text), program);
  await button(page, "Paste").click();
  await page.getByTestId("program-offer").waitFor();
  await expect(page.getByTestId("program-offer")).toBeInViewport({ ratio: 0.99 });
});
