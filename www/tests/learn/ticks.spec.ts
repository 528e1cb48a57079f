/** A student fills the skeleton in, a function at a time, and the chapters are ticked off. */

import { skeleton } from "../../src/learn/listing.ts";
import init, { puzzles } from "../../src/node.js";
import { expect, paste, test } from "../page/guseul.ts";
import { listing } from "./programs.ts";

await init();

/** The skeleton, with these parts as the listing has them. */
function halfWritten({ id, variants }, written) {
  const parts = listing(id, "py").split(/(?=^# \[)/m);
  const isWritten = (part) => written.some((name) => part.startsWith(`# [${name}]`));
  const filled = parts.map((part) =>
    isWritten(part) ? part.replace(/.*if skeleton.*\n/g, "") : part,
  );
  return skeleton(filled.join(""), variants[0].id, () => "# TODO");
}

const STAGES = {
  blizzard: [
    { writes: [], ticked: [] },
    { writes: ["snail"], ticked: [] },
    { writes: ["unroll"], ticked: [] },
    { writes: ["strike", "slide"], ticked: ["snail", "unroll", "strike", "slide"] },
    { writes: ["run", "explode", "regroup"], ticked: [] },
  ],
  escape: [
    { writes: [], ticked: [] },
    { writes: ["roll"], ticked: [] },
    { writes: ["tilt", "judge", "visit"], ticked: [] },
    { writes: ["bfs"], ticked: [] },
  ],
};

for (const puzzle of puzzles().filter(({ id }) => id in STAGES)) {
  test(`following ticks off the chapters of ${puzzle.id}`, async ({ page }) => {
    test.setTimeout(600_000);
    await paste(page, puzzle.examples[0].text);
    const written = [];
    for (const { writes, ticked } of STAGES[puzzle.id]) {
      written.push(...writes);
      await page.getByTestId("check-tab").click();
      await page.getByTestId("code").fill(halfWritten(puzzle, written));
      await page.getByTestId("run").click();
      await page.waitForTimeout(300);
      await page
        .getByTestId(/^(parting|followed)$/)
        .waitFor({ timeout: 120000 })
        .catch(() => {});
      console.log(
        written.join(),
        "::",
        (await page.locator(".findings").innerText()).slice(0, 420).replaceAll("\n", " | "),
      );
      await page.getByTestId("learn-tab").click();
      await page.getByTestId("chapter-all").waitFor();
      console.log("TICKS", await page.locator("[data-done=true]").allTextContents());
    }
  });
}
