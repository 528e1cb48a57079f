import { test as base, expect, type Page } from "@playwright/test";
import type { Execution, Runnable } from "../../src/check/runner/types.ts";
import type { Trial } from "./harness/main.ts";
import { type Site, serveHarness } from "./harness/serve.ts";

export class Runner {
  readonly page: Page;
  /** Running JavaScript ends the other runtimes of its page, so it has a page of its own. */
  readonly javascriptPage: Page;

  constructor(page: Page, javascriptPage = page) {
    this.page = page;
    this.javascriptPage = javascriptPage;
  }

  pageFor(language: Runnable): Page {
    return language === "javascript" ? this.javascriptPage : this.page;
  }

  trial(language: Runnable, code: string, inputs = [""], timeLimitMs = 10_000): Promise<Trial> {
    const args = [language, code, inputs, timeLimitMs] as const;
    return this.pageFor(language).evaluate((args) => harness.trial(...args), args);
  }

  /** Runs a program that has to compile. */
  async runs(...args: Parameters<Runner["trial"]>): Promise<Execution[]> {
    const { rejection, runs } = await this.trial(...args);
    expect(rejection).toBeUndefined();
    return runs;
  }
}

/** `runner` is the same for all tests, since starting a runtime takes seconds. */
export const test = base.extend<object, { site: Site; runner: Runner }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies
    async ({}, use) => {
      const site = await serveHarness();
      await use(site);
      await site.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  runner: [
    async ({ browser, site }, use) => {
      const pages = [await browser.newPage(), await browser.newPage()];
      for (const page of pages) await page.goto(site.url);
      await use(new Runner(...pages));
      for (const page of pages) await page.close();
    },
    { scope: "worker" },
  ],
});

/** Part of an execution or a rejection. */
export type Expected = Record<string, unknown>;

export const printed = (stdout: string, readFile = false): Expected => ({
  end: "exited",
  stdout,
  readFile,
});

export const crashed = (message: RegExp, stdout = ""): Expected => ({
  end: "crashed",
  stdout,
  stderr: expect.stringMatching(message),
});

export const limited = (limit: string): Expected => ({ end: "unsupported", limit });

export const refusedAt = (line: number, column: number): Expected => ({
  kind: "compile-error",
  diagnostics: [{ line, column }],
});
