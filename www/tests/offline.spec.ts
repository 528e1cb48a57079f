import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { build } from "vite";
import { DIST, WWW } from "../scripts/lib/paths.js";
import { type Site, serve } from "../scripts/lib/server.js";
import { offline } from "../scripts/plugins/offline.js";

/** A host of the test's own, which it can change and take down. The site is in `site/`. */
type Host = Site & { folder: string; page: string };

const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
  async host({}, use, info) {
    const folder = info.outputPath("host");
    const site = await serve({ folder });
    await use({ ...site, folder, page: `${site.url}site/` });
    await site.close();
  },
});
test.use({ serviceWorkers: "allow" });

const untilKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

const cachedUrls = (page: Page) =>
  page.evaluate(async () => {
    const names = await caches.keys();
    const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map((request) => request.url);
  });

const fetchSize = (page: Page, url: string) =>
  page.evaluate(async (url) => (await (await fetch(url)).blob()).size, url);

test.describe("the built site", () => {
  test.beforeEach(({ host }) => cpSync(DIST, join(host.folder, "site"), { recursive: true }));
  test.afterEach(({ host }) => rmSync(host.folder, { recursive: true }));

  test("works offline after one visit, which fetches no runtime", async ({ page, host }) => {
    const requested: string[] = [];
    page.context().on("request", (request) => requested.push(request.url()));
    await page.goto(host.page);
    await untilKept(page);
    // Only the worker asks for this file, so its requests are seen too.
    expect(requested).toContainEqual(expect.stringContaining("licenses.txt"));
    expect(requested).not.toContainEqual(expect.stringContaining("runtimes/"));

    await host.close();
    await page.goto(`${host.page}?from=a-blog`);
    await page.getByTestId("input").fill("3\n9");
    await expect(page.getByTestId("answer")).toHaveText("9 2 3 8 1 4 7 6 5 1 1");
    for (const asset of readdirSync(join(DIST, "assets"))) {
      expect(await fetchSize(page, `assets/${asset}`)).toBeGreaterThan(0);
    }
  });

  test("works where service workers are blocked", async ({ page, host }) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "serviceWorker", {
        get() {
          console.log("blocked");
          throw new DOMException("Blocked", "SecurityError");
        },
      }),
    );
    const blocked = page.waitForEvent("console", (message) => message.text() === "blocked");
    await page.goto(host.page);
    await blocked;
    await expect(page.getByTestId("answer")).toHaveText(/\d/);
    expect(errors).toEqual([]);
  });
});

test.describe("releases of a small page with the same worker", () => {
  const runtime = (release: string) => `runtimes/${release}.bin`;

  function write(path: string, text: string): void {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  /** Replaces the whole site. The title shows the release, and so does the button once pressed. */
  async function publish(host: Host, release: string): Promise<void> {
    const root = test.info().outputPath(release);
    const files = {
      "index.html": `<button>Load</button><script type="module" src="main.js"></script>`,
      "main.js": `import { keepOffline } from ${JSON.stringify(join(WWW, "src", "offline.ts"))};
        document.title = "${release}";
        document.querySelector("button").onclick = () => import("./lazy.js");
        keepOffline();`,
      "lazy.js": `document.querySelector("button").textContent = "${release}";`,
      [`public/${runtime(release)}`]: release,
    };
    for (const [name, text] of Object.entries(files)) write(join(root, name), text);
    const output = { outDir: join(host.folder, "site"), emptyOutDir: true };
    await build({ root, base: "./", logLevel: "error", plugins: [offline()], build: output });
  }

  async function expectRelease(page: Page, release: string): Promise<void> {
    await expect(page).toHaveTitle(release);
    await page.getByRole("button").click();
    await expect(page.getByRole("button")).toHaveText(release);
  }

  async function untilUpdateWaits(page: Page): Promise<void> {
    const state = () =>
      page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
    await expect.poll(state).toBe("installed");
    // Even a worker that is about to take over waits for a moment, so look twice.
    await page.waitForTimeout(2000);
    expect(await state()).toBe("installed");
  }

  test.beforeEach(async ({ page, host }) => {
    await publish(host, "first");
    await page.goto(host.page);
    await untilKept(page);
  });

  test("a runtime works offline once used", async ({ page, host }) => {
    await fetchSize(page, runtime("first"));
    await expect.poll(() => cachedUrls(page)).toContain(host.page + runtime("first"));
    await host.close();
    expect(await fetchSize(page, runtime("first"))).toBe("first".length);
  });

  test("a runtime that was cut short is not kept", async ({ page, host }) => {
    const file = join(host.folder, "site", runtime("first"));
    write(file, "fir");
    expect(await fetchSize(page, runtime("first"))).toBe(3);
    write(file, "first");
    expect(await fetchSize(page, runtime("first"))).toBe(5);
    await expect.poll(() => cachedUrls(page)).toContain(host.page + runtime("first"));

    // An earlier release may have kept one.
    await page.evaluate(async (url) => {
      const name = (await caches.keys()).find((name) => name.includes("runtime"));
      await (await caches.open(name)).put(url, new Response("f"));
    }, runtime("first"));
    expect(await fetchSize(page, runtime("first"))).toBe(5);
  });

  test("one reload brings a new release, and drops the old", async ({ page, host }) => {
    await fetchSize(page, runtime("first"));
    await expect.poll(() => cachedUrls(page)).toContain(host.page + runtime("first"));
    const oldUrls = await cachedUrls(page);
    await publish(host, "second");
    await page.reload();
    await expect(page).toHaveTitle("second");
    const leftovers = async () => (await cachedUrls(page)).filter((url) => oldUrls.includes(url));
    await expect.poll(leftovers, { timeout: 15_000 }).toEqual([]);

    await host.close();
    await page.reload();
    await expectRelease(page, "second");
  });

  test("tabs of an old and a new release both keep their chunks", async ({ page, host }) => {
    await publish(host, "second");
    const newTab = await page.context().newPage();
    await newTab.goto(host.page);
    await untilUpdateWaits(newTab);
    await host.close();
    await expectRelease(page, "first");
    await expectRelease(newTab, "second");
  });

  test("a lone tab is left alone when a release arrives behind it", async ({ page, host }) => {
    await publish(host, "second");
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await untilUpdateWaits(page);
    await expectRelease(page, "first");
  });

  test("other paths on the host are left alone", async ({ page, host }) => {
    const others = ["neighbour/", "site/inner/"];
    for (const path of others) {
      write(join(host.folder, path, "index.html"), `<title>${path}</title>`);
      const response = await page.goto(host.url + path);
      await expect(page).toHaveTitle(path);
      expect(response?.fromServiceWorker()).toBe(false);
    }
  });
});
