/** A student fills the skeleton in, a function at a time, and the chapters are ticked off. */

import { readFileSync } from "node:fs";
import { skeleton } from "../../src/learn/listing.ts";
import init, { puzzles } from "../../src/node.js";
import { expect, paste, warmTest as test } from "./guseul.ts";

await init();

/** The skeleton, with these parts as the listing has them. */
function halfWritten({ id, variants }, written) {
  const parts = readFileSync(
    new URL(`../../src/learn/listings/${id}.py`, import.meta.url),
    "utf8",
  ).split(/(?=^# \[)/m);
  const isWritten = (part) => written.some((name) => part.startsWith(`# [${name}]`));
  const filled = parts.map((part) =>
    isWritten(part) ? part.replace(/.*if skeleton.*\n/g, "") : part,
  );
  return skeleton(filled.join(""), variants[0].id, () => "# TODO");
}

/** What the student writes next, what they are then told, and how many chapters are ticked. */
const STAGES = {
  blizzard: [
    [[], "Reading agrees; the snail is next.", 0],
    [["snail", "unroll"], "Reading and the snail agree; the strike is next.", 2],
    [["strike", "slide"], "the explosion is next.", 4],
    [["run", "explode", "regroup"], "agree with the right run to the end", 8],
  ],
  escape: [
    [["roll", "tilt", "judge", "visit"], "never tilts from it", 2],
    [["bfs"], "agree with the rules", 7],
  ],
};

for (const puzzle of puzzles().filter(({ id }) => id in STAGES)) {
  test(`following ticks off the chapters of ${puzzle.id}`, async ({ page }) => {
    test.setTimeout(180_000);
    await paste(page, puzzle.examples[0].text);
    const written = [];
    for (const [writes, told, ticked] of STAGES[puzzle.id]) {
      written.push(...writes);
      await page.getByTestId("check-tab").click();
      await page.getByTestId("code").fill(halfWritten(puzzle, written));
      await page.getByTestId("run").click();
      await expect(page.getByTestId(/^(parting|followed)$/)).toContainText(told, {
        timeout: 90_000,
      });
      await page.getByTestId("learn-tab").click();
      await expect(page.locator("[data-done=true]")).toHaveCount(ticked);
    }
  });
}
