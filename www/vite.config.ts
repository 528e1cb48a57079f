import { defineConfig } from "vite";
import { WWW } from "./scripts/lib/paths.js";
import { runtimes } from "./scripts/runtimes.ts";

export default defineConfig({
  root: WWW,
  base: "./",
  plugins: [runtimes()],
  worker: { format: "es" },
});
