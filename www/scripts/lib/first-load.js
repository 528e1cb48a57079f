import { gzipSync } from "node:zlib";

/**
 * The bytes of all that a page has fetched so far, as a host that gzips would send them.
 * @param {import("@playwright/test").Page} page
 */
export async function gzippedLoad(page) {
  const urls = await page.evaluate(() =>
    performance
      .getEntries()
      .flatMap((entry) => (entry instanceof PerformanceResourceTiming ? entry.name : [])),
  );
  let total = 0;
  for (const url of new Set(urls)) total += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return total;
}
