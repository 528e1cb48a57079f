import { defineConfig } from "vite";
import { WWW } from "./scripts/lib/paths.js";
import { licenses } from "./scripts/plugins/licenses.js";
import { linkPreview } from "./scripts/plugins/link-preview.js";
import { offline } from "./scripts/plugins/offline.js";
import { runtimes } from "./scripts/runtimes.ts";

const { collect, write } = licenses();

export default defineConfig({
  root: WWW,
  base: "./",
  envPrefix: "GUSEUL_REPOSITORY",
  plugins: [runtimes(), collect, write, linkPreview(process.env.GUSEUL_PAGE), offline([collect])],
  worker: { format: "es", plugins: () => [collect] },
  build: {
    // A style sheet that is fetched later, and fails, is never asked for again.
    cssCodeSplit: false,
    // Gzipping the runtimes again, only to print their size, takes seconds.
    reportCompressedSize: false,
    // The code editor, which loads only when its tab opens.
    chunkSizeWarningLimit: 700,
    // The first build precompiles a C++ header, which is slow but no fault.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
