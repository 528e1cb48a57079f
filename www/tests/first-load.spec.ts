import { gzippedLoad } from "../scripts/lib/first-load.js";
import { expect, test } from "./page/guseul.ts";

test("the first answer takes at most 280 kB, gzipped @long", async ({ page }) => {
  const total = await gzippedLoad(page);
  // The module alone is more than this, so a count that misses it fails.
  expect(total).toBeGreaterThan(100_000);
  expect(total).toBeLessThanOrEqual(280_000);
});
