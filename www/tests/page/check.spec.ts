import { strFromU8, unzipSync } from "fflate";
import {
  BLIZZARD,
  button,
  check,
  downloaded,
  dropFile,
  ESCAPE,
  expect,
  paste,
  picture,
  test,
} from "./guseul.ts";

/** A Marble Escape solution in JavaScript, with the given limit on tilts. */
const solution = (limit, frame = "console.log(solve());") => `
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\\s+/);
function solve() {
  const [height, width] = words.splice(0, 2).map(Number);
  const cells = words.splice(0, height).join("");
  const roll = (at, by) => (cells[at] === "O" || cells[at + by] === "#" ? at : roll(at + by, by));
  const queue = [[cells.indexOf("R"), cells.indexOf("B"), 0]];
  const seen = new Set();
  for (const [red, blue, tilts] of queue) {
    for (const by of tilts < ${limit} ? [-width, width, -1, 1] : []) {
      let [r, b] = [roll(red, by), roll(blue, by)];
      if (cells[b] === "O") continue;
      if (cells[r] === "O") return tilts + 1;
      if (r === b) (red - blue) * by > 0 ? (b -= by) : (r -= by);
      if (!seen.has(r * 100 + b)) queue.push([r, b, tilts + 1]);
      seen.add(r * 100 + b);
    }
  }
  return -1;
}
${frame}`;

test.describe.configure({ timeout: 120_000 });
test.beforeEach(({ page }) => paste(page, ESCAPE, "check"));

test("names a mistake, shows it beside the right run, and passes the mended code", async ({
  page,
}) => {
  await check(page, solution(11), "wrong");
  await expect(page.getByTestId("verdict")).toContainText("limit-11");
  await button(page, "Watch both side by side").click();
  await expect(page.getByTestId("scrubber")).toHaveValue("11");
  await expect(page.getByTestId("caption")).toContainText("past the limit of 10");
  await expect(page.getByTestId("mistaken-caption")).not.toContainText("past the limit");
  await page.reload();
  await button(page, "Back to my code").click();
  await expect(page.getByTestId("code")).toContainText("tilts < 11");
  await expect(page.getByTestId("verdict")).not.toHaveAttribute("data-verdict");
  await check(page, solution(10), "passed");
  await expect(page.getByTestId("verdict")).toContainText("1 that failed before");
});

test("a double click starts one check, and its report plays under its own variant", async ({
  page,
}) => {
  await page.getByTestId("code").fill(solution(11));
  await page.getByTestId("check").dblclick();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "wrong", {
    timeout: 100_000,
  });
  await button(page, "Watch this input").click();
  await page.getByTestId("check-tab").click();
  await page.getByLabel("Problem").selectOption("15653");
  await expect(page.getByTestId("answer")).toHaveText("11");
  await button(page, "Watch this input").click();
  await expect(page.getByTestId("answer")).toHaveText("-1");
});

test("tries new inputs after a pass, and fails a second answer", async ({ page }) => {
  const tried = page.getByRole("list", { name: "What was tried" });
  await check(page, solution(10), "passed");
  const first = await tried.textContent();
  await page.reload();
  await check(page, solution(10), "passed");
  expect(await tried.textContent()).not.toBe(first);
  await check(
    page,
    solution(10, "const n = solve(); console.log(n); if (n < 0) console.log(n);"),
    "wrong",
  );
  await expect(page.getByTestId("verdict")).toContainText("more than one answer");
});

test("finds the program's problem and frame by itself, and takes the code there", async ({
  page,
}) => {
  const exam = "for (let t = 1, n = +words.shift(); t <= n; t++) console.log('#' + t, solve());";
  await page.getByLabel("Problem").selectOption("21611");
  await check(page, solution(9, exam), "wrong");
  const verdict = page.getByTestId("verdict");
  await expect(verdict).toContainText("is for BOJ 13460, in the exam’s style");
  await expect(verdict).toContainText("limit-9");
  await expect(verdict).not.toContainText("has changed");
  await expect(page.getByLabel("Problem")).toHaveValue("13460");
  await expect(page.getByLabel("Exam style")).toBeChecked();
  await expect(page.getByTestId("code")).toContainText("tilts < 9");
});

test("tells a crash and a compile error, and can be stopped", async ({ page }) => {
  await check(page, "const board = null;\nconsole.log(board.length);", "crashed");
  await expect(page.getByLabel("Its message", { exact: true })).toHaveValue(/TypeError/);
  await check(page, "const a = 1;\nconst b = ;\nconsole.log(a);", "compile-error");
  await expect(page.getByTestId("verdict")).toContainText("Line 2");
  await page.getByTestId("code").fill("while (true) {}\nconsole.log(1);");
  await page.getByTestId("check").click();
  await button(page, "Stop").click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "stopped");
});

test("shows how far it got while a run hangs, and calls that an endless loop", async ({ page }) => {
  const hangsOnAWin = "const tilts = solve();\nwhile (tilts > 0) {}\nconsole.log(tilts);";
  const verdict = page.getByTestId("verdict");
  await page.getByTestId("code").fill(solution(10, hangsOnAWin));
  await page.getByTestId("check").click();
  await expect(verdict).toContainText(/Trying inputs: [1-9]/);
  await expect(verdict).toContainText("endless loop", { timeout: 20_000 });
  await expect(verdict).not.toContainText(/slowest/i);
});

test("an endless recursion is the program's crash, in a run as in a hunt", async ({ page }) => {
  const verdict = page.getByTestId("verdict");
  await check(
    page,
    "const deeper = (n) =>\n  deeper(n + 1) + 1;\nconsole.log(deeper(0));",
    "crashed",
  );
  await expect(verdict).toContainText("the recursion does not end");
  await page.getByTestId("run").click();
  await expect(verdict).toContainText("It crashed on this input");
  await expect(verdict).toContainText("the recursion does not end");
});

test("gives a dropped Java file its command, and the cases as a zip", async ({ page }) => {
  await dropFile(
    page,
    "code",
    Buffer.from(
      "import java.util.*;\npublic class 구슬_13460 { public static void main(String[] a) {} }",
    ),
  );
  await expect(page.getByTestId("verdict").getByRole("textbox")).toHaveValue(
    "cargo run --release -- check 구슬_13460.java",
  );
  expect(strFromU8(await downloaded(page, "Save the code"))).toContain("class 구슬_13460");
  await expect(page.getByTestId("input")).toHaveValue(ESCAPE);
  const files = Object.entries(unzipSync(await downloaded(page, "Download the cases")));
  expect(files).toHaveLength(200);
  expect(strFromU8(files[0][1])).toMatch(/^\d+ \d+\n#/);
});

test("lists the mistakes that give a printed answer, and the whole catalogue", async ({ page }) => {
  await page.getByText("My program printed something else").click();
  await page.getByLabel("What it printed").fill("-1");
  await expect(page.locator("[data-mistake=marbles-overlap]")).toBeVisible();
  await expect(page.locator("[data-mistake=no-limit]")).toBeHidden();
  await page.getByText("Known mistakes", { exact: true }).click();
  await page.locator("[data-mistake=both-drop-wins]").getByRole("button").click();
  await expect(page.getByTestId("caption")).toContainText("which loses");
  await expect(page.getByTestId("mistaken-caption")).toContainText("which wins");
});

test("marks where a debug print goes wrong", async ({ page }) => {
  await paste(page, BLIZZARD);
  await page.getByText("Compare my debug prints").click();
  await page
    .getByLabel("The grids or lines")
    .fill("after the ice\n[2, 2, 0, 2, 2, 2, 3]\nslid\n0 0 1\n2 0 2\n2 2 2");
  await expect(page.getByTestId("parting")).toContainText("after the slide, the print on line 4");
  expect(await picture(page, "own-canvas")).not.toBe(await picture(page));
});
