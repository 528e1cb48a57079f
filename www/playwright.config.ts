import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/lib/browsers.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  outputDir: "../test-results",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  webServer: {
    // Under a sub-path, where an absolute link would break. So tests go to "./", not to "/".
    command: "node scripts/guseul-page.js --port 0 --path some/path",
    // Playwright hands the named group to its workers as an environment variable.
    wait: { stdout: /(?<guseul_test_url>http:\S+)/ },
  },
  use: {
    baseURL: process.env.GUSEUL_TEST_URL,
    launchOptions: chromiumOptions(),
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  // A test runs on a desktop, unless a tag in its title says otherwise.
  projects: [
    { name: "desktop", grepInvert: /@long|@phone-only/ },
    {
      name: "phone",
      grep: /@phone/,
      use: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
    },
    { name: "long", grep: /@long/ },
  ],
});
