import {
  BLIZZARD,
  button,
  cellAt,
  chooseVariant,
  drag,
  dropFile,
  ESCAPE,
  expect,
  linkWith,
  paste,
  pasteByKey,
  test,
} from "./guseul.ts";

const OTHER = ESCAPE.replace("#...#", "#..##");
const PYTHON = "n, m = map(int, input().split())\nprint(n)";
const CPP = "#include <iostream>\nint main() { std::cout << 1; }";

const holds = (page, text) => expect(page.getByTestId("input")).toHaveValue(text);
const press = (page, id) => page.getByTestId(id).click();
const holdsCode = (page, code) =>
  expect(page.getByTestId("code").locator(".cm-line")).toHaveText(code.split("\n"));

test("undo and redo lose nothing, even when a new text follows an undo", async ({ page }) => {
  await paste(page, ESCAPE);
  await paste(page, OTHER);
  await press(page, "undo");
  await holds(page, ESCAPE);
  await press(page, "redo");
  await holds(page, OTHER);
  await page.getByTestId("input").press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("note");
  await page.reload();
  await holds(page, `${ESCAPE}note`);
  for (const text of [ESCAPE, OTHER, ESCAPE]) {
    await press(page, "undo");
    await holds(page, text);
  }
});

test("undo stays in its puzzle and in its link, and skips what changed nothing", async ({
  page,
}) => {
  await paste(page, ESCAPE);
  await paste(page, BLIZZARD, "draw");
  await button(page, "Size: fewer").click();
  await press(page, "undo");
  await holds(page, /^7 /);
  await expect(page.getByTestId("undo")).toBeDisabled();

  await page.goto(linkWith({ text: ESCAPE, mode: "draw" }));
  const [red, free] = [await cellAt(page, 2, 2), await cellAt(page, 3, 2)];
  await page.mouse.move(...red);
  await page.mouse.down();
  await page.mouse.move(...free);
  await page.mouse.move(...red);
  await page.mouse.up();
  await expect(page.getByTestId("undo")).toBeDisabled();
  await drag(page, red, free);
  const drawn = await page.getByTestId("input").inputValue();
  await page.reload();
  await holds(page, drawn);
  await expect(page.getByTestId("undo")).toBeEnabled();
  await page.goto(linkWith({ text: OTHER }));
  await holds(page, OTHER);
  await expect(page.getByTestId("undo")).toBeDisabled();
  await button(page, "Back to mine").click();
  await button(page, "Marble Escape").click();
  await holds(page, ESCAPE);
  await press(page, "redo");
  await holds(page, drawn);
});

test("a click in an older tab overwrites nothing that a newer one saved", async ({
  page,
  context,
}) => {
  await paste(page, ESCAPE, "check");
  await page.getByTestId("code").fill("print('old')");
  const newer = await context.newPage();
  await newer.goto("./");
  await paste(newer, OTHER);
  await newer.getByTestId("code").fill("print('new')");
  await page.getByLabel("Exam style").check();
  await page.getByLabel("Problem").selectOption("15644");
  await newer.close();
  const third = await context.newPage();
  await third.goto("./");
  await holds(third, OTHER);
  await holdsCode(third, "print('new')");
  await page.reload();
  await holds(page, ESCAPE);
  await holdsCode(page, "print('old')");
});

test("each puzzle's tab keeps its text through a broken text, Problem and a link", async ({
  page,
}) => {
  const broken = BLIZZARD.replace("2 1 2", "2 1");
  await paste(page, ESCAPE);
  await paste(page, broken);
  await expect(button(page, "Blizzard")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Marble Escape").click();
  await holds(page, ESCAPE);
  await button(page, "Blizzard").click();
  await holds(page, broken);

  const only21611 = BLIZZARD.replace(/2 1\n$/, "4 1\n");
  await paste(page, only21611, "check");
  for (const [variant, text] of [
    ["15653", ESCAPE],
    ["21611", only21611],
    ["tower-defense", /^(?!3 1)/],
    ["21611", only21611],
  ]) {
    await page.getByLabel("Problem").selectOption(variant);
    await holds(page, text);
  }

  await page.goto(linkWith({ text: OTHER }));
  await button(page, "Make this mine").click();
  await press(page, "undo");
  await holds(page, ESCAPE);
  await button(page, "Blizzard").click();
  await holds(page, only21611);
});

test("a text typed key by key leaves the other tabs as they were", async ({ page }) => {
  await paste(page, "5\n7");
  await paste(page, ESCAPE);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("3 2");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(BLIZZARD.slice(2));
  await expect(page.getByTestId("answer")).toHaveText("10");
  await button(page, "Marble Escape").click();
  await holds(page, ESCAPE);
  await button(page, "Snail").click();
  await holds(page, "5\n7");
});

test("a first paste replaces the example, with or without the focus", async ({ page }) => {
  await pasteByKey(page, ESCAPE);
  await holds(page, ESCAPE);
  await button(page, "Blizzard").click();
  await page.getByTestId("input").click();
  await pasteByKey(page, BLIZZARD);
  await holds(page, BLIZZARD);
});

test("each puzzle has its code, whose undo outlasts the mode and a reload", async ({ page }) => {
  await paste(page, ESCAPE, "check");
  const code = page.getByTestId("code");
  await code.fill(PYTHON);
  await page.getByLabel("Problem").selectOption("21611");
  await expect(page.locator(".cm-placeholder")).toBeVisible();
  await button(page, "Copy it here").click();
  await holdsCode(page, PYTHON);
  await code.fill(CPP);
  await button(page, "Marble Escape").click();
  await holdsCode(page, PYTHON);
  await code.press("ControlOrMeta+End");
  await page.keyboard.type(" #");
  await press(page, "watch-tab");
  await press(page, "check-tab");
  await code.press("ControlOrMeta+z");
  await holdsCode(page, PYTHON);
  await button(page, "Blizzard").click();
  await page.reload();
  await holdsCode(page, CPP);
  await code.press("ControlOrMeta+z");
  await holdsCode(page, PYTHON);
});

test("prints outlast a reload, and a file dropped on them leaves the code", async ({ page }) => {
  await paste(page, BLIZZARD, "check");
  await page.getByTestId("code").fill(PYTHON);
  await page.getByText("Compare my debug prints").click();
  await dropFile(page, "prints", Buffer.from("[2, 2, 0]"));
  await expect(page.getByTestId("prints")).toHaveValue("[2, 2, 0]");
  await page.reload();
  await page.getByText("Compare my debug prints").click();
  await expect(page.getByTestId("prints")).toHaveValue("[2, 2, 0]");
  await holdsCode(page, PYTHON);
});

test("a chosen language lasts until a paste in another", async ({ page }) => {
  await press(page, "check-tab");
  const language = page.getByLabel("Language");
  await language.selectOption("cpp");
  await page.getByTestId("code").fill('#include <stdio.h>\nint main() { printf("1"); }');
  await expect(language).toHaveValue("cpp");
  await page.getByTestId("code").fill(PYTHON);
  await expect(language).toHaveValue("");
});

test("a post offers its program, and the editor takes that out of one", async ({ page }) => {
  const post = (code) =>
    `오늘은 구슬 탈출을 풀었다.\n${ESCAPE}\n${code.replaceAll(" ", "\u00a0")}\n\n읽어 주셔서 감사합니다.`;
  await paste(page, post(CPP));
  await expect(page.getByText("This text holds a C++ program.")).toBeVisible();
  await button(page, "Check this program").click();
  await holdsCode(page, `${CPP}\n`);
  await expect(page.getByTestId("answer")).toHaveText("2");
  const code = page.getByTestId("code");
  await code.press("ControlOrMeta+a");
  await pasteByKey(page, post(PYTHON));
  await holdsCode(page, `${PYTHON}\n`);
  await pasteByKey(page, "a\u00a0=\u00a01");
  expect(await code.textContent()).toContain("a = 1");
  await button(page, "Undo: Your code").click();
  await button(page, "Undo: Your code").click();
  await expect(code).toContainText("감사합니다");
});

test("tilts are kept through a reload, a variant, and undo of a restart", async ({ page }) => {
  const moves = page.getByLabel("Your tilts");
  await paste(page, ESCAPE, "play");
  await page.keyboard.press("ArrowDown");
  await page.reload();
  await moves.waitFor();
  await page.keyboard.press("ArrowUp");
  await chooseVariant(page, /^BOJ 15653/);
  await page.keyboard.press("ArrowRight");
  await expect(moves).toHaveValue("DUR");
  await button(page, "Restart").click();
  await press(page, "undo");
  await press(page, "undo");
  await expect(moves).toHaveValue("DU");
  await press(page, "redo");
  await expect(moves).toHaveValue("DUR");
});

test("a click in an older tab leaves the tilts made in a newer one", async ({ page, context }) => {
  await paste(page, ESCAPE, "play");
  const newer = await context.newPage();
  await newer.goto("./");
  await button(newer, "Tilt down").click();
  await chooseVariant(page, /^BOJ 15653/);
  await newer.reload();
  await expect(newer.getByLabel("Your tilts")).toHaveValue("D");
});

test("a pasted text outlasts a flood of examples and corrections", async ({ page }) => {
  await paste(page, ESCAPE);
  const found = await page.getByTestId("input").evaluate(async (area, wanted) => {
    const examples = document.querySelector(".sources select");
    const act = async (target, value, type) => {
      target.value = value;
      target.dispatchEvent(new Event(type, { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    };
    for (let round = 0; round < 60; round++) await act(examples, round % 2, "change");
    const example = area.value;
    for (let round = 0; round < 130; round++) await act(area, example + "ab"[round % 2], "input");
    return Object.values(localStorage).map((saved) => JSON.parse(saved).text === wanted);
  }, ESCAPE);
  expect(found).toContain(true);
  expect(found.length).toBeLessThan(140);
});

test("a link whose case or mistake is gone opens at the nearest", async ({ page }) => {
  const comparison = { mistake: "gone", form: 0 };
  await page.goto(
    linkWith({ text: `${BLIZZARD}\n${ESCAPE}`, case: 5, comparison, mode: "play", moves: "RD" }),
  );
  await expect(page.getByTestId("answer")).toHaveText("2");
  await expect(page.getByLabel("Your tilts")).toHaveValue("RD");
  // The snail was a case when this link was made.
  await page.goto(linkWith({ text: `3\n4\n\n${BLIZZARD}\n${ESCAPE}`, case: 1, variant: "21611" }));
  await expect(page.getByTestId("answer")).toHaveText("10");
});

test("under Snail, two numbers on one line are a snail", async ({ page }) => {
  await button(page, "Snail").click();
  await paste(page, "3 9");
  await expect(page.getByTestId("answer")).toHaveText("9 2 3 8 1 4 7 6 5 1 1");
  await paste(page, `3 9\n\n${BLIZZARD}`);
  await expect(page.getByTestId("answer")).toHaveText("10");
});

test("a text that storage has no room for says so, and costs no other", async ({ page }) => {
  await paste(page, ESCAPE);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 1000; size >>= 1) {
      try {
        localStorage.setItem(`filler ${key++}`, "x".repeat(size));
      } catch {}
    }
  });
  await paste(page, OTHER + "x".repeat(20_000));
  await expect(page.getByText("a reload will lose it")).toBeVisible();
  await page.reload();
  await holds(page, ESCAPE);
});
