import { readFileSync } from "node:fs";
import { check, dropFile, expect, paste, picture, warmTest as test } from "./guseul.ts";

const GAME = "5 2\n0 0 0 0 0\n3 3 3 2 1\n1 1 0 2 3\n3 2 2 1 3\n3 1 1 1 2\n3 2\n2 2\n";
const STUCK = "5 6\n######\n#R.#.#\n#..#O#\n#B.#.#\n######\n";

const program = (name) =>
  readFileSync(new URL(`../../../crate/tests/follow/programs/${name}`, import.meta.url), "utf8");

/** The program with a slip, and the line that it is on. */
function slipped(name, right, wrong) {
  const code = program(name);
  expect(code).toContain(right);
  return [code.replace(right, wrong), code.split(right)[0].split("\n").length];
}

async function start(page, input, code, action) {
  await paste(page, input, "check");
  await page.getByTestId("code").fill(code);
  await page.getByTestId(action).click();
}

const SLOW = { timeout: 90_000 };
test.setTimeout(120_000);

for (const [name, input, right, wrong, sentence] of [
  // JavaScript comes first, since running it ends the other runtimes.
  ["escape_calls.cjs", STUCK, '=== "O") continue', '=== "0") continue', /drops blue/],
  ["blizzard_line.py", GAME, ">= 4", "> 4", /`?explode\(\).*should have exploded/],
  ["blizzard_grid.cpp", GAME, "i <= s;", "i < s;", /ice should have destroyed/],
  ["escape_queue.py", STUCK, "red_steps > blue", "red_steps < blue", /you put (red|blue) at/],
]) {
  test(`marks the line of a slip in ${name}${name.endsWith(".cjs") ? " @phone" : ""}`, async ({
    page,
  }) => {
    const [code, line] = slipped(name, right, wrong);
    await start(page, input, code, "check");
    const parting = page.getByTestId("parting");
    await expect(parting).toContainText(sentence, SLOW);
    const lines = (await parting.getAttribute("data-lines")).split(",").map(Number);
    expect(lines).toContain(line);
    expect(lines.length).toBeLessThanOrEqual(12);
    await expect(page.locator(".cm-likeliest").first()).toBeAttached();
    for (const part of [
      `.cm-gutterElement:text-is("${lines[0]}")`,
      "[data-testid=own-canvas]",
      "[data-testid=canvas]",
    ])
      await expect(page.locator(part).last()).toBeInViewport();
    await expect(page.getByTestId("input")).toHaveValue(input);
  });
}

test("runs a right program on the input in the box, by phase and by line", async ({ page }) => {
  await start(page, GAME, program("blizzard_line.py"), "run");
  await expect(page.getByTestId("followed")).toContainText("agree with the right run", SLOW);
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "passed");
  await expect(page.getByTestId("parting")).toHaveCount(0);
  const before = await picture(page, "own-canvas");
  await page.getByTestId("next").click();
  await expect(page.locator(".cm-lit")).toBeVisible();
  await expect.poll(() => picture(page, "own-canvas")).not.toBe(before);

  const own = page.getByTestId("own-canvas");
  const { width, height } = await own.boundingBox();
  await own.click({ position: { x: width / 2 - Math.min(width, height) / 5.5, y: height / 2 } });
  await expect(page.getByTestId("by-line")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".cm-lit")).toContainText("line[at] = 0");
  await expect(page.getByTestId("changes")).toContainText("line[0] = 0");
  await page.getByTestId("previous").click();
  await expect(page.locator(".cm-lit")).toContainText("if at < len(line)");
});

test("tells a half-written program how far it is right", async ({ page }) => {
  const code = program("blizzard_line.py").replace(/ {4}line = slide[\s\S]*(?=print)/, "");
  await start(page, GAME, code, "run");
  await expect(page.getByTestId("parting")).toContainText(
    "Reading, the snail and the strike agree; the slide is next.",
    SLOW,
  );
});

test("has a tree to show where no tilts win", async ({ page }) => {
  await start(page, STUCK, program("escape_queue.py"), "run");
  await expect(page.getByTestId("followed")).toContainText(/All \d+ positions/, SLOW);
  await expect(page.getByTestId("tree")).toBeVisible();
  await expect(page.getByTestId("scrubber")).not.toHaveAttribute("max", "0");
});

test("says why it cannot follow a program, and what to print", async ({ page }) => {
  await start(page, GAME, "import sys\nsys.stdin.read()\nprint(7)", "run");
  await expect(page.getByTestId("followed")).toContainText(/No variable.*Print the board/, SLOW);
  await expect(page.getByTestId("parting")).toHaveCount(0);
});

test("shows only the first few distinct compile errors", async ({ page }) => {
  const uses = [..."aaabcd"].map((name) => `  ${name}${name}${name}++;\n`).join("");
  await paste(page, STUCK, "check");
  await check(page, `#include <iostream>\nint main() {\n${uses}}`, "compile-error");
  await expect(page.getByTestId("verdict").getByRole("button")).toHaveText([/aaa/, /bbb/, /ccc/]);
});

for (const [language, code] of [
  ["Python", "import sys\nsys.stdin.read()\nprint(-1)"],
  ["C++", '#include <bits/stdc++.h>\nint main() { std::cout << -1 << "\\n"; }'],
]) {
  test(`runs ${language}`, async ({ page }) => {
    await paste(page, STUCK, "check");
    await check(page, code, "wrong");
    await expect(page.getByTestId("verdict")).toContainText("the same answer every time");
  });
}

test("plays a saved run of version 1, and undo brings the code back", async ({ page }) => {
  const execution = { end: "exited", stdout: "9\n", stderr: "", millis: 1, readFile: false };
  const push = (line, position) => [{ line }, { splice: [0, "queue", [], 0, 0, [position]] }];
  const recording = [{ line: 1 }, { set: [0, "queue", [], []] }]
    .concat(push(2, [1, 1, 3, 1]), push(3, [1, 2, 3, 2]), push(4, [3, 1, 3, 1]))
    .map((event) => JSON.stringify(event))
    .join("\n");
  const code = "class Main {\n  // start\n  // right\n  // down\n}";
  const saved = {
    guseulRun: 1,
    settings: { variant: "13460", code, input: STUCK, examStyle: false, execution },
    runs: [{ input: STUCK, execution, recording }],
  };
  await page.getByTestId("check-tab").click();
  await page.getByTestId("code").fill("print('mine')");
  await dropFile(page, "input", Buffer.from(JSON.stringify(saved)));
  await expect(page.getByTestId("parting")).toContainText("Tilting down from here, you put red");
  await expect(page.getByTestId("verdict").getByRole("textbox")).toHaveValue(/#R\.#\.#/);
  await expect(page.getByTestId("code")).toContainText("class Main");
  await page.getByTestId("code").press("ControlOrMeta+z");
  await expect(page.getByTestId("code")).toHaveText("print('mine')");

  // The run stays while its code is edited.
  await page.getByTestId("code").press("ControlOrMeta+Shift+z");
  await page.getByTestId("code").press("x");
  await expect(page.getByTestId("verdict")).toContainText("has changed");
  await expect(page.getByTestId("parting")).toBeVisible();
});

test("a run's result goes when its input does", async ({ page }) => {
  await start(page, STUCK, program("escape_calls.cjs"), "run");
  const verdict = page.getByTestId("verdict");
  await expect(page.getByTestId("followed")).toBeVisible(SLOW);
  await expect(verdict).toHaveAttribute("data-verdict", "passed");
  await paste(page, "3 5\n#####\n#ROB#\n#####\n");
  await expect(verdict).not.toHaveAttribute("data-verdict");
  await expect(page.getByTestId("own-canvas")).toHaveCount(0);
});

test("a line's button leads to the same statement after an edit", async ({ page }) => {
  await start(page, STUCK, "const board = [];\nconsole.log(board[1][1]);\n", "run");
  const link = page.getByTestId("verdict").locator("button.error").first();
  await expect(link).toContainText("Line 2", SLOW);
  await page.getByTestId("code").press("ControlOrMeta+Home");
  await page.keyboard.type("// One\n// Two\n");
  await expect(link).toContainText("Line 4");
  await expect(page.locator(".cm-suspect")).toHaveText([/const board/, /console\.log/]);
  await link.click();
  await page.keyboard.type("void ");
  await expect(page.getByTestId("code")).toContainText("void console.log");
  await page.keyboard.press("ControlOrMeta+Shift+K");
  await expect(page.getByTestId("verdict")).not.toContainText("is where the program stopped");
});
