import { expect, test } from "./page/guseul.ts";

test("the first answer takes at most 200 kB", async ({ page }) => {
  const sizes = await page.evaluate(() =>
    performance.getEntries().map((entry) => entry.transferSize ?? 0),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  expect(total).toBeGreaterThan(100_000);
  expect(total).toBeLessThanOrEqual(200_000);
});
