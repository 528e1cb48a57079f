import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describeModule } from "../../lib/cargo.js";
import { run } from "../../lib/commands.js";

/**
 * @typedef {object} Report
 * @property {string} verdict
 * @property {string} variant
 * @property {number} runs
 * @property {string} input
 * @property {{ lines: number[] } | null} parting
 */

/**
 * Builds the command line, and gives its `check`. That has no report on a file that does not compile.
 * @returns {(file: string, ...options: string[]) => Report | undefined}
 */
export function buildChecker() {
  run(["cargo", "build", "--release"]);
  const guseul = join(describeModule().targetFolder, "release", "guseul");
  return (file, ...options) => {
    const { stdout } = spawnSync(guseul, ["check", "--json", ...options, file], {
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    return stdout ? JSON.parse(stdout) : undefined;
  };
}
