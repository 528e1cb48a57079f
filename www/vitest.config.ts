import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: "../node_modules/.vite",
  test: {
    include: ["tests/**/*.test.{js,ts}"],
    maxWorkers: 2,
    testTimeout: 300_000,
    // Node itself loads the module, as it does for users.
    server: { deps: { external: [/\/pkg\//, /\/src\/node\.js$/] } },
  },
});
