import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { printed, Runner, test } from "./fixtures.ts";

/** Asks for `/<way>` in each way that a worker can, and leaves the requests time to arrive. */
const requestsTo = (origin: string): string => `
const ways = {
  fetch: (url) => fetch(url, { mode: "no-cors" }),
  xhr: (url) => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
  socket: (url) => new WebSocket(url.replace("http", "ws")),
  events: (url) => new EventSource(url),
  script: (url) => importScripts(url),
  module: (url) => import(url),
};
for (const [name, way] of Object.entries(ways)) (async () => way("${origin}/" + name))().catch(() => {});
for (const start = Date.now(); Date.now() - start < 300; );
console.log("tried");`;

test("a program cannot reach the network", async ({ runner }) => {
  const seen = new Set<string | undefined>();
  const server = createServer((request, response) => {
    seen.add(request.url);
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    const runs = await runner.runs("javascript", requestsTo(`${origin}/sandbox`), ["", ""]);
    expect(runs).toMatchObject([printed("tried\n"), printed("tried\n")]);

    // The control: from an ordinary worker, the same code gets through in every way.
    await runner.page.evaluate(
      (code) => void new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))),
      requestsTo(`${origin}/control`),
    );
    const ways = ["events", "fetch", "module", "script", "socket", "xhr"];
    await expect.poll(() => [...seen].sort()).toEqual(ways.map((way) => `/control/${way}`));
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

test("a program has none of the page's storage", async ({ runner }) => {
  // No worker has localStorage, so that is tried in the frame round it.
  const ways = { worker: ['indexedDB.open("x")', "caches.keys"], frame: ["localStorage.length"] };
  const tried = (uses: string[]) =>
    `[${uses.map((use) => `() => ${use}`)}].map((use) => { try { use(); return "open"; } catch { return "shut"; } }).join()`;
  const code = `console.log(${tried(ways.worker)});`;
  expect(await runner.runs("javascript", code)).toMatchObject([printed("shut,shut\n")]);
  const sandbox = runner.javascriptPage.mainFrame().childFrames()[0];
  expect(await sandbox.evaluate(tried(ways.frame))).toBe("shut");

  // The control: in the page, the same code gets through in every way.
  expect(await runner.page.evaluate(tried([...ways.worker, ...ways.frame]))).toBe("open,open,open");
});

test("aborting ends a run at once, and leaves no sandbox behind", async ({ page, site }) => {
  await page.goto(site.url);
  const error = await page.evaluate(async () => {
    const { prepare } = await harness.loadRunner();
    const stop = new AbortController();
    const options = { onProgress() {}, signal: stop.signal };
    const prepared = await prepare("javascript", "for (;;);", options);
    if (prepared.kind !== "ready") return prepared.kind;
    setTimeout(() => stop.abort(), 100);
    return prepared.program.run("", 600_000).catch((error) => error.name);
  });
  expect(error).toBe("AbortError");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a failed download can be retried, and a runtime is fetched once", async ({ page, site }) => {
  await page.goto(site.url);
  const runner = new Runner(page);
  await page.route("**/*.wasm.br.bin", (route) => route.fulfill({ body: "<html>" }), { times: 1 });
  await expect(runner.trial("python", "print(1)")).rejects.toThrow(/pyodide.asm.wasm/);

  const { progress, runs } = await runner.trial("python", "print(1)");
  expect(runs).toMatchObject([printed("1\n")]);
  const last = progress.findLast((step) => step.stage === "download");
  expect(last?.total).toBeGreaterThan(1e6);
  expect(last?.loaded).toBe(last?.total);

  expect(await runner.trial("python", "print(2)")).toMatchObject({
    progress: [],
    runs: [printed("2\n")],
  });
});
