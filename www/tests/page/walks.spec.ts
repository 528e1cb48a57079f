/** Seeded random walks over all that can be done to a text, in two tabs, with reloads. */

import { BLIZZARD, button, dropFile, ESCAPE, expect, linkWith, test } from "./guseul.ts";

const STEPS = 45;
const PUZZLES = ["Marble Escape", "Blizzard", "Snail"];
const CASES = [ESCAPE, BLIZZARD, "5\n7\n", ESCAPE.replace("O", "?"), BLIZZARD.replace("3 2", "3")];

function randomFrom(seed) {
  let state = seed;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[(state >> 8) % choices.length];
  };
}

/** Skips Playwright's checks, which are most of a walk's time. Returns whether it was enabled. */
const press = (target) =>
  target.evaluate((element) => element.ariaDisabled !== "true" && !element.click());

const BOXES = {
  input: {
    read: (page) => page.getByTestId("input").inputValue(),
    step: (page, way) => page.locator(".input").getByRole("button", { name: way }),
  },
  code: {
    read: (page) =>
      page.getByTestId("code").evaluate((editor) => {
        const lines = [...editor.querySelectorAll(".cm-line:not(:has(.cm-placeholder))")];
        return lines.map((line) => line.textContent).join("\n");
      }),
    step: (page, way) => button(page, `${way}: Your code`),
  },
};

/** Those that return a box have made a text in it, which must not be lost. */
function actionsOf(pick) {
  let count = 0;
  const mark = () => `note ${"abcdefghij"[count % 10]}${"klmnopqrst"[Math.floor(count++ / 10)]}`;
  const toMode = (page, mode) => press(page.getByTestId(`${mode}-tab`));
  const writing = (box, make) => ({
    async [`paste ${box}`](page) {
      await page.getByTestId(box).fill(make());
      return box;
    },
    async [`type ${box}`](page) {
      await page.getByTestId(box).press("ControlOrMeta+End");
      await page.keyboard.type(` ${mark().slice(-2)}`);
      return box;
    },
    async [`drop ${box}`](page) {
      const text = make();
      await dropFile(page, box, Buffer.from(text));
      await expect.poll(() => BOXES[box].read(page)).toBe(text);
      return box;
    },
    async [`erase ${box}`](page) {
      await page.getByTestId(box).press(pick(["ControlOrMeta+End", "ControlOrMeta+a"]));
      for (const _ of "key") await page.keyboard.press("Backspace");
    },
    [`undo ${box}`]: (page) => press(BOXES[box].step(page, "Undo")),
    [`redo ${box}`]: (page) => press(BOXES[box].step(page, "Redo")),
  });
  return {
    ...writing("input", () => `${pick(CASES)}${mark()}`),
    ...writing("code", () => `print("${mark()}")`),
    async draw(page) {
      if (await button(page, "Share").isDisabled()) return undefined;
      await toMode(page, "draw");
      await press(page.getByRole("button", { name: ": more" }).first());
      await toMode(page, "check");
      return "input";
    },
    puzzle: (page) => press(button(page, pick(PUZZLES))),
    async example(page) {
      await page.getByTestId("input").focus();
      await page.getByLabel("Examples").selectOption(pick(["0", "1"]));
    },
    problem: (page) =>
      page
        .getByLabel("Problem")
        .selectOption(pick(["13460", "15644", "21611", "tower-defense", "1913"])),
    examStyle: (page) => press(page.getByLabel("Exam style")),
    reload: (page) => page.reload(),
    async link(page) {
      const text = `${pick(CASES)}linked ${mark()}`;
      await page.goto(linkWith({ text, mode: "check" }));
      await expect(page.getByTestId("input")).toHaveValue(text);
    },
    async leaveLink(page) {
      const name = pick(["Back to mine", "Make this mine"]);
      if (!(await button(page, name).count())) return undefined;
      await press(button(page, name));
      return name === "Make this mine" && "input";
    },
  };
}

/** All that undo and redo reach in each puzzle's tab. */
async function reachable(page) {
  const found = new Set();
  for (const puzzle of PUZZLES) {
    await press(button(page, puzzle));
    for (const [name, { read, step }] of Object.entries(BOXES)) {
      for (const way of ["Redo", "Undo"]) {
        do {
          await expect(button(page, puzzle)).toHaveAttribute("aria-pressed", "true");
          found.add(`${name} ${await read(page)}`);
        } while (await press(step(page, way)));
      }
    }
  }
  return [...found];
}

for (const seed of (process.env.WALK_SEEDS ?? "1 2 3").split(" ").map(Number)) {
  test(`no text is lost on walk ${seed} @long`, async ({ page, context }) => {
    test.setTimeout(240_000);
    const pick = randomFrom(seed * 7919);
    const actions = Object.entries(actionsOf(pick));
    await page.getByTestId("check-tab").click();
    const tabs = [page, await context.newPage()];
    await tabs[1].goto("./");
    const [made, walk] = [new Set(), []];
    const shownIn = async (tab) => [await BOXES.input.read(tab), await BOXES.code.read(tab)];

    for (let step = 0; step < STEPS; step++) {
      const [at, [name, act]] = [pick([0, 1]), pick(actions)];
      walk.push(`${at}: ${name}`);
      const inOther = await shownIn(tabs[1 - at]);
      const box = await act(tabs[at]);
      if (Object.hasOwn(BOXES, box)) made.add(`${box} ${await BOXES[box].read(tabs[at])}`);
      expect(await shownIn(tabs[1 - at]), walk.join()).toEqual(inOther);
    }

    for (const tab of tabs) await tab.close();
    const fresh = await context.newPage();
    await fresh.goto("./");
    await fresh.getByTestId("check-tab").click();
    const found = await reachable(fresh);
    // More typing may have been added at its end.
    const lost = [...made].filter((text) => !found.some((one) => one.startsWith(text.trimEnd())));
    expect(made.size).toBeGreaterThan(5);
    expect(lost, walk.join()).toEqual([]);
  });
}
